"""Writes all that PostgreSQL holds as a data folder, as it was at one instant. Nobody waits for it."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from mantis.storage.database import migrate, revision_of
from mantis.storage.database_file import DatabaseFile
from mantis.storage.home import NOTES, FolderHome
from mantis.storage.postgres.copying import copy_to_sqlite, shape_of
from mantis.storage.postgres.home import PostgresHome
from mantis.storage.postgres.schema import SNAPSHOT, names_in
from mantis.storage.tables import notes


def dump(home: PostgresHome, folder: Path) -> list[str]:
    """Gives the names of the files."""
    written: list[str] = []
    with home.pool.transaction(SNAPSHOT) as postgres, tempfile.TemporaryDirectory(dir=folder) as scratch:
        files = _Files(Path(scratch))
        for name in names_in(postgres):
            postgres.exec_driver_sql(f"SAVEPOINT one; {home.store(name).enter}")
            if name == "keys":
                for note, text in postgres.execute(sa.select(notes).where(notes.c.name.in_(NOTES))).all():
                    FolderHome(folder).set_note(note, text)
                    written.append(note)
            else:
                file = files.copy_of(name, postgres)
                written.append(file.replace(folder / file.name).name)
            # This frees its tables' locks, of which PostgreSQL has too few for thousands of clubs.
            postgres.exec_driver_sql("ROLLBACK TO one; RELEASE one")
    return sorted(written)


class _Files:
    def __init__(self, scratch: Path) -> None:
        self._scratch = FolderHome(scratch)
        self._blanks: dict[tuple[str, str], tuple[Path, list[sa.Table]]] = {}

    def copy_of(self, name: str, postgres: sa.Connection) -> Path:
        file = DatabaseFile(self._scratch.folder, name)
        # A backup upgrades nothing, so the file has the revision that the schema has.
        form = file.kind, revision_of(postgres) or "unknown"
        if form not in self._blanks:
            self._blanks[form] = self._blank(*form)
        blank, shape = self._blanks[form]
        shutil.copy(blank, file.path)
        with closing(self._scratch.store(name)) as store, store.writing() as sqlite:
            copy_to_sqlite(shape, postgres, sqlite)
        return file.path

    def _blank(self, kind: str, revision: str) -> tuple[Path, list[sa.Table]]:
        """Migrating a file for each club would take far longer than copying one."""
        name = f"{kind}-blank{len(self._blanks)}"
        with closing(self._scratch.store(name)) as store:
            migrate(store, kind, revision, called=f"PostgreSQL's {kind}")
            with store.reading() as sqlite:
                return DatabaseFile(self._scratch.folder, name).path, shape_of(sqlite)
