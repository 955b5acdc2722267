"""A durable database that migrates itself, and that several processes can share."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa

from mantis.storage import meters
from mantis.storage.actions import Action, action_under_way
from mantis.storage.folder import StorageError
from mantis.storage.home import MAIN, MIGRATIONS, Home, Store, Transaction
from mantis.words.messages.storage import Storage

# Alembic keeps the running migration in a global.
_ALEMBIC = threading.Lock()
_thread = threading.local()


@contextmanager
def no_waiting() -> Iterator[None]:
    """No transaction may begin on this thread: on a server's event loop, it would hold up every table."""
    _thread.must_not_wait = True
    try:
        yield
    finally:
        _thread.must_not_wait = False


class Database:
    """`<folder>/<name>.sqlite3` or a schema in PostgreSQL, built by the revisions in `migrations/<name>/`.

    An earlier release's databases such as `results-2` share the revisions of the name before the dash.
    A revision's file is named `<revision>_<what it does>.py`, and revisions are numbered from 0001.
    """

    def __init__(self, home: Home, name: str) -> None:
        self.name, self.home = name, home
        self._store = self.home.store(name)
        migrate(self._store, name)

    def reading(self) -> Transaction:
        """One consistent snapshot. SQLite's commits wait for it, so keep it short. Never write inside it."""
        action = self._action()
        return nullcontext(action.db) if action and action.db is not None else self._store.reading()

    def writing(self, club: int | None = None) -> Transaction:
        """One transaction, on the disk when the block ends (or its `Action` does) or else not there at all.

        Writers take turns, in all processes. In PostgreSQL the rooms' don't, nor do those of different clubs.
        """
        action = self._action()
        return action.step(self._writing(club)) if action else self._writing(club)

    def _action(self) -> Action | None:
        if getattr(_thread, "must_not_wait", False):
            raise RuntimeError("a transaction was begun on the event loop: move it into asyncio.to_thread")
        return action_under_way() if self.name == MAIN else None

    @contextmanager
    def _writing(self, club: int | None) -> Iterator[sa.Connection]:
        began = time.perf_counter()
        with self._store.writing(club) as connection:
            yield connection
        meters.commits.labels(self.name).observe(time.perf_counter() - began)

    def close(self) -> None:
        self._store.close()


def revision_of(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    return found


def migrate(
    store: Store, name: str, to: str | None = None, *, called: str | None = None, at_least: bool = False
) -> None:
    """Up to the latest revision, or to that of another database, which is `called` so."""
    revisions = MIGRATIONS / name.partition("-")[0]
    known = sorted(file.name.partition("_")[0] for file in revisions.glob("[0-9]*.py"))
    with store.reading() as connection:
        current = revision_of(connection)
    if not known or not {current, to} <= {None, *known}:
        raise StorageError(Storage.too_new(file=called or store.title))
    to = to or known[-1]
    if current != to and not (at_least and current):
        _run_revisions(store, revisions, to)


def _run_revisions(store: Store, revisions: Path, to: str) -> None:
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.set_main_option("path_separator", "newline")
    config.set_main_option("version_locations", str(revisions).replace("%", "%%"))
    with _ALEMBIC, store.migrating() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, to)
