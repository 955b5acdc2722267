"""Writes all results out, in a form that an import reads back."""

from collections.abc import Iterator

import sqlalchemy as sa

from mantis.core.errors import MantisError, quoted
from mantis.results import history, players, tables
from mantis.results.formats import own
from mantis.results.history import Provenance
from mantis.results.ledger import Ledger
from mantis.results.players import Player
from mantis.results.result import Result


def export(ledger: Ledger, form: str, *, as_file: bool = False) -> bytes:
    """`csv` is for spreadsheets. `json` also holds deleted matches and former names."""
    with ledger.database.reading() as db:
        if form == "csv":
            # Without the byte-order mark, Excel takes a file for Western European text.
            return own.write_csv(_matches(db, ~tables.matches.c.deleted)).encode(
                "utf-8-sig" if as_file else "utf-8"
            )
        if form == "json":
            everyone = [Player(*row) for row in db.execute(tables.players.select())]
            former = {each.name: names for each in everyone if (names := players.former_names(db, each))}
            return own.write_json(_matches(db), dict(sorted(former.items()))).encode()
    raise MantisError(f"unknown format {quoted(form)}: choose csv or json")


def _matches(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> Iterator[tuple[Result, Provenance]]:
    kept = history.provenances(db, with_records=True)
    return ((match.result, kept[match.id]) for match in history.read(db, *conditions))
