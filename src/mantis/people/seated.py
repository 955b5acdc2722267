"""A club's players as its live tables need them, and what renaming one's own seat does."""

import sqlalchemy as sa

from mantis.people import merging, store
from mantis.people.store import Person
from mantis.results import players
from mantis.results.arrivals import GAME_SOURCE
from mantis.results.players import Spellings
from mantis.rooms.identity import SeatedPlayer
from mantis.rooms.room import Seat
from mantis.storage import tables
from mantis.storage.club_tables import this_club
from mantis.storage.tables import entrants, games, people, seats, sources


class Players:
    """As they stood when it was made, so that a table can ask without waiting."""

    def __init__(self, db: sa.Connection) -> None:
        query = sa.select(
            *tables.players.c["id", "name", "person", "guest", "merged_into"], people.c.creature
        )
        rows = db.execute(query.outerjoin(people, people.c.id == tables.players.c.person)).all()
        self._players = {
            row.id: SeatedPlayer(row.id, row.name, row.person, row.creature) for row in rows if not row.guest
        }
        self._merged = {row.id: row.merged_into for row in rows if row.merged_into}
        self._ids = Spellings(db)

    def find(self, who: int | str) -> SeatedPlayer | None:
        return self._players.get(
            self._ids.get(who, 0) if isinstance(who, str) else self._merged.get(who, who)
        )


def rename(db: sa.Connection, session: str, person: Person, seat: Seat, name: str) -> bool:
    """The person in that seat takes a new name. False if they are sitting down as somebody else instead."""
    if seat.unranked or not person.is_called(seat.name):
        return False
    known = Players(db)
    old, new = known.find(seat.player or seat.name), known.find(name)
    is_anothers = new is not None and new != old
    if is_anothers and this_club() in person.players:
        return False
    if old and not (old.person or is_anothers) and _only_played_by(db, old.id, person.id):
        merging.rename(db, players.get(db, old.id), name)
    store.rename(db, session, person, name, this_club())
    return True


def _only_played_by(db: sa.Connection, player_id: int, person_id: str) -> bool:
    played = db.execute(sa.select(games.c.source, games.c.seat).where(games.c.person == person_id))
    theirs = {(GAME_SOURCE + source, seat) for source, seat in played}
    on_screen = (sources.c.match_id == seats.c.match_id) & sources.c.key.startswith(GAME_SOURCE)
    found = seats.outerjoin(sources, on_screen)
    sat = db.execute(
        sa.select(sources.c.key, seats.c.seat).select_from(found).where(seats.c.player_id == player_id)
    ).all()
    entered = db.scalar(sa.select(entrants.c.player_id).where(entrants.c.player_id == player_id).limit(1))
    return bool(sat) and not entered and all(tuple(each) in theirs for each in sat)
