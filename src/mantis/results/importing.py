"""Brings a file's matches into the ledger, in one transaction."""

import datetime
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from mantis.core.errors import MantisError
from mantis.core.rules import Rules
from mantis.results import formats, history, outcomes, tables
from mantis.results.fingerprints import Fingerprint
from mantis.results.formats.reading import Entry, Options, Reading, Skipped, counted
from mantis.results.history import OWN_SOURCE, Provenance
from mantis.results.ledger import Ledger
from mantis.results.players import Roster
from mantis.results.recognition import Known
from mantis.results.result import Result

SHOWN_MATCHES = 8


@dataclass(slots=True)
class Report:
    kind: str
    skipped: list[Skipped]
    notes: list[str]
    added: int = 0
    already_there: int = 0
    # Of those already there: changed at the source since, and never edited here.
    updated: int = 0
    new_players: list[str] = field(default_factory=list)
    first_added: list[Result] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        return {
            "added": self.added,
            "already_there": self.already_there,
            "updated": self.updated,
            "skipped": [skipped._asdict() for skipped in self.skipped],
            "new_players": self.new_players,
            "notes": self.notes,
        }


def import_file(ledger: Ledger, data: bytes, options: Options, *, preview: bool = False) -> Report:
    """A preview does the same work and takes it back, so it can't differ from the real thing."""
    reading = formats.read_file(data, options)
    with ledger.database.writing() as db:
        work = _Import(db, reading)
        since = work.run()
        if preview:
            db.rollback()
        elif since:
            outcomes.rate_from(db, since)
    return work.report


class _Import:
    def __init__(self, db: sa.Connection, reading: Reading) -> None:
        self._db, self._reading = db, reading
        self._roster, self._known = Roster(db), Known(db)
        self._changed_days: list[datetime.date] = []
        self.report = Report(reading.kind, reading.skipped, reading.notes)

    def run(self) -> datetime.date | None:
        """Gives the first day whose ratings are now out of date."""
        players = tables.players.c
        last_player = self._db.scalar(sa.select(sa.func.max(players.id))) or 0
        for name, former_names in self._reading.former_names.items():
            self._roster.enrol(name, former_names)

        arrivals, recognised = self._recognise_ids()
        provenances = {number: kept for number, (_, _, kept) in enumerate(arrivals)}
        paired = self._known.by_fingerprint(provenances, recognised, self._roster.ids)
        self.report.already_there += len(paired)
        for number, match_id in paired.items():
            history.add_sources(self._db, ((key, match_id) for key in provenances[number].sources))
        self._add([arrival for number, arrival in enumerate(arrivals) if number not in paired])

        newcomers = sa.select(players.name).where(players.id > last_player).order_by(players.id)
        self.report.new_players = list(self._db.scalars(newcomers))
        self.report.skipped.sort(key=_place_in_file)
        return min(self._changed_days, default=None)

    def _recognise_ids(self) -> tuple[list[tuple[str, Result, Provenance]], set[int]]:
        """The usable entries that no id identifies, and the matches that ids do."""
        arrivals, recognised, met = [], set(), set[str]()
        for entry in self._reading.entries:
            keys = entry.kept.sources
            try:
                if match_id := self._known.by_id(keys):
                    recognised.add(match_id)
                    self._revisit(match_id, entry)
                    self.report.already_there += 1
                elif keys and keys[0] in met:
                    self.report.already_there += 1
                else:
                    result = _checked(entry, entry.rules or Rules.STANDARD, entry.goal)
                    origin = entry.kept.origin or Fingerprint.of(result)
                    arrivals.append((entry.where, result, entry.kept._replace(origin=origin)))
                    met.update(keys[:1])
            except MantisError as error:
                self.report.skipped.append(Skipped(entry.where, str(error)))
        return arrivals, recognised

    def _revisit(self, match_id: int, entry: Entry) -> None:
        """Follow a correction made at the source, unless it would undo something done here."""
        kept, old = self._known.kept[match_id], self._known.results[match_id]
        history.add_sources(
            self._db, ((key, match_id) for key in entry.kept.sources if key not in kept.sources)
        )
        stale = entry.kept.source_changed < kept.source_changed
        if kept.edited or kept.deleted or stale or entry.kept.sources[0].startswith(OWN_SOURCE):
            return
        new = _checked(entry, old.rules, old.house_goal)
        ids, origin = self._roster.ids, Fingerprint.of(new)
        before = (
            each.identity(ids, with_winners=True) for each in (kept.origin, Fingerprint.of(old)) if each
        )
        if origin.identity(ids, with_winners=True) not in before:
            arrived = {"origin": origin.to_text(), "source_changed": entry.kept.source_changed}
            history.rewrite(self._db, match_id, self._roster.seat(new), **arrived)
            self._changed_days += [old.played_on, new.played_on]
            self.report.updated += 1

    def _add(self, arrivals: list[tuple[str, Result, Provenance]]) -> None:
        seated = []
        for where, result, kept in arrivals:
            try:
                seated.append((self._roster.seat(result), kept))
            except MantisError as error:
                self.report.skipped.append(Skipped(where, str(error)))
        history.add(self._db, seated)
        added = [result for result, kept in seated if not kept.deleted]
        self._changed_days += [result.played_on for result in added]
        self.report.added, self.report.first_added = len(added), added[:SHOWN_MATCHES]
        if deleted := len(seated) - len(added):
            self.report.notes.append(
                f"Kept {counted(deleted, 'deleted match', 'deleted matches')} to restore."
            )
        notes = Counter(note for result in added for note in result.notes)
        self.report.notes += [
            f"{counted(times, 'match', 'matches')}: {note}" for note, times in notes.items()
        ]


def _place_in_file(skipped: Skipped) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), skipped.where.replace("rows ", "row "))


def _checked(entry: Entry, rules: str, goal: int | None) -> Result:
    return Result.checked(entry.played_on, entry.seats, rules, goal, entry.unrated)
