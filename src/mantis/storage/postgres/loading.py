"""Loads a data folder or a backup into an empty PostgreSQL database, whole or not at all."""

import sqlite3
from contextlib import ExitStack
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from mantis.storage.backup import snapshots
from mantis.storage.database import migrate, revision_of
from mantis.storage.folder import StorageError
from mantis.storage.home import COOKIE_NAME, NOTES, FolderHome
from mantis.storage.postgres.copying import copy_to_postgres, shape_of
from mantis.storage.postgres.home import PostgresHome
from mantis.storage.postgres.schema import WRITE, Schema, names_in
from mantis.storage.tables import notes

# One transaction would run out of locks, so each schema is built aside, and all are renamed at once.
_ASIDE = "mantisloading_"


def load(folder: Path, home: PostgresHome) -> list[str]:
    """Gives the names of the files that were loaded. The folder is only read."""
    source = FolderHome(folder)
    with ExitStack() as stack:
        _keep_servers_out(folder, stack)
        stack.enter_context(home.excluding_servers("loading"))
        databases = stack.enter_context(snapshots(folder))
        if not databases:
            raise StorageError(f"there is nothing to load in {folder}: name a data folder or a backup")
        with home.pool.transaction(WRITE) as db:
            _refuse_unless_empty(db, home)
        kept = {name: text for name in NOTES if (text := source.note(name))}
        _clear_aside(home)
        try:
            for file, copy in databases.items():
                _build(home, folder / file, copy)
            _build_keys(home, kept | {COOKIE_NAME: source.cookie_name()})
            _put_in_place(home)
        finally:
            _clear_aside(home)
    return [*sorted(databases), *kept]


def _keep_servers_out(folder: Path, stack: ExitStack) -> None:
    if not (folder / "server.lock").exists():
        return
    try:
        stack.enter_context(FileLock(folder / "server.lock", blocking=False))
    except Timeout:
        raise StorageError(
            f"a Mantis server is using {folder}: stop it first, or what it saves next would be left behind"
        ) from None
    except OSError:
        # No server can use a folder that is read-only.
        return


def _refuse_unless_empty(db: sa.Connection, home: PostgresHome) -> None:
    """A command that only looked leaves tables with no rows, which don't count."""
    for name in names_in(db):
        db.exec_driver_sql(home.store(name).enter)
        for table in set(sa.inspect(db).get_table_names()) - {"alembic_version"}:
            if db.exec_driver_sql(f'SELECT 1 FROM "{table}" LIMIT 1').first():
                raise StorageError(
                    f"{home.address} is not empty: it already has Mantis's {name}. Nothing was changed. "
                    "Make a new database, and load it before starting a server on it"
                )


def _build(home: PostgresHome, file: Path, copy: sqlite3.Connection) -> None:
    schema = Schema(home.pool, file.stem, prefix=_ASIDE)
    with sa.create_engine("sqlite://", creator=lambda: copy, poolclass=sa.StaticPool).connect() as sqlite:
        if revision := revision_of(sqlite):
            migrate(schema, file.stem, revision, called=str(file))
            with schema.writing() as postgres:
                copy_to_postgres(shape_of(sqlite), sqlite, postgres)
    migrate(schema, file.stem)


def _build_keys(home: PostgresHome, kept: dict[str, str]) -> None:
    schema = Schema(home.pool, "keys", prefix=_ASIDE)
    migrate(schema, "keys")
    with schema.writing() as db:
        db.execute(notes.insert(), [{"name": name, "text": text} for name, text in kept.items()])


def _put_in_place(home: PostgresHome) -> None:
    with home.pool.transaction(WRITE) as db:
        blank = [home.store(name) for name in names_in(db)]
        for schema in blank:
            db.exec_driver_sql(schema.lock)
        _refuse_unless_empty(db, home)
        for schema in blank:
            db.exec_driver_sql(f'DROP SCHEMA "{schema.title}" CASCADE')
        for name in names_in(db, _ASIDE):
            aside = Schema(home.pool, name, prefix=_ASIDE)
            db.exec_driver_sql(f'ALTER SCHEMA "{aside.title}" RENAME TO "{home.store(name).title}"')


def _clear_aside(home: PostgresHome) -> None:
    with home.pool.transaction(WRITE) as db:
        left = names_in(db, _ASIDE)
    for name in left:
        Schema(home.pool, name, prefix=_ASIDE).drop()
