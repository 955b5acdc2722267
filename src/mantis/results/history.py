"""Reads and writes matches."""

import hashlib
import itertools
import json
import uuid
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from mantis.core.errors import quoted
from mantis.core.game import Game
from mantis.core.rules import Rules
from mantis.results.fingerprints import Fingerprint
from mantis.results.players import NotFound, is_id
from mantis.results.result import Kind, Match, Result, Seat
from mantis.results.tables import insert_many, matches, players, records, seats, sources
from mantis.storage.statements import insert_if_new
from mantis.words.standings import Missing

# Every match has an id of this kind, which follows it through exports.
OWN_SOURCE = "mantis:"
FORM_SOURCE = "form:"
_KINDS = {kind.value: kind for kind in Kind}


class Provenance(NamedTuple):
    """What is kept about a match beside its result."""

    sources: tuple[str, ...] = ()
    record: str | None = None
    origin: Fingerprint | None = None
    source_changed: str = ""
    edited: bool = False
    deleted: bool = False


def form_source(token: str, result: Result) -> str:
    return FORM_SOURCE + hashlib.sha256(ascii((token, result)).encode()).hexdigest()[:32]


def record_text(game: Game, told: Mapping[str, object] | None = None) -> str:
    """A record that was `told` may also say which bots played, and who made each move."""
    movers = {name: told[name] for name in ("bots", "by") if told and name in told}
    return json.dumps(game.to_record() | movers, separators=(",", ":"))


def read(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> Iterator[Match]:
    """The matches that meet the conditions, in the order of play."""
    query = (
        sa.select(
            *matches.c["id", "played_on", "rules", "house_goal", "unrated", "deleted"],
            sa.exists().where(records.c.match_id == matches.c.id),
            sa.func.coalesce(players.c.name, seats.c.name),
            *seats.c["score", "won", "kind", "player_id", "place"],
        )
        .select_from(matches.join(seats).outerjoin(players))
        .where(*conditions)
        .order_by(matches.c.played_on, matches.c.id, seats.c.seat)
    )
    for head, rows in itertools.groupby(db.execute(query), key=lambda row: row[:7]):
        match_id, played_on, rules, house_goal, unrated, deleted, has_game = head
        seated = tuple(Seat(row[7], row[8], row[9], _KINDS[row[10]], row[11], row[12]) for row in rows)
        yield Match(match_id, Result(played_on, seated, Rules(rules), house_goal, unrated), has_game, deleted)


def get(db: sa.Connection, match_id: int) -> Match:
    found = list(read(db, matches.c.id == match_id)) if is_id(match_id) else []
    if not found:
        raise NotFound(Missing.match(id=quoted(match_id)))
    return found[0]


def latest(db: sa.Connection, *conditions: sa.ColumnElement[bool], limit: int, skip: int = 0) -> list[Match]:
    newest = (
        sa.select(matches.c.id).where(*conditions).order_by(matches.c.played_on.desc(), matches.c.id.desc())
    )
    return list(read(db, matches.c.id.in_(newest.limit(limit).offset(skip).correlate(None))))[::-1]


def provenances(
    db: sa.Connection, *conditions: sa.ColumnElement[bool], with_records: bool = False
) -> dict[int, Provenance]:
    keys: dict[int, list[str]] = {}
    for key, match_id in db.execute(
        sources.select().join(matches).where(*conditions).order_by(sources.c.key)
    ):
        keys.setdefault(match_id, []).append(key)
    games: dict[int, str] = dict(db.execute(records.select()).all()) if with_records else {}
    columns = matches.c["id", "origin", "source_changed", "edited", "deleted"]
    query = sa.select(*columns).where(*conditions).order_by(matches.c.id)
    return {
        match_id: Provenance(tuple(keys[match_id]), games.get(match_id), Fingerprint.from_text(origin), *rest)
        for match_id, origin, *rest in db.execute(query)
    }


def add(db: sa.Connection, arrivals: Sequence[tuple[Result, Provenance]]) -> range:
    """Store seated results, and give their ids."""
    first = (db.scalar(sa.select(sa.func.max(matches.c.id))) or 0) + 1
    ids = range(first, first + len(arrivals))
    heads, seated, keys, games = [], [], [], []
    for match_id, (result, kept) in zip(ids, arrivals, strict=True):
        origin = (kept.origin or Fingerprint.of(result)).to_text()
        state = {"source_changed": kept.source_changed, "edited": kept.edited, "deleted": kept.deleted}
        heads.append({"id": match_id, "origin": origin, **_head(result), **state})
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
    db.execute(matches.update().where(matches.c.id == match_id).values(**_head(result), **columns))
    db.execute(seats.delete().where(seats.c.match_id == match_id))
    insert_many(db, seats, _seat_rows(match_id, result))


def _head(result: Result) -> dict[str, Any]:
    return {
        "played_on": result.played_on,
        "rules": result.rules.value,
        "house_goal": result.house_goal,
        "unrated": result.unrated,
    }


def _seat_rows(match_id: int, result: Result) -> list[tuple[object, ...]]:
    return [
        (match_id, number, kind.value, player_id, None if player_id else name, score, won, place)
        for number, (name, score, won, kind, player_id, place) in enumerate(result.seats)
    ]
