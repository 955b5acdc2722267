"""Reads and writes matches."""

import itertools
import json
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import sqlalchemy as sa

from mantis.core.errors import NotFound, quoted
from mantis.core.game import Game
from mantis.core.names import name_key
from mantis.core.rules import Rules
from mantis.results.fingerprints import Fingerprint
from mantis.results.players import is_id
from mantis.results.result import Match, Result, Seat, SeatKind
from mantis.storage.club_tables import this_club
from mantis.storage.main import next_numbers
from mantis.storage.statements import insert_if_new, insert_many
from mantis.storage.tables import entrants, matches, players, records, seats, sittings, sources
from mantis.words.messages.standings import Missing

# Every match has an id of this kind, which follows it through exports.
OWN_SOURCE = "mantis:"
# Among a match's sources, `person:<id>:<name>` remembers who is who for later files.
PERSON_SOURCE = "person:"
# In older data and exports. It names no match outside Mantis.
FORM_SOURCE = "form:"
_KINDS = {kind.value: kind for kind in SeatKind}


class Provenance(NamedTuple):
    """What is kept about a match beside its result."""

    sources: tuple[str, ...] = ()
    record: str | None = None
    origin: Fingerprint | None = None
    source_changed: str = ""
    edited: bool = False
    deleted: bool = False


def record_text(game: Game, told: Mapping[str, object] | None = None) -> str:
    """A record that was `told` may also say which bots played, and who made each move."""
    movers = {name: told[name] for name in ("bots", "by") if told and name in told}
    return json.dumps(game.to_record() | movers, separators=(",", ":"))


def read(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> Iterator[Match]:
    """The matches that meet the conditions, in the order of play."""
    query = (
        sa.select(
            *matches.c["id", "played_on", "rules", "house_goal", "unrated", "note", "deleted"],
            sa.exists().where(records.c.match_id == matches.c.id),
            players.c.name,
            *seats.c["name", "score", "won", "kind", "player_id", "place", "guest_id", "head_start"],
        )
        .select_from(matches.join(seats).outerjoin(players))
        .where(*conditions)
        .order_by(matches.c.played_on, matches.c.id, seats.c.seat)
    )
    for head, rows in itertools.groupby(db.execute(query), key=lambda row: row[:8]):
        match_id, played_on, rules, house_goal, unrated, note, deleted, has_game = head
        seated = tuple(_seat(*row[8:]) for row in rows)
        result = Result(played_on, seated, Rules(rules), house_goal, unrated, note=note)
        yield Match(match_id, result, has_game, deleted)


def _seat(present_name: str | None, name: str, *columns: Any) -> Seat:
    score, won, kind, player_id, place, guest_id, head_start = columns
    if player_id and present_name is None:
        # They have been forgotten. Their seats keep their id, so that nobody's rating moves.
        return Seat(name, score, won, SeatKind.GUEST, None, place, player_id, head_start or 0)
    return Seat(present_name or name, score, won, _KINDS[kind], player_id, place, guest_id, head_start or 0)


def get(db: sa.Connection, match_id: int) -> Match:
    found = list(read(db, matches.c.id == match_id)) if is_id(match_id) else []
    if not found:
        raise NotFound(Missing.match(id=quoted(match_id)))
    return found[0]


def latest(db: sa.Connection, *conditions: sa.ColumnElement[bool], limit: int, skip: int = 0) -> list[Match]:
    newest = (
        sa.select(matches.c.id).where(*conditions).order_by(matches.c.played_on.desc(), matches.c.id.desc())
    )
    page = newest.limit(sa.literal(limit)).offset(sa.literal(skip))
    return list(read(db, matches.c.id.in_(page.correlate(None))))[::-1]


def provenances(
    db: sa.Connection, *conditions: sa.ColumnElement[bool], with_records: bool = False
) -> dict[int, Provenance]:
    keys: dict[int, list[str]] = {}
    for key, match_id in db.execute(
        sa.select(*sources.c["key", "match_id"]).join(matches).where(*conditions).order_by(sources.c.key)
    ):
        keys.setdefault(match_id, []).append(key)
    games: dict[int, str] = (
        dict(db.execute(sa.select(*records.c["match_id", "record"])).all()) if with_records else {}
    )
    columns = matches.c["id", "origin", "source_changed", "edited", "deleted"]
    query = sa.select(*columns).where(*conditions).order_by(matches.c.id)
    return {
        match_id: Provenance(tuple(keys[match_id]), games.get(match_id), Fingerprint.from_text(origin), *rest)
        for match_id, origin, *rest in db.execute(query)
    }


def add(db: sa.Connection, arrivals: Sequence[tuple[Result, Provenance]], *, staged: bool = False) -> range:
    """Store seated results, and give their ids."""
    ids = next_numbers(db, "matches", len(arrivals))
    heads, seated, keys, games = [], [], [], []
    for match_id, (result, kept) in zip(ids, arrivals, strict=True):
        origin = (kept.origin or Fingerprint.of(result)).to_text()
        state = {"source_changed": kept.source_changed, "edited": kept.edited, "deleted": kept.deleted}
        heads.append({"id": match_id, "origin": origin, "staged": staged, **_head(result), **state})
        seated += _seat_rows(match_id, result)
        keys += [(key, match_id) for key in kept.sources]
        if not (kept.sources and kept.sources[0].startswith(OWN_SOURCE)):
            keys.append((f"{OWN_SOURCE}{uuid.uuid4()}", match_id))
        if kept.record is not None:
            games.append({"match_id": match_id, "record": kept.record})
    for table, rows in ((matches, heads), (records, games)):
        if rows:
            db.execute(table.insert(), rows)
    insert_many(db, seats, seated)
    add_sources(db, keys)
    return ids


def add_sources(db: sa.Connection, keys: Iterable[tuple[str, int]]) -> None:
    if rows := [{"key": key, "match_id": match_id} for key, match_id in keys]:
        db.execute(insert_if_new(db, sources), rows)


def rewrite(db: sa.Connection, match_id: int, result: Result, **columns: object) -> None:
    """A result with no note leaves the match's own, since few sources know of it."""
    result = with_guests_known(db, match_id, result)
    head = _head(result) | {"note": result.note or matches.c.note} | columns
    db.execute(matches.update().where(matches.c.id == match_id).values(head))
    db.execute(seats.delete().where(seats.c.match_id == match_id))
    insert_many(db, seats, _seat_rows(match_id, result))


def with_guests_known(db: sa.Connection, match_id: int, typed: Result) -> Result:
    """Whom each guest that was typed into this match means: one who was in it, or a guest of its evening."""
    evening = sa.select(sittings.c.evening_id).where(sittings.c.match_id == match_id)
    guests = sa.select(players.c.name, players.c.id).join(entrants).where(entrants.c.evening_id.in_(evening))
    found = [*db.execute(guests.where(players.c.guest, players.c.name.is_not(None)))]
    found += [(seat.name, seat.guest_id) for seat in get(db, match_id).result.seats if seat.guest_id]
    ids = {name_key(name): guest_id for name, guest_id in found}
    seated = (
        seat._replace(guest_id=seat.guest_id or ids.pop(name_key(seat.name), None))
        if seat.kind is SeatKind.GUEST
        else seat
        for seat in typed.seats
    )
    return replace(typed, seats=tuple(seated))


def _head(result: Result) -> dict[str, Any]:
    return {
        "played_on": result.played_on,
        "rules": result.rules.value,
        "house_goal": result.house_goal,
        "unrated": result.unrated,
        "note": result.note,
    }


def _seat_rows(match_id: int, result: Result) -> list[tuple[object, ...]]:
    club = this_club()
    return [
        (
            club,
            match_id,
            number,
            kind.value,
            player_id,
            guest_id,
            None if player_id else name,
            score,
            won,
            place,
            points or None,
        )
        for number, (name, score, won, kind, player_id, place, guest_id, points) in enumerate(result.seats)
    ]
