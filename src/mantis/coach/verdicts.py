"""The verdict on a move, from what could be known when it was made."""

from enum import StrEnum

from mantis.coach.advice import Advice
from mantis.coach.memory import wins_without_memory
from mantis.coach.reasons import NEAR_TIE
from mantis.core.view import View


class Verdict(StrEnum):
    BEST = "best"
    FINE = "fine"
    """A near-tie with the best."""
    MEMORY = "memory"
    """Wrong only for someone who remembers every card."""
    MISTAKE = "mistake"


def cost_of(advice: Advice, target: int) -> float:
    return advice.moves[advice.best].win - advice.moves[target].win


def judge(view: View, advice: Advice, target: int) -> Verdict:
    cost = cost_of(advice, target)
    if cost < NEAR_TIE:
        return Verdict.FINE if cost else Verdict.BEST
    wins = wins_without_memory(view)
    return Verdict.MEMORY if max(wins) - wins[target] < NEAR_TIE else Verdict.MISTAKE
