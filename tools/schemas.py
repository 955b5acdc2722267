"""Writes what each database's revisions build in SQLite, as `<latest revision>.sql` beside them."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from mantis.storage.database import revision_of, run_revisions
from mantis.storage.database_file import MIGRATIONS
from mantis.storage.home import FolderHome

# The others are only ever upgraded.
KINDS = ["main", "rooms"]


def migrated(folder, kind):
    """Makes a database by running every revision, and gives the last."""
    with closing(FolderHome(folder).store(kind)) as store:
        run_revisions(store, MIGRATIONS / kind, "head")
        with store.reading() as connection:
            return revision_of(connection)


def sql_of(folder, kind):
    with closing(sqlite3.connect(folder / f"{kind}.sqlite3")) as connection:
        _begin, *statements, _commit = connection.iterdump()
    return "".join(f"{line.rstrip()}\n" for statement in statements for line in statement.splitlines())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for kind in KINDS:
            for old in (MIGRATIONS / kind).glob("*.sql"):
                old.unlink()
            schema = MIGRATIONS / kind / f"{migrated(Path(scratch), kind)}.sql"
            text = f"-- Written by `make schemas`.\n{sql_of(Path(scratch), kind)}"
            schema.write_text(text, encoding="utf-8")
