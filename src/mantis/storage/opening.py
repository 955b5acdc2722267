"""Where everything is kept: in the data folder, or in the PostgreSQL database that MANTIS_DATABASE names."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from mantis.storage.folder import StorageError, database_address
from mantis.storage.sqlite.home import FolderHome

if TYPE_CHECKING:
    from mantis.storage.postgres.home import PostgresHome


def home_of(folder: Path) -> "FolderHome | PostgresHome":
    address = database_address()
    return in_postgres(address) if address else FolderHome(folder)


def in_postgres(address: str) -> "PostgresHome":
    try:
        from mantis.storage.postgres.home import home_at
    except ImportError:
        if find_spec("psycopg") and find_spec("psycopg_binary"):
            raise
        raise StorageError(
            "MANTIS_DATABASE is set, but PostgreSQL's driver is not installed. Install Mantis with its "
            "postgres extra: in its folder, run .venv/bin/pip install -c constraints.txt -e '.[postgres]'"
        ) from None
    return home_at(address)
