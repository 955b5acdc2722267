"""What the rooms database holds."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple


class RoomRow(NamedTuple):
    code: str
    stage: str
    opened_by: str
    changed: float
    state: str


GameKey = tuple[str, int]
"""Its table's uid, and its round."""


class GameRow(NamedTuple):
    """A finished game. It is saved with its last move, and waits here until the results have it."""

    uid: str
    round: int
    record: str
    bots: list[int]
    unrated: str | None
    played_on: date


class Found(NamedTuple):
    """One table, as the store has it now."""

    row: RoomRow | None
    stamp: int | None
    """Every save has a new one."""
    reports: list[str]
    """Of the other processes that hold it."""


class Within(NamedTuple):
    """Which of the visitors' tables and games a search looks at. It always looks at the operator's."""

    clubs: Collection[int] = ()
    codes: Collection[str] = ()
    uids: Collection[str] = ()
