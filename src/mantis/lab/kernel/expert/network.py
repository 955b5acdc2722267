"""The compiled twin of `mantis.bots.network`, applied to every outcome of one position."""

import math
from typing import Any

import numpy as np

from mantis.bots import features
from mantis.bots.network import AGAIN, DOUBT, FIRST, OUTPUT, SECOND, SECOND_BIAS, Weights
from mantis.core.rules import MAX_GOAL
from mantis.lab.kernel.cards import held, tank_size
from mantis.lab.kernel.compiling import inlined
from mantis.lab.kernel.expert.scratch import FACES, Scratch, copy_position, try_move, winners_at
from mantis.lab.kernel.rules import NOBODY, TableRules
from mantis.lab.kernel.vectors import Rows, Units, dot, lowest_bit, positive_bits, rows, where_positive


@inlined
def weigh_outcomes(
    network: Weights, scratch: Scratch, table: TableRules, faces: int, challenger: int
) -> None:
    """Fills `scratch.chances` for position 0 and the colours in the packed tank `faces`.

    `challenger` is the seat whose network this is, or `NOBODY` for the expert's.
    """
    weights, colours, layers = rows(network), rows(scratch.colours), rows(scratch.layers)
    seats, mover, pile = table.seats, scratch.movers[0], tank_size(scratch.supply[0]) - 1
    # A flip that scores nothing and passes the turn changes one colour only, so the other six are shared.
    copy_position(scratch, 0, 1)
    neighbour = scratch.movers[1] = _seat_after(table, mover, 1)
    shared = _table_facts(weights, scratch, table, 1, pile, challenger, 0)
    for index in range(FACES):
        colours[index] = _colour(weights, scratch, table, 1, pile, 4 * index, shared)

    # One layer at a time for all the outcomes, so that its weights stay in the nearest cache.
    count = 1
    for index in range(FACES):
        for target in range(seats if held(faces, 4 * index) else 0):
            try_move(scratch, table, 0, count, target, 4 * index)
            if scratch.movers[count] != NOBODY:
                quiet = (
                    scratch.movers[count] == neighbour
                    and scratch.scores[count, mover] == scratch.scores[0, mover]
                )
                facts = shared if quiet else _table_facts(weights, scratch, table, count, pile, challenger, 0)
                pooled = _colour(weights, scratch, table, count, pile, 4 * index, facts)
                for other in range(FACES):
                    if other != index and quiet:
                        pooled += colours[other]
                    elif other != index:
                        pooled += _colour(weights, scratch, table, count, pile, 4 * other, facts)
                layers[count] = pooled
            count += 1

    for place in range(1, count):
        if scratch.movers[place] != NOBODY:
            facts = _table_facts(weights, scratch, table, place, pile, challenger, AGAIN)
            _dense_layer(weights, FIRST, facts, scratch.layers, place)
    for place in range(1, count):
        if scratch.movers[place] != NOBODY:
            _dense_layer(weights, SECOND, weights[SECOND_BIAS], scratch.layers, place)

    place = 1
    for index in range(FACES):
        for target in range(seats if held(faces, 4 * index) else 0):
            _write_chances(weights, scratch, table, place, scratch.chances[index, target])
            place += 1


@inlined
def role_of(table: TableRules, mover: int, challenger: int) -> int:
    return 0 if challenger == NOBODY else 1 + _seat_after(table, challenger, table.seats - mover)


@inlined
def _seat_after(table: TableRules, seat: int, steps: int) -> int:
    return seat + steps if seat + steps < table.seats else seat + steps - table.seats


@inlined
def _table_facts(
    weights: Rows, scratch: Scratch, table: TableRules, place: int, pile: int, challenger: int, offset: int
) -> Units:
    mover = scratch.movers[place]
    total = weights[offset + features.PILE + features.PILE_LEVEL[pile]]
    total += weights[offset + features.ROLE + role_of(table, mover, challenger)]
    for step in range(table.seats):
        need = table.goal - scratch.scores[place, _seat_after(table, mover, step)]
        total += weights[offset + features.NEED + MAX_GOAL * step + need - 1]
    return total


@inlined
def _colour(
    weights: Rows, scratch: Scratch, table: TableRules, place: int, pile: int, colour: int, total: Units
) -> Units:
    supply, tallest = held(scratch.supply[place], colour), 0
    total += weights[features.SUPPLY + supply]
    total += weights[features.SHARE + features.SHARE_LEVEL[supply, pile]]
    for seat in range(table.seats if table.steals_score else 0):
        tallest = max(tallest, held(scratch.tanks[place, seat], colour))
    for step in range(table.seats):
        seat = _seat_after(table, scratch.movers[place], step)
        height = held(scratch.tanks[place, seat], colour)
        level = min(height, features.HEIGHT_LEVELS - 1)
        reach = features.REACH_LEVEL[max(height, tallest), table.goal - scratch.scores[place, seat]]
        total += weights[features.HEIGHT + features.HEIGHT_LEVELS * step + level]
        total += weights[features.REACH + features.REACH_LEVELS * step + reach]
    return where_positive(total, total)


@inlined
def _dense_layer(weights: Rows, start: int, total: Units, layers: Weights, place: int) -> None:
    # Most units are silent, and add nothing.
    firing = positive_bits(rows(layers)[place])
    while firing:
        unit = lowest_bit(firing)
        total += layers[place, unit] * weights[start + unit]
        firing &= firing - np.uint64(1)
    rows(layers)[place] = where_positive(total, total)


@inlined
def _write_chances(weights: Rows, scratch: Scratch, table: TableRules, place: int, chances: Any) -> None:
    mover = scratch.movers[place]
    if mover == NOBODY:
        seats, count = winners_at(scratch, table, place)
        for seat in range(table.seats):
            chances[seat] = (seats >> seat & 1) / count
        return
    total = 0.0
    for step in range(table.seats):
        odds = math.exp(np.float64(dot(rows(scratch.layers)[place], weights[OUTPUT + step])))
        chances[_seat_after(table, mover, step)] = odds
        total += odds
    scale = (1 - table.seats * DOUBT) / total
    for seat in range(table.seats):
        chances[seat] = chances[seat] * scale + DOUBT
