"""The compiled twin of the `expert` bot. It is handed public facts alone, never a card's face."""

from mantis.bots.network import Weights
from mantis.lab.kernel.cards import colours_of
from mantis.lab.kernel.compiling import inlined
from mantis.lab.kernel.expert.certainty import wins_for_certain
from mantis.lab.kernel.expert.network import weigh_outcomes
from mantis.lab.kernel.expert.scratch import Scratch
from mantis.lab.kernel.odds import counted_weights
from mantis.lab.kernel.rules import NOBODY, TableRules


@inlined
def choose_expert(weights: Weights, scratch: Scratch, table: TableRules, back: int) -> int:
    """The move in the scratch's position 0, with this back on the pile."""
    mover: int = scratch.movers[0]
    colours, odds = colours_of(back), counted_weights(scratch.memory, back)
    faces = 0
    for index in range(3):
        faces += (odds[index] > 0) << colours[index]
    weigh_outcomes(weights, scratch, table, faces, NOBODY)

    best, best_merit = mover, (False, -1.0)
    for step in range(table.seats):
        target = (mover + step) % table.seats
        value = 0.0
        for index in range(3):
            value += odds[index] * scratch.chances[colours[index] >> 2, target, mover]
        merit = (wins_for_certain(scratch, table, back, faces, target), value)
        if merit > best_merit:
            best, best_merit = target, merit
    return best
