"""With `--postgres`, every data folder of a test stands for a fresh PostgreSQL database."""

import os
import threading
from pathlib import Path

from mantis.storage import loading
from mantis.storage.database import Database
from mantis.storage.opening import in_postgres

_addresses = {}
_finding = threading.Lock()
_postgres = _migrated = None


def use(postgres):
    global _postgres, _migrated
    _postgres, _migrated = postgres, postgres.new_database()
    # Copying these is quicker than migrating them for each test.
    home = in_postgres(_migrated)
    for name in ("main", "rooms"):
        Database(home, name)
    home.close()


def on_postgres():
    return _postgres is not None


def environment(folder):
    """What a process needs in order to share this folder's data."""
    if not on_postgres():
        return {"MANTIS_DATA": str(folder)}
    with _finding:
        if Path(folder) not in _addresses:
            _addresses[Path(folder)] = _postgres.new_database(like=_migrated)
        return {"MANTIS_DATA": str(folder), "MANTIS_DATABASE": _addresses[Path(folder)]}


def home_of(folder):
    """Takes the place of `opening.home_of`."""
    address = environment(folder)["MANTIS_DATABASE"]
    # For the workers that a server in this process starts.
    os.environ["MANTIS_DATABASE"] = address
    return in_postgres(address)


def load(folder):
    """For a test that has put files in the folder."""
    if on_postgres():
        loading.load(folder, folder)


def stored(folder):
    """Everything, to search for what must not be kept."""
    if on_postgres():
        return str(Rows(folder).by_table).encode()
    return b"".join(file.read_bytes() for file in folder.iterdir() if file.is_file())


def tidy(folder_of_test):
    """Drop one test's databases, and let go of all idle connections."""
    for folder, address in list(_addresses.items()):
        in_postgres(address).close()
        if folder.is_relative_to(folder_of_test):
            _postgres.drop_database(_addresses.pop(folder))


class Rows:
    """All that PostgreSQL holds for a folder just now, apart from some databases."""

    def __init__(self, folder, *but):
        import psycopg

        address = environment(folder)["MANTIS_DATABASE"].replace("//mantis@", "//postgres@")
        self._db = psycopg.connect(address, autocommit=True)
        # So that rows can be put back in any order.
        self._db.execute("SET session_replication_role = replica")
        found = self._db.execute("SELECT schemaname, tablename FROM pg_tables WHERE schemaname ~ '^mantis_'")
        self._databases = {
            f"{schema}.{table}": name
            for schema, table in found.fetchall()
            if (name := schema.removeprefix("mantis_").replace("_", "-")) not in but
        }
        self.by_table = self._read()

    def put_back(self):
        """Gives the names of the databases that had changed."""
        changed = [table for table, rows in self._read().items() if rows != self.by_table[table]]
        for table in changed:
            self._db.execute(f"DELETE FROM {table}")
            self._db.execute(
                f"INSERT INTO {table} SELECT (row::{table}).* FROM unnest(%s::text[]) AS row",
                [self.by_table[table]],
            )
        return {self._databases[table] for table in changed}

    def _read(self):
        each = (
            f"SELECT '{name}', array(SELECT t::text FROM {name} t ORDER BY 1)" for name in self._databases
        )
        return dict(self._db.execute(" UNION ALL ".join(each)).fetchall())

    def __del__(self):
        self._db.close()
