"""The bodies of requests and answers. The room is in `rooms.public`, and the coach's in `coaching_models`."""

from typing import Annotated, Any, Literal, NotRequired, Self

from pydantic import BaseModel, Field, model_validator
from typing_extensions import TypedDict

from mantis.core.movers import By
from mantis.core.rules import MAX_SEATS
from mantis.rooms.room import Picture, RulesName, SeatNumber, Settings
from mantis.web.shared.bodies import Body
from mantis.web.shared.qr import QrDrawing


class SettingsBody(Settings, Body):
    """Only the fields that are sent change."""

    def changes(self) -> dict[str, Any]:
        return self.model_dump(include=set(Settings.model_fields), exclude_unset=True)


class OpenRoom(SettingsBody):
    name: str


class NewSeat(Body):
    name: str | None = None
    bot: str | None = None
    unnamed: Annotated[bool, Field(description="A person who gives no name, and plays as a guest")] = False

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if self.name is None and self.bot is None and not self.unnamed:
            raise ValueError('give a "name" or a "bot"')
        return self


class Sitter(NewSeat):
    wait: Annotated[bool, Field(description="With no seat free, wait for the next game")] = False
    live: Annotated[bool, Field(description="The seat is away until a socket names it")] = False


class FirstSeat(NewSeat):
    head_start: int = 0


class OpenTable(SettingsBody):
    seats: Annotated[list[FirstSeat], Field(default_factory=list, max_length=MAX_SEATS)]
    start: bool = False


class MoveBody(Body):
    turn: int
    target: SeatNumber
    round: int | None = None


class Name(Body):
    name: str


class Reacting(Body):
    picture: Picture


class SeatChange(Body):
    name: str | None = None
    head_start: Annotated[int | None, Field(description="From 0 to two fewer than the goal")] = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.name is None and self.head_start is None:
            raise ValueError('give a "name" or a "head_start"')
        return self


class Order(Body):
    ids: list[int]


class Claim(Body):
    seat_pass: str


class Seated(BaseModel):
    code: str
    seat: int | None = None
    """Somebody who is waiting has none."""
    id: int
    tenure: int
    token: str | None = None
    """A built-in bot's seat has none."""


class Opened(BaseModel):
    code: str
    seats: list[Seated]


class Invitation(BaseModel):
    """Nulls if other devices cannot reach this server."""

    link: str | None
    qr: QrDrawing | None


class SeatPass(BaseModel):
    seat_pass: str
    link: str
    qr: QrDrawing
    seconds: int


class GameRecord(TypedDict):
    format: Literal["mantis-game"]
    version: int
    rules: RulesName
    goal: NotRequired[int]
    players: list[str]
    head_starts: NotRequired[list[int]]
    first: int
    deck: list[str]
    moves: list[int]
    bots: NotRequired[list[str | None]]
    by: NotRequired[list[By | None]]


class Moved(BaseModel):
    """What a game did to one player. Only a key is told more than the change."""

    seat: int
    change: float
    rank: int | None
    rank_before: int | None


class Outcome(BaseModel):
    filed: Annotated[bool, Field(description="False for the moment until the results have the game")]
    players: list[Moved]
