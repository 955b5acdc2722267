"""Where everything is kept: in the data folder, or in the PostgreSQL database that MANTIS_DATABASE names.

It does without SQLAlchemy, so that a start can check a data folder at once.
"""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from mantis.storage.database_file import MAIN, DatabaseFile, database_files, glance_at_databases
from mantis.storage.folder import StorageError, database_address, write_whole
from mantis.storage.peers import Peers
from mantis.words.storage import Storage

if TYPE_CHECKING:
    import sqlalchemy as sa
    from filelock import BaseFileLock

    from mantis.storage.postgres.home import PostgresHome

Transaction = AbstractContextManager["sa.Connection"]
OWNER_KEY, COOKIE_NAME = "owner.key", "cookie.name"
NOTES = OWNER_KEY, COOKIE_NAME, "household.salt"
"""Those that a backup holds. The last is in a data folder that has yet to be upgraded."""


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

    def excluding_older_servers(self) -> AbstractContextManager[object]:
        """For an upgrade that would take databases from under one."""
        return self.excluding_others("upgrading")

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

    def cookie_name(self) -> str:
        """It is kept, so that devices stay signed in when the folder moves."""
        place = hashlib.sha256(str(self.folder).encode(errors="replace")).hexdigest()
        # A disk that takes no more must still be read.
        with suppress(StorageError):
            return self.settle_note(COOKIE_NAME, f"mantis-{place[:8]}")
        return f"mantis-{place[:8]}"

    def server_lock(self) -> "BaseFileLock":
        """A server holds it for as long as it runs. Its own process can take it again."""
        from filelock import FileLock

        return FileLock(self.folder / "server.lock", blocking=False, thread_local=False, is_singleton=True)

    def excluding_others(self, job: str) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(self.folder / f"{job}.lock")

    @contextmanager
    def excluding_older_servers(self) -> Iterator[None]:
        from filelock import Timeout

        with self.excluding_others("upgrading"), ExitStack() as held:
            try:
                if set(self.names()) - {MAIN, "rooms"}:
                    held.enter_context(self.server_lock())
            except Timeout:
                raise StorageError(Storage.older_server(place=str(self))) from None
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
