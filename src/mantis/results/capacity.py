"""How much a visitors' club may hold. It is checked at every commit, whatever the route or the file."""

from typing import NamedTuple

import sqlalchemy as sa

from mantis.core.errors import MantisError
from mantis.storage.club_ids import is_visitors
from mantis.storage.tables import metadata
from mantis.words import Kind
from mantis.words.messages.public import Counted, Limited


class Full(MantisError):
    """The club can take no more."""


class Capacity(NamedTuple):
    what: Kind
    most: int
    tables: tuple[str, ...]


ALL = [
    Capacity(Counted.matches, 10_000, ("matches",)),
    Capacity(Counted.players, 2_000, ("players",)),
    Capacity(Counted.evenings, 500, ("evenings",)),
    Capacity(Counted.details, 200_000, ("changes", "names", "sources", "entrants", "sittings")),
]


def check(club: int, db: sa.Connection) -> None:
    for what, most, tables in ALL if is_visitors(club) else ():
        if (
            sum(
                db.scalar(sa.select(sa.func.count()).select_from(metadata.tables[each])) or 0
                for each in tables
            )
            > most
        ):
            raise Full(Limited.club(what=what(), most=most))
