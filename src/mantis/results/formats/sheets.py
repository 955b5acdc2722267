"""Spreadsheets of results, with a column for each player or a row for each."""

import datetime
import itertools
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from mantis.core.errors import MantisError, quoted
from mantis.core.names import name_key
from mantis.results.counts import number_in, read_count, read_goal
from mantis.results.dates import Calendar, is_date
from mantis.results.formats import logged, own
from mantis.results.formats.columns import ABSENT, MARKS, Columns, NoResults
from mantis.results.formats.grids import Grid, Row
from mantis.results.formats.headings import Heading, player_in
from mantis.results.formats.reading import Entry, Options, Reading, check_count
from mantis.results.result import Kind, Seat, listed

_GUEST = re.compile(r"(?:guest|anonymous(?:player)?)\d*")
_NAME_BREAK = re.compile(r"[,;&/+]|\band\b")
_NOT_WON = {"0", "0.0", "n", "no", "false", "l", "lost", "loss", "nein", "non", "falsch"}
_SHARED = {"tie", "tied", "draw", "shared"}


def read(grids: Sequence[Grid], options: Options) -> Reading:
    reading = Reading("spreadsheet")
    sheets, refusals = [], []
    for grid in grids:
        try:
            sheets.append(_sheet(grid, options))
        except NoResults as error:
            if grid.rows:
                refusals.append(f"{f'sheet {quoted(grid.name)}' if grid.name else 'the file'} {error}")
    if not sheets:
        raise MantisError("; ".join(refusals[:3]) or "the file is empty")
    reading.notes += [f"Left out, since {refusal}." for refusal in refusals]
    dates = (row.at(sheet.columns.date) for sheet in sheets for row in sheet.columns.rows)
    calendar = Calendar(dates, options.day_first)
    for sheet in sheets:
        sheet.read_into(reading, calendar)
    return reading


def _sheet(grid: Grid, options: Options) -> "_Sheet":
    columns = Columns(grid)
    if columns.date is None and options.date is None:
        raise NoResults(
            f"has no dates under {columns.describe()}: add a date column, or give one with --date"
        )
    if own.is_export(columns):
        return _Export(grid.name, columns, options)
    row_a_player = (
        len(columns.all(Heading.PLAYER)) == 1
        and not options.players
        and (columns.all(Heading.SCORE) or (columns.all(Heading.WINNER) and not columns.players(())))
    )
    return (_RowAPlayer if row_a_player else _RowAMatch)(grid.name, columns, options)


class _Sheet(ABC):
    def __init__(self, name: str, columns: Columns, options: Options) -> None:
        self.columns, self._options = columns, options
        self._unit = "column" if columns.turned else "row"
        self._prefix = f"sheet {quoted(name)}, " if name else ""
        self._winner = columns.first(Heading.WINNER)
        self._notes: list[str] = []
        # A "game" column either numbers the matches or, in a log of all games, names the game.
        self._titles = next((each for each in columns.all(Heading.MATCH) if self._names_games(each)), None)

    def read_into(self, reading: Reading, calendar: Calendar) -> None:
        reading.notes += self._notes
        matches, other_games = list(self._matches()), 0
        check_count(len(matches))
        for date, rows in matches:
            title = _first(rows, self._titles)
            if title and name_key(title) != "mantis":
                other_games += 1
                continue
            first, last = rows[0].number, rows[-1].number
            where = self._prefix + (f"{self._unit} {first}" if first == last else f"rows {first}-{last}")
            with reading.attempt(where):
                reading.entries.append(self._entry(where, self._played_on(date, calendar), rows))
        logged.note_other_games(reading, other_games)

    @abstractmethod
    def _matches(self) -> Iterator[tuple[str, list[Row]]]:
        """Each match's date as written, and its rows."""

    @abstractmethod
    def _seats(self, rows: Sequence[Row]) -> list[Seat]:
        """One match's seats."""

    def _entry(self, where: str, played_on: datetime.date, rows: Sequence[Row]) -> Entry:
        rules = name_key(_first(rows, self.columns.first(Heading.RULES))) or self._options.rules
        goal = read_goal(_first(rows, self.columns.first(Heading.GOAL)))
        return Entry(where, played_on, self._seats(rows), rules, self._options.goal if goal is None else goal)

    def _names_games(self, column: int) -> bool:
        return any(name_key(title) == "mantis" for title in set(self.columns.values(column)))

    def _played_on(self, date: str, calendar: Calendar) -> datetime.date:
        if date:
            return calendar.read(date)
        if self._options.date is None:
            raise MantisError("it has no date: use --fill-down for the date above, or give one with --date")
        return self._options.date


class _RowAMatch(_Sheet):
    """A column for each player; or pairs of columns such as Player 1 and Score 1; or a list of names."""

    def __init__(self, name: str, columns: Columns, options: Options) -> None:
        super().__init__(name, columns, options)
        names, scores = columns.all(Heading.PLAYER), columns.all(Heading.SCORE)
        paired = len(names) > 1 and len(names) == len(scores) and not options.players
        self._pairs = list(zip(names, scores, strict=True)) if paired else []
        self._players = [] if paired else columns.players(options.players)
        self._line_up = names if len(names) > 1 else columns.all(Heading.LINE_UP)
        if len(names) > 1 and not paired and not options.players:
            # Player 1 and Player 2 either hold names, or are all the names that two columns of scores have.
            self._players = sorted(self._players + [each for each in names if columns.holds_scores(each)])
        self._names = {each: player_in(columns.header.at(each)) for each in self._players}
        if missing := [name for name in options.players if columns.named(name) is None]:
            self._notes.append(f"{self._prefix}{columns.describe()} has no column for {listed(missing)}.")
        if not columns.rows or paired or (self._line_up and self._winner is not None and not self._players):
            return
        if len(self._players) < 2:
            raise NoResults(
                f"has no scores for two players under {columns.describe()}: head a column with each player's"
                " name, or use the columns Match, Date, Player and Score"
            )
        unused = [
            each
            for each in columns.all(None) + columns.all(Heading.OTHER)
            if each not in (*self._players, columns.date)
        ]
        if titles := [quoted(columns.header.at(each)) for each in unused if self._might_be_player(each)]:
            self._notes.append(f"Not taken as players: {listed(titles)}. Name the players with --players.")

    def _might_be_player(self, column: int) -> bool:
        has_numbers = any(number_in(value) is not None for value in self.columns.values(column))
        return has_numbers and not self._options.players

    def _matches(self) -> Iterator[tuple[str, list[Row]]]:
        date = ""
        for row in self.columns.rows:
            date = row.at(self.columns.date) or (date if self._options.fill_down else "")
            if not _is_remark(row):
                yield date, [row]

    def _seats(self, rows: Sequence[Row]) -> list[Seat]:
        [row] = rows
        if len(row.cells) > len(self.columns.header.cells) and _shifted(row, self.columns):
            raise MantisError("it has a count in a column with no heading")
        cells = [(name, row.at(column)) for column, name in self._names.items()]
        cells = [(name, cell) for name, cell in cells if cell.lower() not in ABSENT]
        if all(cell.lower() in MARKS for _, cell in cells):
            cells = [(name, "") for name, _ in cells]
        cells += [
            (row.at(name), row.at(score)) for name, score in self._pairs if row.at(name) or row.at(score)
        ]
        if not cells:
            cells = [(name, "") for column in self._line_up for name in _names_in(row.at(column))]
        if not cells:
            raise MantisError("it has no scores, so who played is not known")
        return _with_winners([_seat(name, cell) for name, cell in cells], row.at(self._winner))


class _RowAPlayer(_Sheet):
    def __init__(self, name: str, columns: Columns, options: Options) -> None:
        super().__init__(name, columns, options)
        self._player, self._score = columns.first(Heading.PLAYER), columns.first(Heading.SCORE)
        labels = [each for each in columns.all(Heading.MATCH) if each not in (self._titles, columns.date)]
        labels = labels or [each for each in columns.all(None) if columns.numbers_games(each)]
        self._labels = [each for each in labels if self._repeats(each)]

    def _repeats(self, column: int) -> bool:
        """An id that is new on every row numbers the rows, not the matches."""
        values = list(self.columns.values(column))
        return bool(values) and len(set(values)) < sum(
            bool(row.at(self._player)) for row in self.columns.rows
        )

    def _matches(self) -> Iterator[tuple[str, list[Row]]]:
        rows = [row for row in self.columns.rows if row.at(self._player) or not _is_remark(row)]
        labels = self._written_labels(rows) if self._labels else self._inferred_labels(rows)
        matches: dict[object, tuple[str, list[Row]]] = {}
        date, previous = "", None
        for row, label in zip(rows, labels, strict=True):
            # A date is often written once, on the match's first row.
            date = row.at(self.columns.date) or (date if self._options.fill_down or label == previous else "")
            matches.setdefault((label, date), (date, []))[1].append(row)
            previous = label
        return iter(matches.values())

    def _written_labels(self, rows: Sequence[Row]) -> Iterator[object]:
        """Each row's match number, which may also be written just once."""
        label: list[object] = [""] * len(self._labels)
        for row in rows:
            cells = map(row.at, self._labels)
            label = [number_in(cell) or cell or above for cell, above in zip(cells, label, strict=True)]
            yield tuple(label)

    def _inferred_labels(self, rows: Sequence[Row]) -> Iterator[object]:
        """With no match numbers, a match starts at a new date, a gap, or a player who already has a row."""
        spacing = min((below.number - above.number for above, below in itertools.pairwise(rows)), default=1)
        label, date, seated, previous = 0, "", set[str](), 0
        for row in rows:
            name, written = name_key(row.at(self._player)), row.at(self.columns.date)
            again = name in seated and not _GUEST.fullmatch(name)
            if again or row.number > previous + spacing or written not in ("", date):
                label, seated = row.number, set()
            seated.add(name)
            date, previous = written or date, row.number
            yield label

    def _seats(self, rows: Sequence[Row]) -> list[Seat]:
        seats, named = [], ""
        for row in rows:
            score, winner = row.at(self._score), row.at(self._winner)
            seat = _seat(row.at(self._player), "" if score.lower() in ABSENT else score)
            won = winner.lower() in MARKS or number_in(winner) == 1 or name_key(winner) == name_key(seat.name)
            seats.append(seat._replace(won=won))
            if not won and winner.lower() not in _NOT_WON | ABSENT:
                named = winner
        # As in a column for each player, a blank among the scores is someone who didn't play.
        if sum(seat.score is not None for seat in seats) > 1:
            seats = [seat for seat in seats if seat.score is not None or seat.won]
        return _with_winners(seats, named)


class _Export(_RowAPlayer):
    """Mantis's own CSV, perhaps saved again by a spreadsheet."""

    def _written_labels(self, rows: Sequence[Row]) -> Iterator[object]:
        """Rows added by hand have no id, and must not be taken for more of the match above."""
        for row, inferred in zip(rows, self._inferred_labels(rows), strict=True):
            yield row.at(self._labels[0]) or inferred

    def _entry(self, where: str, played_on: datetime.date, rows: Sequence[Row]) -> Entry:
        return own.read_rows(where, played_on, self.columns, rows)


def _first(rows: Sequence[Row], column: int | None) -> str:
    return next((row.at(column) for row in rows if row.at(column)), "")


def _is_remark(row: Row) -> bool:
    """A footnote, or a heading between game nights."""
    cells = [cell for cell in row.cells if cell]
    return len(cells) == 1 and number_in(cells[0]) is None and not is_date(cells[0])


def _shifted(row: Row, columns: Columns) -> bool:
    """Whether a count stands just past the last heading, as a new player's would."""
    last = len(columns.header.cells) - 1
    return last not in columns.all(Heading.OTHER) and number_in(row.at(last + 1)) is not None


def _seat(name: str, score: str) -> Seat:
    kind = Kind.GUEST if _GUEST.fullmatch(name_key(name)) else Kind.PLAYER
    return Seat(name, read_count(score, name), kind=kind)


def _names_in(text: str) -> list[str]:
    return [name.strip() for name in _NAME_BREAK.split(text) if name.strip()]


def _with_winners(seats: list[Seat], text: str) -> list[Seat]:
    """Mark the winners that a cell names."""
    playing = {name_key(seat.name) for seat in seats}
    if name_key(text) in playing:
        winners = {name_key(text)}
    elif text.lower() in ABSENT | _SHARED:
        return seats
    else:
        winners = set(map(name_key, _names_in(text)))
    if not winners <= playing:
        raise MantisError(f"the winner {quoted(text)} is not one of its players")
    return [seat._replace(won=seat.won or name_key(seat.name) in winners) for seat in seats]
