import csv
import shlex
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, print_json, printable
from mantis.core.errors import MantisError, quoted
from mantis.words import Line

if TYPE_CHECKING:
    from mantis.results.result import Result
    from mantis.transfer.report import ImportReport

_HINTS = {
    "encoding": "Name its encoding with --encoding",
    "date": "Give a date with --date",
    "fill_down": "Use --fill-down for the date above, or give one with --date",
    "year": "Give it with --year",
    "columns": "Use --column HEADING=ROLE, with roles such as player, name, score, place, match and nothing",
}
_FATES = {
    None: "left out",
    "keep": "kept as it is here",
    "replace": "replaced",
    "add": "added as another game",
}


def command(
    file: Annotated[Path, typer.Argument(help="The file; - reads standard input.")],
    rules: results.RulesOption = None,
    goal: results.GoalOption = None,
    day_first: Annotated[
        bool | None, typer.Option("--day-first/--month-first", help="How to read a date like 9/1/2026.")
    ] = None,
    date: Annotated[str | None, typer.Option(help="The day of play for rows that have none.")] = None,
    year: Annotated[
        int | None, typer.Option(min=1970, max=2199, help="The year of the first date that has none.")
    ] = None,
    fill_down: Annotated[
        bool | None, typer.Option("--fill-down/--no-fill-down", help="A blank date means the one above.")
    ] = None,
    players: Annotated[str, typer.Option(metavar="ANA,BEN", help="The columns that are players.")] = "",
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="HEADING=ROLE", help="What a column holds, such as name, score or nothing."),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="For a file that is not Unicode, such as cp1252.")
    ] = None,
    near: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[MATCH=]CHOICE",
            help="For entries that are nearly a match here: keep that match, replace it, or add the entry.",
        ),
    ] = None,
    preview: Annotated[bool, typer.Option("--preview", help="Show what would happen; save nothing.")] = False,
    previewed: Annotated[
        str | None, typer.Option(metavar="CODE", help="Import only what the preview with this code showed.")
    ] = None,
    club_name: results.ClubOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Import results from BG Stats, BoardGameGeek, a spreadsheet or a Mantis export."""
    from mantis.results.date_parsing import read_date
    from mantis.transfer.formats.reading import Options
    from mantis.transfer.formats.roles import Role
    from mantis.transfer.importing import import_file
    from mantis.words.messages.importing import Choosing

    with results.open_clubs() as clubs:
        today = clubs.named(club_name).today()
    named = next(csv.reader([players], skipinitialspace=True))
    options = Options(
        rules=rules,
        goal=goal,
        day_first=day_first,
        date=None if date is None else read_date(date, today),
        year=year,
        fill_down=fill_down,
        players=tuple(name.strip() for name in named if name.strip()) or None,
        columns={
            label: Role.named(role) for label, _, role in (each.rpartition("=") for each in column or [])
        },
        encoding=encoding,
        near=dict(map(_choice, near or [])),
        previewed=previewed,
    )
    try:
        with _opened(file) as stream, results.open_ledger(club_name) as ledger, _progress() as tell:
            report = import_file(ledger, stream, replace(options, tell=tell), preview=preview)
        if report.question:
            raise report.question
        if not preview and not report.saved:
            raise MantisError(Choosing.stale())
    except OSError as error:
        raise MantisError(f"{file}: {error.strerror}") from None
    except MantisError as error:
        raise MantisError("\n".join([f"{file}: {_hinted(error.line)}", *_answers(error)])) from None
    if as_json:
        print_json(report.to_json())
    else:
        for line in _lines(report):
            print(printable(line))


@contextmanager
def _opened(file: Path) -> Iterator[BinaryIO]:
    """An import goes through its file more than once, which a pipe doesn't allow."""
    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
        if stream.seekable():
            yield stream
            return
        from mantis.transfer.formats.reading import MAX_EXPORT_BYTES

        with tempfile.TemporaryFile() as copy:
            while copy.tell() <= MAX_EXPORT_BYTES and copy.write(stream.read(2**20)):
                pass
            yield copy


@contextmanager
def _progress() -> Iterator[Callable[[Line], None]]:
    """A line on standard error that goes again. Only a terminal shows it."""
    from rich.console import Console

    with Console(stderr=True).status("Reading the file…") as status:
        yield lambda line: status.update(str(line))


def _answers(error: MantisError) -> Iterator[str]:
    from mantis.transfer.formats.reading import Question

    if isinstance(error, Question) and error.answers:
        yield "Nothing was imported. Add the options under the reading that is right:"
        for shows, options, columns in error.answers:
            words = [
                f"--{value}-first" if name == "order" else f"--{name} {value}"
                for name, value in options.items()
            ]
            words += [f"--column {shlex.quote(f'{label}={role}')}" for label, role in columns.items()]
            yield printable(f"  {shows}")
            yield printable(f"    {' '.join(words)}")
        if error.answers[0].columns:
            yield f"If none is: {_HINTS['columns']}."


def _choice(word: str) -> tuple[int | None, str]:
    match, _, choice = word.rpartition("=")
    if match and not (match.isdecimal() and len(match) < 19):
        raise MantisError(f"{quoted(match)} is no match's number: write it like --near 12=keep")
    return int(match) if match else None, choice


def _hinted(said: Line | str) -> str:
    from mantis.words.messages.importing import HELPED_BY

    option = HELPED_BY.get(said.kind) if isinstance(said, Line) else None
    return f"{str(said).removesuffix('.')}. {_HINTS[option]}." if option else str(said)


def _told(result: "Result") -> str:
    return f"{result.played_on}  {results.line_up(result)}"


def _lines(report: "ImportReport") -> Iterator[str]:
    updated = f" ({report.updated:,} updated)" if report.updated else ""
    yield (
        f"{'Added' if report.saved else 'Would add'} {report.added:,} match{'es' * (report.added != 1)} from"
        f" this {report.kind}; {report.already_there:,} already there{updated};"
        f" {len(report.skipped) + len(report.waiting):,} skipped."
    )
    if not report.saved:
        yield from (f"  {_told(result)}" for result in report.new)
        if more := len(report.new) - len(report.new.shown):
            yield f"  and {more:,} more"
    yield from (f"  {_told(result)}  (updated)" for result in report.changed)
    if report.player_columns:
        yield f"Columns taken as players: {', '.join(report.player_columns)}. Choose others with --players."
    if report.new_players:
        yield f"New players: {', '.join(report.new_players)}"
    yield from (f"Skipped {where}: {_hinted(why)}" for where, why in report.skipped)
    yield from map(_hinted, report.notes)
    for each in report.near:
        yield f"Near match {each.match_id}: {each.where}, {_FATES[each.choice]}"
        yield f"  here:         {_told(each.here)}"
        yield f"  in the file:  {_told(each.in_file)}"
    if undecided := [each for each in report.near if each.choice is None]:
        yield (
            "Choose with --near keep (the same game, right here), --near replace (the same game, right in the"
            f" file) or --near add (another game). For just one: --near {undecided[0].match_id}=keep"
        )
    if not report.saved:
        yield f"To import exactly this, put --previewed {report.code} in place of --preview."
