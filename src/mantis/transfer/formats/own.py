"""Reads Mantis's own exports, a match at a time, since one may hold a million."""

import datetime
import itertools
import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any, TextIO
from urllib.parse import unquote

import pydantic

from mantis.core.errors import MantisError, quoted
from mantis.core.game import Game
from mantis.core.names import kept_name, name_key
from mantis.results.counts import read_count, read_goal
from mantis.results.fingerprints import Fingerprint
from mantis.results.history import OWN_SOURCE, Provenance, record_text
from mantis.results.result import Seat, SeatKind
from mantis.transfer.formats import documents, grouping
from mantis.transfer.formats.grids import Grid, Row
from mantis.transfer.formats.layout import Layout
from mantis.transfer.formats.questions import calendar_for
from mantis.transfer.formats.reading import EXPORT_MARK, Entry, Options, Reading
from mantis.transfer.formats.roles import Role
from mantis.transfer.formats.sheet import Sheet
from mantis.transfer.formats.spool import BATCH
from mantis.words import Line
from mantis.words.messages.importing import File, Progress, Source, Where

VERSION = 1
CSV_COLUMNS = (
    *("match", "date", "player", "score", "place", "kind", "rules", "goal", "unrated"),
    *("sources", "record", "format"),
)
# After those. Exports from release 1.0.0 lack it.
NOTE = "note"
# The heading of a last column, and its only cell, on the last row. Exports from release 1.0.0 lack it.
END = "end"
# A column before that, only in an export that has one.
HEAD_START = "head_start"
_SEAT_COLUMNS = "player", "kind", "score", "place", HEAD_START
_OWN_ID = re.compile(r"[0-9a-f-]+|[0-9a-f-]{36},.*")
# A spreadsheet would run these as a formula, and would hide a leading apostrophe.
NEEDS_APOSTROPHE = tuple("=+-@'＝＋－＠")


class _Seat(pydantic.BaseModel):
    name: str
    kind: SeatKind = SeatKind.PLAYER
    score: int | None = None
    place: int
    head_start: int = 0


class _Match(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(str_max_length=1000)

    id: str
    date: datetime.date
    rules: str
    goal: int | None = None
    unrated: str | None = None
    note: str = ""
    seats: list[_Seat]
    sources: list[str] = []
    origin: Fingerprint | None = None
    source_changed: str = ""
    edited: bool = False
    deleted: bool = False
    record: dict[str, Any] | None = None


class _Player(pydantic.BaseModel):
    name: str
    former_names: list[str] = []


class _Club(pydantic.BaseModel):
    name: str
    time_zone: str | None = None


class _Export(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="allow")

    version: int
    club: _Club | None = None
    players: list[_Player] = []
    matches: list[Any]


def read_json(text: TextIO, options: Options) -> Reading:
    reading, numbers = Reading(Source.export()), itertools.count(1)

    def take(raw: object) -> None:
        with reading.attempt(where := Where.match(number=next(numbers))):
            _add(_entry(where, documents.shaped(_Match, raw)), reading, options)

    document = documents.streamed(text, "matches", take)
    if document.get("format") == "mantis-game":
        raise MantisError(File.game_record())
    if document.get("format") != EXPORT_MARK:
        raise MantisError(File.other_format(format=quoted(document.get("format"))))
    _check_version(document.get("version"))
    export = documents.shaped(_Export, document)
    reading.sections = export.model_extra or {}
    if export.club:
        reading.club = export.club.name, export.club.time_zone
    for number, player in enumerate(export.players, 1):
        with reading.attempt(Where.player(number=number)):
            reading.former_names[kept_name(player.name)] = list(map(kept_name, player.former_names))
    return reading


def _add(entry: Entry, reading: Reading, options: Options) -> None:
    reading.entries.append(entry)
    if len(reading.entries) % BATCH == 0:
        options.tell(Progress.read(done=len(reading.entries)))


def check_last_line(head: str, tail: str) -> None:
    """Refuse a CSV export that stops in mid-line, which shows even where it has no column for its end."""
    head, last = head.replace(";", ","), tail[tail.rfind("\n") + 1 :].replace(";", ",")
    header = ",".join(CSV_COLUMNS)
    headers = f"{header},{NOTE},{END}", f"{header},{NOTE},{HEAD_START},{END}"
    in_header = head and any(each.startswith(head.rstrip("\r")) for each in headers)
    in_row = head.startswith(header) and _OWN_ID.fullmatch(last) and f"{EXPORT_MARK} {VERSION}" not in last
    if in_header or in_row:
        raise MantisError(File.cut_export())


def header_among(rows: Sequence[Row]) -> Row | None:
    """The header of a CSV export, which a spreadsheet may have saved again."""
    is_marked = any(cell.startswith(EXPORT_MARK) for row in rows for cell in row.cells)
    needed = {"match", "date", "player", "format"} if is_marked else set(CSV_COLUMNS)
    return next((row for row in rows if needed <= set(map(name_key, row.cells))), None)


def read_rows(header: Row, grid: Grid, options: Options, reading: Reading) -> None:
    reading.kind = Source.export()
    titles = {name_key(title): column for column, title in enumerate(header.cells)}
    by_hand, dates, marks, ends = [header], set[str](), set[str](), set[str]()

    def with_ids() -> Iterator[tuple[str, int, str]]:
        for row in grid.rows:
            if row.number > header.number and row.cells != header.cells:
                dates.add(row.at(titles["date"]))
                marks.add(row.at(titles["format"]))
                ends.add(row.at(titles.get(END)).lower())
                if match := row.at(titles["match"]):
                    yield match, row.number, json.dumps(row)
                else:
                    by_hand.append(row)

    # Sorting in a spreadsheet parts a match's rows. A nameless database gathers them on the disk.
    with closing(sqlite3.connect("")) as scratch:
        scratch.execute("CREATE TABLE seats (match, number, row)")
        scratch.executemany("INSERT INTO seats VALUES (?, ?, ?)", with_ids())
        for mark in (each for each in marks if each.startswith(EXPORT_MARK)):
            _check_version(read_count(mark.removeprefix(EXPORT_MARK), "the format's version"))
        if END in titles and END not in ends:
            raise MantisError(File.no_end())
        calendar = calendar_for(sorted(dates), options)
        found = scratch.execute("SELECT group_concat(row) FROM seats GROUP BY match ORDER BY min(number)")
        gathered = (sorted(itertools.starmap(Row, json.loads(f"[{rows}]"))) for (rows,) in found)
        sheet = Sheet(Grid(grid.name, by_hand))
        added = grouping.matches(
            Layout(sheet, {titles["date"]: Role.DATE, titles["player"]: Role.NAME}), sheet.rows
        )
        for rows in itertools.chain(gathered, (match.rows for match in added)):
            with reading.attempt(where := sheet.where(rows[0].number, rows[-1].number)):
                cells = {
                    title: [row.at(titles.get(title)) for row in rows]
                    for title in (*CSV_COLUMNS, NOTE, HEAD_START)
                }
                date = _first(cells["date"])
                day = options.date if options.date and not date else calendar.read(date)
                _add(_entry(where, _match_in(cells, day)), reading, options)


def _match_in(cells: dict[str, list[str]], day: datetime.date) -> _Match:
    seats = [
        {
            "name": _from_text(name),
            "kind": name_key(kind) or SeatKind.PLAYER,
            "score": read_count(score, name),
            "place": read_count(place, name) or 0,
            "head_start": read_count(points, name) or 0,
        }
        for name, kind, score, place, points in zip(*map(cells.__getitem__, _SEAT_COLUMNS), strict=True)
    ]
    first = {title: _first(column) for title, column in cells.items()}
    match = {
        "sources": [unquote(key) for key in _from_text(first["sources"]).split()],
        "record": documents.parse(first["record"]) if first["record"] else None,
        "id": _from_text(first["match"]),
        "date": day,
        "rules": name_key(first["rules"]) or "standard",
        "goal": read_goal(first["goal"]),
        "unrated": name_key(first["unrated"]) or None,
        "note": _from_text(first[NOTE]),
        "seats": seats,
    }
    return documents.shaped(_Match, match)


def _first(cells: Iterable[str]) -> str:
    return next(filter(None, cells), "")


def _from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(NEEDS_APOSTROPHE) else cell


def _check_version(version: object) -> None:
    if type(version) is int and version > VERSION:
        raise MantisError(File.newer_export(version=version))


def _entry(where: Line, match: _Match) -> Entry:
    seats = [
        Seat(
            seat.name,
            seat.score,
            seat.place == 1,
            seat.kind,
            place=seat.place or None,
            head_start=seat.head_start,
        )
        for seat in match.seats
    ]
    record = None if match.record is None else record_text(Game.from_record(match.record), match.record)
    keys = (*([OWN_SOURCE + match.id] if match.id else []), *match.sources)
    kept = Provenance(keys, record, match.origin, match.source_changed, match.edited, match.deleted)
    return Entry(where, match.date, seats, match.rules, match.goal, match.unrated, kept, note=match.note)
