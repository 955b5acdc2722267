"""How a table gets its result: typed in, or from the screen."""

from collections.abc import Sequence

import sqlalchemy as sa

from mantis.core.rules import MIN_SEATS
from mantis.results import changes, history
from mantis.results.changes import Hand
from mantis.results.evenings import reading
from mantis.results.evenings.evening import Evening, Sitting
from mantis.results.evenings.tables import sittings
from mantis.results.history import Provenance
from mantis.results.ledger import Ledger
from mantis.results.players import Roster
from mantis.results.result import Result


def enter(db: sa.Connection, evening: Evening, sitting: Sitting, result: Result, by: Hand) -> None:
    """Record the table's match, or correct the one that it has."""
    seated = Roster(db).seat(result)
    if sitting.match:
        history.rewrite(db, sitting.match.id, seated, edited=True)
        changes.note(db, sitting.match.id, "corrected", by)
    else:
        [match_id] = history.add(db, [(seated, Provenance())])
        changes.note(db, match_id, "entered", by)
        _update(db, evening, sitting, match_id=match_id)


def put_on_screen(db: sa.Connection, evening: Evening, sitting: Sitting, uid: str, code: str) -> None:
    _update(db, evening, sitting, room_uid=uid, room_code=code)


def take_games(ledger: Ledger, games: Sequence[tuple[str, int]]) -> None:
    """A game on an evening's screen is its table's result, unless that has one, or others played it.

    Each is given as its room's uid and its match's id.
    """
    with ledger.database.writing() as db:
        found = db.execute(sittings.select().where(sittings.c.room_uid.in_([uid for uid, _ in games])))
        places = {place.room_uid: place for place in found}
        for place, match_id in [(places[uid], match_id) for uid, match_id in games if uid in places]:
            evening = reading.get(db, place.evening_id)
            sitting = evening.sitting(place.round, place.number)
            seats = history.get(db, match_id).result.seats
            theirs = [seat for seat in seats if any(each.sat_in(seat) for each in sitting.entrants)]
            if not sitting.match and len(theirs) >= MIN_SEATS:
                _update(db, evening, sitting, match_id=match_id)


def _update(db: sa.Connection, evening: Evening, sitting: Sitting, **columns: object) -> None:
    place = sittings.c.round == sitting.round, sittings.c.number == sitting.number
    db.execute(sittings.update().where(sittings.c.evening_id == evening.id, *place).values(**columns))
