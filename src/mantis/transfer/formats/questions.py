"""Questions about a file, each with the answers that a person can choose from."""

import datetime
from collections.abc import Sequence

from mantis.core.errors import MantisError, quoted
from mantis.core.rules import MAX_SEATS
from mantis.results.date_parsing import Calendar, day_in, lacks_year
from mantis.results.result import Seat
from mantis.transfer.formats.layout import Layout
from mantis.transfer.formats.reading import Answer, Options, Question, some
from mantis.transfer.formats.roles import Role
from mantis.transfer.formats.sheet import SAMPLE, Sheet
from mantis.words import Line
from mantis.words.messages.importing import Dates, Doubt

_YEARS_OFFERED = 4


def calendar_for(texts: Sequence[str], options: Options, usual_order: bool | None = None) -> Calendar:
    """The club's `usual_order` counts only where nothing in the file shows whether days come first."""
    yearless = [text for text in texts if lacks_year(text)]
    if not options.year and 2 * len(yearless) > sum(map(bool, texts)):
        years = [str(datetime.date.today().year - ago) for ago in range(_YEARS_OFFERED)]
        raise Question(
            Dates.no_year(text=quoted(yearless[0])), [Answer(each, {"year": each}) for each in years]
        )
    try:
        return Calendar(texts, options.day_first, options.year)
    except MantisError as error:
        if usual_order is not None:
            return Calendar(texts, usual_order, options.year)
        assert isinstance(error.line, Line)
        dates = {"day": error.line.facts["one"], "month": error.line.facts["other"]}
        answers = [Answer(Dates.day(date=date), {"order": order}) for order, date in dates.items()]
        raise Question(error.line, answers) from None


def about_dates(sheet: Sheet, columns: Sequence[int]) -> Question | None:
    if len({tuple(day_in(row.at(each)) for row in sheet.rows[:SAMPLE]) for each in columns}) < 2:
        return None
    firsts = {sheet.labels[each]: sheet.values[each][0] for each in columns}
    neither = dict.fromkeys(firsts, Role.NOTHING)
    answers = [
        Answer(f"{label}: {date}", columns={**neither, label: Role.DATE}) for label, date in firsts.items()
    ]
    return Question(Doubt.dates(columns=some([*map(quoted, firsts)])), answers)


def about_columns(why: Line, readings: Sequence[tuple[Layout, Sequence[Sequence[Seat]]]]) -> Question:
    """Each reading is shown by its first game, and settled by the roles of the columns that any one uses."""
    columns = sorted({each for layout, _ in readings for each in [*layout.seating, *layout.all(Role.MATCH)]})
    answers = {}
    for layout, games in readings:
        roles = {layout.sheet.labels[each]: layout.roles.get(each, Role.NOTHING) for each in columns}
        if games and len(games[0]) > 1:
            seats = sorted(games[0], key=lambda seat: seat.place or MAX_SEATS)
            answers[repr(roles)] = Answer(", ".join(map(_told, seats)), columns=roles)
    return Question(why, list(answers.values()))


def _told(seat: Seat) -> str:
    name = f"{seat.place}. {seat.name}" if seat.place else seat.name
    return name if seat.score is None else f"{name} {seat.score}"
