"""The move and the end of the game, with no branches: for one game, or for a game in every lane."""

from typing import NamedTuple

from mantis.core.rules import Rules
from mantis.lab.kernel.cards import tank_size
from mantis.lab.kernel.compiling import inlined
from mantis.lab.kernel.vectors import Ints, Rows, where

NOBODY = -1


class TableRules(NamedTuple):
    seats: int
    goal: int
    steals_score: bool
    steals_earn_a_turn: bool


def table_for(rules: Rules, seats: int, goal: int | None = None) -> TableRules:
    return TableRules(seats, rules.goal(seats, goal), rules.steals_score, rules.steals_earn_a_turn(seats))


@inlined
def flip(table: TableRules, tanks: Rows, scores: Rows, mover: int, target: Ints, face: Ints) -> Ints:
    """Flips a card into the target's tank, and gives the next mover: `NOBODY` if the goal is reached.

    Where the target is `NOBODY`, no tank and no score changes.
    """
    card, colour_bits = 1 << face, 15 << face
    stack = 0
    for seat in range(table.seats):
        tank, chosen = tanks[seat], target == seat
        own_stack = tank & colour_bits
        tanks[seat] = where(chosen, where(own_stack == 0, tank + card, tank - own_stack), tank)
        stack = where(chosen, own_stack, stack)
    taken = where(stack == 0, 0, stack + card)
    # The rules are settled with scalars: mixing them into the lanes' flags makes slow code.
    stolen = where(target == mover, 0, taken & (0 if table.steals_score else -1))
    tanks[mover] += stolen
    scores[mover] += (taken - stolen) >> face
    neighbour = mover + 1 if mover + 1 < table.seats else 0
    next_mover = where(stolen == 0, neighbour, mover if table.steals_earn_a_turn else neighbour)
    return where(scores[mover] < table.goal, next_mover, NOBODY)


@inlined
def winners(table: TableRules, tanks: Rows, scores: Rows) -> tuple[Ints, Ints]:
    """A bit for each seat that wins a finished game, and how many do."""
    best = seats = count = 0
    for seat in range(table.seats):
        result = (scores[seat] << 8) + tank_size(tanks[seat])
        best, seats, count = join_the_best(best, seats, count, seat, result)
    return seats, count


@inlined
def join_the_best(best: Ints, seats: Ints, count: Ints, seat: int, merit: Ints) -> tuple[Ints, Ints, Ints]:
    """One step of finding the best merit, a bit for each seat that has it, and how many do."""
    better, equal = merit > best, merit == best
    return (
        where(better, merit, best),
        where(better, 1 << seat, where(equal, seats | 1 << seat, seats)),
        where(better, 1, where(equal, count + 1, count)),
    )
