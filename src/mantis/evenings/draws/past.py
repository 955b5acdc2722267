"""What the rounds already played have given to those who are here now."""

from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from mantis.evenings.draws.sizes import LARGEST


class Past(NamedTuple):
    """Each is a list by player."""

    meetings: list[list[int]]
    places: list[list[int]]
    """How often they have had each place in the order. The starter's is 0."""
    unusual: list[int]
    """How often they have sat at a table of another size than the chosen one."""


def of(players: Sequence[Hashable], played: Sequence[Sequence[Sequence[Hashable]]], size: int) -> Past:

    met = Counter(pair for tables in played for table in tables for pair in permutations(table, 2))

    def times(given: list[list[Hashable]]) -> list[int]:
        """A missed round counts as an average one, or a latecomer would be owed every start."""
        had = dict.fromkeys(players, Fraction())
        for those, tables in zip(given, played, strict=True):
            seated = {player for table in tables for player in table}
            for player in players:
                had[player] += player in those if player in seated else Fraction(len(those), len(seated) or 1)
        return list(map(round, had.values()))

    places = [
        times([[table[place] for table in tables if place < len(table)] for tables in played])
        for place in range(LARGEST)
    ]
    return Past(
        [[met[one, other] for other in players] for one in players],
        [list(counts) for counts in zip(*places, strict=True)],
        times([[each for table in tables if len(table) != size for each in table] for tables in played]),
    )
