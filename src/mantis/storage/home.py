"""What a place that keeps everything must do. It is a data folder, or a PostgreSQL database."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from mantis.storage.folder import StorageError
from mantis.storage.peers import Peers

if TYPE_CHECKING:
    import sqlalchemy as sa

Transaction = AbstractContextManager["sa.Connection"]
MAIN = "main"
DATABASES = MAIN, "rooms"
BUSY_SECONDS = 30
MIGRATIONS = Path(__file__).parent / "migrations"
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
