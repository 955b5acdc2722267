"""The main database: all that must change together. Only the live tables are kept apart."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from mantis.storage.club_tables import ClubTable, in_club
from mantis.storage.database import Database
from mantis.storage.home import MAIN, Home
from mantis.storage.tables import metadata, numbers


def open_main(home: Home) -> Database:
    if home.older_names():
        from mantis.storage.migrations import gathering

        gathering.gather(home)
    return Database(home, MAIN)


class ClubDatabase:
    """The main database, as one club sees it."""

    def __init__(self, main: Database, club: int, check: Callable[[sa.Connection], None]) -> None:
        """`check` may refuse a transaction that is about to commit."""
        self.main, self._club, self._check = main, club, check

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with self.main.reading() as db, in_club(self._club):
            yield db

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        with self.main.writing(self._club) as db, in_club(self._club):
            yield db
            # The preview of an import has been rolled back.
            if db.in_transaction():
                self._check(db)


def last_number(db: sa.Connection, of: str) -> int:
    return db.scalar(sa.select(numbers.c.last).where(numbers.c.of == of)) or 0


def next_numbers(db: sa.Connection, of: str, count: int = 1) -> range:
    last = last_number(db, of)
    if (
        count
        and not db.execute(numbers.update().where(numbers.c.of == of).values(last=last + count)).rowcount
    ):
        db.execute(numbers.insert().values(of=of, last=count))
    return range(last + 1, last + count + 1)


def empty_club(db: sa.Connection, club: int) -> None:
    with in_club(club):
        for table in reversed(metadata.sorted_tables):
            if isinstance(table, ClubTable):
                db.execute(table.delete())
