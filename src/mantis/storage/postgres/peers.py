"""Processes hear of each other's commits by NOTIFY, and of each other's ends by an advisory lock."""

import secrets
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any

import psycopg
import sqlalchemy as sa

from mantis.storage.folder import StorageError
from mantis.storage.news import News
from mantis.storage.postgres.pool import Connector
from mantis.storage.postgres.schema import PREFIX

LOOK_SECONDS = 1
# For the rows of a process that came and went between two looks.
SWEEP_SECONDS = 30
# A notification must be under 8,000 bytes.
_CODES_AT_ONCE = 500
_CHANNEL, _LOCKS = "mantis_tables", 6268
_ALIVE = f"""
    SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid = {_LOCKS} AND objsubid = 2
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""
_SWEEP = f"DELETE FROM {PREFIX}rooms.holders WHERE process NOT IN ({_ALIVE}) RETURNING code"
_NOTIFY = f"SELECT pg_notify('{_CHANNEL}', %s)"


class PostgresPeers:
    def __init__(self, connector: Connector) -> None:
        self.process: int | None = None
        self._connector, self._name, self._closed = connector, secrets.token_hex(8), threading.Event()

    def listen(self, tell: Callable[[News], object]) -> None:
        threading.Thread(target=self._keep_listening, args=[tell], name="peers", daemon=True).start()

    def announce(self, db: sa.Connection, codes: Collection[str]) -> None:
        for payload in _payloads(self._name, codes):
            db.exec_driver_sql(_NOTIFY, (payload,))

    def close(self) -> None:
        self._closed.set()

    def _keep_listening(self, tell: Callable[[News], object]) -> None:
        while not self._closed.is_set():
            with suppress(StorageError, psycopg.Error), self._connector.connect() as connection:
                self._listen(connection, tell)
            self.process = None
            self._closed.wait(LOOK_SECONDS)

    def _listen(self, connection: psycopg.Connection[Any], tell: Callable[[News], object]) -> None:
        # A new number each time, since the rows of the last one may be being swept away.
        process = secrets.randbits(31)
        connection.execute(f"SELECT pg_advisory_lock({_LOCKS}, {process}); LISTEN {_CHANNEL}")
        self.process, alive, swept = process, _alive(connection), time.monotonic()
        _sweep(connection)
        tell(News(missed=True, somebody_left=True))
        while not self._closed.is_set():
            for notification in connection.notifies(timeout=LOOK_SECONDS):
                sender, *codes = notification.payload.split(" ")
                if sender != self._name:
                    tell(News(codes))
            before, alive = alive, _alive(connection)
            if before - alive or time.monotonic() - swept >= SWEEP_SECONDS:
                swept = time.monotonic()
                if _sweep(connection) or before - alive:
                    tell(News(somebody_left=True))


def any_server(db: sa.Connection) -> bool:
    return db.exec_driver_sql(_ALIVE).first() is not None


def _alive(connection: psycopg.Connection[Any]) -> set[int]:
    return {process for (process,) in connection.execute(_ALIVE)}


def _sweep(connection: psycopg.Connection[Any]) -> bool:
    """Those that have ended hold no table. Everybody is told, the sweeper included."""
    with connection.transaction():
        connection.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
        codes = {code for (code,) in connection.execute(_SWEEP)}
        for payload in _payloads("", codes):
            connection.execute(_NOTIFY, (payload,))
    return bool(codes)


def _payloads(sender: str, codes: Collection[str]) -> list[str]:
    listed = list(codes)
    return [
        " ".join([sender, *listed[at : at + _CODES_AT_ONCE]]) for at in range(0, len(listed), _CODES_AT_ONCE)
    ]
