"""Taking one person out of a club's results. Their seats become guests', and every match stays whole."""

import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from mantis.core.names import free_name, name_key
from mantis.core.story import GUEST_NAME
from mantis.results import history, tables
from mantis.results.arrivals import GAME_SOURCE
from mantis.results.claims import Claims
from mantis.results.fingerprints import Fingerprint
from mantis.results.holdings import Subject
from mantis.results.people import PERSON_SOURCE
from mantis.results.players import Spellings
from mantis.results.result import Kind
from mantis.results.tables import changes, matches, records, seats, sources


class Sat(NamedTuple):
    """A seat that somebody is known to have taken on screen."""

    source: str
    seat: int
    name: str


@dataclass(frozen=True)
class Trace:
    """Where one person is in a club's results."""

    subjects: list[Subject]
    """One for each player who is them and nobody else, or else one with no player."""
    seats: dict[int, dict[int, str]]
    """By match, the numbers of their seats and what they were called there."""
    withheld: int | None = None
    """Their claimed player, if that has matches which may be somebody else's. It is then left whole."""

    def goes_by(self, name: str) -> bool:
        return any(subject.goes_by(name) for subject in self.subjects)


def trace(db: sa.Connection, person: str, sat: Iterable[Sat], approved: int | None = None) -> Trace:
    """Their claimed player, their own seats on screen, and any unclaimed player who has no other seats.

    Any member can claim a free name, so a player with a past is theirs only if an organiser has `approved`.
    """
    claims, ids = Claims(db), Spellings(db)
    found: dict[int, dict[int, str]] = {}
    played_as = set[int]()
    for source, number, name in sat:
        query = (
            sa.select(matches.c.id, matches.c.edited)
            .join(sources)
            .where(sources.c.key == GAME_SOURCE + source)
        )
        for match_id, edited in db.execute(query).all():
            for at, seat in enumerate(history.get(db, match_id).result.seats):
                same = seat.player_id == ids.get(name) if seat.player_id else seat.name == name
                if same if edited else at == number:
                    found.setdefault(match_id, {})[at] = name
                    played_as.add(seat.player_id or 0)
    claimed = claims.players[person].id if person in claims.players else None
    withheld = claimed if claimed not in (None, approved) and _past(db, person) - found.keys() else None
    player_ids = {each for each in (claimed, approved) if each and each != withheld}
    if withheld:
        for match_id, at in _seats(db, seats.c.player_id == withheld):
            if found.get(match_id, {}).pop(at, None) is not None and not found[match_id]:
                del found[match_id]
    for player_id in played_as - {0, *claims.people}:
        if all(at in found.get(match_id, ()) for match_id, at in _seats(db, seats.c.player_id == player_id)):
            player_ids.add(player_id)
    for match_id, at in _seats(db, seats.c.player_id.in_(player_ids)):
        found.setdefault(match_id, {}).setdefault(at, "")
    subjects = [Subject(person, each, _names(db, each)) for each in sorted(player_ids)]
    return Trace(subjects or [Subject(person)], found, withheld)


def forget(db: sa.Connection, found: Trace) -> None:
    theirs = {match_id: set(numbers) for match_id, numbers in found.seats.items()}
    # A guest may have borrowed the name, and in a replay a bot has it.
    borrowed = list(
        filter(found.goes_by, db.scalars(sa.select(seats.c.name).where(seats.c.name.is_not(None)).distinct()))
    )
    for match_id, at in _seats(db, seats.c.name.in_(borrowed)):
        theirs.setdefault(match_id, set()).add(at)
    # A correction may have taken them out of a match, though not out of its record or its fingerprint.
    corrected = set(db.scalars(sa.select(matches.c.id).where(matches.c.edited)))
    for match_id in theirs.keys() | corrected:
        numbers = theirs.get(match_id, set())
        _unseat(db, match_id, numbers)
        own_names = set(map(name_key, found.seats.get(match_id, {}).values()))
        names = own_names.union(*(each.names for each in found.subjects)) - {""}
        _unname(db, match_id, names if match_id in corrected else numbers)

    for key in db.scalars(sa.select(sources.c.key).where(sources.c.key.startswith(PERSON_SOURCE))).all():
        if found.goes_by(key.split(":", 2)[-1]):
            db.execute(sources.delete().where(sources.c.key == key))
    for subject in found.subjects:
        db.execute(changes.update().where(changes.c.person == subject.person).values(person=None))
        db.execute(tables.claims.delete().where(tables.claims.c.person == subject.person))
        for table in (tables.leavers, tables.names, tables.merges):
            db.execute(table.delete().where(table.c.player_id == subject.player_id))
        db.execute(tables.players.delete().where(tables.players.c.id == subject.player_id))
    if found.withheld:
        db.execute(tables.leavers.insert().values(player_id=found.withheld))


def as_guests(names: Sequence[str], numbers: Collection[int]) -> list[str]:
    """A line-up with those seats called Guest, Guest 2 and so on."""
    renamed = ["" if number in numbers else name for number, name in enumerate(names)]
    for number in range(len(names)):
        renamed[number] = renamed[number] or free_name(GUEST_NAME, renamed)
    return renamed


def _past(db: sa.Connection, person: str) -> set[int]:
    """Their claimed player's matches that were imported or came before the claim, less those they entered."""
    claims = tables.claims
    entered = sa.select(changes.c.match_id).where(changes.c.what == "entered")
    on_screen = sa.select(sources.c.match_id).where(sources.c.key.startswith(GAME_SOURCE))
    imported = sa.and_(seats.c.match_id.not_in(entered), seats.c.match_id.not_in(on_screen))
    query = (
        sa.select(seats.c.match_id)
        .join(claims, claims.c.player_id == seats.c.player_id)
        .where(claims.c.person == person, sa.or_(seats.c.match_id <= claims.c.after_match, imported))
        .where(seats.c.match_id.not_in(entered.where(changes.c.person == person)))
    )
    return set(db.scalars(query))


def _seats(db: sa.Connection, condition: sa.ColumnElement[bool]) -> list[tuple[int, int]]:
    return [
        (match_id, at)
        for match_id, at in db.execute(sa.select(*seats.c["match_id", "seat"]).where(condition))
    ]


def _names(db: sa.Connection, player_id: int) -> frozenset[str]:
    names = db.scalars(sa.select(tables.names.c.name).where(tables.names.c.player_id == player_id))
    return frozenset(map(name_key, names))


def _unseat(db: sa.Connection, match_id: int, numbers: Collection[int]) -> None:
    seated = history.get(db, match_id).result.seats if numbers else ()
    names = as_guests([seat.name for seat in seated], numbers)
    for number in numbers:
        kind = Kind.BOT if seated[number].kind is Kind.BOT else Kind.GUEST
        seat = seats.update().where(seats.c.match_id == match_id, seats.c.seat == number)
        db.execute(seat.values(kind=kind.value, player_id=None, name=names[number]))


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
