"""Who sits where at an evening: first the company at each table, then its order.

All the arithmetic is in whole numbers, chance comes from `Random.random` alone, and the search is bounded by
work done. So a seed gives one draw on every machine.
"""

from collections.abc import Hashable, Sequence
from random import Random
from typing import TypeVar

from mantis.evenings.draws.sizes import USUAL_SIZE, check_rounds, table_sizes

Somebody = TypeVar("Somebody", bound=Hashable)


def draw(
    players: Sequence[Somebody],
    rounds: int,
    seed: int,
    size: int = USUAL_SIZE,
    played: Sequence[Sequence[Sequence[Somebody]]] = (),
) -> list[list[list[Somebody]]]:
    """The tables of the next `rounds` rounds, each in turn order from its starter.

    The rounds already `played` may hold people who have left, and lack some who have come since.
    """
    sizes = table_sizes(len(players), size)
    check_rounds(rounds)
    # NumPy is slow to import.
    from mantis.evenings.draws import company, order, past

    chance = Random(seed)
    shuffled = sorted(players, key=lambda _: chance.random())
    before = past.of(shuffled, played, size)
    drawn = company.drawn(sizes, size, rounds, before, chance)
    ordered = iter(order.in_order([table for tables in drawn for table in tables], before.places))
    return [[[shuffled[player] for player in next(ordered)] for _ in sizes] for _ in range(rounds)]
