"""The one table of who may do what. A grant belongs to a link, to a browser's session or to a person.

| role                        | over                      | whose                                          |
| a club's `Role`, or "owner" | a club, or the server     | a link's, and each session's that opened it    |
| `SELF`                      | a person                  | their link's, and each session's that has them |
| `ENTRANT`                   | a player at an evening    | a person's, or a session's                     |
| `WATCHER`                   | a table                   | a session's that has shown it                  |
| `ASKING`                    | a player                  | a session's, until an organiser answers        |

A link has a `salt`, from which its key derives. A session's grant from a club's link has the `proof` of that
key, so it ends when the link or the owner's key is replaced.
"""

import time
from typing import Any, NamedTuple

import sqlalchemy as sa

from mantis.access.secrecy import digest, new_secret
from mantis.storage.tables import grants

SELF, ENTRANT, WATCHER, ASKING = "self", "entrant", "watcher", "asking"
IS_LINK = grants.c.salt.is_not(None)


class Grant(NamedTuple):
    id: int
    role: str
    session: str | None
    person: str | None
    salt: str | None
    proof: str | None
    club: int | None
    evening: int | None
    player: int | None
    room: str | None
    at: float


def find(db: sa.Connection, *conditions: sa.ColumnElement[bool], **columns: Any) -> list[Grant]:
    """The oldest first."""
    query = grants.select().where(*conditions).filter_by(**columns).order_by(grants.c.id)
    return [Grant(*row) for row in db.execute(query)]


def give(db: sa.Connection, role: str, *, proof: str | None = None, **columns: Any) -> None:
    """In place of any that is the same."""
    withdraw(db, role=role, **columns)
    db.execute(grants.insert().values(role=role, proof=proof, at=time.time(), **columns))


def withdraw(db: sa.Connection, *conditions: sa.ColumnElement[bool], **columns: Any) -> None:
    db.execute(grants.delete().where(*conditions).filter_by(**columns))


def hand_over(db: sa.Connection, session: str, to: str) -> None:
    db.execute(grants.update().where(grants.c.session == session).values(session=to))


def new_link(db: sa.Connection, role: str, **over: Any) -> str:
    """In place of the one that there was. Gives its salt."""
    withdraw(db, IS_LINK, role=role, **over)
    give(db, role, salt=(salt := new_secret()), **over)
    return salt


def proof_of(key_digest: str) -> str:
    return digest(key_digest)
