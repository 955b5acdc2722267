"""Keeps people who have been forgotten here out of an older export. No name of theirs is stored to go by."""

import json
from collections.abc import Collection, Container, Iterable

import sqlalchemy as sa

from mantis.core.names import name_key
from mantis.results.fingerprints import FORGOTTEN
from mantis.results.history import OWN_SOURCE, PERSON_SOURCE
from mantis.results.notes import mentions
from mantis.results.result import SeatKind, as_guests
from mantis.storage.tables import matches, seats, sources
from mantis.transfer.formats.reading import Entry


def matches_without_somebody(db: sa.Connection) -> set[str]:
    """The exported ids of those from which somebody may have been taken out."""
    # Whoever a correction put into a match is not in its fingerprint, but leaves a seat with a name.
    has_guest = sa.exists().where(seats.c.match_id == matches.c.id, seats.c.name.is_not(None))
    taken_out = matches.c.origin.contains(json.dumps(FORGOTTEN)) | (matches.c.edited & has_guest)
    return set(
        db.scalars(
            sa.select(sources.c.key).join(matches).where(taken_out, sources.c.key.startswith(OWN_SOURCE))
        )
    )


def among(entries: Iterable[Entry], ids: set[str], known: Container[str]) -> set[str]:
    """The keys of the names in those matches that nobody has here."""
    return {
        name_key(seat.name)
        for entry in (entries if ids else ())
        if ids.intersection(entry.kept.sources)
        for seat in entry.seats
        if seat.kind is SeatKind.PLAYER and seat.name not in known
    }


def left_out(entry: Entry, keys: Collection[str]) -> Entry:
    """The entry as it would be if they had been forgotten after it came."""

    def theirs(names: Iterable[str]) -> list[int]:
        return [number for number, name in enumerate(names) if name_key(name) in keys]

    names = [seat.name for seat in entry.seats]
    if entry.note and (theirs(names) or mentions(entry.note, keys)):
        entry = entry._replace(note="")
    if not keys or not (numbers := theirs(names)):
        return entry
    seated = [
        seat._replace(
            name=name, kind=SeatKind.GUEST if n in numbers and seat.kind is SeatKind.PLAYER else seat.kind
        )
        for n, (seat, name) in enumerate(zip(entry.seats, as_guests(names, numbers), strict=True))
    ]
    kept = entry.kept._replace(
        sources=tuple(k for k in entry.kept.sources if not k.startswith(PERSON_SOURCE))
    )
    if kept.origin:
        kept = kept._replace(origin=kept.origin.without([*numbers, *theirs(s[0] for s in kept.origin.seats)]))
    if kept.record:
        record = json.loads(kept.record)
        record["players"] = as_guests(record["players"], [*numbers, *theirs(record["players"])])
        kept = kept._replace(record=json.dumps(record, separators=(",", ":")))
    return entry._replace(seats=seated, kept=kept)
