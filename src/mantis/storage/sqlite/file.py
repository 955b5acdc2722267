"""A database's file: making it, knowing when it has been lost, and saying why SQLite refused it.

It does without SQLAlchemy, so that a start can check the files at once.
"""

import json
import os
import re
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from mantis.storage import home
from mantis.storage.folder import StorageError, remedy, sync_folder
from mantis.storage.home import MAIN, MIGRATIONS
from mantis.words import Kind, Line
from mantis.words.messages.storage import Remedy, Storage

_FILE_NAME = re.compile(r"(?P<name>(?P<kind>[a-z]+)(-[0-9]+)?)\.sqlite3(-journal|-made)?")
_SMALLEST_BYTES = 512
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_JSON_COLUMNS = ("record", "state")
_LOSSES = {"rooms": Remedy.lost_tables, MAIN: Remedy.lost_results, "results": Remedy.lost_results}
_REMEDIES = {
    sqlite3.SQLITE_FULL: Remedy.full,
    sqlite3.SQLITE_READONLY: Remedy.read_only,
    sqlite3.SQLITE_PERM: Remedy.read_only,
    sqlite3.SQLITE_BUSY: Remedy.busy,
    sqlite3.SQLITE_LOCKED: Remedy.busy,
}


class DatabaseFile:
    """`<folder>/<name>.sqlite3`. It is never empty, and leaves a mark beside it, so its loss shows."""

    def __init__(self, folder: Path, name: str) -> None:
        self.name, self.path = name, folder / f"{name}.sqlite3"
        self.kind = name.partition("-")[0]
        self._journal = folder / f"{name}.sqlite3-journal"
        self.mark = folder / f"{name}.sqlite3-made"

    def was_made(self) -> bool:
        # Release 1.0.0 left no mark but the journal.
        return self.mark.exists() or self._journal.exists() or self.path.exists() or self.path.is_symlink()

    def make_if_new(self) -> None:
        if not self.was_made():
            with self.explained(Storage.cannot_save):
                self._make()
        if not self.mark.exists():
            # A disk that takes no more must still be read.
            with suppress(OSError):
                self.mark.touch()

    def drop(self) -> None:
        """The mark goes first, or a stop halfway would look like a loss."""
        with self.explained(Storage.cannot_save):
            for path in (self.mark, self._journal, self.path):
                path.unlink(missing_ok=True)

    def connect(self) -> sqlite3.Connection:
        # SQLite would take a missing or empty file for a new database, and discard its journal.
        self._refuse_if_lost()
        # One that was dropped would come back empty, and look like a loss.
        if not self.path.exists():
            raise StorageError(Storage.missing(file=self.path.name, why=Remedy.lost_other()))
        connection = sqlite3.connect(
            self.path, home.BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            _configure(connection)
        except BaseException as error:
            connection.close()
            # SQLite's complaint can quote the damage.
            if isinstance(error, UnicodeDecodeError):
                raise self._lost(Storage.garbled) from None
            raise
        return connection

    @contextmanager
    def held_still(self) -> Iterator[sqlite3.Connection]:
        """Nobody can commit until the block ends, or the connection is closed."""
        with self.explained(Storage.cannot_read), closing(self.connect()) as connection:
            connection.execute("BEGIN")
            connection.execute("SELECT count(*) FROM sqlite_master")
            yield connection

    @contextmanager
    def explained(self, refusal: Kind) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, OSError) as error:
            raise self.explain(error, refusal) from None

    def explain(self, error: BaseException, refusal: Kind) -> StorageError:
        self._refuse_if_lost()
        if _code(error) in _DAMAGE:
            return self._lost(Storage.damaged, reason=str(error))
        # Python's own complaint about text that is not UTF-8. It quotes the text, which may be a deck.
        if isinstance(error, sqlite3.OperationalError) and not _code(error):
            return self._lost(Storage.garbled)
        reason, why = reason_and_remedy(error, self.path.parent, self.path.name)
        return StorageError(refusal(file=self.path.name, reason=reason, why=why))

    def check(self, copy: sqlite3.Connection) -> None:
        """Read all of a copy. SQLite checks the structure, but not what is stored in it."""
        with self.explained(Storage.cannot_read):
            (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise self._lost(Storage.damaged, reason=verdict.splitlines()[-1])
            try:
                _read_everything(copy)
            except ValueError:
                raise self._lost(Storage.garbled) from None

    def _refuse_if_lost(self) -> None:
        if not self.was_made():
            return
        if not self.path.exists():
            raise self._lost(Storage.missing) from None
        if self.path.stat().st_size < _SMALLEST_BYTES:
            raise self._lost(Storage.emptied) from None

    def _lost(self, how: Kind, **facts: object) -> StorageError:
        why = _LOSSES.get(self.kind, Remedy.lost_other)
        return StorageError(how(file=self.path.name, why=why(file=self.path.name), **facts))

    def _make(self) -> None:
        # Made aside, so that a start that is killed leaves no empty file to be taken for a loss.
        draft = self.path.with_name(f"new-{self.path.name}")
        with FileLock(self.path.with_name("databases.lock")):
            if self.was_made():
                return
            draft.unlink(missing_ok=True)
            with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
                connection.executescript("PRAGMA journal_mode=OFF; PRAGMA fullfsync=ON; VACUUM")
            draft.replace(self.path)
            sync_folder(self.path.parent)


def database_files(folder: Path) -> list[DatabaseFile]:
    """Those that this folder has, or once had. The tables come last."""
    kinds = {each.name for each in MIGRATIONS.iterdir()}
    found = (_FILE_NAME.fullmatch(path.name) for path in folder.glob("*.sqlite3*"))
    names = {each["name"] for each in found if each and each["kind"] in kinds}
    return [DatabaseFile(folder, name) for name in sorted(names, key=lambda name: (name == "rooms", name))]


def reason_and_remedy(error: BaseException, folder: Path, name: str = "") -> tuple[str, Line]:
    if isinstance(error, OSError):
        return error.strerror or str(error), remedy(error)
    if known := _REMEDIES.get(_code(error)):
        return str(error), known()
    # SQLite keeps the system's reason to itself, so ask again. Closing the database's own file would
    # drop this process's locks on it.
    try:
        with tempfile.TemporaryFile(dir=folder) as trial:
            trial.write(bytes(4096))
    except OSError as cause:
        return reason_and_remedy(cause, folder)
    if _code(error) != sqlite3.SQLITE_CANTOPEN:
        return str(error), Remedy.unknown()
    # With every file permitted, what was lacking was a descriptor, and one has since come free.
    files = (folder / f"{name}{ending}" for ending in ("", "-journal"))
    permitted = name and all(_is_usable(each) for each in files if each.exists())
    return str(error), (Remedy.too_many_files if permitted else Remedy.read_only)()


def _is_usable(path: Path) -> bool:
    return path.is_file() and os.access(path, os.R_OK | os.W_OK)


def _read_everything(connection: sqlite3.Connection) -> None:
    for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        rows = connection.execute(f"SELECT * FROM [{table}]")
        documents = [index for index, column in enumerate(rows.description) if column[0] in _JSON_COLUMNS]
        for row in rows:
            for index in documents:
                json.loads(row[index] or "null")


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _configure(connection: sqlite3.Connection) -> None:
    # Not WAL: its index is mapped into memory, and on a disk that turns read-only, touching it is a SIGBUS.
    connection.execute("PRAGMA journal_mode=TRUNCATE")
    # A long transaction then locks readers out only while it commits.
    connection.execute("PRAGMA cache_spill=OFF")
    # Anything less can lose commits when the power fails.
    connection.execute("PRAGMA synchronous=FULL")
    # Without this, so can macOS.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA foreign_keys=ON")
    # Or the name of somebody who was forgotten would stay in the file's free space.
    connection.execute("PRAGMA secure_delete=ON")
