"""The limits of a draw, and the sizes of its tables."""

from mantis.core.errors import MantisError
from mantis.words.messages.evenings import Limit

MIN_PLAYERS, MAX_PLAYERS = 3, 200
MAX_ROUNDS = 20
SMALLEST, USUAL_SIZE, LARGEST = 3, 4, 6


def check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise MantisError(Limit.rounds(count=MAX_ROUNDS, rounds=rounds))


def check_size(size: int) -> None:
    if not SMALLEST <= size <= LARGEST:
        raise MantisError(Limit.size(least=SMALLEST, most=LARGEST, size=size))


def table_sizes(players: int, size: int = USUAL_SIZE) -> list[int]:
    """As near to `size` as seats everybody, the largest first. No two differ by more than one."""
    check_size(size)
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise MantisError(Limit.players(least=MIN_PLAYERS, count=MAX_PLAYERS, players=players))
    possible = range(-(-players // LARGEST), players // SMALLEST + 1)
    # Of two ways that are as near, the one with smaller tables has fewer people meet again.
    tables = min(possible, key=lambda tables: (abs(players - tables * size), -tables))
    return [players // tables + (table < players % tables) for table in range(tables)]
