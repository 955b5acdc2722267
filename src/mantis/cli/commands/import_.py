import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, print_json, printable
from mantis.core.errors import MantisError

if TYPE_CHECKING:
    from mantis.results.importing import Report


def command(
    file: Annotated[Path, typer.Argument(help="The file; - reads standard input.")],
    rules: results.RulesOption = None,
    goal: results.GoalOption = None,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read a date like 9/1/2026.")
    ] = None,
    date: Annotated[str | None, typer.Option(help="The day of play for rows that have none.")] = None,
    fill_down: Annotated[bool, typer.Option("--fill-down", help="A blank date means the one above.")] = False,
    players: Annotated[str, typer.Option(metavar="ANA,BEN", help="The columns that are players.")] = "",
    encoding: Annotated[
        str | None, typer.Option(help="For a file that is not Unicode, such as cp1251.")
    ] = None,
    preview: Annotated[bool, typer.Option("--preview", help="Show what would happen; save nothing.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Import results from BG Stats, BoardGameGeek, a spreadsheet or a Mantis export."""
    from mantis.results.dates import read_date
    from mantis.results.formats.reading import MAX_FILE_BYTES, Options, column_names
    from mantis.results.importing import import_file

    undated = None if date is None else read_date(date)
    options = Options(rules, goal, day_first, undated, fill_down, column_names(players), encoding)
    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
        with results.open_ledger() as ledger:
            report = import_file(ledger, data, options, preview=preview)
    except OSError as error:
        raise MantisError(f"{file}: {error.strerror}") from None
    except MantisError as error:
        raise MantisError(f"{file}: {error}") from None
    if as_json:
        print_json(report.to_json())
    else:
        for line in _lines(report, preview):
            print(printable(line))


def _lines(report: "Report", preview: bool) -> list[str]:
    from mantis.results.formats.reading import counted

    updated = f" ({report.updated:,} updated)" if report.updated else ""
    lines = [
        f"{'Would add' if preview else 'Added'} {counted(report.added, 'match', 'matches')} from this"
        f" {report.kind}; {report.already_there:,} already there{updated}; {len(report.skipped):,} skipped."
    ]
    if preview:
        lines += [f"  {result.played_on}  {results.line_up(result)}" for result in report.first_added]
    if report.new_players:
        lines.append(f"New players: {', '.join(report.new_players)}")
    return lines + [f"Skipped {where}: {why}" for where, why in report.skipped] + report.notes
