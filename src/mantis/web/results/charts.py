"""Where ratings go in a drawing. Positions are percentages, so that one drawing fits any screen."""

import datetime
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from mantis.results.ratings.rating import NEWCOMER, Rating

if TYPE_CHECKING:
    from mantis.results.careers import Step


class Scale(NamedTuple):
    low: float
    high: float

    @classmethod
    def around(cls, ratings: Sequence[Rating]) -> "Scale":
        low = min([NEWCOMER.mu, *(rating.low for rating in ratings)])
        high = max([NEWCOMER.mu, *(rating.high for rating in ratings)])
        padding = 1 + (high - low) / 25
        return cls(low - padding, high + padding)

    def across(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    def down(self, value: float) -> float:
        return round(100 - self.across(value), 2)

    @property
    def ticks(self) -> range:
        step = 100 if self.high - self.low < 700 else 200
        return range((int(self.low) // step + 1) * step, int(self.high), step)


class Chart(NamedTuple):
    """A rating over a player's matches, inside its 95% range."""

    scale: Scale
    line: str
    band: str
    first_day: datetime.date
    last_day: datetime.date

    @classmethod
    def of(cls, steps: Sequence["Step"]) -> "Chart":
        points = [(0.0, NEWCOMER)]
        points += [(round(100 * step.played / steps[-1].played, 2), step.rating) for step in steps]
        scale = Scale.around([rating for _, rating in points])
        line = [f"{x},{scale.down(rating.mu)}" for x, rating in points]
        above = [f"{x},{scale.down(rating.high)}" for x, rating in points]
        below = [f"{x},{scale.down(rating.low)}" for x, rating in reversed(points)]
        return cls(scale, " ".join(line), " ".join(above + below), steps[0].played_on, steps[-1].played_on)
