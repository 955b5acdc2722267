"""A rating: how well somebody plays, and how sure that is."""

from typing import NamedTuple

PROVISIONAL_MATCHES = 10
Z_95 = 1.96


class Rating(NamedTuple):
    mu: float
    sigma: float

    @property
    def margin(self) -> float:
        """Half the width of the 95% range."""
        return Z_95 * self.sigma

    @property
    def low(self) -> float:
        return self.mu - self.margin

    @property
    def high(self) -> float:
        return self.mu + self.margin


NEWCOMER = Rating(1000.0, 100.0)
