"""What each choice is worth to the player whose turn it is."""

from dataclasses import asdict, dataclass
from typing import Any

from mantis.bots.baselines import turn_of
from mantis.bots.expert import Outlook, outlook
from mantis.coach.reasons import explain
from mantis.core.errors import MantisError
from mantis.core.view import View


@dataclass(frozen=True)
class Choice:
    target: int
    hit: float
    """The chance that the card matches that tank, by the counted odds."""
    win: float
    """The mover's chance of winning after it, if everyone then plays like the expert."""


@dataclass(frozen=True)
class Advice:
    best: int
    moves: tuple[Choice, ...]
    """One for each seat, in seat order."""
    why: str

    def to_json(self) -> dict[str, Any]:
        return {"best": self.best, "moves": [asdict(choice) for choice in self.moves], "why": self.why}


def advise(view: View) -> Advice:
    """The expert's move, each choice's chances, and one sentence on why."""
    if not isinstance(view, View):
        raise MantisError(f"advice needs a view, such as game.view(), not a {type(view).__name__}")
    return advice_from(view, outlook(view))


def advice_from(view: View, ahead: Outlook) -> Advice:
    mover, _ = turn_of(view)
    wins = ahead.chances[:, mover].tolist()
    choices = tuple(map(Choice, range(len(wins)), view.hit_chances(), wins))
    return Advice(ahead.best, choices, explain(view, ahead.best, wins))
