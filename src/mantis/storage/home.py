"""Where everything is kept: in the data folder, or in the PostgreSQL database that MANTIS_DATABASE names.

It does without SQLAlchemy, so that a start can check a data folder at once.
"""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from mantis.storage.database_file import DATABASES, DatabaseFile, database_files, glance_at_databases
from mantis.storage.folder import StorageError, database_address, write_whole
from mantis.storage.peers import Peers

if TYPE_CHECKING:
    import sqlalchemy as sa
    from filelock import BaseFileLock

    from mantis.storage.postgres.home import PostgresHome

Transaction = AbstractContextManager["sa.Connection"]
OWNER_KEY, COOKIE_NAME = "owner.key", "cookie.name"
NOTES = OWNER_KEY, COOKIE_NAME, "household.salt"
"""Those that a backup holds. The last is in a data folder that has yet to be upgraded."""


class Served(StorageError):
    def __init__(self, home: "Home") -> None:
        super().__init__(f"a Mantis server is using {home}: stop it first")


class Store(Protocol):
    """What holds one `Database`: a file, or a schema."""

    @property
    def title(self) -> str: ...
    def reading(self) -> Transaction: ...
    def writing(self, part: int | None = None) -> Transaction: ...
    def migrating(self) -> Transaction: ...
    def close(self) -> None: ...


class Home(ABC):
    """Databases, and notes such as the owner's key, each by name."""

    @staticmethod
    def of(folder: Path) -> "FolderHome | PostgresHome":
        address = database_address()
        return in_postgres(address) if address else FolderHome(folder)

    @abstractmethod
    def store(self, name: str) -> Store: ...

    @abstractmethod
    def names(self) -> list[str]:
        """Of the databases that have been made."""

    def older_names(self) -> list[str]:
        """Of those that an earlier release kept, and that have yet to be gathered into the main one."""
        return sorted(set(self.names()) - set(DATABASES))

    @abstractmethod
    def drop(self, name: str) -> None:
        """Delete a database with all that it holds, even one that could not be opened."""

    @abstractmethod
    def glance(self) -> None:
        """Refuse now, and quickly, what could not be served."""

    @abstractmethod
    def note(self, name: str) -> str | None: ...

    @abstractmethod
    def set_note(self, name: str, text: str) -> None: ...

    @abstractmethod
    def settle_note(self, name: str, text: str) -> str:
        """The note, which becomes this text only if there was none."""

    @abstractmethod
    def cookie_name(self) -> str:
        """Browsers share cookies between ports, so each home has its own."""

    @abstractmethod
    def excluding_servers(self, job: str) -> AbstractContextManager[object]:
        """No other server does this job until the block ends."""

    def excluding_others(self, job: str) -> AbstractContextManager[object]:
        """Nor does any command."""
        return self.excluding_servers(job)

    @abstractmethod
    def unserved(self) -> AbstractContextManager[object]:
        """For a change that no server would notice. Raises `Served` if one is running."""

    def peers(self) -> Peers | None:
        """A server's link to the others, where there can be any."""
        return None


class FolderHome(Home):
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __str__(self) -> str:
        return str(self.folder)

    def store(self, name: str) -> Store:
        from mantis.storage.sqlite_store import SqliteStore

        return SqliteStore(DatabaseFile(self.folder, name))

    def names(self) -> list[str]:
        return [file.name for file in database_files(self.folder)]

    def drop(self, name: str) -> None:
        DatabaseFile(self.folder, name).drop()

    def glance(self) -> None:
        glance_at_databases(self.folder)

    def note(self, name: str) -> str | None:
        try:
            return (self.folder / name).read_text(encoding="utf-8").strip() or None
        except FileNotFoundError:
            return None

    def set_note(self, name: str, text: str) -> None:
        write_whole(self.folder / name, text + "\n", private=True)

    def settle_note(self, name: str, text: str) -> str:
        if kept := self.note(name):
            return kept
        self.set_note(name, text)
        return text

    def notes(self) -> dict[str, str]:
        """Those that a copy needs."""
        return {COOKIE_NAME: self._first_cookie_name()} | {
            name: text for name in NOTES if (text := self.note(name))
        }

    def cookie_name(self) -> str:
        """It is kept, so that devices stay signed in when the folder moves."""
        # A disk that takes no more must still be read.
        with suppress(StorageError):
            return self.settle_note(COOKIE_NAME, self._first_cookie_name())
        return self._first_cookie_name()

    def _first_cookie_name(self) -> str:
        return f"mantis-{hashlib.sha256(str(self.folder).encode(errors='replace')).hexdigest()[:8]}"

    def server_lock(self) -> "BaseFileLock":
        """A server holds it for as long as it runs. Its own process can take it again."""
        from filelock import FileLock

        return FileLock(self.folder / "server.lock", blocking=False, thread_local=False, is_singleton=True)

    def excluding_others(self, job: str) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(self.folder / f"{job}.lock")

    @contextmanager
    def unserved(self) -> Iterator[None]:
        from filelock import Timeout

        try:
            held = self.server_lock().acquire()
        except Timeout:
            raise Served(self) from None
        with held:
            yield

    def excluding_servers(self, job: str) -> AbstractContextManager[object]:
        # A data folder has only one.
        return nullcontext()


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
