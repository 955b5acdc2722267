"""Transactions on the schema that holds one database."""

import hashlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

import sqlalchemy as sa

from mantis.storage import home
from mantis.storage.folder import StorageError
from mantis.storage.home import Transaction
from mantis.storage.postgres.pool import Pool
from mantis.words.messages.storage import Postgres

PREFIX = "mantis_"
SNAPSHOT = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
# Each statement must see what the lock's last holder wrote, whatever the database's own default.
WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"

_queues: "WeakValueDictionary[tuple[Pool, str], threading.Semaphore]" = WeakValueDictionary()
_finding_queue = threading.Lock()


class Schema:
    """`main` is `mantis_main`. A transaction sees no other schema's tables."""

    def __init__(self, pool: Pool, name: str, *, prefix: str = PREFIX, in_turn: bool = True) -> None:
        self._pool, self._in_turn = pool, in_turn
        self.title = prefix + name.replace("-", "_")
        self.enter = f'SET LOCAL search_path = "{self.title}"'
        self.lock = _lock(self.title)
        self.dropping = f'DROP SCHEMA IF EXISTS "{self.title}" CASCADE'

    def renaming(self, to: "Schema") -> str:
        return f'ALTER SCHEMA "{self.title}" RENAME TO "{to.title}"'

    def reading(self) -> Transaction:
        return self._pool.transaction(f"{SNAPSHOT}; {self.enter}")

    def writing(self, part: int | None = None) -> Transaction:
        """Those who each write to another part go side by side, and all wait for one who writes to any."""
        if not self._in_turn:
            return self._pool.transaction(f"{WRITE}; {self.enter}")
        if part is None:
            return self._alone()
        return locked(self._pool, f"{self.title} {part}", f"{_lock(self.title, '_shared')}; {self.enter}")

    @contextmanager
    def migrating(self) -> Iterator[sa.Connection]:
        with self._alone() as db:
            if not db.scalar(sa.text("SELECT 1 FROM pg_namespace WHERE nspname = :n"), {"n": self.title}):
                db.exec_driver_sql(f'CREATE SCHEMA "{self.title}"')
            yield db

    def close(self) -> None:
        """The connections are the whole process's."""

    def drop(self) -> None:
        with self._alone() as db:
            db.exec_driver_sql(self.dropping)

    def _alone(self) -> Transaction:
        return locked(self._pool, self.title, self.enter)


@contextmanager
def locked(pool: Pool, name: str, then: str = "") -> Iterator[sa.Connection]:
    """A transaction that waits for any other of that name, in any process."""
    # Threads queue here first, so that those who wait for one club's import don't use up the pool.
    with _finding_queue:
        queue = _queues.setdefault((pool, name), threading.Semaphore())
    if not queue.acquire(timeout=home.BUSY_SECONDS):
        raise StorageError(Postgres.crowded())
    try:
        with pool.transaction(f"{WRITE}; {_lock(name)}; {then}") as db:
            yield db
    finally:
        queue.release()


def _lock(name: str, how: str = "") -> str:
    number = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8]) >> 1
    return f"SELECT pg_advisory_xact_lock{how}({number})"


def names_in(db: sa.Connection) -> list[str]:
    """Of the databases. An earlier release's `results-2` is `mantis_results_2`."""
    query = sa.text("SELECT nspname FROM pg_namespace WHERE nspname ~ :form ORDER BY 1")
    found = db.scalars(query, {"form": f"^{PREFIX}[a-z]+(_[0-9]+)?$"})
    return [title.removeprefix(PREFIX).replace("_", "-") for title in found]
