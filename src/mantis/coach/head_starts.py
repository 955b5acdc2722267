"""The head starts that would give everybody an even chance, from how they have played.

A player's *lag* is 0 for the best play and 1 for random play. Accuracy tells it soonest, and wins correct
it. Wins tell only who lags whom, so one ridge regression weighs the two.
NumPy is imported on first use, as the first page should not wait for it.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import exp, log
from statistics import fmean
from typing import NamedTuple

from mantis.coach.accuracy import Accuracy, accuracy_of
from mantis.core.game import Game
from mantis.core.rules import MIN_SEATS, Rules, most_head_start

# Children get better, so only this many of each player's latest games count.
RECENT_GAMES = 20
# By table size, from the simulator: roughly how far `random` gets in the time that `counter` needs.
_LEFT_TO_RANDOM = {
    Rules.STANDARD: (0.56, 0.45, 0.38, 0.34, 0.31),
    Rules.DIRECT: (0.70, 0.66, 0.64, 0.64, 0.63),
}
_BOTS_ACCURACY = {"random": 0, "casual": 30, "greedy": 66, "counter": 96, "expert": 100}
# Small slips cost less of the game than their share of accuracy.
_CURVE = 1.5
# Tuned on simulated families. The wider a spread, the sooner wins move a first guess, and the
# more they jolt it: with no accuracy, one win should give a point or two.
_USUAL_LAG, _LAG_SPREAD, _BEYOND_ACCURACY = 0.5, 0.3, 0.35
# The winning chance that is gained for each unit of `_lift`, and the luck in one win.
_WINS_PER_LIFT, _LUCK = 0.7, 0.6


class Costs(NamedTuple):
    cost: float
    random_cost: float


class PastSeat(NamedTuple):
    who: Hashable
    head_start: int
    won: bool
    costs: Sequence[Costs] = ()
    """Of each decision, if the game was played on screen."""


class PastGame(NamedTuple):
    rules: Rules
    goal: int
    seats: Sequence[PastSeat]


class KnownBot(NamedTuple):
    """As a `who`, a built-in bot, whose accuracy needs no measuring."""

    bot: str


def costs_by_seat(game: Game) -> list[list[Costs]]:
    from mantis.bots.expert import outlook

    costs: list[list[Costs]] = [[] for _ in game.players]
    for before, move in zip(game.history(), game.moves, strict=False):
        best, chances = outlook(before.view())
        lost = chances[best, move.seat] - chances[:, move.seat]
        costs[move.seat].append(Costs(float(lost[move.target]), float(lost.mean())))
    return costs


def suggest(line_up: Sequence[Hashable], rules: Rules, goal: int, past: Sequence[PastGame]) -> list[int]:
    """The strongest gets none, and so does everybody until there is a game to go by."""
    if not past or len(line_up) < MIN_SEATS:
        return [0] * len(line_up)
    lags = _lags(line_up, past)
    least, full = min(lags), _full_lift(rules, len(line_up))
    return [min(round(goal * (1 - exp(full * (least - lag)))), most_head_start(goal)) for lag in lags]


def _lift(head_start: int, goal: int) -> float:
    """A game is a race, so what helps is the share of it that is left. Logarithms make such shares add up."""
    return -log(1 - head_start / goal)


def _full_lift(rules: Rules, seats: int) -> float:
    """What makes up for a lag of 1."""
    return -log(_LEFT_TO_RANDOM[rules][seats - MIN_SEATS])


def _lags(line_up: Sequence[Hashable], past: Sequence[PastGame]) -> list[float]:
    import numpy as np

    costs: defaultdict[Hashable, list[Costs]] = defaultdict(list, {who: [] for who in line_up})
    for game in past:
        for seat in game.seats:
            costs[seat.who] += seat.costs
    numbers = {who: number for number, who in enumerate(costs)}
    guesses, weights = np.array([_by_accuracy(who, costs[who]) or _by_habit(who, past) for who in costs]).T
    evidence, totals = np.diag(weights), guesses * weights
    for rules, goal, seats in past:
        full, sat = _full_lift(rules, len(seats)), np.zeros((len(seats), len(numbers)))
        sat[range(len(seats)), [numbers[seat.who] for seat in seats]] = 1
        against_table = full * (sat - sat.mean(axis=0))
        shares = np.array([seat.won for seat in seats]) / sum(seat.won for seat in seats)
        needed = np.array([_lift(seat.head_start, goal) for seat in seats]) - shares / _WINS_PER_LIFT
        evidence += against_table.T @ against_table / _LUCK**2
        totals += against_table.T @ needed / _LUCK**2
    lags = np.linalg.solve(evidence, totals)
    return [float(lags[numbers[who]]) for who in line_up]


def _by_accuracy(who: Hashable, costs: Sequence[Costs]) -> tuple[float, float] | None:
    """A first guess at a lag, and its weight."""
    known = _BOTS_ACCURACY.get(who.bot) if isinstance(who, KnownBot) else None
    accuracy = accuracy_of(costs) if known is None else Accuracy(known, 0)
    if accuracy is None:
        return None
    lag = max(1 - accuracy.value / 100, 0) ** _CURVE
    return lag, 1 / (_BEYOND_ACCURACY**2 + (accuracy.margin / 200) ** 2)


def _by_habit(who: Hashable, past: Sequence[PastGame]) -> tuple[float, float]:
    """With real cards, the head starts so far are taken to be right, and wins move them from there."""
    lags = [
        (_lift(seat.head_start, goal) - fmean(_lift(each.head_start, goal) for each in seats))
        / _full_lift(rules, len(seats))
        for rules, goal, seats in past
        for seat in seats
        if seat.who == who
    ]
    return _USUAL_LAG + fmean(lags or [0]), _LAG_SPREAD**-2
