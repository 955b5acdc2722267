"""Brings a file's matches into the ledger, all or none."""

import hashlib
from collections.abc import Iterable
from contextlib import nullcontext
from typing import BinaryIO

import sqlalchemy as sa

from mantis.clubs import store
from mantis.clubs.club import checked_zone
from mantis.core.errors import MantisError
from mantis.core.names import clean_name
from mantis.results import players
from mantis.results.export_sections import Incoming
from mantis.results.ledger import Ledger
from mantis.storage import tables
from mantis.storage.club_tables import this_club
from mantis.storage.main import last_number
from mantis.transfer import formats, staging
from mantis.transfer.contents import SECTIONS
from mantis.transfer.formats import documents
from mantis.transfer.formats.reading import Habit, Options, Reading, TooLarge
from mantis.transfer.intake import Intake
from mantis.transfer.report import ImportReport
from mantis.words.messages import clubs as words
from mantis.words.messages.importing import File


def import_file(ledger: Ledger, file: BinaryIO, options: Options, *, preview: bool = False) -> ImportReport:
    """A preview saves nothing, nor does an import that is not the one previewed."""
    try:
        return _imported(ledger, file, options, preview)
    except MemoryError:
        raise TooLarge(File.no_memory()) from None


def _imported(ledger: Ledger, file: BinaryIO, options: Options, preview: bool) -> ImportReport:
    with ledger.database.reading() as db:
        habits = [Habit(*each) for each in db.scalars(sa.select(tables.habits.c.habit))]
    reading = formats.read_file(file, options, habits)
    file.seek(0)
    digest = hashlib.file_digest(file, "sha256")  # type: ignore[call-overload]
    with nullcontext() if preview else staging.alone(ledger):
        intake = Intake(ledger.database, reading, options)
        report, plan = intake.run(), intake.plan
        near = [(each.match_id, each.choice) for each in report.near]
        digest.update(report.new.digest + report.changed.digest + ascii(near).encode())
        report.code = digest.hexdigest()[:12]
        report.saved = not (preview or report.question) and options.previewed in (None, report.code)
        last = plan.stage(ledger, options.tell) if report.saved else []
        with ledger.database.writing() as db:
            if reading.club and db.scalar(sa.select(tables.matches.c.id).limit(1)) is None:
                _restore_club(db, *reading.club, report)
            _read_sections(Incoming(db, plan.finish(db, last), plan.forgotten), reading, report)
            _remember(db, reading.habits)
            if not report.saved:
                db.rollback()
    report.skipped.sort(key=lambda each: (each.where.facts.get("sheet", ""), each.where.facts["number"]))
    return report


def _read_sections(incoming: Incoming, reading: Reading, report: ImportReport) -> None:
    last_player = last_number(incoming.db, "players")
    for section in SECTIONS:
        items, added = reading.sections.get(section.name) or [], 0
        for number, raw in enumerate(items if isinstance(items, list) else [items], 1):
            with reading.attempt(section.where(number=number)), incoming.db.begin_nested():
                added += section.read(incoming, documents.shaped(section.item, raw))
        if added:
            report.others += added
            report.notes.append(section.added(count=added))
    entered = (each.name for each in players.by_name(incoming.db, tables.players.c.id > last_player))
    report.new_players = list(dict.fromkeys([*report.new_players, *entered]))


def _remember(db: sa.Connection, habits: Iterable[Habit]) -> None:
    for habit in habits:
        headings = hashlib.sha256(ascii(sorted(habit.roles)).encode()).hexdigest()
        db.execute(tables.habits.delete().where(tables.habits.c.headings == headings))
        db.execute(tables.habits.insert().values(headings=headings, habit=habit))


def _restore_club(db: sa.Connection, name: str, zone: str | None, report: ImportReport) -> None:
    """A club with no matches becomes the one that was exported."""
    try:
        club, wanted, zone = store.get(db, this_club()), clean_name(name), checked_zone(zone)
    except MantisError as error:
        report.notes.append(words.Clubs.not_restored(why=error.line))
        return
    taken = store.is_taken(db, club.id, wanted)
    if ((name := club.name if taken else wanted), zone) != (club.name, club.zone):
        store.change(db, club.id, name, zone, by_owner=False)
        report.others += 1
        report.notes.append((words.Clubs.restored_zone if taken else words.Clubs.restored)(name=wanted))
