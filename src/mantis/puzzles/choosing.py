"""Which turns make puzzles."""

from collections.abc import Sequence

from mantis.bots.expert import outlook
from mantis.coach.memory import wins_without_memory
from mantis.coach.reasons import runner_up
from mantis.core.cards import COLOURS
from mantis.core.facts import turn_of
from mantis.core.game import View
from mantis.puzzles.marking import WHY_NOT, reason
from mantis.puzzles.puzzle import Glance, Puzzle, forgetting

# In winning chance. It is half as much again as a near-tie.
CLEAR_LEAD = 0.03


def puzzle_in(view: View, least_lead: float = CLEAR_LEAD) -> Puzzle | None:
    """One move must lead every other, however much is counted, for a reason that is on show."""
    mover, _ = turn_of(view)
    # With so few cards left, not every colour can be among them, and only memory says which.
    if view.draw_pile < len(COLOURS):
        return None
    best, chances = outlook(view)
    if _lead(chances[:, mover].tolist(), best) < least_lead:
        return None
    puzzle, wins = Puzzle(Glance.at(view), best), wins_without_memory(view)
    by_the_tanks = outlook(forgetting(view)).chances[:, mover].tolist()
    if min(_lead(wins, best), _lead(by_the_tanks, best)) < least_lead:
        return None
    others = (target for target in range(len(wins)) if target != best)
    return puzzle if all(reason(puzzle, wins, other).kind in WHY_NOT for other in others) else None


def _lead(wins: Sequence[float], best: int) -> float:
    return wins[best] - wins[runner_up(wins, best)]
