"""Finding one human in a club's results, and taking their name out. Their ids stay, so rankings stand."""

import json
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from string import digits
from typing import NamedTuple

import sqlalchemy as sa

from mantis.access import grants
from mantis.access.grants import ENTRANT
from mantis.core.names import name_key
from mantis.evenings import attendance
from mantis.results import history
from mantis.results.arrivals import GAME_SOURCE
from mantis.results.fingerprints import Fingerprint
from mantis.results.history import PERSON_SOURCE
from mantis.results.notes import mentions
from mantis.results.players import Spellings
from mantis.results.result import as_guests
from mantis.storage import tables
from mantis.storage.club_tables import this_club
from mantis.storage.tables import changes, matches, records, seats, sittings, sources

Place = tuple[int, int]
"""A match's id, and a seat's number."""


class Sat(NamedTuple):
    """A seat that somebody is known to have taken on screen."""

    source: str
    seat: int
    name: str


@dataclass
class Trace:
    """Where one human is in a club's results."""

    players: set[int] = field(default_factory=set)
    """Those who are them and nobody else."""
    names: set[str] = field(default_factory=set)
    """The `name_key` of every name that those players have had."""
    seats: dict[Place, str] = field(default_factory=dict)
    """Their seats, each with what it was called on screen."""
    entries: set[tuple[int, int]] = field(default_factory=set)
    """Each evening that they joined, with the player as whom they did."""
    withheld: set[int] = field(default_factory=set)
    """Those as whom they played, with matches that may be somebody else's. An organiser will decide."""

    def goes_by(self, name: str) -> bool:
        return name_key(name) in self.names


def trace(db: sa.Connection, person: str | None, sat: Iterable[Sat], approved: int | None = None) -> Trace:
    """A player is theirs whole or not at all, since taking one seat from a player would move ratings.

    Any member can say "this is me", so a player with a past is theirs only if an organiser has `approved`.
    """
    found, rows = Trace(), tables.players.c
    taken = {place: (name, player_id) for place, name, player_id in _on_screen(db, sat)}
    played, played_as = set(taken), {approved, *(player_id for _, player_id in taken.values())}
    for grant in grants.find(db, role=ENTRANT, club=this_club(), person=person) if person else ():
        found.entries.add((grant.evening or 0, grant.player or 0))
        played_as.add(grant.player)
        its_matches = sa.select(sittings.c.match_id).where(sittings.c.evening_id == grant.evening)
        played.update(_seats(db, _of([grant.player or 0]), seats.c.match_id.in_(its_matches)))

    maybe = rows.id.in_(played_as - {None}) | (rows.person == (person or ""))
    for player_id, owner, guest in db.execute(sa.select(*rows["id", "person", "guest"]).where(maybe)).all():
        if owner in (None, person) or player_id == approved:
            doubtful = _past(db, player_id) if owner else _seats(db, _of([player_id]))
            is_theirs = guest or player_id == approved or played.issuperset(doubtful)
            (found.players if is_theirs else found.withheld).add(player_id)
    found.entries = {entry for entry in found.entries if entry[1] in found.players | found.withheld}
    found.seats = dict.fromkeys(_seats(db, _of(found.players)), "") | {
        place: name for place, (name, player_id) in taken.items() if player_id in (None, *found.players)
    }
    ids = Spellings(db)
    for table, column in ((tables.names, tables.names.c.player_id), (tables.players, rows.id)):
        names = db.scalars(sa.select(table.c.name).where(column.in_(found.players)))
        # A guest may have gone by the name of a player who stays.
        found.names.update(name_key(n) for n in names if n and ids.get(n) in (None, *found.players))
    return found


def forget(db: sa.Connection, found: Trace) -> dict[int, set[int]]:
    """Gives the seats that have lost their names, by match."""

    def is_borrowed(name: str | None) -> bool:
        """A guest may have had the name, perhaps with a number after it, and in a replay a bot has it."""
        return name is not None and (found.goes_by(name) or found.goes_by(name_key(name).rstrip(digits)))

    guests = db.execute(sa.select(*tables.players.c["id", "name"]).where(tables.players.c.guest))
    blanked = found.players | {player_id for player_id, name in guests if is_borrowed(name)}
    borrowed = list(filter(is_borrowed, db.scalars(sa.select(seats.c.name).distinct())))
    theirs: dict[int, set[int]] = {}
    for match_id, number in {*found.seats, *_seats(db, seats.c.name.in_(borrowed) | _of(blanked))}:
        theirs.setdefault(match_id, set()).add(number)
    # A correction may have taken them out of a match, though not out of its record or its fingerprint.
    corrected = set(db.scalars(sa.select(matches.c.id).where(matches.c.edited)))
    for match_id in theirs.keys() | corrected:
        numbers = theirs.get(match_id, set())
        _unseat(db, match_id, numbers)
        on_screen = {name_key(found.seats.get((match_id, number), "")) for number in numbers}
        _unname(db, match_id, (found.names | on_screen) - {""} if match_id in corrected else numbers)
    # A note on a match of theirs may be about them, under any name.
    for match_id, note in db.execute(sa.select(*matches.c["id", "note"]).where(matches.c.note != "")).all():
        if match_id in theirs or mentions(note, found.names):
            db.execute(matches.update().where(matches.c.id == match_id).values(note=""))

    for key in db.scalars(sa.select(sources.c.key).where(sources.c.key.startswith(PERSON_SOURCE))).all():
        if found.goes_by(key.split(":", 2)[-1]):
            db.execute(sources.delete().where(sources.c.key == key))
    db.execute(tables.names.delete().where(tables.names.c.player_id.in_(blanked)))
    nobody = {"name": None, "guest": True, "person": None, "leaving": False}
    db.execute(tables.players.update().where(tables.players.c.id.in_(blanked)).values(nobody))
    db.execute(tables.players.update().where(tables.players.c.id.in_(found.withheld)).values(leaving=True))
    grants.withdraw(db, tables.grants.c.player.in_(blanked), club=this_club())
    for player_id in blanked | {player_id for _, player_id in found.entries}:
        attendance.go_home(db, player_id)
    return theirs


def _on_screen(db: sa.Connection, sat: Iterable[Sat]) -> Iterable[tuple[Place, str, int | None]]:
    ids = Spellings(db)
    for source, number, name in sat:
        query = sa.select(matches.c.id, matches.c.edited).join(sources)
        for match_id, edited in db.execute(query.where(sources.c.key == GAME_SOURCE + source)).all():
            for at, seat in enumerate(history.get(db, match_id).result.seats):
                same = seat.player_id == ids.get(name) if seat.player_id else seat.name == name
                if same if edited else at == number:
                    yield (match_id, at), name, seat.player_id


def _past(db: sa.Connection, player_id: int) -> list[Place]:
    """Its seats in matches that were imported, or came before it was theirs, less those they entered."""
    player = db.execute(tables.players.select().where(tables.players.c.id == player_id)).one()
    entered = sa.select(changes.c.match_id).where(changes.c.what == "entered")
    on_screen = sa.select(sources.c.match_id).where(sources.c.key.startswith(GAME_SOURCE))
    imported = sa.and_(seats.c.match_id.not_in(entered), seats.c.match_id.not_in(on_screen))
    not_own = seats.c.match_id.not_in(entered.where(changes.c.person == player.person))
    return _seats(
        db, seats.c.player_id == player_id, (seats.c.match_id <= player.after_match) | imported, not_own
    )


def _of(player_ids: Collection[int]) -> sa.ColumnElement[bool]:
    return seats.c.player_id.in_(player_ids) | seats.c.guest_id.in_(player_ids)


def _seats(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Place]:
    query = sa.select(*seats.c["match_id", "seat"]).join(matches).where(*conditions)
    return list(db.execute(query))


def _unseat(db: sa.Connection, match_id: int, numbers: Collection[int]) -> None:
    seated = history.get(db, match_id).result.seats if numbers else ()
    names = as_guests([seat.name for seat in seated], numbers)
    for number in numbers:
        seat = seats.update().where(seats.c.match_id == match_id, seats.c.seat == number)
        db.execute(seat.values(name=names[number]))


def _unname(db: sa.Connection, match_id: int, theirs: Collection[int | str]) -> None:
    """`theirs` holds seats' numbers or, where a correction may have moved the seats, the keys of names."""

    def among(names: Iterable[str]) -> list[int]:
        return [number for number, name in enumerate(names) if number in theirs or name_key(name) in theirs]

    origin = Fingerprint.from_text(
        db.execute(sa.select(matches.c.origin).where(matches.c.id == match_id)).scalar_one()
    )
    if numbers := among(key for key, _, _ in origin.seats):
        db.execute(
            matches.update().where(matches.c.id == match_id).values(origin=origin.without(numbers).to_text())
        )
    if text := db.scalar(sa.select(records.c.record).where(records.c.match_id == match_id)):
        record = json.loads(text)
        record["players"] = as_guests(record["players"], among(record["players"]))
        text = json.dumps(record, separators=(",", ":"))
        db.execute(records.update().where(records.c.match_id == match_id).values(record=text))
