"""The training loop: play some games, learn from the latest lessons, and again."""

import numpy as np

from mantis.bots import features
from mantis.bots.network import FIRST, OUTPUT, ROWS, SECOND_BIAS, WIDTH, Weights
from mantis.lab.kernel import Lessons, Style, TableRules, aligned, gradient, play_lessons
from mantis.lab.training.optimiser import Optimiser

SELF_PLAY = Style(house_goals=0.3, whims=0.6, trace=0.5)
LEARNING_RATE = 4e-3
DECKS_A_ROUND = 50
BATCH = 1024
RECENT_LESSONS = 50_000
# How many times a lesson is drawn, on average.
USES = 3


def self_taught(table: TableRules, positions: int, seed: int) -> Weights:
    weights = untrained(table.seats, seed)
    learn(weights, table, positions, seed)
    return weights


def untrained(seats: int, seed: int) -> Weights:
    generator = np.random.default_rng(seed)
    weights = np.zeros((ROWS, WIDTH), np.float32)
    # Random slopes along the scales of the seats that exist, and random dense layers.
    for seat in range(seats):
        start = features.HEIGHT + features.HEIGHT_LEVELS * seat
        steps = generator.normal(0, 0.1, (features.HEIGHT_LEVELS, WIDTH))
        weights[start : start + features.HEIGHT_LEVELS] = steps.cumsum(axis=0)
    weights[FIRST:SECOND_BIAS] = generator.normal(0, WIDTH**-0.5, (SECOND_BIAS - FIRST, WIDTH))
    weights[OUTPUT : OUTPUT + seats] = generator.normal(0, 0.01, (seats, WIDTH))
    return aligned(weights)


def learn(
    weights: Weights,
    table: TableRules,
    positions: int,
    seed: int,
    *,
    style: Style = SELF_PLAY,
    rate: float = LEARNING_RATE,
    rival: Weights | None = None,
) -> None:
    """Trains `weights` in place on this many positions: by self-play, or as the challenger of a rival."""
    generator, optimiser = np.random.default_rng(seed), Optimiser(weights, table.seats)
    recent = Lessons.blank(RECENT_LESSONS, table.seats)
    seen = steps = 0
    while seen < positions:
        fresh = play_lessons(table, style, weights, rival, DECKS_A_ROUND, generator).lessons
        places = np.arange(seen, seen := seen + len(fresh.roles)) % RECENT_LESSONS
        for kept, new in zip(recent, fresh, strict=True):
            kept[places] = new
        while steps * BATCH < seen * USES:
            steps += 1
            drawn = generator.integers(min(seen, RECENT_LESSONS), size=BATCH)
            slopes = gradient(
                weights, Lessons(*(kept.take(drawn, axis=0) for kept in recent)), table.steals_score
            )
            # A short warm-up, then down to nothing.
            optimiser.step(slopes, rate * min(steps / 50, max(1 - seen / positions, 0)))
