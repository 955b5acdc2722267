"""A crib is a strategy that fits on a card: a few lines, of which the first that applies is followed."""

import random
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Self

from mantis.core.facts import turn_of
from mantis.core.game import View

CRIB_LINES = 3


class Count(IntEnum):
    """What a child can count at a seat. A card *matches* if its colour is on the back."""

    COLOURS = 0  # that match
    CARDS = 1  # that match
    TALLEST = 2  # matching stack
    POINTS = 3
    WINNING = 4  # 1 if scoring now could reach the goal


class Line(NamedTuple):
    """Score if my count is at least `least`; or steal where it is at least `least` more than `times` my
    own, and of those tanks, from the one that has the most `picked_by`.
    """

    steals: bool
    counted: Count = Count.CARDS
    least: int = 0
    times: int = 0
    picked_by: Count = Count.CARDS

    def __str__(self) -> str:
        counted = self.counted.name.lower()
        if not self.steals:
            return f"score if my {counted} ≥ {self.least}" if self.least else "score"
        bar = f"{self.times} × mine + {self.least}" if self.times else self.least
        return f"steal the most {self.picked_by.name.lower()}" + (f" where {counted} ≥ {bar}" if bar else "")


@dataclass(frozen=True)
class Crib:
    """A bot with no memory. It scores if no line applies, and picks among equal tanks by chance."""

    lines: tuple[Line, Line, Line]

    def __call__(self) -> Self:
        """The lab asks for a new bot for every game, and a crib has nothing to forget."""
        return self

    def __str__(self) -> str:
        return "; else ".join(map(str, self.lines))

    def choose(self, view: View) -> int:
        return random.choice(self.choices(view))

    def choices(self, view: View) -> list[int]:
        mover, _ = turn_of(view)
        rivals = {seat: _counts(view, seat) for seat in range(len(view.tanks))}
        mine = rivals.pop(mover)
        for steals, counted, least, times, picked_by in self.lines:
            if not steals and mine[counted] >= least:
                break
            bar = times * mine[counted] + least
            merits = {seat: counts[picked_by] for seat, counts in rivals.items() if counts[counted] >= bar}
            if steals and merits:
                return [seat for seat, merit in merits.items() if merit == max(merits.values())]
        return [mover]


def _counts(view: View, seat: int) -> tuple[int, ...]:
    stacks = [height for colour, height in view.tanks[seat].items() if colour in turn_of(view)[1]]
    tallest, points = max(stacks, default=0), view.scores[seat]
    return len(stacks), sum(stacks), tallest, points, tallest > 0 and points + tallest + 1 >= view.goal


# The card of the How to play page, as docs/charts/crib_search.py finds it. FOR_TWO is also the best
# under `direct`, for any number of players.
FOR_TWO = Crib((Line(True, Count.COLOURS, 1, times=1), Line(True, Count.CARDS, 1, times=1), Line(False)))
FOR_MORE = Crib((Line(False, Count.WINNING, 1), Line(True, Count.COLOURS, 2, times=1), Line(False)))
