"""A data folder as the home of everything. Without SQLAlchemy, so that a start can check it at once."""

import hashlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from mantis.storage.folder import StorageError, write_whole
from mantis.storage.home import COOKIE_NAME, NOTES, Home, Served, Store
from mantis.storage.sqlite.file import DatabaseFile, database_files


class FolderHome(Home):
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __str__(self) -> str:
        return str(self.folder)

    def store(self, name: str) -> Store:
        from mantis.storage.sqlite.transactions import SqliteStore

        return SqliteStore(DatabaseFile(self.folder, name))

    def names(self) -> list[str]:
        return [file.name for file in database_files(self.folder)]

    def drop(self, name: str) -> None:
        DatabaseFile(self.folder, name).drop()

    def glance(self) -> None:
        """It reads only where each file begins, in a time that does not grow with it."""
        for file in database_files(self.folder):
            with file.held_still():
                pass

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

    def server_lock(self) -> BaseFileLock:
        """A server holds it for as long as it runs. Its own process can take it again."""
        return FileLock(self.folder / "server.lock", blocking=False, thread_local=False, is_singleton=True)

    def excluding_others(self, job: str) -> AbstractContextManager[object]:
        return FileLock(self.folder / f"{job}.lock")

    @contextmanager
    def unserved(self) -> Iterator[None]:
        try:
            held = self.server_lock().acquire()
        except Timeout:
            raise Served(self) from None
        with held:
            yield

    def excluding_servers(self, job: str) -> AbstractContextManager[object]:
        # A data folder has only one.
        return nullcontext()
