"""Ratings: openskill's Plackett-Luce model, set for a game that is mostly luck.

Ratings are stored, so a change to these numbers needs a migration that works them out again.
"""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

# The luck in one game, against a spread of skill of 100. `benchmarks/leagues.py` fits it.
LUCK = 100.0
# How far skill may move between two matches: children get better.
DRIFT = 2.0
PROVISIONAL_MATCHES = 10
_Z_95 = 1.96


class Rating(NamedTuple):
    mu: float
    sigma: float

    @property
    def margin(self) -> float:
        """Half the width of the 95% range."""
        return _Z_95 * self.sigma

    @property
    def low(self) -> float:
        return self.mu - self.margin

    @property
    def high(self) -> float:
        return self.mu + self.margin

    def clearly_above(self, other: "Rating") -> bool:
        return self.low > other.high


NEWCOMER = Rating(1000.0, 100.0)


def rate(ratings: Sequence[Rating], places: Sequence[int], luck: float = LUCK) -> list[Rating]:
    """Each seat's rating after a match."""
    model = _model(luck)
    # One fixed order, so that not even rounding depends on who was entered first.
    order = sorted(range(len(places)), key=lambda seat: (places[seat], ratings[seat]))
    teams = model.rate([[model.rating(*ratings[seat])] for seat in order], [places[seat] for seat in order])
    after = {
        (places[seat], ratings[seat]): Rating(player.mu, player.sigma)
        for seat, [player] in zip(order, teams, strict=True)
    }
    return [after[before] for before in zip(places, ratings, strict=True)]


@cache
def _model(luck: float) -> "PlackettLuce":
    from openskill.models import PlackettLuce

    # The default gamma damps what a match teaches, which leaves the range far wider than the truth.
    return PlackettLuce(*NEWCOMER, beta=luck, tau=DRIFT, gamma=lambda *_: 1.0)
