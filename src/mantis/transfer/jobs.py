"""Slow work, as functions that another process can run given only the data folder and the club."""

import pickle
from dataclasses import replace
from functools import partial
from pathlib import Path

from mantis.clubs.store import Clubs
from mantis.results.ledger import Ledger
from mantis.transfer.exporting import export
from mantis.transfer.formats.reading import Options
from mantis.transfer.importing import import_file
from mantis.transfer.report import ImportReport
from mantis.words import Line


def import_into(folder: Path, club: int, upload: Path, options: Options, preview: bool) -> ImportReport:
    with Ledger(folder, club) as ledger, upload.open("rb") as file:
        return import_file(ledger, file, replace(options, tell=partial(_tell, upload)), preview=preview)


def _tell(upload: Path, progress: Line) -> None:
    """Through a file beside the upload, since whoever asks is in another process."""
    upload.with_suffix(".progress").write_bytes(pickle.dumps(progress))


def progress_of(upload: Path) -> Line | None:
    try:
        progress: Line = pickle.loads(upload.with_suffix(".progress").read_bytes())
    except (OSError, EOFError):
        return None
    return progress


def export_from(folder: Path, club: int, form: str, separator: str) -> bytes:
    with Clubs(folder) as clubs:
        found = clubs.get(club)
        return export(clubs.ledger(found), form, as_file=True, club=found, separator=separator)
