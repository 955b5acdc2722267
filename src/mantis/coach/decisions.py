"""One decision, judged on what its player could know. It needs none of the review's sums of luck.

Importing this brings NumPy with it; `coach.mistakes` and `coach.accuracy` do not.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from mantis.bots.expert import Outlook, outlook
from mantis.coach.findings import NEAR_TIE, Verdict
from mantis.coach.memory import wins_without_memory
from mantis.coach.mistakes import Mistake
from mantis.coach.prospects import TALL_STACK, Prospect
from mantis.coach.reasons import runner_up
from mantis.core.facts import turn_of
from mantis.core.game import Game, View
from mantis.core.position import Position

# Odds that differ by less than this are a third against a third, give or take the cards counted.
NOTABLY_LIKELIER = 0.15


@dataclass(frozen=True)
class Decision:
    """Costs are in winning chance, from 0 to 1, against the best move."""

    turn: int
    seat: int
    target: int
    wins: tuple[float, ...]
    """The mover's winning chance after each choice, in seat order."""
    best: int
    runner_up: int
    cost: float
    random_cost: float
    """What a tank picked at random would have cost, on average."""
    verdict: Verdict
    mistake: Mistake | None
    """None for a best or a fine move."""

    @property
    def lead(self) -> float:
        """How much better the best move is than the runner-up."""
        return self.wins[self.best] - self.wins[self.runner_up]


def decision(view: View, target: int, ahead: Outlook | None = None) -> Decision:
    """Judge the choice of `target`. Pass `ahead` if you have the view's `outlook` already."""
    mover, _ = turn_of(view)
    best, chances = ahead or outlook(view)
    wins = tuple(chances[:, mover].tolist())
    cost = wins[best] - wins[target]
    verdict = _verdict(view, target, cost)
    return Decision(
        turn=view.turn,
        seat=mover,
        target=target,
        wins=wins,
        best=best,
        runner_up=runner_up(wins, best),
        cost=cost,
        random_cost=fmean(wins[best] - win for win in wins),
        verdict=verdict,
        mistake=_mistake(view, target, best, verdict),
    )


def decisions_of(game: Game, seat: int | None = None) -> Iterator[Decision]:
    """Every decision so far, or only those of one seat, in order."""
    for before, after in pairwise(game.history()):
        if seat in (None, before.to_move):
            yield decision(before.view(), after.moves[-1].target)


def _verdict(view: View, target: int, cost: float) -> Verdict:
    if cost < NEAR_TIE:
        return Verdict.FINE if cost else Verdict.BEST
    wins = wins_without_memory(view)
    return Verdict.MEMORY if max(wins) - wins[target] < NEAR_TIE else Verdict.MISTAKE


def _mistake(view: View, target: int, best_target: int, verdict: Verdict) -> Mistake | None:
    if verdict is not Verdict.MISTAKE:
        return Mistake.FORGOT_A_CARD if verdict is Verdict.MEMORY else None
    position = Position.of(view)
    best, chosen = Prospect(view, position, best_target), Prospect(view, position, target)
    tall = best.height >= TALL_STACK
    # The most telling first.
    kinds = {
        Mistake.PASSED_UP_A_WIN: len(best.winning) > len(chosen.winning),
        Mistake.LET_A_RIVAL_WIN: chosen.danger > best.danger + NOTABLY_LIKELIER,
        Mistake.LEFT_A_TALL_STACK: tall and best.own,
        Mistake.MISSED_A_TALL_STACK: tall and best.height > chosen.height,
        Mistake.GAVE_A_GIFT: not chosen.own and chosen.hit < 0.5 and (best.own or bool(best.hits)),
        Mistake.SHOULD_HAVE_SCORED: best.own,
        Mistake.SHOULD_HAVE_STOLEN: chosen.own and bool(best.hits),
    }
    return next((kind for kind, fits in kinds.items() if fits), Mistake.WRONG_TANK)
