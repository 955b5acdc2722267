import json
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mantis.bots import BOT_NAMES
from mantis.bots.limits import MOVE_SECONDS
from mantis.cli import lab_runs
from mantis.cli.output import JsonFlag, console, print_json, printable
from mantis.core.errors import MantisError, quoted

if TYPE_CHECKING:
    from mantis.lab import Simulation

# As many records as `mantis replay` is sure to take in one file.
MAX_SAVED = 5000


def command(
    bots: Annotated[
        list[str],
        typer.Argument(help=f"Two to six of {', '.join(BOT_NAMES)}, file.py:Class or module:Class."),
    ],
    games: Annotated[
        int | None, typer.Option(help="How many games.", show_default="120,000, or 2,400 on the plain engine")
    ] = None,
    seed: lab_runs.SeedOption = None,
    rules: lab_runs.RulesOption = "standard",
    goal: lab_runs.GoalOption = None,
    head_starts: Annotated[
        str | None, typer.Option(metavar="POINTS", help="The points that each bot begins with, like 5,0.")
    ] = None,
    workers: lab_runs.WorkersOption = None,
    move_seconds: lab_runs.MoveSecondsOption = MOVE_SECONDS,
    chart: lab_runs.ChartOption = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write games to this file, a record on each line.")
    ] = None,
    pick: Annotated[
        str | None,
        typer.Option(
            metavar="GAMES", help="Which games to save, from 0, like 7,20-29.", show_default="the first 100"
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play many games between bots, and show how often each wins."""
    from mantis.lab import save_chart, simulate

    lab_runs.check_outputs(chart, save)
    picked, points = _picked(pick, save, games), _points(head_starts, len(bots))
    lab_runs.mention_fast_engine(bots)
    result, interrupted = lab_runs.watched(
        lambda progress: simulate(
            bots,
            games,
            rules=rules,
            goal=goal,
            head_starts=points,
            seed=seed,
            workers=workers,
            progress=progress,
            move_seconds=move_seconds,
        )
    )
    if as_json:
        print_json({**result.to_json(), "interrupted": interrupted})
    else:
        _show(result, interrupted)
    if chart:
        save_chart(result, chart)
    if save:
        played = pick is not None and not interrupted
        _save(result, save, picked if played else [number for number in picked if number < result.games])
    if interrupted:
        raise typer.Exit(lab_runs.INTERRUPTED_STATUS)


def _points(head_starts: str | None, bots: int) -> list[int] | None:
    if head_starts is None:
        return None
    if not re.fullmatch(r"\d{1,3}(,\d{1,3})*", head_starts) or head_starts.count(",") != bots - 1:
        raise MantisError(f"--head-starts takes a number for each bot, like 5,0, not {quoted(head_starts)}")
    return [int(points) for points in head_starts.split(",")]


def _picked(pick: str | None, save: Path | None, games: int | None) -> list[int]:
    if pick is None:
        return list(range(100))
    if save is None:
        raise MantisError("--pick chooses the games for --save: add --save FILE")
    ranges = lab_runs.number_ranges("--pick", pick, "7,20-29")
    if sum(each.stop - each.start for each in ranges) > MAX_SAVED:
        raise MantisError(f"--pick takes at most {MAX_SAVED:,} games at a time")
    numbers = [number for each in ranges for number in each]
    if games is not None and 0 < games <= max(numbers):
        raise MantisError(f"there is no game {max(numbers)}: the games are numbered from 0 to {games - 1}")
    return numbers


def _save(result: "Simulation", path: Path, numbers: list[int]) -> None:
    from mantis.storage.folder import write_whole

    # Python bots play these games again in this process, and may print.
    with redirect_stdout(sys.stderr):
        lines = [json.dumps(result.game(number).to_record()) + "\n" for number in numbers]
    write_whole(path, "".join(lines))
    print(printable(f"Saved {len(lines):,} of the games to {path}"), file=sys.stderr)


def _show(result: "Simulation", interrupted: bool) -> None:
    from mantis.lab.charts import TURN_ORDER

    # Long runs earn a second decimal.
    percent = "{:.2%}".format if result.games >= 10**6 else "{:.1%}".format
    by_bot = [
        (printable(player.bot) + (f" +{points}" if points else ""), player.win_rate, player.ci95)
        for player, points in zip(result.players, result.head_starts, strict=True)
    ]
    by_order = list(zip(TURN_ORDER, result.turn_order_win_rates, result.turn_order_ci95, strict=False))
    out = console()
    out.print(
        f"{'Interrupted after ' if interrupted else ''}{result.games:,} game{'s' * (result.games > 1)}, "
        f"{result.rules} rules, goal {result.goal}, seed {result.seed}"
    )
    for heading, rows in (("Bot", by_bot), ("Turn order", by_order)):
        table = lab_runs.table(heading, "Wins", "95% interval")
        for name, rate, (low, high) in rows:
            table.add_row(name, percent(rate), f"{percent(low)} to {percent(high)}")
        out.print()
        out.print(table)
    out.print(
        f"\nA game took {result.moves / result.games:.1f} moves, "
        f"and the pile ran out in {percent(result.deck_outs / result.games)}.\n"
        f"Played in {result.seconds:.2f} s: {result.games / result.seconds:,.0f} games a second."
    )
