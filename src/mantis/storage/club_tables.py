"""Tables whose rows each belong to one club. A query on one sees only the club that is being looked at."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

from mantis.storage.statements import WHOLE

# It has no default, so a query that forgets its club fails.
_CLUB: ContextVar[int] = ContextVar("club")
_THIS_CLUB = sa.bindparam("this_club", callable_=lambda: _CLUB.get(), type_=WHOLE)


@contextmanager
def in_club(club: int) -> Iterator[None]:
    before = _CLUB.set(club)
    try:
        yield
    finally:
        _CLUB.reset(before)


def this_club() -> int:
    return _CLUB.get()


def club_column(*, key: bool = True) -> sa.Column[int]:
    return sa.Column("club", WHOLE, primary_key=key, nullable=False, default=this_club)


class ClubTable(sa.Table):
    inherit_cache = True

    @cached_property
    def everywhere(self) -> sa.TableClause:
        """All its rows: every club's, and those of an import that is not yet whole."""
        return sa.table(self.name, *(sa.column(each.name, each.type) for each in self.c))


@compiles(sa.Update)
@compiles(sa.Delete)
def _change_only_this_club(change: sa.Update | sa.Delete, compiler: SQLCompiler, **how: Any) -> str:
    if isinstance(change.table, ClubTable):
        change = change.where(change.table.c.club == _THIS_CLUB)
    written: str = getattr(compiler, f"visit_{change.__visit_name__}")(change, **how)
    return written


@compiles(ClubTable)
def _only_this_club(table: ClubTable, compiler: SQLCompiler, **how: Any) -> str:
    """After FROM, `matches` is written as `(SELECT * FROM matches WHERE club = ?) AS matches`."""
    name: str = compiler.visit_table(table, **how)  # type: ignore[no-untyped-call]
    if not how.get("asfrom") or how.get("iscrud"):
        return name
    ours = f"club = {compiler.process(_THIS_CLUB)}"
    # Or SQLite takes a club for a handful of rows, and reads them all in place of using a better index.
    ours = f"likely({ours})" if compiler.dialect.name == "sqlite" else ours
    rows = f"(SELECT * FROM {name} WHERE {ours}{' AND NOT staged' * ('staged' in table.c)})"
    has_alias = getattr(how.get("enclosing_alias"), "element", None) is table
    return rows if has_alias else f"{rows} AS {name}"
