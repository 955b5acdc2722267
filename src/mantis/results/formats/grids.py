"""Spreadsheet files as rows of text."""

import csv
import datetime
import io
import itertools
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mantis.core.errors import MantisError
from mantis.results.counts import number_in
from mantis.results.dates import is_date
from mantis.results.formats.reading import TooLarge

MAX_ROWS = 300_000
MAX_COLUMNS = 1000
MAX_CELLS = 5_000_000
MAX_UNPACKED_BYTES = 50_000_000
_SEPARATORS = ",;\t|"
_ROWS_SAMPLED = 60


class Row(NamedTuple):
    number: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Grid(NamedTuple):
    """A sheet without its empty rows."""

    name: str
    rows: list[Row]


class _Budget:
    """Keeps a whole file within the limits, counting the empty cells that a small file can claim."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def filled_rows(self, rows: Iterable[Sequence[object]]) -> list[Row]:
        kept = []
        for number, values in enumerate(rows, 1):
            self._cells += len(values) or 1
            if self._cells > MAX_CELLS:
                raise TooLarge(f"the file has too many cells: the limit is {MAX_CELLS:,}")
            cells = [_text(value) for value in values]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                kept.append(Row(number, cells))
                self._rows += 1
            if self._rows > MAX_ROWS or len(cells) > MAX_COLUMNS:
                raise TooLarge(f"the file is past the limit of {MAX_ROWS:,} rows or {MAX_COLUMNS:,} columns")
        return kept


def from_csv(text: str) -> Grid:
    separator = max(_SEPARATORS, key=lambda each: _fit(text[:20_000], each))
    return Grid("", _Budget().filled_rows(_csv_rows(text, separator)))


def _csv_rows(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text.replace("\0", "") + "\n\0", newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for row in reader:
            # The NUL marks the end; inside a cell, it shows that a stray quote swallowed the later rows.
            if row == ["\0"]:
                return
            if row and row[-1].endswith("\0"):
                raise csv.Error("a quotation mark is never closed")
            yield row
            start = reader.line_num + 1
    except csv.Error as error:
        raise MantisError(f"line {start} is not valid CSV: {error}") from None


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """The right separator sets the most numbers and dates apart. Title rows mislead `csv.Sniffer`."""
    rows = csv.reader(sample.splitlines()[:_ROWS_SAMPLED], delimiter=separator, skipinitialspace=True)
    cells = list(itertools.chain.from_iterable(row for row in rows if len(row) > 2))
    return sum(number_in(cell) is not None or is_date(cell) for cell in cells), len(cells)


def from_xlsx(data: bytes) -> list[Grid]:
    import openpyxl

    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            budget, grids = _Budget(), []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    # Some writers state the size of a sheet wrongly.
                    sheet.reset_dimensions()
                    grids.append(Grid(sheet.title, budget.filled_rows(sheet.iter_rows(values_only=True))))
            return grids
    except MantisError:
        raise
    # openpyxl has no error of its own: a damaged workbook raises whatever its parsers do.
    except Exception as error:
        raise MantisError(f"the workbook is damaged or cut off ({error}): save it again") from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never unpacks more than a member declares.
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise TooLarge(
                f"the workbook is too large: the limit is {MAX_UNPACKED_BYTES // 10**6} MB unpacked"
            )
        if "[Content_Types].xml" not in archive.namelist():
            raise MantisError("this is not an .xlsx workbook: unzip it, or save it as .xlsx or CSV")


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return "" if value is None else str(value).strip()
