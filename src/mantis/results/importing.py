"""Brings a file's matches into the ledger, in one transaction."""

import hashlib
from typing import BinaryIO

import sqlalchemy as sa

from mantis.core.errors import MantisError
from mantis.core.names import clean_name
from mantis.results import formats, tables
from mantis.results.clubs import Clubs, checked_zone
from mantis.results.formats.reading import Habit, Options, TooLarge
from mantis.results.import_report import Report
from mantis.results.intake import Intake
from mantis.results.ledger import Ledger
from mantis.storage.club_ids import is_visitors
from mantis.words import clubs as words
from mantis.words.importing import File


def import_file(ledger: Ledger, file: BinaryIO, options: Options, *, preview: bool = False) -> Report:
    """A preview does the same work and takes it back, as does an import that is not the one previewed."""
    try:
        return _imported(ledger, file, options, preview)
    except MemoryError:
        raise TooLarge(File.no_memory()) from None


def _imported(ledger: Ledger, file: BinaryIO, options: Options, preview: bool) -> Report:
    with ledger.database.reading() as db:
        habits = [Habit(*each) for each in db.scalars(sa.select(tables.habits.c.habit))]
    reading = formats.read_file(file, options, habits)
    file.seek(0)
    digest = hashlib.file_digest(file, "sha256")  # type: ignore[call-overload]
    with ledger.database.writing() as db:
        was_empty = db.scalar(sa.select(tables.matches.c.id).limit(1)) is None
        report = Intake(db, reading, options).run()
        near = [(each.match_id, each.choice) for each in report.near]
        digest.update(report.new.digest + report.changed.digest + ascii(near).encode())
        report.code = digest.hexdigest()[:12]
        report.saved = not (preview or report.question) and options.previewed in (None, report.code)
        for habit in reading.habits:
            headings = hashlib.sha256(ascii(sorted(habit.roles)).encode()).hexdigest()
            db.execute(tables.habits.delete().where(tables.habits.c.headings == headings))
            db.execute(tables.habits.insert().values(headings=headings, habit=habit))
        if not report.saved:
            db.rollback()
    if was_empty and reading.club:
        _restore_club(ledger, *reading.club, report)
    return report


def _restore_club(ledger: Ledger, name: str, zone: str | None, report: Report) -> None:
    """A club with no matches becomes the one that was exported."""
    with Clubs(ledger.folder) as clubs:
        try:
            club, wanted, zone = clubs.get(ledger.club), clean_name(name), checked_zone(zone)
            rivals = [] if is_visitors(club.id) else clubs.all().values()
            taken = any(each.id != club.id and each.is_called(wanted) for each in rivals)
            name = club.name if taken else wanted
            if (name, zone) != (club.name, club.zone):
                if report.saved:
                    clubs.change(club.id, name, zone)
                report.others += 1
                report.notes.append(
                    (words.Clubs.restored_zone if taken else words.Clubs.restored)(name=wanted)
                )
        except MantisError as error:
            report.notes.append(words.Clubs.not_restored(why=error.line))
