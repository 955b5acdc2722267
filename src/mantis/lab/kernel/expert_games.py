"""The game loop again, with the expert in it. The expert is asked about one lane at a time."""

from typing import Any, NamedTuple

import numpy as np

from mantis.core.rules import CARDS_DEALT, MAX_SEATS
from mantis.lab.chance import DECK_SIZE
from mantis.lab.entrants import Lineup
from mantis.lab.expert_kernel import choose_expert, expert_brain, expert_scratch
from mantis.lab.kernel.cards import back_of
from mantis.lab.kernel.compiling import compiled, inlined
from mantis.lab.kernel.games import CARDS, CHOICES, MOVERS, SCORES, TANKS, play_decks
from mantis.lab.kernel.lanes import LANES
from mantis.lab.kernel.odds import MEMORY_SIZE, forget, remember_dealt, remember_flipped
from mantis.lab.kernel.rules import Table


class Experts(NamedTuple):
    brains: tuple[Any, ...]  # one for every possible seat, so that one compilation serves all tables
    scratch: Any
    # The public facts of the lane in question.
    tanks: Any
    scores: Any
    memory: Any


def experts_for(lineup: Lineup) -> Experts:
    shipped = expert_brain(lineup.rules, lineup.seats, lineup.goal)
    brains = [shipped if entrant.brain is None else entrant.brain for entrant in lineup.entrants]
    brains += [shipped] * (MAX_SEATS - lineup.seats)
    tanks, scores, memory = (np.zeros(size, np.int32) for size in (lineup.seats, lineup.seats, MEMORY_SIZE))
    return Experts(tuple(brains), expert_scratch(shipped), tanks, scores, memory)


@compiled
def play_with_experts(
    table: Table, bench: Any, seed: Any, start: int, stop: int, totals: Any, experts: Experts
) -> None:
    play_decks(table, bench, seed, start, stop, totals, _ask_expert, experts)


@inlined
def _ask_expert(experts: Experts, bot: int, table: Table, cells: Any, mover: int, position: int) -> None:
    brains, scratch, tanks, scores, memory = experts
    for lane in range(LANES):
        if cells[MOVERS, lane] != mover:
            continue
        for seat in range(table.seats):
            tanks[seat], scores[seat] = cells[TANKS + seat, lane], cells[SCORES + seat, lane]
        forget(memory)
        for earlier in range(CARDS_DEALT * table.seats):
            remember_dealt(memory, cells[CARDS + earlier, lane])
        for earlier in range(CARDS_DEALT * table.seats, position):
            remember_flipped(memory, cells[CARDS + earlier, lane])
        back, draw_pile = back_of(cells[CARDS + position, lane]), DECK_SIZE - position
        cells[CHOICES, lane] = choose_expert(
            brains[bot], scratch, table, tanks, scores, mover, back, memory, draw_pile
        )
