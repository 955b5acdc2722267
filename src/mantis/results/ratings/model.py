"""The rating model: one ridge regression over a whole history. Nothing that it works out is stored.

A seat's performance is its player's skill, plus something common to that table, plus luck.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mantis.results.ratings.rating import NEWCOMER, Z_95, Rating

Whole = NDArray[np.int64]
Real = NDArray[np.float64]
Mask = NDArray[np.bool_]

# The luck in one performance, against a spread of skill of 100. `benchmarks/leagues.py` fits it.
LUCK = 300.0
# This many of a player's latest matches count in full, and older ones fade: children get better.
RECENT_MATCHES = 125
# What finishing ahead of somebody is worth, beside the difference in cards.
CARDS_A_PLACE = 0.5
# The work grows with the cube of this. Any less active players are rated against these, one by one.
MOST_FITTED_TOGETHER = 1500
GUEST = 0
NO_COUNT = -1


class WinCount(NamedTuple):
    played: int
    wins: int
    chance: float
    average_place: float
    unrated: int


@dataclass(frozen=True)
class Outcomes:
    """Matches in the order of play, with a row for each match and a column for each seat.

    An empty seat has the place 0. Its player, like a guest's, is `GUEST`.
    """

    players: Whole
    places: Whole
    performances: Real
    rated: Mask
    """The other matches count only as games and wins."""

    @classmethod
    def of(cls, players: Whole, places: Whole, counts: Whole, rated: Mask | None = None) -> Self:
        rated = np.ones(len(players), bool) if rated is None else rated
        return cls(players, places, _performances(places, counts), rated)

    def __len__(self) -> int:
        return len(self.players)

    def __getitem__(self, matches: slice | Mask) -> "Outcomes":
        return Outcomes(
            self.players[matches], self.places[matches], self.performances[matches], self.rated[matches]
        )

    def fit(self, luck: float = LUCK) -> "Fit":
        return Fit(self, luck)

    def head_to_head(self, player: int) -> dict[int, list[int]]:
        """How often the player was placed ahead of each opponent, level with them and behind them."""
        theirs = self[(self.players == player).any(axis=1)]
        own = theirs.players == player
        against = ~own & (theirs.players != GUEST)
        opponents, numbers = np.unique(theirs.players[against], return_inverse=True)
        ahead_level_behind = 1 + np.sign(theirs.places[own][:, None] - theirs.places)[against]
        counts = np.bincount(3 * numbers + ahead_level_behind, minlength=3 * len(opponents)).reshape(-1, 3)
        return dict(zip(opponents.tolist(), counts.tolist(), strict=True))

    def tallies(self) -> dict[int, WinCount]:
        won, ranked = self.places == 1, self.players != GUEST
        chance = won.sum(axis=1, keepdims=True) / (self.places > 0).sum(axis=1, keepdims=True)
        played, wins, chances, places, unrated = (
            np.bincount(self.players[ranked], np.broadcast_to(amounts, won.shape)[ranked]).tolist()
            for amounts in (1, won, chance, self.places, ~self.rated[:, None])
        )
        return {
            each: WinCount(
                int(count),
                int(wins[each]),
                round(chances[each] / count, 9),
                places[each] / count,
                int(unrated[each]),
            )
            for each, count in enumerate(played)
            if count
        }


def _performances(places: Whole, counts: Whole) -> Real:
    """Standard scores within each match, so that luck is the same size whatever the goal or the table."""
    seated = places > 0
    beaten = np.zeros(places.shape)
    # Counts are used only where they tell the same story as the places.
    usable = ~(seated & (counts == NO_COUNT)).any(axis=1)
    for seat in range(places.shape[1]):
        both = seated & seated[:, [seat]]
        lead = np.sign(places[:, [seat]] - places) * both
        beaten += lead / 2
        usable &= ~(both & (lead >= 0) & (counts < counts[:, [seat]])).any(axis=1)
    merit = (CARDS_A_PLACE * beaten + counts * usable[:, None]) * seated
    size = seated.sum(axis=1, keepdims=True)
    merit = (merit - merit.sum(axis=1, keepdims=True) / size) * seated
    spread = np.sqrt((merit**2).sum(axis=1, keepdims=True) / (size - 1))
    return np.asarray(merit / np.where(spread > 0, spread, 1))


class Fit:
    """Everybody's rating after some matches. A guest counts as an average player every time."""

    def __init__(self, outcomes: Outcomes, luck: float = LUCK) -> None:
        self._unrated = outcomes.players[~outcomes.rated]
        if len(self._unrated):
            outcomes = outcomes[outcomes.rated]
        played = np.bincount(outcomes.players.ravel(), minlength=1)
        played[GUEST] = 0
        # Players are numbered from the most active, and guests and empty seats come last.
        ids = np.argsort(-played, kind="stable")[: np.count_nonzero(played)]
        self._numbers: dict[int, int] = {each: number for number, each in enumerate(ids.tolist())}
        numbers = np.full(len(played), len(ids))
        numbers[ids] = np.arange(len(ids))
        seats = numbers[outcomes.players]

        weights = _weights(seats, played[ids]) * (outcomes.places > 0)
        shares = weights / weights.sum(axis=1, keepdims=True)

        def unexplained(performances: Real) -> Real:
            above_table = performances - (shares * performances).sum(axis=1, keepdims=True)
            return _totals(seats, weights * above_table, len(ids))

        prior = (luck / NEWCOMER.sigma) ** 2
        together = min(len(ids), MOST_FITTED_TOGETHER)
        evidence = prior + _totals(seats, weights * (1 - shares), len(ids))
        self._matrix = np.diag(evidence[:together]) - _meetings(seats, weights, shares, together)
        self._luck, self._variances_apart = luck, luck**2 / evidence[together:]

        skills = np.zeros(len(ids) + 1)
        skills[:together] = np.linalg.solve(self._matrix, unexplained(outcomes.performances)[:together])
        if together < len(ids):
            skills[together:-1] = (unexplained(outcomes.performances - skills[seats]) / evidence)[together:]
        # Rounded, so that equal records give equal ratings whatever the order of the sums.
        self._ratings = np.round(NEWCOMER.mu + luck * skills[:-1], 5)

    @cached_property
    def points(self) -> dict[int, float]:
        """Each player's rating without its range, which takes longer."""
        unrated = dict.fromkeys(self._unrated[self._unrated != GUEST].tolist(), NEWCOMER.mu)
        return unrated | dict(zip(self._numbers, self._ratings.tolist(), strict=True))

    def rating(self, player_id: int) -> Rating:
        if player_id not in self._numbers:
            return NEWCOMER
        return Rating(self.points[player_id], float(self._sigmas[self._numbers[player_id]]))

    def led_by(self, player_id: int) -> set[int]:
        """Those whom the player leads by more than luck: the 95% range of the gap lies above nothing."""
        if player_id not in self._numbers:
            return set()
        number, together = self._numbers[player_id], len(self._matrix)
        variances = self._variances + self._variances[number]
        if number < together:
            variances[:together] -= 2 * self._covariances[number]
        clear = self._ratings[number] - self._ratings > Z_95 * np.sqrt(np.abs(variances))
        return {each for each, led in zip(self._numbers, clear.tolist(), strict=True) if led}

    @cached_property
    def _covariances(self) -> Real:
        return np.asarray(self._luck**2 * np.linalg.inv(self._matrix))

    @cached_property
    def _variances(self) -> Real:
        return np.concatenate([np.diag(self._covariances), self._variances_apart])

    @cached_property
    def _sigmas(self) -> Real:
        """Against the group's average, since no number of matches can say how good a whole group is."""
        variances, together = self._variances.copy(), len(self._matrix)
        if together > 1:
            variances[:together] += self._covariances.mean() - 2 * self._covariances.mean(axis=1)
        return np.asarray(np.sqrt(variances).round(5))


def _weights(seats: Whole, played: Whole) -> Real:
    """How much each seat counts, by how many matches its player has had since."""
    in_order = np.argsort(seats.astype(np.min_scalar_type(len(played))), axis=None, kind="stable")
    ages = np.ones(seats.size)
    ages[in_order[: played.sum()]] = np.repeat(played.cumsum(), played) - np.arange(played.sum())
    return np.asarray(np.minimum(1, RECENT_MATCHES / ages) ** 3).reshape(seats.shape)


def _totals(seats: Whole, amounts: Real, players: int) -> Real:
    return np.bincount(seats.ravel(), amounts.ravel(), players + 1)[:players].astype(float)


def _meetings(seats: Whole, weights: Real, shares: Real, players: int) -> Real:
    """How much each pair of the first `players` has been compared."""
    one, other = np.triu_indices(seats.shape[1], 1)
    seats, side = np.minimum(seats, players), players + 1
    pairs = _totals(seats[:, one] * side + seats[:, other], weights[:, one] * shares[:, other], side**2)
    met = pairs.reshape(side, side)[:players, :players]
    return met + met.T
