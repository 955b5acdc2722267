"""What `simulate` and `tournament` share: their options, progress, Ctrl-C and a bot's fault."""

import json
import math
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from mantis.cli.output import complain, console
from mantis.core.errors import MantisError, quoted

if TYPE_CHECKING:
    from rich.table import Table

    from mantis.lab.simulation import Progress

RulesOption = Annotated[str, typer.Option("--rules", help="standard or direct.")]
GoalOption = Annotated[int | None, typer.Option("--goal", help="Another goal, from 5 to 20.")]
SeedOption = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same games.")]
WorkersOption = Annotated[
    int | None, typer.Option("--workers", help="How many cores to use.", show_default="all")
]
MoveSecondsOption = Annotated[
    float, typer.Option("--move-seconds", help="How long your own bot may take over a move; 0 for no limit.")
]
ChartOption = Annotated[
    Path | None, typer.Option("--chart", metavar="FILE", help="Draw a chart: .svg, .png or .pdf.")
]

INTERRUPTED_STATUS = 130
Result = TypeVar("Result")


def watched(run: Callable[["Progress"], Result]) -> tuple[Result, bool]:
    """Runs with progress on show. Gives the result, and whether Ctrl-C cut it short."""
    from mantis.lab import BotFault, Interrupted

    try:
        with _progress_bar() if sys.stderr.isatty() else _progress_lines() as progress:
            return run(progress), False
    except Interrupted as stop:
        return stop.result, True
    except KeyboardInterrupt:
        complain("interrupted before any game was finished")
        if threading.active_count() > 1:
            # The compiler cannot be stopped, and an orderly exit would wait for it.
            os._exit(INTERRUPTED_STATUS)
        raise
    except BotFault as fault:
        raise MantisError(f"{fault}. The game up to that move is in {_keep(fault.record)}") from None


def check_outputs(chart: Path | None, *others: Path | None) -> None:
    """Refuses now what would otherwise fail after the long wait."""
    from mantis.lab.charts import check_drawable

    if chart:
        check_drawable(chart)
    for path in filter(None, (chart, *others)):
        if path.is_dir():
            raise MantisError(f"cannot write {path}: it is a folder")
        if not path.parent.is_dir():
            raise MantisError(f"cannot write {path}: there is no folder {path.parent}")


def mention_fast_engine(bots: Sequence[str]) -> None:
    """Only where it would help: any other bot is played in Python anyway."""
    from mantis.lab.entrants import COMPILED_BOTS
    from mantis.lab.extras import how_to_install, is_installed

    if not is_installed("numba") and all(bot in COMPILED_BOTS for bot in bots):
        complain(f"playing on the plain engine. For the fast one, {how_to_install('lab')}")


def number_ranges(option: str, text: str, example: str) -> list[range]:
    """Reads a list such as `2,4-6`."""
    ranges = []
    for part in text.split(","):
        first, dash, last = part.strip().partition("-")
        try:
            ranges.append(range(int(first), int(last if dash else first) + 1))
        except ValueError:
            ranges.append(range(0))
    if not all(ranges):
        raise MantisError(f"{option} takes numbers and rising ranges, like {example}, not {quoted(text)}")
    return ranges


def table(first: str, *figures: str) -> "Table":
    """A column of names, and then columns of figures."""
    from rich import box
    from rich.table import Column, Table

    columns = [Column(heading, justify="right", no_wrap=True) for heading in figures]
    names = Column(first, overflow="fold", min_width=7)
    return Table(names, *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))


def _keep(record: dict[str, object]) -> str:
    """Saves a record here, or else among the temporary files, and never over another file."""
    folder = Path.cwd() if os.access(".", os.W_OK) else None
    descriptor, name = tempfile.mkstemp(".json", "bot-fault-", folder)
    with open(descriptor, "w", encoding="utf-8") as file:  # noqa: PTH123
        print(json.dumps(record), file=file)
    return name


@contextmanager
def _progress_bar() -> Iterator["Progress"]:
    from rich import progress as rich

    columns = rich.TextColumn("{task.description}"), rich.BarColumn(), rich.TimeRemainingColumn()
    with rich.Progress(*columns, console=console(stderr=True), transient=True) as bar:
        task = bar.add_task("Getting ready (a first run may compile)", total=None)
        yield lambda played, games: bar.update(
            task, description=f"{played:,} of {games:,} games", completed=played, total=games
        )


@contextmanager
def _progress_lines() -> Iterator["Progress"]:
    """For a log file: a line after a few seconds, and then ever fewer, down to one a minute."""
    wait, due = 2, math.inf

    def report(played: int, games: int) -> None:
        nonlocal wait, due
        if played == 0:
            due = time.monotonic() + wait
        elif played < games and time.monotonic() >= due:
            wait = min(2 * wait, 60)
            due = time.monotonic() + wait
            print(f"{played:,} of {games:,} games ({played / games:.0%})", file=sys.stderr)

    yield report
