"""A sheet's header, and the rows of results under it."""

import bisect
import hashlib
import itertools
from collections import Counter
from collections.abc import Callable

from mantis.core.errors import MantisError, quoted
from mantis.core.names import name_key
from mantis.results.counts import number_in
from mantis.results.date_parsing import is_date
from mantis.transfer.formats.cells import LOST, MARKS, is_absent
from mantis.transfer.formats.grids import HEADER_ROWS, Grid, Row, letters, within_limits
from mantis.transfer.formats.roles import Role, hint, words_in
from mantis.words import Line
from mantis.words.messages.importing import File, Where

SAMPLE = 200
_TOTALS = {"total", "totals", "sum", "average", "summe", "gesamt", "totale", "totaal"}


class NoHeader(MantisError):
    """A sheet that holds something other than results."""


class Sheet:
    def __init__(self, grid: Grid) -> None:
        self.name = grid.name
        self.called = Where.sheet(sheet=quoted(grid.name)) if grid.name else Where.file()
        rows = within_limits(grid.rows)
        turned = [row for row in _turned(rows) if row.number - 1 not in grid.hidden_columns]
        self.turned, rows = bool(turned), turned or rows
        self.hidden = () if turned else grid.hidden_columns
        top = itertools.zip_longest(rows[:HEADER_ROWS], rows[1 : HEADER_ROWS + 1], fillvalue=Row(0, []))
        self.header, below = max(top, key=lambda pair: _header_likeness(*pair))
        if not any(_header_likeness(self.header, below)):
            raise NoHeader(File.no_header(sheet=self.called))
        under = [row for row in rows if row.number > self.header.number]
        later = [row for row, below in itertools.pairwise(under) if _names_players(row, below)]
        self.headers = [self.header, *later]
        """Another night's players may be written over the same columns."""
        used = {row.number for row in self.headers}
        self.rows = [row for row in under if row.number not in used and self._is_result(row)]
        used.update(row.number for row in self.rows)
        self.other_rows = [row.number for row in rows if row.number not in used and self._is_filled(row)]
        self.columns = range(max(len(row.cells) for row in (self.header, *self.rows)))
        self.values = [self._values(column) for column in self.columns]
        """Each column's first cells that hold anything."""
        self.labels = self._labels()
        self.digests = [
            hashlib.sha256(ascii(name_key(each)).encode()).hexdigest()[:8] for each in self.labels
        ]

    def mostly(self, column: int, fits: Callable[[str], object]) -> bool:
        values = self.values[column]
        return bool(values) and 2 * sum(bool(fits(value)) for value in values) >= len(values)

    def header_over(self, row: Row) -> Row:
        return self.headers[bisect.bisect(self.headers, row) - 1]

    def words(self, column: int) -> list[str]:
        return words_in(self.header.at(column))

    def where(self, first: int, last: int) -> Line:
        kind = Where.column if self.turned else Where.row if first == last else Where.rows
        place = kind(number=first, last=last)
        return Where.in_sheet(sheet=quoted(self.name), place=place, number=first) if self.name else place

    def _values(self, column: int) -> list[str]:
        cells = (row.cells[column] for row in self.rows if column < len(row.cells))
        return list(itertools.islice((cell for cell in cells if cell and not is_absent(cell)), SAMPLE))

    def _labels(self) -> list[str]:
        """What people call each column: its heading, and its letter where that is needed."""
        titles = [" ".join(self.header.at(column).split()) for column in self.columns]
        times = Counter(map(name_key, titles))
        return [
            title if title and times[name_key(title)] == 1 else f"{title} ({letters(column)})".lstrip()
            for column, title in enumerate(titles)
        ]

    def _is_filled(self, row: Row) -> bool:
        """Not a line of dashes, or the header repeated."""
        return row.cells != self.header.cells and not all(map(is_absent, row.cells))

    def _is_result(self, row: Row) -> bool:
        cells = [cell for cell in row.cells if not is_absent(cell)]
        if not cells or row.cells == self.header.cells:
            return False
        # A footnote, or a heading between game nights. Under a column of names, it is somebody with no count.
        is_remark = len(cells) == 1 and number_in(cells[0]) is None
        if is_remark and hint(self.header.at(row.cells.index(cells[0]))) is not Role.NAME:
            return is_date(cells[0])
        return cells[0].lower().rstrip(":") not in _TOTALS or any(map(is_date, cells))


def _turned(rows: list[Row]) -> list[Row]:
    """A sheet with the dates along the top and the players down the side, turned the usual way up."""
    dated = [number for number, row in enumerate(rows[:HEADER_ROWS]) if any(map(is_date, row.cells))]
    if len(dated) != 1 or len(rows) > HEADER_ROWS:
        return []
    top, *players = rows[dated[0] :]
    side = next(column for column, cell in enumerate(top.cells) if is_date(cell)) - 1
    if side < 0 or len(players) < 2 or not all(is_date(cell) for cell in top.cells[side + 1 :] if cell):
        return []
    # A date in a title is followed by a header, not by counts.
    if not all(number_in(cell) is not None or is_absent(cell) for cell in players[0].cells[side + 1 :]):
        return []
    width = max(len(row.cells) for row in (top, *players))
    return [Row(column + 1, [row.at(column) for row in (top, *players)]) for column in range(side, width)]


def _names_players(row: Row, below: Row) -> bool:
    """Whether it holds only words, of which two or more stand over counts."""
    if any(number_in(cell) is not None or is_date(cell) for cell in row.cells):
        return False
    over = {cell for cell, under in zip(row.cells, below.cells, strict=False) if number_in(under) is not None}
    return sum(not (is_absent(cell) or hint(cell) or cell.lower() in MARKS | LOST) for cell in over) > 1


def _header_likeness(row: Row, below: Row) -> tuple[bool, int, bool]:
    cells = [cell for cell in row.cells if cell]
    labels = [cell for cell in cells if number_in(cell) is None]
    if len(labels) < 2 or 2 * len(labels) <= len(cells) or any(map(is_date, cells)):
        return False, 0, False
    hints = set(map(hint, labels))
    known = (Role.DATE in hints and len(labels) > 2) or {Role.NAME, Role.SCORE} <= hints
    heads_results = any(is_date(cell) or number_in(cell) is not None for cell in below.cells)
    return known, len(labels), heads_results
