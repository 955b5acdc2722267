"""Win rates and their intervals.

The games played with one deck are not independent of each other, so the deck is the unit of sampling.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import NamedTuple

# Two to six winners can all split this evenly, so totals are whole numbers and add up in any order.
WHOLE_WIN = 60
_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    value: float
    ci95: tuple[float, float]

    @property
    def margin(self) -> float:
        return (self.ci95[1] - self.ci95[0]) / 2

    def times(self, factor: float) -> "Rate":
        return Rate(self.value * factor, (self.ci95[0] * factor, self.ci95[1] * factor))


@dataclass(frozen=True)
class Tally:
    """Totals over some games.

    `wins` has the seats, and then the places in the turn order. `squares` sums each deck's wins, squared.
    """

    games: int
    moves: int
    deck_outs: int
    wins: tuple[int, ...]
    squares: tuple[int, ...]

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.games + other.games,
            self.moves + other.moves,
            self.deck_outs + other.deck_outs,
            tuple(map(sum, zip(self.wins, other.wins, strict=True))),
            tuple(map(sum, zip(self.squares, other.squares, strict=True))),
        )

    @property
    def seats(self) -> int:
        return len(self.wins) // 2

    def seat_rates(self) -> list[Rate]:
        return [self._rate(row) for row in range(self.seats)]

    def turn_order_rates(self) -> list[Rate]:
        return [self._rate(row) for row in range(self.seats, 2 * self.seats)]

    def _rate(self, row: int) -> Rate:
        # As Agresti and Coull do, add about two decks all won and two all lost: a few decks that happen
        # to agree must not pass for certainty. A last deck that was cut short only widens the interval.
        whole_deck, added = WHOLE_WIN * self.seats, _Z**2 / 2
        decks = self.games / self.seats + 2 * added
        centre = (self.wins[row] / whole_deck + added) / decks
        mean_square = (self.squares[row] / whole_deck**2 + added) / decks
        unplayed = -self.games % self.seats / self.seats
        margin = _Z * math.sqrt((mean_square - centre**2 * (1 - unplayed / decks)) / decks)
        rate = self.wins[row] / (WHOLE_WIN * self.games)
        return Rate(rate, (max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin))))


def mean_of(rates: Sequence[Rate]) -> Rate:
    """The mean of independent rates. Each end of its interval comes from the same end of theirs."""
    mean = fmean(rate.value for rate in rates)
    below, above = (math.hypot(*(rate.ci95[end] - rate.value for rate in rates)) for end in (0, 1))
    return Rate(mean, (max(0.0, mean - below / len(rates)), mean + above / len(rates)))
