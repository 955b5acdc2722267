"""One PostgreSQL database as the home of everything. A process has one of these, and so one set of pools."""

import atexit
import secrets
from contextlib import AbstractContextManager, nullcontext
from functools import cache, cached_property

import sqlalchemy as sa

from mantis.storage.database import Database
from mantis.storage.home import COOKIE_NAME, Home, Served
from mantis.storage.main import open_main
from mantis.storage.postgres.address import Address
from mantis.storage.postgres.peers import PostgresPeers, any_server
from mantis.storage.postgres.pool import Connector, Pool
from mantis.storage.postgres.schema import SNAPSHOT, Schema, locked, names_in
from mantis.storage.statements import insert_if_new, upsert
from mantis.storage.tables import notes


class PostgresHome(Home):
    def __init__(self, address: Address) -> None:
        self.address, self.connector = address, Connector(address)
        self.pool = Pool(self.connector, 10)
        # Apart, so that no import keeps a move waiting, and no lock starves the work that it guards.
        self._rooms_pool, self._locks_pool = Pool(self.connector, 3), Pool(self.connector, 3)

    def __str__(self) -> str:
        return str(self.address)

    def close(self) -> None:
        for pool in (self.pool, self._rooms_pool, self._locks_pool):
            pool.close()

    def store(self, name: str) -> Schema:
        return Schema(self._rooms_pool, name, in_turn=False) if name == "rooms" else Schema(self.pool, name)

    def names(self) -> list[str]:
        with self.pool.transaction(SNAPSHOT) as db:
            return names_in(db)

    def drop(self, name: str) -> None:
        self.store(name).drop()

    def glance(self) -> None:
        self.cookie_name()

    def note(self, name: str) -> str | None:
        with self._main.reading() as db:
            return _note(db, name)

    def set_note(self, name: str, text: str) -> None:
        with self._main.writing() as db:
            db.execute(upsert(db, notes, "name"), {"name": name, "text": text})

    def settle_note(self, name: str, text: str) -> str:
        if kept := self.note(name):
            return kept
        with self._main.writing() as db:
            db.execute(insert_if_new(db, notes), {"name": name, "text": text})
            return _note(db, name) or text

    def cookie_name(self) -> str:
        return self.settle_note(COOKIE_NAME, f"mantis-{secrets.token_hex(4)}")

    def excluding_servers(self, job: str) -> AbstractContextManager[object]:
        return locked(self._locks_pool, f"mantis job {job}")

    def unserved(self) -> AbstractContextManager[object]:
        with self.pool.transaction(SNAPSHOT) as db:
            if any_server(db):
                raise Served(self)
        return nullcontext()

    def peers(self) -> PostgresPeers:
        return PostgresPeers(self.connector)

    @cached_property
    def _main(self) -> Database:
        return open_main(self)


@cache
def home_at(address: str) -> PostgresHome:
    home = PostgresHome(Address(address))
    atexit.register(home.close)
    return home


def _note(db: sa.Connection, name: str) -> str | None:
    found: str | None = db.scalar(sa.select(notes.c.text).where(notes.c.name == name))
    return found
