"""A drawn table owns one match. Typed counts, a game on screen and a correction all write that match."""

from dataclasses import replace

import sqlalchemy as sa

from mantis.evenings import reading
from mantis.evenings.evening import Evening, Sitting
from mantis.results import changes, history
from mantis.results.changes import Hand
from mantis.results.history import Provenance
from mantis.results.players import Roster
from mantis.results.result import Result
from mantis.storage.tables import matches, records, sittings, sources

_TYPED = Provenance()


def enter(
    db: sa.Connection,
    evening: Evening,
    sitting: Sitting,
    result: Result,
    by: Hand | None,
    kept: Provenance = _TYPED,
) -> None:
    """Write the table's match: for the first time, over what it says, or in place of what was deleted."""
    seated = Roster(db).seat(result)
    if sitting.filed is None:
        [match_id] = history.add(db, [(seated, kept)])
        update_table(db, evening, sitting, match_id=match_id)
    else:
        match_id = sitting.filed.id
        history.rewrite(db, match_id, seated, edited=True, deleted=False)
        history.add_sources(db, [(key, match_id) for key in kept.sources])
        if kept.record or sitting.filed.deleted:
            db.execute(records.delete().where(records.c.match_id == match_id))
        if kept.record:
            db.execute(records.insert().values(match_id=match_id, record=kept.record))
    if by:
        changes.note(db, match_id, "corrected" if sitting.match else "entered", by)


def adopt(db: sa.Connection, evening: Evening, sitting: Sitting, match_id: int, result: Result) -> None:
    """The table's game has been recorded as an ordinary match. Its guests are now known."""
    update_table(db, evening, sitting, match_id=match_id)
    history.rewrite(db, match_id, Roster(db).seat(result), edited=True)


def take_game(db: sa.Connection, room_uid: str, result: Result, kept: Provenance) -> bool:
    """Whether a drawn table played it. Like a phone, it replaces typed counts only during the round."""
    if not (found := reading.table_where(db, room_uid=room_uid)):
        return False
    evening, sitting = found
    if db.scalar(sa.select(sa.exists().where(sources.c.key.in_(kept.sources)))):
        return True
    if sitting.match and (evening.finished or sitting.round < evening.begun):
        history.add_sources(db, [(key, sitting.match.id) for key in kept.sources])
        db.execute(matches.update().where(matches.c.id == sitting.match.id).values(edited=True))
    else:
        result = Roster(db).with_misfits_as_guests(replace(result, played_on=evening.day))
        # A table that was dealt by an earlier release knows its guests only by name.
        guests = {each.name: each.guest_id for each in sitting.entrants}
        seats = tuple(seat._replace(guest_id=seat.guest_id or guests.get(seat.name)) for seat in result.seats)
        enter(
            db,
            evening,
            sitting,
            replace(result, seats=seats),
            Hand("evening") if sitting.filed else None,
            kept,
        )
    return True


def update_table(db: sa.Connection, evening: Evening, sitting: Sitting, **columns: object) -> None:
    place = sittings.c.round == sitting.round, sittings.c.number == sitting.number
    db.execute(sittings.update().where(sittings.c.evening_id == evening.id, *place).values(**columns))
