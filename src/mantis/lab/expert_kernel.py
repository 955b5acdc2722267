"""The compiled twin of the `expert` bot. It is handed public facts alone, never a card's face."""

from typing import Any

from mantis.bots.network import Weights, shipped_weights
from mantis.core.rules import Rules
from mantis.lab.expert_certainty import wins_for_certain
from mantis.lab.expert_desk import Desk, aligned, new_desk
from mantis.lab.expert_network import weigh_outcomes
from mantis.lab.kernel.cards import colours_of
from mantis.lab.kernel.compiling import inlined
from mantis.lab.kernel.odds import IN_PILE, counted_weights
from mantis.lab.kernel.rules import NOBODY, Table


def expert_brain(rules: Rules, seats: int, goal: int) -> Weights:
    """The same weights serve every goal."""
    return aligned(shipped_weights(rules, seats))


def expert_scratch(brain: Weights) -> Desk:
    return new_desk()


@inlined
def choose_expert(
    brain: Weights,
    desk: Desk,
    table: Table,
    tanks: Any,
    scores: Any,
    mover: int,
    back: int,
    memory: Any,
    draw_pile: int,
) -> int:
    for seat in range(table.seats):
        desk.tanks[0, seat], desk.scores[0, seat] = tanks[seat], scores[seat]
    desk.supply[0], desk.movers[0] = memory[IN_PILE], mover
    colours, odds = colours_of(back), counted_weights(memory, back)
    faces = 0
    for index in range(3):
        faces += (odds[index] > 0) << colours[index]
    weigh_outcomes(brain, desk, table, faces, NOBODY)

    best, best_merit = mover, (False, -1.0)
    for step in range(table.seats):
        target = (mover + step) % table.seats
        value = 0.0
        for index in range(3):
            value += odds[index] * desk.chances[colours[index] >> 2, target, mover]
        merit = (wins_for_certain(desk, table, memory, back, faces, target), value)
        if merit > best_merit:
            best, best_merit = target, merit
    return best
