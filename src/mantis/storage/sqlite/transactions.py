"""Transactions on a database's file."""

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from mantis.storage.home import Transaction
from mantis.storage.sqlite.file import DatabaseFile
from mantis.words import Kind
from mantis.words.messages.storage import Storage


class SqliteStore:
    def __init__(self, file: DatabaseFile) -> None:
        file.make_if_new()
        self._file, self.title = file, str(file.path)
        # Apart, because a connection that opens while the disk is read-only stays read-only.
        self._readers, self._writers = _engine(file), _engine(file)

    def reading(self) -> Transaction:
        return self._transaction(self._readers, "BEGIN", Storage.cannot_read)

    def writing(self, part: int | None = None) -> Transaction:
        return self._transaction(self._writers, "BEGIN IMMEDIATE", Storage.cannot_save)

    migrating = writing

    def close(self) -> None:
        self._readers.dispose()
        self._writers.dispose()

    @contextmanager
    def _transaction(self, engine: sa.Engine, begin: str, refusal: Kind) -> Iterator[sa.Connection]:
        try:
            with engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except sa.exc.DatabaseError as error:
            if isinstance(error, sa.exc.IntegrityError | sa.exc.ProgrammingError):
                raise
            engine.dispose()
            raise self._file.explain(error.orig or error, refusal) from None


def _engine(file: DatabaseFile) -> sa.Engine:
    return sa.create_engine(
        sa.URL.create("sqlite", database=str(file.path)),
        creator=file.connect,
        # Parameters hold decks, which must stay out of errors and logs.
        hide_parameters=True,
        max_overflow=-1,
    )
