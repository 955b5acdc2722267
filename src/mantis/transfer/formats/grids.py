"""Spreadsheet files as rows of text."""

import csv
import itertools
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple, TextIO

from mantis.core.errors import MantisError
from mantis.results.counts import number_in
from mantis.results.date_parsing import is_date
from mantis.transfer.formats.reading import EXPORT_MARK, HEAD_BYTES, TooLarge
from mantis.words.messages.importing import File, Limit

MAX_ROWS = 300_000
MAX_COLUMNS = 1000
MAX_CELLS = 5_000_000
HEADER_ROWS = 30
_SEPARATORS = ",;\t|"
_ROWS_SAMPLED = 60


class Row(NamedTuple):
    number: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    name: str
    rows: Iterable[Row]
    """Those that hold anything."""
    hidden: bool = False
    hidden_columns: Collection[int] = ()


def filled(rows: Iterable[list[str]]) -> Iterator[Row]:
    for number, values in enumerate(rows, 1):
        cells = [value.strip() for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(number, cells)


def within_limits(rows: Iterable[Row]) -> list[Row]:
    kept, cells = [], 0
    for row in rows:
        kept.append(row)
        cells += len(row.cells)
        check_extent(cells, len(kept), len(row.cells))
    return kept


def check_extent(cells: int, rows: int = 0, columns: int = 0) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        limits = {"rows": Limit.rows(count=MAX_ROWS), "columns": Limit.columns(count=MAX_COLUMNS)}
        raise TooLarge(File.too_long_or_wide(**limits))
    if cells > MAX_CELLS:
        raise TooLarge(File.too_many_cells(limit=MAX_CELLS))


def letters(column: int) -> str:
    """A column's name in a spreadsheet."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def from_csv(text: TextIO) -> Grid:
    sample = text.read(HEAD_BYTES)
    text.seek(0)
    return Grid("", filled(_csv_rows(text, max(_SEPARATORS, key=lambda each: _fit(sample, each)))))


def _csv_rows(text: TextIO, separator: str) -> Iterator[list[str]]:
    lines = itertools.chain((line.replace("\0", "") for line in text), ["\0"])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for row in reader:
            # The NUL marks the end; inside a cell, it shows that a stray quote swallowed the later rows.
            if row == ["\0"]:
                return
            if row and row[-1].endswith("\0"):
                raise MantisError(File.open_quote(line=start))
            yield row
            start = reader.line_num + 1
    except csv.Error:
        raise MantisError(File.bad_csv(line=start)) from None


def _fit(sample: str, separator: str) -> tuple[bool, int, int]:
    """The right separator sets the most dates, then numbers, apart. Title rows mislead `csv.Sniffer`."""
    rows = csv.reader(sample.splitlines()[:_ROWS_SAMPLED], delimiter=separator, skipinitialspace=True)
    cells = list(itertools.chain.from_iterable(row for row in rows if len(row) > 1))
    is_export = any(cell.startswith(EXPORT_MARK) for cell in cells)
    return (
        is_export,
        sum(map(is_date, cells)),
        len(cells) + sum(number_in(cell) is not None for cell in cells),
    )
