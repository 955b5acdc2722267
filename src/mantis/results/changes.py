"""Who entered a match, and who has changed it since."""

import datetime
import time
from typing import Literal, NamedTuple

import sqlalchemy as sa

from mantis.storage.tables import changes

What = Literal["entered", "corrected", "deleted", "restored"]


class Hand(NamedTuple):
    """Who does something to a match. The default is a command, which acts as the owner."""

    role: str = "owner"
    person: str | None = None


OWNER, IMPORT = Hand(), Hand("import")


class Change(NamedTuple):
    what: What
    role: str
    person: str | None
    at: float


def note(db: sa.Connection, match_id: int, what: What, by: Hand) -> None:
    db.execute(changes.insert().values(match_id=match_id, what=what, at=time.time(), **by._asdict()))


def of_match(db: sa.Connection, match_id: int) -> list[Change]:
    """The oldest first."""
    query = sa.select(*changes.c[Change._fields]).where(changes.c.match_id == match_id)
    return [Change(*row) for row in db.execute(query.order_by(changes.c.id))]


def by_person(db: sa.Connection, person: str) -> list[dict[str, object]]:
    rows = db.execute(changes.select().where(changes.c.person == person).order_by(changes.c.id))
    return [
        {"match": row.match_id, "what": row.what, "at": datetime.datetime.fromtimestamp(row.at, datetime.UTC)}
        for row in rows
    ]
