"""What a public site does about its people: when each was last here, where they sat, and their expiry."""

from collections.abc import Collection

import sqlalchemy as sa

from mantis.storage.club_ids import NO_CLUB
from mantis.storage.tables import games, people, players, tables_sat_at

GAMES_KEPT = 1000


def note_use(db: sa.Connection, ids: Collection[str], today: int) -> None:
    db.execute(people.update().where(people.c.id.in_(ids)).values(used=today))


def note_table(db: sa.Connection, person: str, uid: str, code: str) -> None:
    noted = sa.exists().where(tables_sat_at.c.person == person, tables_sat_at.c.uid == uid)
    if db.scalar(sa.select(people.c.id).where(people.c.id == person, ~noted)):
        db.execute(tables_sat_at.insert().values(person=person, uid=uid, code=code))


def drop_tables(db: sa.Connection, codes: Collection[str]) -> None:
    db.execute(tables_sat_at.delete().where(tables_sat_at.c.code.in_(codes)))


def drop_oldest_games(db: sa.Connection, person: str) -> None:
    """Of those that were not played in one of the operator's clubs."""
    theirs = (games.c.person == person) & (games.c.club >= NO_CLUB)
    if last := db.scalar(
        sa.select(games.c.id).where(theirs).order_by(games.c.id.desc()).offset(GAMES_KEPT).limit(1)
    ):
        db.execute(games.delete().where(theirs, games.c.id <= last))


def unused(db: sa.Connection, since: int, most: int) -> list[str]:
    """Anybody who has joined or played in one of the operator's clubs stops being a visitor instead."""
    at_home = sa.or_(
        *(
            sa.exists().where(each.c.person == people.c.id, each.c.club < NO_CLUB)
            for each in (players.everywhere, games)
        )
    )
    db.execute(people.update().where(people.c.used < since, at_home).values(used=None))
    return list(db.scalars(sa.select(people.c.id).where(people.c.used < since).limit(most)))


def drop(db: sa.Connection, ids: Collection[str]) -> None:
    db.execute(people.delete().where(people.c.id.in_(ids)))


def count(db: sa.Connection, since: int = 0) -> int:
    return db.scalar(sa.select(sa.func.count()).where(people.c.used >= since)) or 0
