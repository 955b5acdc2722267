"""Reads evenings."""

from typing import Any

import sqlalchemy as sa

from mantis.access import grants
from mantis.access.grants import ENTRANT
from mantis.core.errors import NotFound
from mantis.core.names import free_name
from mantis.core.rules import Rules
from mantis.core.story import GUEST_NAME
from mantis.evenings.evening import Entrant, Evening, Sitting
from mantis.results import history
from mantis.results.players import Player, by_name, is_id
from mantis.storage.club_tables import this_club
from mantis.storage.tables import entrants, evenings, matches, players, sittings
from mantis.words.messages.evenings import Unknown


def listed(db: sa.Connection) -> list[sa.Row[Any]]:
    """Each evening's own columns and its number of `players`, the latest first."""
    count = sa.select(sa.func.count()).where(entrants.c.evening_id == evenings.c.id).scalar_subquery()
    query = sa.select(evenings, count.label("players"))
    return list(db.execute(query.order_by(evenings.c.day.desc(), evenings.c.id.desc())))


def expected(db: sa.Connection) -> list[Player]:
    """The players at evenings that are still going on, who may have no match yet."""
    open_ones = sa.select(entrants.c.player_id).join(evenings).where(~evenings.c.finished)
    return by_name(db, players.c.id.in_(open_ones))


def id_of(db: sa.Connection, code: str) -> int | None:
    found: int | None = db.scalar(sa.select(evenings.c.id).where(evenings.c.code == code))
    return found


def get(db: sa.Connection, evening_id: int) -> Evening:
    query = evenings.select().where(evenings.c.id == evening_id)
    head = db.execute(query).first() if is_id(evening_id) else None
    if head is None:
        raise NotFound(Unknown.evening())
    people, own = _entrants(db, evening_id), sittings.c.evening_id == evening_id
    filed = history.read(db, matches.c.id.in_(sa.select(sittings.c.match_id).where(own)))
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
        for row in db.execute(sittings.select().where(own).order_by(sittings.c.round, sittings.c.number))
    )
    columns = {**head._mapping, "rules": Rules(head.rules)}
    del columns["club"]
    return Evening(**columns, entrants=tuple(people.values()), sittings=tuple(tables))


def table_where(db: sa.Connection, **columns: object) -> tuple[Evening, Sitting] | None:
    """The drawn table that has that `match_id` or `room_uid`."""
    if place := db.execute(sittings.select().filter_by(**columns)).first():
        evening = get(db, place.evening_id)
        return evening, evening.tables(place.round)[place.number - 1]
    return None


def _entrants(db: sa.Connection, evening_id: int) -> dict[int, Entrant]:
    given = {
        grant.player: grant for grant in grants.find(db, role=ENTRANT, club=this_club(), evening=evening_id)
    }
    query = sa.select(entrants, *players.c["name", "guest", "person"]).join_from(entrants, players)
    rows = db.execute(query.where(entrants.c.evening_id == evening_id).order_by(entrants.c.number)).all()
    found, taken = dict[int, Entrant](), [row.name for row in rows if not row.guest]
    for row in rows:
        name, grant = row.name, given.get(row.player_id)
        if row.guest:
            # A player may have been renamed to a guest's name.
            taken.append(name := free_name(name or GUEST_NAME, taken))
        own, guest_id = (None, row.player_id) if row.guest else (row.player_id, None)
        keeper, person = (grant.person or grant.session, grant.person) if grant else (None, None)
        found[row.number] = Entrant(
            row.number, name, own, row.here, guest_id, keeper, row.person or person, row.walked_in
        )
    return found
