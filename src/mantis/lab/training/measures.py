"""How good a network is: what a challenger can gain on it, and whether its chances come true."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mantis.bots.features import FEATURE_ROWS, ROLE
from mantis.bots.network import AGAIN, Weights
from mantis.lab.kernel import Games, Style, TableRules, aligned, play_lessons
from mantis.lab.training.learning import learn

TENTHS = 10
_CHALLENGE = Style(house_goals=0.0, whims=0.2, trace=0.5)
_CHALLENGE_RATE = 1.5e-3
_MATCH = Style(house_goals=0.0, whims=0.0, trace=1.0)
_DECKS_A_BATCH = 100


class Estimate(NamedTuple):
    value: float
    margin: float
    """Half of the 95% interval."""

    @classmethod
    def of(cls, totals: NDArray[np.float64], counts: NDArray[np.float64]) -> "Estimate":
        """A mean, from each deck's total and count: whatever happens with one deck is not independent."""
        value = totals.sum() / counts.sum()
        return cls(float(value), float(1.96 * np.linalg.norm(totals - value * counts) / counts.sum()))


class Gain(NamedTuple):
    """A challenger's share of the wins, less a fair share."""

    in_wins: Estimate
    without_luck: Estimate
    """The same, less each card's luck. Luck averages exactly zero, so only the interval changes."""


def trained_challenger(table: TableRules, frozen: Weights, positions: int, seed: int) -> Weights:
    """Starts from the frozen network, and learns to beat a table of it."""
    weights = aligned(frozen)
    for offset in (0, AGAIN):
        weights[ROLE + offset : FEATURE_ROWS + offset] = weights[ROLE + offset]
    learn(weights, table, positions, seed, style=_CHALLENGE, rate=_CHALLENGE_RATE, rival=aligned(frozen))
    return weights


def gain(table: TableRules, challenger: Weights, frozen: Weights, games: int, seed: int) -> Gain:
    seats = table.seats
    batches = _matches(table, challenger, aligned(frozen), -(-games // seats), seed)
    shares = np.concatenate([(batch.results, batch.deserved) for batch in batches], axis=1)
    by_deck = shares.reshape(2, -1, seats, seats).trace(axis1=2, axis2=3) - 1
    return Gain(*(Estimate.of(totals, np.full(len(totals), seats)) for totals in by_deck))


def calibration(table: TableRules, weights: Weights, games: int, seed: int) -> list[Estimate | None]:
    """For each tenth of the range, wins less forecasts in self-play; None where no forecast fell."""
    errors, counts = [], []
    for batch in _matches(table, weights, None, games, seed):
        played = len(batch.lengths)
        game = np.arange(played).repeat(batch.lengths)
        cells = (
            TENTHS * game[:, None] + np.minimum(batch.forecasts * TENTHS, TENTHS - 1).astype(int)
        ).ravel()
        errors.append(np.bincount(cells, (batch.results[game] - batch.forecasts).ravel(), TENTHS * played))
        counts.append(np.bincount(cells, None, TENTHS * played))
    by_tenth = (np.concatenate(each).reshape(-1, TENTHS).T for each in (errors, counts))
    return [
        Estimate.of(error, count) if count.any() else None for error, count in zip(*by_tenth, strict=True)
    ]


def _matches(
    table: TableRules, weights: Weights, rival: Weights | None, decks: int, seed: int
) -> Iterator[Games]:
    # Training draws its decks from the bare seed, so these are fresh.
    chance, weights = np.random.default_rng([seed, 1]), aligned(weights)
    for start in range(0, decks, _DECKS_A_BATCH):
        yield play_lessons(table, _MATCH, weights, rival, min(_DECKS_A_BATCH, decks - start), chance)
