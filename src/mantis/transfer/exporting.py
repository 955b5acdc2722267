"""Writes all results out, in a form that an import reads back."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from urllib.parse import quote

from mantis.clubs.club import Club
from mantis.core.errors import MantisError, quoted
from mantis.results import history, players
from mantis.results.export_sections import Outgoing
from mantis.results.fingerprints import Fingerprint
from mantis.results.history import OWN_SOURCE, Provenance
from mantis.results.ledger import Ledger
from mantis.results.result import Result
from mantis.results.seasons import Seasons
from mantis.transfer.contents import SECTIONS
from mantis.transfer.formats.own import CSV_COLUMNS, END, HEAD_START, NEEDS_APOSTROPHE, NOTE, VERSION
from mantis.transfer.formats.reading import EXPORT_MARK


def export(
    ledger: Ledger, form: str, *, as_file: bool = False, club: Club | None = None, separator: str = ","
) -> bytes:
    """`csv` is for spreadsheets. `json` also holds deleted matches, former names, the club and sections."""
    if form not in ("csv", "json"):
        raise MantisError(f"unknown format {quoted(form)}: choose csv or json")
    club = club or Club()
    if form == "json":
        Seasons(ledger, club.today()).crown_those_due()
    # Commits wait for a reader, so the writing out comes afterwards.
    with ledger.database.reading() as db:
        kept = history.provenances(db, with_records=True)
        matches = [(match.result, kept[match.id]) for match in history.read(db)]
        everyone = players.by_name(db)
        former = {each.name: names for each in everyone if (names := players.former_names(db, each))}
        more = _beside_the_matches(club, Outgoing(db)) if form == "json" else {}
    if form == "json":
        return _write_json(matches, dict(sorted(former.items())), more).encode()
    text = _write_csv([(result, kept) for result, kept in matches if not kept.deleted], separator)
    # Without the byte-order mark, Excel takes a file for Western European text.
    return text.encode("utf-8-sig" if as_file else "utf-8")


def _beside_the_matches(club: Club, out: Outgoing) -> dict[str, object]:
    more: dict[str, object] = (
        {} if club.is_household else {"club": {"name": club.name, "time_zone": club.zone}}
    )
    for section in SECTIONS:
        if items := [item.model_dump(mode="json") for item in section.write(out)]:
            more[section.name] = items
    return more


def _write_json(
    matches: Iterable[tuple[Result, Provenance]],
    former_names: Mapping[str, list[str]],
    more: Mapping[str, object],
) -> str:
    """A line for each match, so that two exports can be compared."""
    players = [{"name": name, "former_names": former} for name, former in former_names.items()]
    head = json.dumps({"format": EXPORT_MARK, "version": VERSION, "players": players, **more})
    lines = ",\n".join(json.dumps(_as_json(*match), separators=(",", ":")) for match in matches)
    return f'{head[:-1]}, "matches": [\n{lines}\n]}}\n'


def _as_json(result: Result, kept: Provenance) -> dict[str, Any]:
    own_id, other_ids = _ids(kept)
    optional = {
        "goal": result.house_goal,
        "unrated": result.unrated,
        "note": result.note,
        "sources": other_ids,
        "origin": kept.origin if kept.origin != Fingerprint.of(result) else None,
        "source_changed": kept.source_changed,
        "edited": kept.edited,
        "deleted": kept.deleted,
        "record": kept.record and json.loads(kept.record),
    }
    seats = [
        {"name": seat.name, "kind": seat.kind, "score": seat.score, "place": place}
        | ({HEAD_START: seat.head_start} if seat.head_start else {})
        for seat, place in zip(result.seats, result.places, strict=True)
    ]
    given = {name: value for name, value in optional.items() if value}
    return {
        "id": own_id,
        "date": result.played_on.isoformat(),
        "rules": result.rules,
        "seats": seats,
        **given,
    }


def _write_csv(matches: Sequence[tuple[Result, Provenance]], separator: str) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    head_starts = any(seat.head_start for result, _ in matches for seat in result.seats)
    writer.writerow([*CSV_COLUMNS, NOTE, *[HEAD_START] * head_starts, END] if matches else CSV_COLUMNS)
    to_come = sum(len(result.seats) for result, _ in matches)
    for result, kept in matches:
        own_id, other_ids = _ids(kept)
        once = [_as_text(" ".join(quote(key, safe=":") for key in other_ids)), kept.record]
        note = _as_text(result.note)
        for seat, place in zip(result.seats, result.places, strict=True):
            how = [seat.kind, result.rules, result.house_goal, result.unrated]
            who = [_as_text(own_id), result.played_on, _as_text(seat.name), seat.score, place]
            points = [seat.head_start or None] * head_starts
            to_come -= 1
            writer.writerow(
                [*who, *how, *once, f"{EXPORT_MARK} {VERSION}", note, *points, "" if to_come else END]
            )
            once, note = ["", ""], ""
    return text.getvalue()


def _ids(kept: Provenance) -> tuple[str, list[str]]:
    own_id = next(key for key in kept.sources if key.startswith(OWN_SOURCE))
    return own_id.removeprefix(OWN_SOURCE), [key for key in kept.sources if key != own_id]


def _as_text(text: str) -> str:
    return f"'{text}" if text.startswith(NEEDS_APOSTROPHE) else text
