"""How a table gets its result: typed in, or from the screen."""

from dataclasses import replace

import sqlalchemy as sa

from mantis.results import changes, history
from mantis.results.changes import Hand
from mantis.results.evenings import reading
from mantis.results.evenings.evening import Evening, Sitting
from mantis.results.history import Provenance
from mantis.results.players import Roster
from mantis.results.result import Result
from mantis.storage.tables import sittings


def enter(db: sa.Connection, evening: Evening, sitting: Sitting, result: Result, by: Hand) -> None:
    """Record the table's match, or correct the one that it has."""
    guests = {each.name: each.guest_id for each in sitting.entrants}
    typed = tuple(seat._replace(guest_id=guests.get(seat.name)) for seat in result.seats)
    seated = Roster(db).seat(replace(result, seats=typed))
    if sitting.match:
        history.rewrite(db, sitting.match.id, seated, edited=True)
        changes.note(db, sitting.match.id, "corrected", by)
    else:
        [match_id] = history.add(db, [(seated, Provenance())])
        changes.note(db, match_id, "entered", by)
        update_table(db, evening, sitting, match_id=match_id)


def put_on_screen(db: sa.Connection, evening: Evening, sitting: Sitting, uid: str, code: str) -> None:
    update_table(db, evening, sitting, room_uid=uid, room_code=code)


def take_game(db: sa.Connection, room_uid: str, match_id: int) -> None:
    """A game on an evening's screen is its table's result, unless that has one."""
    for place in db.execute(sittings.select().where(sittings.c.room_uid == room_uid)).all():
        evening = reading.get(db, place.evening_id)
        if not (sitting := evening.sitting(place.round, place.number)).match:
            update_table(db, evening, sitting, match_id=match_id)
            history.rewrite(db, match_id, history.get(db, match_id).result)


def update_table(db: sa.Connection, evening: Evening, sitting: Sitting, **columns: object) -> None:
    place = sittings.c.round == sitting.round, sittings.c.number == sitting.number
    db.execute(sittings.update().where(sittings.c.evening_id == evening.id, *place).values(**columns))
