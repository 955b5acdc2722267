"""What a change to the main database leaves to be done at the live tables.

It is saved with that change, so that a kill between the two leaves nothing half done.
"""

import hashlib
from dataclasses import asdict, dataclass, field
from string import digits

import sqlalchemy as sa
from pydantic import TypeAdapter

from mantis.core.names import name_key
from mantis.storage.tables import errands


@dataclass(frozen=True)
class Errand:
    people: dict[str, str | None] = field(default_factory=dict)
    """Each person who is gone, with the person whom they have become, or None if they are forgotten."""
    names: dict[int, list[str]] = field(default_factory=dict)
    """By club, the `trace_of` each name that is forgotten."""
    tables: list[tuple[str, str]] = field(default_factory=list)
    """The uid and code of each visitors' table at which those people sat."""
    removed_club: int | None = None
    players: dict[int, list[int]] = field(default_factory=dict)
    """By club, the players who are forgotten."""
    shut_out: dict[str, list[str]] = field(default_factory=dict)
    """Each person who has lost a device, with the sessions that no longer hold them."""
    evenings: list[tuple[int, int]] = field(default_factory=list)
    """The club and id of each evening whose games on screen must learn who has left, or lost a phone."""
    unseated: list[str] = field(default_factory=list)
    """The sessions that lose their seats there, even those that they held for others."""

    def forgets(
        self,
        club: int,
        name: str,
        person: str | None = None,
        player: int | None = None,
        *,
        guest: bool = False,
    ) -> bool:
        """A name decides only for a seat that is no player's. A `guest` may have a number after it."""
        spellings = [name, name_key(name).rstrip(digits)] if guest else [name]
        is_theirs = person in self.people and self.people[person or ""] is None
        if is_theirs or player in self.players.get(club, ()):
            return True
        return (guest or not player) and any(trace_of(each) in self.names.get(club, ()) for each in spellings)


def trace_of(name: str) -> str:
    return hashlib.sha256(ascii(name_key(name)).encode()).hexdigest()[:16]


def leave(db: sa.Connection, errand: Errand) -> None:
    db.execute(errands.insert().values(errand=asdict(errand)))


def waiting(db: sa.Connection) -> list[int]:
    return list(db.scalars(sa.select(errands.c.id).order_by(errands.c.id)))


def read(db: sa.Connection, number: int) -> Errand:
    return TypeAdapter(Errand).validate_python(db.scalar(sa.select(errands.c.errand).filter_by(id=number)))


def done(db: sa.Connection, number: int) -> None:
    db.execute(errands.delete().where(errands.c.id == number))
