"""The bodies of requests and answers."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from mantis.core.cards import Colour
from mantis.core.rules import MAX_GOAL, MAX_SEATS, MIN_GOAL

SeatNumber = Annotated[int, Field(ge=0, lt=MAX_SEATS)]
RulesName = Literal["standard", "direct"]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class SettingsBody(Body):
    """Only the fields that are sent change."""

    rules: RulesName = "standard"
    goal: Annotated[int, Field(ge=MIN_GOAL, le=MAX_GOAL)] | None = None
    first: SeatNumber | None = 0
    odds: bool = False
    coach: bool = False
    timer: Annotated[int, Field(ge=5, le=600)] | None = None
    pace: Annotated[float, Field(ge=0, le=10)] = 0.1

    def changes(self) -> dict[str, Any]:
        return self.model_dump(include=set(SettingsBody.model_fields), exclude_unset=True)


class OpenRoom(SettingsBody):
    name: str


class NewSeat(Body):
    name: str | None = None
    bot: str | None = None

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if self.name is None and self.bot is None:
            raise ValueError('give a "name" or a "bot"')
        return self


class OpenTable(SettingsBody):
    seats: Annotated[list[NewSeat], Field(max_length=MAX_SEATS)] = []
    start: bool = False


class Retry(Body):
    record: dict[str, Any]
    turn: Annotated[int, Field(ge=0)]
    seat: SeatNumber
    pace: Annotated[float, Field(ge=0, le=10)] = 0.1


class MoveBody(Body):
    turn: int
    target: SeatNumber
    round: int | None = None


class Name(Body):
    name: str


class Order(Body):
    ids: list[int]


class Claim(Body):
    seat_pass: str


class Answer(BaseModel):
    model_config = ConfigDict(extra="allow")


class Position(Answer):
    turn: int
    over: bool
    to_move: int | None
    scores: list[int]
    draw_pile: int
    tanks: list[dict[Colour, int]]
    back: list[Colour] | None
    winners: list[int]
    places: list[int] | None


class PublicSeat(Answer):
    id: int
    name: str
    bot: str | None
    away: bool
    stand_in: bool


class PublicRoom(Answer):
    code: str
    version: int
    round: int
    seats: list[PublicSeat]
    host: int | None
    game: Position | None


class Seated(BaseModel):
    code: str
    seat: int
    id: int
    tenure: int
    token: str | None = None
    """A bot's seat has none."""


class Opened(BaseModel):
    code: str
    seats: list[Seated]


class Refusal(BaseModel):
    detail: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal} for status in (400, 401, 403, 404, 409, 413, 422, 429, 503)
}
