"""Reads evenings."""

from typing import Any

import sqlalchemy as sa

from mantis.core.names import free_name
from mantis.core.rules import Rules
from mantis.core.story import GUEST_NAME
from mantis.results import history
from mantis.results.evenings.evening import Entrant, Evening, Sitting
from mantis.results.evenings.tables import entrants, evenings, sittings
from mantis.results.players import NotFound, is_id
from mantis.results.tables import matches, merges, players
from mantis.words.evenings import Unknown


def listed(db: sa.Connection) -> list[sa.Row[Any]]:
    """Each evening's own columns and its number of `players`, the latest first."""
    count = sa.select(sa.func.count()).where(entrants.c.evening_id == evenings.c.id).scalar_subquery()
    query = sa.select(evenings, count.label("players"))
    return list(db.execute(query.order_by(evenings.c.day.desc(), evenings.c.id.desc())))


def id_of(db: sa.Connection, code: str) -> int | None:
    found: int | None = db.scalar(sa.select(evenings.c.id).where(evenings.c.code == code))
    return found


def get(db: sa.Connection, evening_id: int) -> Evening:
    query = evenings.select().where(evenings.c.id == evening_id)
    head = db.execute(query).first() if is_id(evening_id) else None
    if head is None:
        raise NotFound(Unknown.evening())
    people, own = _entrants(db, evening_id), sittings.c.evening_id == evening_id
    filed = history.read(db, matches.c.id.in_(sa.select(sittings.c.match_id).where(own)), ~matches.c.deleted)
    by_id = {match.id: match for match in filed}
    tables = (
        Sitting(
            row.round,
            row.number,
            tuple(people[number] for number in row.entrants),
            by_id.get(row.match_id),
            row.room_uid,
            row.room_code,
        )
        for row in sitting_rows(db, evening_id)
    )
    columns = {**head._mapping, "rules": Rules(head.rules)}
    return Evening(**columns, entrants=tuple(people.values()), sittings=tuple(tables))


def sitting_rows(db: sa.Connection, evening_id: int) -> list[sa.Row[Any]]:
    own = sittings.select().where(sittings.c.evening_id == evening_id)
    return list(db.execute(own.order_by(sittings.c.round, sittings.c.number)))


def _entrants(db: sa.Connection, evening_id: int) -> dict[int, Entrant]:
    query = (
        sa.select(entrants, players.c.id, players.c.name)
        .outerjoin(merges, merges.c.former_id == entrants.c.player_id)
        .outerjoin(players, players.c.id == sa.func.coalesce(merges.c.player_id, entrants.c.player_id))
        .where(entrants.c.evening_id == evening_id)
        .order_by(entrants.c.number)
    )
    found: dict[int, Entrant] = {}
    for row in db.execute(query):
        called = row.name or row.guest_name or free_name(GUEST_NAME, [each.name for each in found.values()])
        found[row.number] = Entrant(row.number, called, row.id, row.here, row.phone)
    return found
