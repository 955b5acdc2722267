"""Writes all that PostgreSQL holds as a data folder, as it was at one instant. Nobody waits for it."""

from contextlib import closing
from pathlib import Path

from mantis.storage.database import migrate, revision_of
from mantis.storage.folder import StorageError
from mantis.storage.home import MAIN, NOTES
from mantis.storage.postgres.copying import copy_to_sqlite, shape_of
from mantis.storage.postgres.home import PostgresHome
from mantis.storage.postgres.schema import SNAPSHOT, names_in
from mantis.storage.sqlite.home import FolderHome
from mantis.storage.tables import notes


def dump(home: PostgresHome, folder: Path) -> list[str]:
    """Gives the names of the files."""
    if home.older_names():
        raise StorageError(
            f"{home} has yet to be upgraded. Back it up with the release that wrote it, or with pg_dump. "
            "Or start this release once, which upgrades it, and try again"
        )
    copy = FolderHome(folder)
    with home.pool.transaction(SNAPSHOT) as postgres:
        for name in names_in(postgres):
            postgres.exec_driver_sql(home.store(name).enter)
            with closing(copy.store(name)) as store:
                # A backup upgrades nothing, so the file has the revision that the schema has.
                migrate(store, name, revision_of(postgres) or "unknown", called=f"PostgreSQL's {name}")
                with store.writing() as sqlite:
                    # A folder keeps its notes in files.
                    shape = [table for table in shape_of(sqlite) if table.name != notes.name]
                    copy_to_sqlite(shape, postgres, sqlite)
            if name == MAIN:
                for note, text in postgres.execute(notes.select().where(notes.c.name.in_(NOTES))).all():
                    copy.set_note(note, text)
    written = [*(f"{name}.sqlite3" for name in copy.names()), *filter(copy.note, NOTES)]
    for path in folder.iterdir():
        if path.name not in written:
            path.unlink()
    return written
