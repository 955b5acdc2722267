"""Reads every sheet of a spreadsheet, and tells what was left out of it."""

import datetime
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mantis.core.errors import MantisError, quoted
from mantis.core.names import name_key
from mantis.results.counts import number_in
from mantis.results.date_parsing import Calendar, time_in
from mantis.transfer.formats import cells, grouping, own, play_logs
from mantis.transfer.formats.grids import HEADER_ROWS, Grid, letters
from mantis.transfer.formats.layout import Layout
from mantis.transfer.formats.questions import calendar_for
from mantis.transfer.formats.reading import (
    Column,
    Entry,
    Habit,
    Options,
    Question,
    Reading,
    check_count,
    some,
)
from mantis.transfer.formats.roles import Role, hint, player_in
from mantis.transfer.formats.sheet import NoHeader, Sheet
from mantis.transfer.formats.verdicts import Verdict, judge
from mantis.words import Line
from mantis.words.messages.importing import Choosing, Dates, File, Note, Skip, Source

_CELLS_SHOWN = 3


class _Moment(NamedTuple):
    """What a sheet says about when a match was played."""

    day: datetime.date
    time: datetime.timedelta | None
    numbers: list[float]


def read(grids: Sequence[Grid], options: Options, habits: Sequence[Habit]) -> Reading:
    reading, sheets, refusals = Reading(Source.spreadsheet()), list[Sheet](), list[MantisError]()
    for grid in grids:
        rest = iter(grid.rows)
        top = list(itertools.islice(rest, HEADER_ROWS))
        grid = grid._replace(rows=itertools.chain(top, rest))
        try:
            if grid.hidden:
                reading.notes.append(Note.hidden_sheet(sheet=quoted(grid.name)))
            elif header := own.header_among(top):
                own.read_rows(header, grid, options, reading)
            elif top:
                sheets.append(Sheet(grid))
        except NoHeader as error:
            refusals.append(error)
    if not sheets and reading.kind != Source.export():
        raise refusals[0] if refusals else MantisError(File.empty())
    _check_labels(sheets, options, reading)

    judged = [_judged(sheet, options, habits, reading) for sheet in sheets]
    judged.sort(key=lambda each: not each[0].is_results)
    offered = [column for verdict, _ in judged for column in _columns(verdict.layout)]
    reading.columns = list({column.label: column for column in reversed(offered)}.values())[::-1]
    others = [verdict.question for verdict, _ in judged if verdict.question and not verdict.is_results]
    judged = [each for each in judged if each[0].is_results]
    reading.question = next((verdict.question for verdict, _ in judged if verdict.question), None)
    if others and not judged and reading.kind != Source.export():
        reading.question = others[0]
        return reading
    reading.notes += [Note.sheet_left_out(why=refusal.line) for refusal in (*refusals, *others)]
    dates = [row.at(each.layout.first(Role.DATE)) for each, _ in judged for row in each.layout.sheet.rows]
    usual_order = next((habit.day_first for _, habit in judged if habit.day_first is not None), None)
    try:
        calendar = calendar_for(dates, options, usual_order)
    except Question as question:
        reading.question = question
        return reading
    for verdict, habit in judged:
        _read_sheet(verdict.layout, calendar, options, bool(habit.fill_down), reading)
    return reading


def _check_labels(sheets: Sequence[Sheet], options: Options, reading: Reading) -> None:
    labels = {
        name_key(each) for sheet in sheets for label in sheet.labels for each in (label, player_in(label))
    }
    if unknown := [quoted(label) for label in options.columns if name_key(label) not in labels]:
        raise MantisError(Choosing.no_column(names=some(unknown)))
    if missing := [quoted(name) for name in options.players or () if name_key(name) not in labels]:
        reading.notes.append(Note.no_column(names=some(missing)))


def _judged(
    sheet: Sheet, options: Options, habits: Sequence[Habit], reading: Reading
) -> tuple[Verdict, Habit]:
    """What is chosen now comes before the club's habit. A sheet keeps its habit when it gains a column."""
    fitting = [habit for habit in habits if habit.roles.keys() <= set(sheet.digests)]
    habit = max(fitting, key=lambda each: len(each.roles), default=Habit({}))
    usual = {n: Role(role) for n, digest in enumerate(sheet.digests) if (role := habit.roles.get(digest))}
    chosen = dict(_chosen(sheet, options))
    verdict = judge(sheet, usual | chosen, options)
    if usual and not (chosen or verdict.usual or habit.unusual):
        # The same headings, but this time over something else.
        usual, verdict = {}, judge(sheet, {}, options)
    if usual.keys() - chosen.keys() or (habit.fill_down and options.fill_down is None):
        reading.notes.append(Note.as_before())
    habit = Habit(
        {digest: (usual | chosen).get(column) for column, digest in enumerate(sheet.digests)},
        habit.day_first if options.day_first is None else options.day_first,
        habit.fill_down if options.fill_down is None else options.fill_down,
        not verdict.usual,
    )
    if verdict.is_results and (chosen or options.day_first is not None or options.fill_down is not None):
        reading.habits.append(habit)
    return verdict, habit


def _chosen(sheet: Sheet, options: Options) -> Iterator[tuple[int, Role]]:
    roles = {name_key(label): role for label, role in options.columns.items()}
    players = set(map(name_key, options.players or ()))
    for column, label in enumerate(sheet.labels):
        if name_key(label) in roles:
            yield column, roles[name_key(label)]
        elif players & {name_key(label), name_key(player_in(label))}:
            yield column, Role.PLAYER
        elif players and hint(label) is None and sheet.mostly(column, cells.is_count):
            yield column, Role.NOTHING


def _columns(layout: Layout) -> Iterator[Column]:
    sheet = layout.sheet
    for column, label in enumerate(sheet.labels):
        if sheet.values[column]:
            shown = [row.at(column) for row in sheet.rows[:_CELLS_SHOWN]]
            yield Column(label, layout.roles.get(column, Role.NOTHING), shown)


def _read_sheet(
    layout: Layout, calendar: Calendar, options: Options, fill_down: bool, reading: Reading
) -> None:
    sheet, everything = layout.sheet, grouping.matches(layout, layout.sheet.rows)
    check_count(len(reading.entries) + len(reading.skipped) + len(everything))
    matches, entries, idle = list(filter(layout.is_mantis, everything)), [], list(sheet.other_rows)
    for match in matches:
        with reading.attempt(where := sheet.where(match.rows[0].number, match.rows[-1].number)):
            if match.stray:
                raise MantisError(Skip.stray_row(row=match.stray))
            date = match.first(layout.first(Role.DATE)) or (match.date_above if fill_down else "")
            if not (day := calendar.read(date) if date else options.date):
                raise MantisError(Dates.missing())
            seats = layout.seats(match.rows)
            time = time_in(date) or time_in(match.first(layout.first(Role.TIME)))
            numbers = [number_in(match.first(each)) or 0 for each in layout.all(Role.MATCH)]
            entries.append(
                (_Moment(day, time, numbers), Entry(where, day, seats, *layout.how_played(match, options)))
            )
            if layout.row_a_seat and len(seats) < len(match.rows):
                seated = {seat.name for seat in seats}
                idle += [row.number for row in match.rows if row.at(layout.names[0]) not in seated]
    ordered = _in_order_of_play(entries)
    for entry in ordered:
        reading.entries.append(entry)
    notes = list(_left_out(layout, sorted(idle)))
    if twice := 0 if layout.row_a_seat else sum(len(match.rows) > 1 for match in matches):
        notes.append(Note.both_sides(count=twice))
    if ordered != [entry for _, entry in sorted(entries, key=lambda each: each[0].day)]:
        notes.append(Note.reordered())
    reading.notes += [
        Note.in_sheet(sheet=quoted(sheet.name), note=each) if sheet.name else each for each in notes
    ]
    play_logs.note_other_games(reading, len(everything) - len(matches))


def _in_order_of_play(matches: Sequence[tuple[_Moment, Entry]]) -> list[Entry]:
    """By day, then by time on a day that has times, and otherwise the way that the sheet runs."""
    steps = list(itertools.pairwise(moment for moment, _ in matches))
    # The newest night may be on top with its games numbered downwards, so numbers say more than days.
    way = sum((a.numbers < b.numbers) - (a.numbers > b.numbers) for a, b in steps if a.day == b.day)
    if (way or sum((a.day < b.day) - (a.day > b.day) for a, b in steps)) < 0:
        matches = matches[::-1]
    untimed = {moment.day for moment, _ in matches if moment.time is None}
    ordered = sorted(matches, key=lambda each: (each[0].day, each[0].day in untimed or each[0].time))
    return [entry for _, entry in ordered]


def _left_out(layout: Layout, rows: Sequence[object]) -> Iterator[Line]:
    sheet = layout.sheet
    written = {row.at(each) for row in sheet.rows for each in layout.players}
    if words := sorted(quoted(cell) for cell in written if cell and cells.is_absent(cell)):
        yield Note.absent(words=some(words))
    # Where each row is a match, its number adds nothing but the order.
    unused = [None, Role.NOTHING, *([] if layout.row_a_seat else [Role.MATCH])]
    titles = {
        each: quoted(title) if (title := sheet.header.at(each)) else letters(each)
        for each in sheet.columns
        if sheet.values[each] and layout.roles.get(each) in unused
    }
    hidden = [titles.pop(each) for each in sorted(sheet.hidden) if each in titles]
    shown: Sequence[object] = list(titles.values())
    if sheet.turned:
        shown, rows = [letters(int(str(number)) - 1) for number in rows], shown
    for kind, columns in ((Note.columns_left_out, shown), (Note.hidden_columns, hidden)):
        if columns:
            yield kind(count=len(columns), columns=some(columns))
    if rows:
        yield Note.rows_left_out(count=len(rows), rows=some(rows))
