"""What the coach finds. These fields are its JSON too, and the server's description of that JSON."""

import json
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from mantis.coach.mistakes import Mistake

# Choices whose winning chances differ by less than this are as good as each other.
NEAR_TIE = 0.02


@dataclass(frozen=True)
class Finding:
    def to_json(self) -> dict[str, Any]:
        plain: dict[str, Any] = json.loads(json.dumps(asdict(self)))
        return plain


@dataclass(frozen=True)
class Choice:
    target: int
    hit: float
    """The chance that the card matches that tank, by the counted odds."""
    win: float
    """The mover's chance of winning after it, if everyone then plays like the expert."""


@dataclass(frozen=True)
class Advice(Finding):
    best: int
    moves: tuple[Choice, ...]
    """One for each seat, in seat order."""
    why: str
    counted: bool = field(default=True, kw_only=True)
    """False for a position: with no history, the coach has not counted the cards."""


class Verdict(StrEnum):
    BEST = "best"
    FINE = "fine"
    """A near-tie with the best."""
    MEMORY = "memory"
    """Wrong only for someone who remembers every card."""
    MISTAKE = "mistake"


@dataclass(frozen=True)
class MoveReview:
    turn: int
    seat: int
    target: int
    best: int
    choices: tuple[Choice, ...]
    why: str
    """What the coach would have told the mover."""
    cost: float
    luck: float
    """The mover's `back_luck` and `face_luck` together."""
    back_luck: float
    face_luck: float
    verdict: Verdict
    sentence: str
    random_cost: float
    """What a tank picked at random would have cost, on average."""
    mistake: Mistake | None
    lesson: str | None
    """For a mistake: the best move, and why it beats the one that was made. Said to the mover."""
    stand_in: bool
    """A bot moved for a person who was away or out of time, so the move does not count as theirs."""
    ruled_out: str | None = None
    """Why a tank that matches the back has no chance of a hit, if there is one."""


class Fortune(StrEnum):
    """How kind the cards were."""

    VERY_KIND = "very_kind"
    KIND = "kind"
    EVEN = "even"
    UNKIND = "unkind"
    VERY_UNKIND = "very_unkind"


@dataclass(frozen=True)
class PlayerReview:
    """`before_deal - mistakes + others_play + luck + network_error == result`."""

    name: str
    before_deal: float
    mistakes: float
    others_play: float
    luck: float
    network_error: float
    result: float
    summary: str
    accuracy: float | None
    """100 for the best moves and about 0 for random ones; None if no choice mattered."""
    accuracy_margin: float | None
    fortune: Fortune
    lessons: tuple[int, ...]
    """The turns that this player could learn most from, in that order."""
    stand_ins: tuple[int, ...]
    """The turns at which a bot moved for this player. They belong to the others' play."""


@dataclass(frozen=True)
class Review(Finding):
    over: bool
    chances: tuple[tuple[float, ...], ...]
    """[turn][seat], with that turn's back showing. A finished game's last row is its result."""
    moves: tuple[MoveReview, ...]
    turning_points: tuple[int, ...]
    players: tuple[PlayerReview, ...]
