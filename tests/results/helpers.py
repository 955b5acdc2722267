import datetime
import io
from dataclasses import replace
from pathlib import Path

import openpyxl

import mantis
from mantis.cli.results import line_up, typed_seats, with_winners
from mantis.results.result import Result
from mantis.transfer.formats.reading import Options
from mantis.transfer.importing import import_file

SAMPLES = Path(__file__).parents[1] / "samples"
WIDE = [
    "2026-05-14 Ana 10, Ben 6, Zoë 0",
    "2026-05-14 Ben 11, Dee 8, Ana 4, Zoë 4",
    "2026-05-14 Ben 11, Dee 8, Ana 4, Zoë 4",
    "2026-05-21 Ana 15, Zoë 9",
]
LONG = ["2026-06-13 Ana 10, Ben 7, Zoë 7", "2026-06-20 Ben 12, Ana 5, Dee 0"]


def day(number):
    return datetime.date(2026, 1, 1) + datetime.timedelta(days=number - 1)


def result(words, on=1, *, won="", guests="", **how):
    """`result("Ana=10 Ben=7", on=3)` was played on the 3rd of January."""
    seats = with_winners(typed_seats(words.split(), guests.split()), won.split())
    return Result.checked(day(on), seats, **how)


def finished_game(players=("Ana", "Ben", "Cy"), seed=1, **how):
    game, bot = mantis.Game.new(players, seed=seed, **how), mantis.make_bot("greedy", seed)
    while not game.over:
        game = game.play(bot.choose(game.view()))
    return game


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def bring_in(ledger, contents, preview=False, **options):
    data = contents.encode() if isinstance(contents, str) else contents
    report = import_file(ledger, io.BytesIO(data), Options(**options), preview=preview)
    if report.question:
        raise report.question
    return report


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def story(ledger, shelf="rated"):
    """Every match in the order of play, with equal places in the order of their names."""
    results = [match.result for match in reversed(ledger.matches(shelf, limit=1000))]
    return [f"{each.played_on} {line_up(replace(each, seats=_by_name(each)))}" for each in results]


def _by_name(result):
    return tuple(sorted(result.seats, key=lambda seat: seat.name))


def table(ledger, *filters):
    """The standings without the ids, which depend on who was entered first."""
    return [replace(row, player_id=0) for row in ledger.standings(*filters)]
