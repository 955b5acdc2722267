"""Finding one human in a club's results, and taking their name out. Their ids stay, so rankings stand."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from string import digits
from typing import NamedTuple

import sqlalchemy as sa

from mantis.access import grants
from mantis.access.grants import ENTRANT
from mantis.core.names import free_name, name_key
from mantis.core.story import GUEST_NAME
from mantis.results import history, players
from mantis.results.arrivals import GAME_SOURCE
from mantis.results.evenings import attendance
from mantis.results.fingerprints import Fingerprint
from mantis.results.people import PERSON_SOURCE
from mantis.results.players import Spellings
from mantis.results.result import Kind
from mantis.storage import tables
from mantis.storage.club_tables import this_club
from mantis.storage.tables import changes, entrants, matches, records, seats, sittings, sources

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
    withheld: int | None = None
    """Their own player, if that has matches which may be somebody else's. It is then left whole."""

    def goes_by(self, name: str) -> bool:
        return name_key(name) in self.names


def trace(db: sa.Connection, person: str | None, sat: Iterable[Sat], approved: int | None = None) -> Trace:
    """Their own player, the seats that they took, and any player of nobody's who has no other seats.

    Any member can say "this is me", so a player with a past is theirs only if an organiser has `approved`.
    """
    found, played_as = Trace(), set[int | None]()
    for place, name, player_id in _on_screen(db, sat):
        found.seats[place] = name
        played_as.add(player_id)
    for grant in grants.find(db, role=ENTRANT, club=this_club(), person=person) if person else ():
        found.entries.add((grant.evening or 0, grant.player or 0))
        played_as.add(grant.player)
        its_matches = sa.select(sittings.c.match_id).where(sittings.c.evening_id == grant.evening)
        for place in _seats(db, _of([grant.player or 0]), seats.c.match_id.in_(its_matches)):
            found.seats.setdefault(place, "")

    everybodys = sa.select(*tables.players.c["id", "person"]).where(tables.players.c.person.is_not(None))
    owners: dict[int, str] = dict(db.execute(everybodys).all())
    own = next((player_id for player_id, owner in owners.items() if owner == person), None)
    if own not in (None, approved) and _past(db, own or 0) - {match_id for match_id, _ in found.seats}:
        found.withheld = own
    # Somebody else's player stays whole too, though a phone of theirs acted for it.
    spared = [each for each, owner in owners.items() if owner != person and each != approved] + [
        found.withheld or 0
    ]
    for place in _seats(db, seats.c.player_id.in_(played_as.intersection(spared) | {found.withheld or 0})):
        found.seats.pop(place, None)
    found.entries = {entry for entry in found.entries if entry[1] not in spared}
    found.players = {each for each in (own, approved) if each and each != found.withheld}
    for player_id in played_as.difference(spared):
        if player_id and found.seats.keys() >= set(_seats(db, _of([player_id]))):
            found.players.add(player_id)
    found.seats = dict.fromkeys(_seats(db, _of(found.players)), "") | found.seats
    for table, column in ((tables.names, tables.names.c.player_id), (tables.players, tables.players.c.id)):
        names = db.scalars(
            sa.select(table.c.name).where(column.in_(found.players), table.c.name.is_not(None))
        )
        found.names.update(map(name_key, names))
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
    for evening_id, player_id in found.entries:
        if player_id not in blanked:
            blanked.add(_part_from(db, evening_id, player_id))
    for match_id in theirs.keys() | corrected:
        numbers = theirs.get(match_id, set())
        _unseat(db, match_id, numbers, blanked)
        on_screen = {name_key(found.seats.get((match_id, number), "")) for number in numbers}
        _unname(db, match_id, (found.names | on_screen) - {""} if match_id in corrected else numbers)

    for key in db.scalars(sa.select(sources.c.key).where(sources.c.key.startswith(PERSON_SOURCE))).all():
        if found.goes_by(key.split(":", 2)[-1]):
            db.execute(sources.delete().where(sources.c.key == key))
    db.execute(tables.names.delete().where(tables.names.c.player_id.in_(blanked)))
    nobody = {"name": None, "guest": True, "person": None, "leaving": False}
    db.execute(tables.players.update().where(tables.players.c.id.in_(blanked)).values(nobody))
    db.execute(tables.players.update().where(tables.players.c.id == found.withheld).values(leaving=True))
    grants.withdraw(db, tables.grants.c.player.in_(blanked), club=this_club())
    for player_id in blanked:
        attendance.go_home(db, player_id)
    return theirs


def as_guests(names: Sequence[str], numbers: Collection[int]) -> list[str]:
    """A line-up with those seats called Guest, Guest 2 and so on."""
    renamed = ["" if number in numbers else name for number, name in enumerate(names)]
    for number in range(len(names)):
        renamed[number] = renamed[number] or free_name(GUEST_NAME, renamed)
    return renamed


def _on_screen(db: sa.Connection, sat: Iterable[Sat]) -> Iterable[tuple[Place, str, int | None]]:
    ids = Spellings(db)
    for source, number, name in sat:
        query = sa.select(matches.c.id, matches.c.edited).join(sources)
        for match_id, edited in db.execute(query.where(sources.c.key == GAME_SOURCE + source)).all():
            for at, seat in enumerate(history.get(db, match_id).result.seats):
                same = seat.player_id == ids.get(name) if seat.player_id else seat.name == name
                if same if edited else at == number:
                    yield (match_id, at), name, seat.player_id


def _past(db: sa.Connection, player_id: int) -> set[int]:
    """The matches that were imported, or came before the player was theirs, less those they entered."""
    player = db.execute(tables.players.select().where(tables.players.c.id == player_id)).one()
    entered = sa.select(changes.c.match_id).where(changes.c.what == "entered")
    on_screen = sa.select(sources.c.match_id).where(sources.c.key.startswith(GAME_SOURCE))
    imported = sa.and_(seats.c.match_id.not_in(entered), seats.c.match_id.not_in(on_screen))
    not_own = seats.c.match_id.not_in(entered.where(changes.c.person == player.person))
    found = _seats(
        db, seats.c.player_id == player_id, (seats.c.match_id <= player.after_match) | imported, not_own
    )
    return {match_id for match_id, _ in found}


def _of(player_ids: Collection[int]) -> sa.ColumnElement[bool]:
    return seats.c.player_id.in_(player_ids) | seats.c.guest_id.in_(player_ids)


def _seats(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Place]:
    query = sa.select(*seats.c["match_id", "seat"]).join(matches).where(*conditions)
    return list(db.execute(query))


def _part_from(db: sa.Connection, evening_id: int, shared: int) -> int:
    """Others have played under that name too, so their entry and its seats get a player of their own."""
    own = players.add(db, None, guest=True)
    its_matches = sa.select(sittings.c.match_id).where(sittings.c.evening_id == evening_id)
    db.execute(seats.update().where(_of([shared]), seats.c.match_id.in_(its_matches)).values(guest_id=own))
    entry = entrants.update().where(entrants.c.evening_id == evening_id, entrants.c.player_id == shared)
    db.execute(entry.values(player_id=own))
    return own


def _unseat(db: sa.Connection, match_id: int, numbers: Collection[int], blanked: Collection[int]) -> None:
    seated = history.get(db, match_id).result.seats if numbers else ()
    names = as_guests([seat.name for seat in seated], numbers)
    for number in numbers:
        seat, columns = seated[number], dict[str, object](name=names[number])
        if seat.player_id and seat.player_id not in blanked:
            columns |= {"kind": Kind.GUEST.value, "player_id": None}
        db.execute(seats.update().where(seats.c.match_id == match_id, seats.c.seat == number).values(columns))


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
