"""The bodies of the coach's requests and answers. What the coach itself finds is in `coach.findings`."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BaseModel, Field

from mantis.coach.findings import Advice, Review
from mantis.core.facts import Sight
from mantis.rooms.public import PublicMove
from mantis.rooms.room import Pace, SeatNumber
from mantis.web.shared.bodies import Body
from mantis.web.tables.models import GameRecord


class RetryFrom(Body):
    turn: Annotated[int, Field(ge=0)]
    seat: SeatNumber
    pace: Pace = 0.1


class Retry(RetryFrom):
    record: dict[str, Any]


@dataclass(frozen=True)
class TurnAdvice(Advice):
    turn: int


class ReviewedGame(BaseModel):
    record: GameRecord
    reader: Annotated[int | None, Field(description='The seat that the sentences call "you"')]
    names: Annotated[list[str], Field(description="What to call each seat")]
    goal: int
    positions: list[Sight]
    moves: list[PublicMove]
    ending: Annotated[list[str], Field(description="Who won and why, once the game is over")]
    review: Review
