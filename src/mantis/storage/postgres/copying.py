"""Copies one database between SQLite and PostgreSQL, when both are at the same revision."""

from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from mantis.storage.statements import WHOLE, AsWritten

_ROWS_AT_ONCE = 2000
_HAS_COUNTERS = "SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'"


def shape_of(sqlite: sa.Connection) -> list[sa.Table]:
    """Its tables, each after those that it refers to."""
    found = sa.MetaData()
    found.reflect(sqlite)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def copy_to_postgres(shape: list[sa.Table], sqlite: sa.Connection, postgres: sa.Connection) -> None:
    given: dict[str, int] = {}
    if sqlite.exec_driver_sql(_HAS_COUNTERS).first():
        given = dict(sqlite.exec_driver_sql("SELECT name, seq FROM sqlite_sequence").all())
    _copy_rows(shape, sqlite, postgres)
    # A number that was ever given out, even to a row that has gone, is not given again.
    for key, sequence in _sequences(shape, postgres):
        if last := max(sqlite.scalar(sa.select(sa.func.max(key))) or 0, given.get(key.table.name, 0)):
            postgres.execute(sa.select(sa.func.setval(sa.text(":sequence"), last)), {"sequence": sequence})
    postgres.exec_driver_sql("ANALYZE " + ", ".join(f'"{table.name}"' for table in shape))


def copy_to_sqlite(shape: list[sa.Table], postgres: sa.Connection, sqlite: sa.Connection) -> None:
    _copy_rows(shape, postgres, sqlite, AsWritten())
    if not sqlite.exec_driver_sql(_HAS_COUNTERS).first():
        return
    for key, sequence in _sequences(shape, postgres):
        last = postgres.exec_driver_sql(f"SELECT last_value FROM {sequence} WHERE is_called").scalar()
        sqlite.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = ?", (key.table.name,))
        sqlite.exec_driver_sql("INSERT INTO sqlite_sequence VALUES (?, ?)", (key.table.name, last or 0))


def _copy_rows(
    shape: list[sa.Table], source: sa.Connection, target: sa.Connection, *order: sa.ColumnElement[int]
) -> None:
    for each in shape:
        table = sa.table(each.name, *map(_for_both, each.c))
        query = sa.select(table).order_by(*order).execution_options(yield_per=_ROWS_AT_ONCE)
        with source.execute(query) as found:
            for rows in found.partitions():
                target.execute(table.insert(), [row._asdict() for row in rows])


def _for_both(column: sa.Column[Any]) -> sa.ColumnClause[Any]:
    return sa.column(column.name, WHOLE if isinstance(column.type, sa.Integer) else column.type.as_generic())


def _sequences(shape: list[sa.Table], postgres: sa.Connection) -> Iterator[tuple[sa.Column[int], str]]:
    for table in shape:
        if len(table.primary_key) == 1:
            [key] = table.primary_key
            if sequence := postgres.scalar(sa.select(sa.func.pg_get_serial_sequence(table.name, key.name))):
                yield key, sequence
