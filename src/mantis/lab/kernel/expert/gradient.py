"""Back-propagation through the expert's network, for the cross-entropy of its chances."""

from typing import Any

import numpy as np

from mantis.bots import features
from mantis.bots.network import AGAIN, FIRST, OUTPUT, SECOND, SECOND_BIAS, WIDTH, Weights, dense_layers
from mantis.lab.kernel.compiling import compiled, inlined
from mantis.lab.kernel.expert.scratch import FACES
from mantis.lab.kernel.expert.self_play import Lessons
from mantis.lab.kernel.vectors import Units, rows, where_positive


def gradient(weights: Weights, lessons: Lessons, steals_score: bool) -> Weights:
    count, seats = lessons.needs.shape
    colour_rows = features.colour_rows(lessons.tanks, lessons.needs, lessons.supply, steals_score)
    table_rows = features.table_rows(lessons.needs, lessons.supply, lessons.roles)
    colours = np.empty((count * FACES, WIDTH), np.float32)
    pooled, table = np.zeros((2, count, WIDTH), np.float32)
    _gather(weights, colour_rows, table_rows, colours, pooled, table)
    first, second, chances = dense_layers(weights, pooled, table, seats)

    errors = (chances - lessons.chances).astype(np.float32)
    at_second = errors @ weights[OUTPUT : OUTPUT + seats] * (second > 0)
    at_first = at_second @ weights[SECOND:SECOND_BIAS].T * (first > 0)
    slopes = np.zeros_like(weights)
    slopes[OUTPUT : OUTPUT + seats] = errors.T @ second
    slopes[SECOND_BIAS] = at_second.sum(axis=0)
    slopes[SECOND:SECOND_BIAS] = first.T @ at_second
    slopes[FIRST:SECOND] = pooled.T @ at_first
    _scatter(slopes, colour_rows, table_rows, colours, at_first @ weights[FIRST:SECOND].T, at_first)
    return slopes / np.float32(count)


@compiled
def _gather(
    weights: Weights, colour_rows: Any, table_rows: Any, colours: Weights, pooled: Weights, table: Weights
) -> None:
    for line in range(len(pooled)):
        shared = _sum_of_rows(weights, table_rows[line], 0, 0.0)
        rows(table)[line] = _sum_of_rows(weights, table_rows[line], AGAIN, 0.0)
        for colour in range(FACES):
            total = _sum_of_rows(weights, colour_rows[line, colour], 0, shared)
            rows(colours)[FACES * line + colour] = total
            rows(pooled)[line] += where_positive(total, total)


@compiled
def _scatter(
    slopes: Weights,
    colour_rows: Any,
    table_rows: Any,
    colours: Weights,
    at_pooled: Weights,
    at_first: Weights,
) -> None:
    for line in range(len(at_pooled)):
        _add_to_rows(slopes, table_rows[line], AGAIN, rows(at_first)[line])
        at_shared = 0.0
        for colour in range(FACES):
            at_colour = where_positive(rows(colours)[FACES * line + colour], rows(at_pooled)[line])
            _add_to_rows(slopes, colour_rows[line, colour], 0, at_colour)
            at_shared += at_colour
        _add_to_rows(slopes, table_rows[line], 0, at_shared)


@inlined
def _sum_of_rows(matrix: Weights, indexes: Any, offset: int, total: Units) -> Units:
    for index in indexes:
        total += rows(matrix)[offset + index]
    return total


@inlined
def _add_to_rows(matrix: Weights, indexes: Any, offset: int, values: Units) -> None:
    for index in indexes:
        rows(matrix)[offset + index] += values
