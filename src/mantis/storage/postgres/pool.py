"""Connections to PostgreSQL, and what is said when it refuses."""

import logging
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg import errors
from psycopg.pq import TransactionStatus

from mantis.storage import home
from mantis.storage.folder import StorageError
from mantis.storage.postgres import dialect
from mantis.storage.postgres.address import Address
from mantis.words.messages.storage import Postgres, Remedy

WAIT_SECONDS = 5
log = logging.getLogger(__name__)

# A commit must be on the disk, and the locks of a machine that has vanished must come free.
_SETTINGS = """
    SET lock_timeout = {busy}; SET DateStyle = ISO; SET extra_float_digits = 3; SET jit = off;
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
_REMEDIES = {
    errors.DiskFull: Remedy.full,
    errors.LockNotAvailable: Remedy.busy,
    errors.DeadlockDetected: Remedy.busy,
    errors.InsufficientPrivilege: Remedy.rights,
    # A schema that the user may not use looks like none.
    errors.InvalidSchemaName: Remedy.rights,
    errors.ReadOnlySqlTransaction: Remedy.standby,
    errors.ProgramLimitExceeded: Remedy.long_id,
    errors.UndefinedTable: Remedy.lost_other,
}
_ONCE_ANSWERED = {
    "does not match host name": "In MANTIS_DATABASE, call the host by a name that its certificate has",
    "does not support SSL": "Turn on ssl in PostgreSQL, or take sslmode out of MANTIS_DATABASE",
    "root certificate|certificate verify failed": (
        "Add sslrootcert=FILE to MANTIS_DATABASE, with the authority that signed the database's "
        "certificate, and check that neither has expired"
    ),
    "SSL error|certificate|private key": "Check the TLS options in MANTIS_DATABASE",
    "FATAL": "Check MANTIS_DATABASE",
}


class Connector:
    def __init__(self, address: Address) -> None:
        self.address, self._reached, self._failing, self._resting_until = address, False, False, 0.0

    def connect(self) -> psycopg.Connection[Any]:
        """A connection that begins no transaction by itself."""
        began = time.monotonic()
        if began < self._resting_until:
            raise StorageError(Postgres.away())
        try:
            connection = self._configured()
        except (psycopg.Error, UnicodeError) as error:
            message = f"cannot connect to {self.address} {_why_not(str(error))}"
            if not self._reached:
                raise StorageError(message) from None
            # Or each request would wait in turn for a database that does not answer.
            self._resting_until = 2 * time.monotonic() - began
            if not self._failing:
                log.warning("%s", StorageError(message))
            self._failing = True
            # Visitors read this one, and are not told where the database is.
            raise StorageError(Postgres.away()) from None
        self._reached, self._failing = True, False
        return connection

    def _configured(self) -> psycopg.Connection[Any]:
        connection = self._opened()
        try:
            if not self._reached and self._is_shared(connection):
                raise StorageError(
                    f"{self.address} is a transaction pooler, through which servers can't hear of each "
                    "other's moves. Connect to PostgreSQL itself, or set the pooler to session mode"
                )
            if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
                raise StorageError(
                    f"{self.address} is in {encoding}, which cannot hold every name: "
                    "make it with createdb --encoding UTF8 --template template0"
                )
            dialect.allow_any_text(connection)
            connection.execute(_SETTINGS.format(busy=max(1, home.BUSY_SECONDS * 1000)).encode())
        except BaseException:
            connection.close()
            raise
        return connection

    def _opened(self) -> psycopg.Connection[Any]:
        # Nothing is prepared, since the best plan for one club is not the best for another.
        return psycopg.connect(autocommit=True, prepare_threshold=None, **self.address.options)

    def _is_shared(self, connection: psycopg.Connection[Any]) -> bool:
        """Whether its session is lent to others, or changed for another, between transactions."""
        ask = "SELECT pg_backend_pid()"
        first = connection.execute(ask).fetchone()
        if first == (connection.info.backend_pid,):
            return False
        with self._opened() as other, other.transaction():
            return other.execute(ask).fetchone() == first or connection.execute(ask).fetchone() != first


def _why_not(said: str) -> str:
    """A host with several addresses fails once for each, and the one that answered knows best."""
    reasons = [" ".join(line.split()).rpartition(" failed: ")[2] for line in said.splitlines()] or [""]
    for sign, remedy in _ONCE_ANSWERED.items():
        for reason in reasons:
            if re.search(sign, reason):
                return f"({reason}). {remedy}"
    return f"({reasons[0]}). Check MANTIS_DATABASE, and that it is running"


class Pool:
    """At most `size` connections, each opened when first needed."""

    def __init__(self, connector: Connector, size: int) -> None:
        self._engine = sa.create_engine(
            "postgresql+psycopg://",
            creator=connector.connect,
            # Parameters hold decks, which must stay out of errors and logs.
            hide_parameters=True,
            use_native_hstore=False,
            pool_size=size,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            pool_use_lifo=True,
        )

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def transaction(self, begin: str) -> Iterator[sa.Connection]:
        """`begin` is all the SQL that opens it, which is sent at once."""
        committing = False
        try:
            with self._begun(begin) as connection:
                yield connection
                # PostgreSQL would roll it back, and call that a success.
                if _status(connection) is TransactionStatus.INERROR:
                    raise RuntimeError("a transaction went on after one of its statements had failed")
                committing = "READ ONLY" not in begin
                connection.commit()
        except sa.exc.TimeoutError:
            raise StorageError(Postgres.crowded()) from None
        except sa.exc.DBAPIError as error:
            if error.connection_invalidated:
                raise StorageError(Postgres.cut_off() if committing else Postgres.away()) from None
            cause = error.orig
            remedy = _REMEDIES.get(type(cause))  # type: ignore[arg-type]
            if not isinstance(cause, psycopg.Error):
                raise
            # The rest of its message can quote a row.
            reason = cause.diag.message_primary or str(cause)
            if remedy or isinstance(cause, psycopg.OperationalError | psycopg.InternalError):
                raise StorageError(
                    Postgres.refused(reason=reason, why=(remedy or Remedy.its_log)())
                ) from None
            error.args = (f"({type(cause).__name__}) {reason}",)
            raise error from None

    def _begun(self, begin: str, *, again: bool = True) -> sa.Connection:
        connection = self._engine.connect()
        try:
            connection.exec_driver_sql(begin)
        except BaseException as error:
            connection.close()
            # One that waited in the pool through a restart. The pool has now dropped them all.
            if again and isinstance(error, sa.exc.DBAPIError) and error.connection_invalidated:
                return self._begun(begin, again=False)
            raise
        return connection


def _status(connection: sa.Connection) -> TransactionStatus:
    driver: Any = connection.connection.driver_connection
    return TransactionStatus(driver.pgconn.transaction_status)
