"""What a JSON export holds beside its matches. A feature has a `Section`, and `transfer.contents` lists it.

Ids mean nothing in another club, so a section speaks of a match by its exported id, and of a player by name.
"""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

import pydantic
import sqlalchemy as sa

from mantis.core.errors import NotFound
from mantis.core.names import name_key
from mantis.results import players
from mantis.results.history import OWN_SOURCE
from mantis.storage.tables import sources
from mantis.words import Kind

Item = TypeVar("Item", bound=pydantic.BaseModel)


class Outgoing:
    """The snapshot that is being exported."""

    def __init__(self, db: sa.Connection) -> None:
        self.db = db

    def match(self, match_id: int) -> str:
        own = sa.select(sources.c.key).where(
            sources.c.match_id == match_id, sources.c.key.startswith(OWN_SOURCE)
        )
        return str(min(self.db.scalars(own))).removeprefix(OWN_SOURCE)

    def player(self, player_id: int) -> str | None:
        """None for somebody who is no longer a player."""
        try:
            return players.successor(self.db, player_id).name
        except NotFound:
            return None


class Incoming:
    """The import's transaction, once the file's matches and players are in. None is one that was left out."""

    def __init__(self, db: sa.Connection, roster: players.Roster, forgotten: Container[str]) -> None:
        self.db, self.roster, self._forgotten = db, roster, forgotten

    def is_forgotten(self, name: str) -> bool:
        return name_key(name) in self._forgotten

    def match(self, exported_id: str) -> int | None:
        query = sa.select(sources.c.match_id).where(sources.c.key == OWN_SOURCE + exported_id)
        match_id: int | None = self.db.scalar(query)
        return match_id

    def player(self, name: str) -> int | None:
        return self.roster.ids.get(name)


@dataclass(frozen=True)
class Section(Generic[Item]):
    name: str
    """The export's field, which holds a list of items."""
    item: type[Item]
    write: Callable[[Outgoing], Iterable[Item]]
    read: Callable[[Incoming, Item], bool]
    """Adds one item, or says False if it is already there. A `MantisError` leaves out that item alone."""
    where: Kind
    """Names an item in the file, by its `number`."""
    added: Kind
    """Tells the importer the `count` of new ones."""
