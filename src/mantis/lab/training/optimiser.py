"""SOAP: Adam, run in the axes along which a layer's gradients vary independently.

The network's facts are strongly correlated, which slows plain Adam badly.
"""

import numpy as np
from numpy.typing import NDArray

from mantis.bots import features
from mantis.bots.network import AGAIN, FIRST, OUTPUT, ROWS, SECOND, WIDTH, Weights
from mantis.core.rules import MAX_SEATS

_MOMENTUM, _MEMORY, _AXES_MEMORY = 0.9, 0.99, 0.97
_STEPS_BETWEEN_SAMPLES, _STEPS_BETWEEN_AXES = 5, 100


class Optimiser:
    """Changes a network's weights in place."""

    def __init__(self, weights: Weights, seats: int) -> None:
        self.weights = weights
        self.spread = _spread(seats)
        used = np.flatnonzero(self.spread.any(axis=0))
        starts = np.searchsorted(used, (features.FEATURE_ROWS, SECOND, OUTPUT))
        self.layers = [_Layer(rows, self.spread[np.ix_(rows, rows)]) for rows in np.split(used, starts)]

    def step(self, slopes: Weights, rate: float) -> None:
        for layer in self.layers:
            self.weights[layer.rows] -= rate * layer.direction(slopes[layer.rows])


class _Layer:
    def __init__(self, rows: NDArray[np.intp], spread: Weights) -> None:
        self.rows, self.spread, self.steps = rows, spread, 0
        self.mean, self.square = np.zeros((2, len(rows), WIDTH), np.float32)
        self.covariances = [np.zeros((size, size), np.float32) for size in (len(rows), WIDTH)]
        self.axes = [np.eye(size, dtype=np.float32) for size in (len(rows), WIDTH)]

    def direction(self, slopes: Weights) -> Weights:
        warming_up = self.steps < _STEPS_BETWEEN_SAMPLES
        if warming_up or self.steps % _STEPS_BETWEEN_SAMPLES == 0:
            changes = self.spread.T @ slopes
            for covariance, side in zip(self.covariances, (changes, changes.T), strict=True):
                covariance += (1 - _AXES_MEMORY) * (side @ side.T - covariance)
        if warming_up or self.steps % _STEPS_BETWEEN_AXES == 0:
            self._find_axes()
        self.steps += 1
        turned = self.left.T @ slopes @ self.right
        self.mean += (1 - _MOMENTUM) * (turned - self.mean)
        self.square += (1 - _MEMORY) * (turned**2 - self.square)
        size = np.sqrt(self.square / (1 - _MEMORY**self.steps)) + 1e-9
        direction: Weights = self.left @ (self.mean / size) @ self.right.T
        return direction

    def _find_axes(self) -> None:
        axes = [np.linalg.eigh(covariance)[1] for covariance in self.covariances]
        left, right = (new.T @ old for new, old in zip(axes, self.axes, strict=True))
        self.mean, self.square = left @ self.mean @ right.T, left**2 @ self.square @ right.T**2
        self.axes, self.left, self.right = axes, self.spread @ axes[0], axes[1]


def _spread(seats: int) -> Weights:
    """[row, change]: a change at one level of a scale carries to those above, so rare levels learn too."""
    spread = np.eye(ROWS, dtype=np.float32)
    start = 0
    for scales, levels in features.SCALES:
        for scale in range(scales):
            block = slice(start, start := start + levels)
            spread[block, block] = np.tri(levels) * (scale < seats + (scales > MAX_SEATS))
    table = slice(features.NEED, features.FEATURE_ROWS)
    spread[FIRST - AGAIN : FIRST, FIRST - AGAIN : FIRST] = spread[table, table]
    spread[OUTPUT + seats :] = 0
    return spread
