"""Reads evenings."""

from typing import Any

import sqlalchemy as sa

from mantis.access import grants
from mantis.access.grants import ENTRANT
from mantis.core.names import free_name
from mantis.core.rules import Rules
from mantis.core.story import GUEST_NAME
from mantis.results import history
from mantis.results.evenings.evening import Entrant, Evening, Sitting
from mantis.results.players import NotFound, is_id
from mantis.storage.club_tables import this_club
from mantis.storage.tables import entrants, evenings, matches, players, sittings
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
    del columns["club"]
    return Evening(**columns, entrants=tuple(people.values()), sittings=tuple(tables))


def sitting_rows(db: sa.Connection, evening_id: int) -> list[sa.Row[Any]]:
    own = sittings.select().where(sittings.c.evening_id == evening_id)
    return list(db.execute(own.order_by(sittings.c.round, sittings.c.number)))


def _entrants(db: sa.Connection, evening_id: int) -> dict[int, Entrant]:
    given = grants.find(db, role=ENTRANT, club=this_club(), evening=evening_id)
    keepers = {grant.player: grant.person or grant.session for grant in given}
    query = sa.select(*entrants.c["number", "here"], *players.c["id", "name", "guest"]).join_from(
        entrants, players
    )
    rows = db.execute(query.where(entrants.c.evening_id == evening_id).order_by(entrants.c.number)).all()
    found, taken = dict[int, Entrant](), [row.name for row in rows if row.name]
    for number, here, player_id, name, guest in rows:
        taken.append(name := name or free_name(GUEST_NAME, taken))
        own, guest_id = (None, player_id) if guest else (player_id, None)
        found[number] = Entrant(number, name, own, here, guest_id, keepers.get(player_id))
    return found
