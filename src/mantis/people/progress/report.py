"""From a person's analysed games to what their page says."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mantis.bots.opponents import OPPONENTS, Opponent
from mantis.coach.accuracy import Accuracy, accuracy_of
from mantis.coach.mistakes import Mistake
from mantis.people.progress.analysis import Finish
from mantis.people.progress.store import AnalysedGame
from mantis.people.progress.trend import Trend, halves, trend

# From benchmarks/accuracy.py, over tables of two and four, to the nearest five.
OPPONENTS_ACCURACY = {"random": 0, "casual": 35, "greedy": 70, "counter": 95, "expert": 100}
# That benchmark tells neighbouring opponents apart in this many games.
ENOUGH_GAMES = 5
RECENT_GAMES = 20
KINDS_SHOWN = 3


class Point(NamedTuple):
    """The accuracy of the recent games, as it stood after one of them."""

    played_on: datetime.date
    accuracy: Accuracy


class Likeness(NamedTuple):
    """The opponents nearest to an accuracy, and to each end of its margin."""

    nearest: Opponent
    weakest: Opponent
    strongest: Opponent


class Record(NamedTuple):
    opponent: Opponent
    ahead: int
    level: int
    behind: int


class Habit(NamedTuple):
    kind: Mistake
    times: int
    cost: float


@dataclass(frozen=True)
class ProgressReport:
    games: int
    waiting: int
    recent: int
    """How many games the accuracy and the habits come from."""
    points: list[Point]
    accuracy: Accuracy | None
    trend: Trend
    earlier: Accuracy | None
    """That of the earlier games, if it differs by more than luck."""
    likeness: Likeness | None
    records: list[Record]
    habits: list[Habit]


def report(games: Sequence[AnalysedGame]) -> ProgressReport:
    """Of games that come oldest first."""
    telling = [game for game in games if accuracy_of(game.decisions)]
    recent, going = telling[-RECENT_GAMES:], trend(telling, _accuracy)
    points = [
        Point(game.played_on, _accuracy(telling[:count][-RECENT_GAMES:]))
        for count, game in enumerate(telling, start=1)
    ]
    accuracy = points[-1].accuracy if points else None
    settled = accuracy if len(recent) >= ENOUGH_GAMES else None
    records = [_record(opponent, games) for opponent in OPPONENTS]
    return ProgressReport(
        games=len(games),
        waiting=sum(game.finishes is None for game in games),
        recent=len(recent),
        points=points,
        accuracy=accuracy,
        trend=going,
        earlier=_accuracy(halves(telling)[0]) if going in (Trend.UP, Trend.DOWN) else None,
        likeness=_likeness(settled) if settled else None,
        records=records,
        habits=_habits(recent),
    )


def _accuracy(games: Sequence[AnalysedGame]) -> Accuracy:
    accuracy = accuracy_of(each for game in games for each in game.decisions)
    assert accuracy
    return accuracy


def _likeness(accuracy: Accuracy) -> Likeness:
    def nearest(value: float) -> Opponent:
        return min(OPPONENTS, key=lambda each: abs(OPPONENTS_ACCURACY[each.bot] - value))

    value, margin = accuracy
    return Likeness(nearest(value), nearest(value - margin), nearest(value + margin))


def _record(opponent: Opponent, games: Sequence[AnalysedGame]) -> Record:
    finishes = [
        game.finishes[opponent.bot] for game in games if game.finishes and opponent.bot in game.finishes
    ]
    return Record(opponent, *map(finishes.count, Finish))


def _habits(games: Sequence[AnalysedGame]) -> list[Habit]:
    costs: dict[Mistake, list[float]] = defaultdict(list)
    for game in games:
        for each in game.decisions:
            if each.mistake:
                costs[each.mistake].append(each.cost)
    habits = [Habit(kind, len(each), sum(each)) for kind, each in costs.items()]
    return sorted(habits, key=lambda habit: -habit.cost)[:KINDS_SHOWN]
