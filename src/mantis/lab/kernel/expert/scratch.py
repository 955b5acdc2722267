"""The compiled expert's working space: numbered positions to try moves on."""

from typing import Any, NamedTuple

import numpy as np

from mantis.bots.network import WIDTH
from mantis.core.cards import COLOURS, DECK
from mantis.core.rules import MAX_SEATS
from mantis.lab.kernel.compiling import inlined
from mantis.lab.kernel.odds import MEMORY_SIZE
from mantis.lab.kernel.rules import NOBODY, TableRules, flip, winners
from mantis.lab.kernel.vectors import aligned

FACES = len(COLOURS)
OUTCOMES = FACES * MAX_SEATS
# Position 0 is the one being thought about. The rest hold its outcomes, or a search for a certain win.
# The search can hold the whole deck for each colour that it steals.
POSITIONS = (FACES + 1) * len(DECK)


class Scratch(NamedTuple):
    memory: Any  # of the cards seen before position 0
    tanks: Any  # [position, seat], packed
    scores: Any  # [position, seat]
    supply: Any  # [position], the draw pile's colours packed like a tank
    movers: Any  # [position], NOBODY once the game is over
    struck_off: Any  # [position], the search's cards: a byte for each colour, 1 + the number of its back
    colours: Any  # a network row for each colour
    layers: Any  # a network row for each position that is an outcome
    chances: Any  # [colour index, target, seat]


def new_scratch() -> Scratch:
    tanks, scores = np.zeros((2, POSITIONS, MAX_SEATS), np.int64)
    supply, movers, struck_off = np.zeros((3, POSITIONS), np.int64)
    colours, layers = (aligned(np.zeros((rows, WIDTH), np.float32)) for rows in (FACES, 1 + OUTCOMES))
    memory, chances = np.zeros(MEMORY_SIZE, np.int64), np.zeros((FACES, MAX_SEATS, MAX_SEATS))
    return Scratch(memory, tanks, scores, supply, movers, struck_off, colours, layers, chances)


@inlined
def copy_position(scratch: Scratch, source: int, place: int) -> None:
    for seat in range(MAX_SEATS):
        scratch.tanks[place, seat] = scratch.tanks[source, seat]
        scratch.scores[place, seat] = scratch.scores[source, seat]
    scratch.supply[place], scratch.movers[place] = scratch.supply[source], scratch.movers[source]


@inlined
def try_move(scratch: Scratch, table: TableRules, source: int, place: int, target: int, face: int) -> None:
    """Writes to `place` what a flip in position `source` leads to."""
    copy_position(scratch, source, place)
    mover = flip(table, scratch.tanks[place], scratch.scores[place], scratch.movers[place], target, face)
    scratch.supply[place] -= 1 << face
    scratch.movers[place] = mover if scratch.supply[place] else NOBODY


@inlined
def winners_at(scratch: Scratch, table: TableRules, place: int) -> tuple[int, int]:
    return winners(table, scratch.tanks[place], scratch.scores[place])
