"""The compiled twin of `mantis.bots.certainty`. Numba cannot cache recursion, so it uses a stack."""

import numpy as np

from mantis.bots.certainty import ENDGAME_PILE
from mantis.core.cards import BACKS
from mantis.lab.kernel.cards import back_number, held, pack_tank, tank_size
from mantis.lab.kernel.compiling import inlined
from mantis.lab.kernel.expert.scratch import FACES, POSITIONS, Scratch, copy_position, try_move, winners_at
from mantis.lab.kernel.rules import NOBODY, TableRules

_BACK_COLOURS = np.array([pack_tank(dict.fromkeys(back, 1)) for back in BACKS])
# Positions from 1 up wait their turn in the search; these are its scratch.
_CURRENT, _TRIED, _SECOND_LAST, _LAST = range(POSITIONS - 4, POSITIONS)


@inlined
def wins_for_certain(scratch: Scratch, table: TableRules, back: int, faces: int, target: int) -> bool:
    """Whether this move in position 0 wins outright, for each colour in the packed tank `faces`."""
    seat = scratch.movers[0]
    for face in range(0, 4 * FACES, 4):
        if held(faces, face):
            try_move(scratch, table, 0, 1, target, face)
            scratch.struck_off[1] = (1 + back_number(back)) << 2 * face
            if not _won(scratch, table, seat):
                return False
    return True


@inlined
def _won(scratch: Scratch, table: TableRules, seat: int) -> bool:
    """Whether position 1 is won. While the seat keeps the turn, every steal that it needs must win too."""
    if scratch.movers[1] != seat:
        return _won_without_the_turn(scratch, table, 1, seat)
    waiting = 1
    while waiting:
        copy_position(scratch, waiting, _CURRENT)
        struck_off = scratch.struck_off[waiting]
        waiting -= 1
        in_pile = by_score = 0
        for face in range(0, 4 * FACES, 4):
            if held(scratch.supply[_CURRENT], face):
                in_pile += 1 << face
                try_move(scratch, table, _CURRENT, _TRIED, seat, face)
                by_score += _won_without_the_turn(scratch, table, _TRIED, seat) << face
        for back in range(len(_BACK_COLOURS)):
            possible = _BACK_COLOURS[back] & in_pile & ~scratch.memory[back]
            for face in range(0, 4 * FACES, 4):
                possible &= ~(((struck_off >> 2 * face) & 255 == 1 + back) << face)
            for face in range(0, 4 * FACES, 4):
                if possible & ~by_score and held(possible, face):
                    waiting += 1
                    try_move(scratch, table, _CURRENT, waiting, 1 - seat, face)
                    # A colour is stolen at most once in a run of turns, so one byte each is enough.
                    scratch.struck_off[waiting] = struck_off | (1 + back) << 2 * face
                    if scratch.movers[waiting] != seat:
                        if not _won_without_the_turn(scratch, table, waiting, seat):
                            return False
                        waiting -= 1
    return True


@inlined
def _won_without_the_turn(scratch: Scratch, table: TableRules, place: int, seat: int) -> bool:
    if scratch.movers[place] == NOBODY:
        return winners_at(scratch, table, place)[0] == 1 << seat
    if tank_size(scratch.supply[place]) > ENDGAME_PILE:
        return False
    for face in range(0, 4 * FACES, 4):
        for target in range(table.seats if held(scratch.supply[place], face) else 0):
            try_move(scratch, table, place, _SECOND_LAST, target, face)
            if not _won_by_the_last_card(scratch, table, seat):
                return False
    return True


@inlined
def _won_by_the_last_card(scratch: Scratch, table: TableRules, seat: int) -> bool:
    mover = scratch.movers[_SECOND_LAST]
    if mover == NOBODY:
        return winners_at(scratch, table, _SECOND_LAST)[0] == 1 << seat
    face = wins = 0
    while not held(scratch.supply[_SECOND_LAST], face):
        face += 4
    for target in range(table.seats):
        try_move(scratch, table, _SECOND_LAST, _LAST, target, face)
        wins += winners_at(scratch, table, _LAST)[0] == 1 << seat
    return wins > 0 if mover == seat else wins == table.seats
