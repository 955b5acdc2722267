"""Takes in what a file holds: each entry is a match that is here, one near it, or a new one."""

from collections.abc import Iterator
from string import digits
from typing import NamedTuple

import sqlalchemy as sa

from mantis.core.names import name_key
from mantis.core.rules import Rules
from mantis.results import double_checks, players
from mantis.results.fingerprints import Fingerprint
from mantis.results.history import OWN_SOURCE, PERSON_SOURCE, Provenance
from mantis.results.players import DraftRoster
from mantis.results.result import Result
from mantis.storage import tables
from mantis.storage.main import ClubDatabase
from mantis.transfer import forgotten, known_ids
from mantis.transfer.formats.reading import Entry, Options, Reading, some
from mantis.transfer.formats.spool import Spool, batches
from mantis.transfer.near import Choice, Near
from mantis.transfer.recognition import Known, ids_of
from mantis.transfer.report import ImportReport
from mantis.transfer.staging import Plan
from mantis.words import Line
from mantis.words.messages.importing import Choosing, Note, Progress

# Each is compared with every player, and a file may bring thousands.
_NEW_NAMES_CHECKED = 50


class _Arrival(NamedTuple):
    where: Line
    result: Result
    kept: Provenance


class Intake:
    """It only reads. `plan` is what is then to be stored."""

    def __init__(self, database: ClubDatabase, reading: Reading, options: Options) -> None:
        self._database, self._reading, self._tell = database, reading, options.tell
        self._choices = {match_id: Choice.named(word) for match_id, word in options.near.items()}
        with database.reading() as db:
            self._roster, self._familiar = DraftRoster(db), players.familiar(db)
            taken_out, remembered = forgotten.matches_without_somebody(db), known_ids.remembered(db)
            self._here = db.scalars(sa.select(tables.matches.c.id).order_by(tables.matches.c.id)).all()
        gone = forgotten.among(reading.entries, taken_out, self._roster.ids)
        self.plan = Plan(
            reading.former_names, set(_exported_names(reading)), gone, into_nothing=not self._roster.ids
        )
        self.plan.prepare(self._roster)
        known_ids.settle_names(reading, remembered, self._roster.ids)
        self._known = Known(database, ())
        self._recognised: set[int] = set()
        self._remarks: dict[str, tuple[object, list[Line]]] = {}
        self._report = ImportReport(
            reading.kind, reading.skipped, reading.notes, reading.columns, reading.question
        )

    def run(self) -> ImportReport:
        report, arrivals, done = self._report, Spool(self._without_known_ids()), 0
        self._known = Known(
            self._database, [each for each in self._here if arrivals and each not in self._recognised]
        )
        # Each batch is compared with all that is known, so it is worth making them as large.
        for batch in batches(arrivals, len(self._known.kept)):
            self._add(self._without_likes(dict(enumerate(batch))))
            self._tell(Progress.worked(done=(done := done + len(batch)), total=len(arrivals)))
        report.new_players = [each.name for each in self._roster.newcomers]
        report.notes += [*self._near_names(self._roster.newcomers[:_NEW_NAMES_CHECKED]), *self._notes()]
        return report

    def _without_likes(self, arrivals: dict[int, _Arrival]) -> list[_Arrival]:
        """Those that are neither the same as a match that is here, nor near one."""
        known, ids = self._known, self._roster.ids
        if known.kept:
            provenances = {number: arrival.kept for number, arrival in arrivals.items()}
            for number, match_id in known.by_fingerprint(provenances, self._recognised, ids).items():
                self._recognise(match_id, arrivals.pop(number).kept)
                self._leave(match_id)
            results = {number: (each.result, each.kept) for number, each in arrivals.items()}
            for number, match_id in sorted(known.by_likeness(results, self._recognised, ids).items()):
                if self._settle(match_id, arrivals[number]) is not Choice.ADD:
                    del arrivals[number]
        return list(arrivals.values())

    def _recognise(self, match_id: int, kept: Provenance, *more: str) -> None:
        self._recognised.add(match_id)
        keys = (key for key in (*kept.sources, *more) if key not in self._known.sources)
        if self._known.has_forgotten(match_id):
            keys = (key for key in keys if not key.startswith(PERSON_SOURCE))
        self.plan.sources += [(key, match_id) for key in keys]

    def _leave(self, match_id: int) -> None:
        shelf = self._report.deleted_here if self._known.kept[match_id].deleted else self._report.unchanged
        shelf.append(self._known.results[match_id])

    def _without_known_ids(self) -> Iterator[_Arrival]:
        """The usable entries that no id identifies."""
        met, done = set[str](), 0
        for batch in batches(
            forgotten.left_out(entry, self.plan.forgotten) for entry in self._reading.entries
        ):
            self._known = Known.with_ids(
                self._database, (key for entry in batch for key in ids_of(entry.kept))
            )
            for entry in batch:
                with self._reading.attempt(entry.where):
                    yield from self._unless_known(entry, met)
            self._tell(Progress.checked(done=(done := done + len(batch)), total=len(self._reading.entries)))

    def _unless_known(self, entry: Entry, met: set[str]) -> Iterator[_Arrival]:
        keys = ids_of(entry.kept)
        if match_id := self._known.by_id(keys):
            self._recognise(match_id, entry.kept)
            revisit = self._compare if keys[0].startswith(OWN_SOURCE) else self._follow
            if self._known.has_forgotten(match_id) or not revisit(match_id, entry):
                self._leave(match_id)
            return
        result = _checked(entry, entry.rules or Rules.STANDARD, entry.goal)
        if met.intersection(keys[:1]):
            self._report.unchanged.append(result)
            return
        met.update(keys[:1])
        origin = entry.kept.origin or Fingerprint.of(result)
        yield _Arrival(entry.where, result, entry.kept._replace(origin=origin))

    def _follow(self, match_id: int, entry: Entry) -> bool:
        """Follow a correction made at the source, unless it would undo something done here."""
        kept, old = self._known.kept[match_id], self._known.results[match_id]
        if kept.edited or kept.deleted or entry.kept.source_changed < kept.source_changed:
            return False
        new, ids = _checked(entry._replace(unrated=old.practice), old.rules, old.house_goal), self._roster.ids
        origin = Fingerprint.of(new)
        as_arrived = kept.origin and kept.origin.identity(ids, with_winners=True)
        # A fingerprint holds no ranks.
        same_ranks = [seat.place for seat in new.seats] == [seat.place for seat in old.seats]
        if self._same(new, old) or (same_ranks and origin.identity(ids, with_winners=True) == as_arrived):
            return False
        self._rewrite(match_id, new, origin=origin.to_text(), source_changed=entry.kept.source_changed)
        return True

    def _compare(self, match_id: int, entry: Entry) -> bool:
        """An export may be older than the ledger, so a change is followed only if somebody says so."""
        old = self._known.results[match_id]
        if self._known.kept[match_id].deleted:
            return False
        new = _checked(entry, entry.rules or old.rules, entry.goal)
        if self._same(new, old):
            return False
        choice = self._choices.get(match_id, self._choices.get(None))
        choice = None if choice is Choice.ADD else choice
        if choice is Choice.REPLACE:
            self._rewrite(match_id, new, edited=True)
        self._report.near.append(Near(entry.where, new, match_id, old, choice, same_id=True))
        return choice is Choice.REPLACE

    def _settle(self, match_id: int, arrival: _Arrival) -> Choice | None:
        """Do as was chosen with an entry that is near a match. Once it is kept out, nobody is asked again."""
        old, answer = self._known.results[match_id], self._known.answer_key(match_id, arrival.result)
        answered = answer in self._known.sources
        choice = Choice.KEEP if answered else self._choices.get(match_id, self._choices.get(None))
        if choice is Choice.REPLACE and self._known.has_forgotten(match_id):
            choice = Choice.KEEP
        with self._reading.attempt(arrival.where):
            if choice is Choice.REPLACE:
                # An entry with an id goes on being followed. One without is a correction made here.
                self._rewrite(match_id, arrival.result, edited=not ids_of(arrival.kept))
                self._recognise(match_id, arrival.kept)
            elif choice is Choice.KEEP:
                # Its ids are not taken over, or the next import would follow it as a correction.
                self._recognise(match_id, Provenance(), answer)
                self._leave(match_id)
            if not answered:
                self._report.near.append(Near(arrival.where, arrival.result, match_id, old, choice))
        return choice

    def _same(self, one: Result, other: Result) -> bool:
        def told(result: Result) -> object:
            seats = zip(Fingerprint.of(result).seats, result.places, result.seats, strict=True)
            placed = sorted(
                str((self._roster.ids.get(key, key), score, place, seat.head_start))
                for (key, score, _), place, seat in seats
            )
            return result.played_on, result.rules, result.house_goal, result.unrated, placed

        return told(one) == told(other) and one.note in ("", other.note)

    def _rewrite(self, match_id: int, result: Result, **columns: object) -> None:
        seated = self._roster.seat(result)
        self.plan.rewrites.append((match_id, seated, columns))
        self._report.changed.append(seated)

    def _add(self, arrivals: list[_Arrival]) -> None:
        seated = []
        for where, result, kept in arrivals:
            with self._reading.attempt(where):
                seated.append((self._roster.seat(result), kept))
                for note in () if kept.deleted else result.notes_on(None):
                    self._remarks.setdefault(str(note), (note, []))[1].append(where)
        for result, kept in seated:
            self.plan.new.append((result, kept))
            if kept.deleted:
                self._report.deleted += 1
            else:
                self._report.new.append(result)

    def _near_names(self, newcomers: list[players.Player]) -> Iterator[Line]:
        """New names that may be an earlier player's, unless the two have met or are told apart on purpose."""
        results = (*self._report.new, *self._report.changed)
        tables_sat = {frozenset(seat.player_id for seat in result.seats) for result in results}
        everyone = [*self._familiar, *newcomers]
        for new in newcomers:
            met = {each for table in tables_sat if new.id in table for each in table}
            others = [
                name
                for player_id, name in everyone
                if player_id < new.id
                and player_id not in met
                and not {name, new.name} <= self.plan.exported
                and name_key(name).rstrip(digits) != name_key(new.name).rstrip(digits)
            ]
            if near := double_checks.nearest(new.name, others):
                yield Note.near_name(name=new.name, player=near)

    def _notes(self) -> Iterator[Line]:
        report = self._report
        if self.plan.forgotten:
            yield Note.forgotten(count=len(self.plan.forgotten))
        if report.deleted:
            yield Note.deleted(count=report.deleted)
        if report.deleted_here:
            yield Note.deleted_here(count=len(report.deleted_here))
        if ignored := sum(each.same_id and each.choice is not Choice.REPLACE for each in report.near):
            yield Note.changed_rows(count=ignored)
        for match_id in self._choices.keys() - {None, *(each.match_id for each in report.near)}:
            yield Choosing.not_near(match=match_id)
        for note, places in self._remarks.values():
            yield Note.about_matches(count=len(places), places=some(places, 3), note=note)


def _exported_names(reading: Reading) -> Iterator[str]:
    """The names in a file that a Mantis wrote, which has already settled who is who."""
    for name, former_names in reading.former_names.items():
        yield from (name, *former_names)
    for entry in reading.entries:
        if any(key.startswith(OWN_SOURCE) for key in entry.kept.sources):
            yield from (seat.name for seat in entry.seats)


def _checked(entry: Entry, rules: str, goal: int | None) -> Result:
    return Result.checked(entry.played_on, entry.seats, rules, goal, entry.unrated, note=entry.note)
