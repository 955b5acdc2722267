"""A draw can take a second, so it is worked out while no transaction holds up the store."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import NamedTuple, TypeVar

from mantis.evenings.draws import draw

Answer = TypeVar("Answer")
Rounds = list[list[list[int]]]


class Wanted(NamedTuple):
    """All that a draw depends on. Entrants are known by their numbers."""

    players: tuple[int, ...]
    rounds: int
    seed: int
    size: int
    played: tuple[tuple[tuple[int, ...], ...], ...]


class _NotAtHandError(Exception):
    pass


_at_hand: ContextVar[dict[Wanted, Rounds] | None] = ContextVar("at_hand", default=None)


def drawn(wanted: Wanted) -> Rounds:
    if (at_hand := _at_hand.get()) is None:
        return draw(*wanted)
    if wanted not in at_hand:
        raise _NotAtHandError(wanted)
    return at_hand[wanted]


def patiently(transaction: Callable[[], Answer]) -> Answer:
    """Run it. Whenever it needs a draw, it is rolled back, and run again once the draw is made."""
    at_hand: dict[Wanted, Rounds] = {}
    token = _at_hand.set(at_hand)
    try:
        while True:
            try:
                return transaction()
            except _NotAtHandError as lacking:
                [wanted] = lacking.args
            at_hand[wanted] = draw(*wanted)
    finally:
        _at_hand.reset(token)
