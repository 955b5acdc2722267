"""The few statements that SQLite and PostgreSQL are asked for differently."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

WHOLE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
"""A whole number of 64 bits."""


def upsert(db: sa.Connection, table: sa.TableClause, *key: str) -> sa.Insert:
    """An insert that replaces the row with the same key."""
    return _upsert(db.dialect.name, table, key)


def insert_if_new(db: sa.Connection, table: sa.TableClause) -> sa.Insert:
    statement: sa.Insert = _insert(db.dialect.name, table).on_conflict_do_nothing()
    return statement


class AsBytes(FunctionElement[bytes]):
    """Text that may be damaged. In SQLite, one row that is not UTF-8 would fail a query for all of them."""

    type, inherit_cache = sa.LargeBinary(), True


class AsWritten(FunctionElement[int]):
    """Orders one table's rows by when they were written. In PostgreSQL, an update counts as a writing."""

    inherit_cache = True


@compiles(AsBytes)
def _as_bytes(element: AsBytes, compiler: SQLCompiler, **options: Any) -> str:
    text = compiler.process(element.clauses, **options)
    return f"CAST({text} AS BLOB)" if compiler.dialect.name == "sqlite" else f"convert_to({text}, 'UTF8')"


@compiles(AsWritten)
def _as_written(_: AsWritten, compiler: SQLCompiler, **options: Any) -> str:
    return "rowid" if compiler.dialect.name == "sqlite" else "age(xmin) DESC, ctid"


@cache
def _upsert(dialect: str, table: sa.TableClause, key: tuple[str, ...]) -> sa.Insert:
    insert = _insert(dialect, table)
    others = {column.name: column for column in insert.excluded if column.name not in key}
    statement: sa.Insert = insert.on_conflict_do_update(index_elements=key, set_=others)
    return statement


def _insert(dialect: str, table: sa.TableClause) -> Any:
    return import_module(f"sqlalchemy.dialects.{dialect}").insert(table)


def insert_many(db: sa.Connection, table: sa.Table, rows: Sequence[tuple[object, ...]]) -> None:
    """Rows hold the driver's own types, in the table's order: converting every value slows an import."""
    if rows:
        marks = ", ".join(["?" if db.dialect.paramstyle == "qmark" else "%s"] * len(table.c))
        db.exec_driver_sql(
            f"INSERT INTO {table.name} ({', '.join(table.c.keys())}) VALUES ({marks})", list(rows)
        )
