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

    def forgets(self, club: int, name: str, person: str | None = None, *, guest: bool = False) -> bool:
        """A `guest` may have been given the name with a number after it."""
        spellings = [name, name_key(name).rstrip(digits)] if guest else [name]
        is_theirs = person in self.people and self.people[person or ""] is None
        return is_theirs or any(trace_of(each) in self.names.get(club, ()) for each in spellings)


def trace_of(name: str) -> str:
    return hashlib.sha256(ascii(name_key(name)).encode()).hexdigest()[:16]


def leave(db: sa.Connection, errand: Errand) -> None:
    db.execute(errands.insert().values(errand=asdict(errand)))


def waiting(db: sa.Connection) -> dict[int, Errand]:
    rows = db.execute(errands.select().order_by(errands.c.id))
    return {number: TypeAdapter(Errand).validate_python(errand) for number, errand in rows}


def done(db: sa.Connection, number: int) -> None:
    db.execute(errands.delete().where(errands.c.id == number))
