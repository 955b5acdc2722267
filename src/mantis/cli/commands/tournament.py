from itertools import chain, islice
from typing import TYPE_CHECKING, Annotated

import typer

from mantis.bots.limits import MOVE_SECONDS
from mantis.cli import lab_runs
from mantis.cli.output import JsonFlag, console, print_json, printable
from mantis.core.rules import MAX_SEATS

if TYPE_CHECKING:
    from mantis.lab import Tournament


def command(
    bots: Annotated[
        list[str] | None,
        typer.Argument(help="Two or more bots, as for simulate (default: the compiled built-in ones)."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(help="Games in each match.", show_default="30,000, or 600 on the plain engine"),
    ] = None,
    seats: Annotated[str, typer.Option(help="The table sizes, like 2,4-6.")] = "2-6",
    seed: lab_runs.SeedOption = None,
    rules: lab_runs.RulesOption = "standard",
    goal: lab_runs.GoalOption = None,
    workers: lab_runs.WorkersOption = None,
    move_seconds: lab_runs.MoveSecondsOption = MOVE_SECONDS,
    chart: lab_runs.ChartOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank bots: at each table size, each plays alone against a table of each of the others."""
    from mantis.lab import save_chart, tournament
    from mantis.lab.entrants import COMPILED_BOTS

    lab_runs.check_outputs(chart)
    # A range that is longer than this holds a size that will be refused.
    ranges = lab_runs.number_ranges("--seats", seats, "2,4-6")
    sizes = list(chain.from_iterable(islice(each, MAX_SEATS) for each in ranges))
    lab_runs.mention_fast_engine(bots or COMPILED_BOTS)
    result, interrupted = lab_runs.watched(
        lambda progress: tournament(
            bots or COMPILED_BOTS,
            games,
            seats=sizes,
            rules=rules,
            goal=goal,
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
    if chart and result.standings:
        save_chart(result, chart)
    if interrupted:
        raise typer.Exit(lab_runs.INTERRUPTED_STATUS)


def _show(result: "Tournament", interrupted: bool) -> None:
    from mantis.lab.statistics import Rate

    out, games = console(), sum(match.games for match in result.matches)
    out.print(
        f"{'Interrupted after ' if interrupted else ''}{games:,} games in {len(result.matches)} "
        f"match{'es' * (len(result.matches) > 1)}, {result.rules} rules, seed {result.seed}\n"
    )
    if result.standings:
        table = lab_runs.table("Bot", "Strength", *(f"{n} seats" for n in result.standings[0].by_seats))
        for standing in result.standings:
            wins = [f"{100 * rate.value:.1f} ±{100 * rate.margin:.1f}" for rate in standing.by_seats.values()]
            margin = Rate(standing.strength, standing.ci95).margin
            table.add_row(printable(standing.bot), f"{standing.strength:.3f} ±{margin:.3f}", *wins)
        out.print(table)
        out.print(
            "\nStrength is wins over a fair share: 1 is par. The other columns are the\n"
            "percentage of games won alone against a table of each other bot. ± is 95%."
        )
        return
    table = lab_runs.table("Match", "Wins", "95% interval")
    for match in result.matches:
        alone, *others = match.players
        name = printable(f"{alone.bot} against {len(others)} × {others[0].bot}")
        table.add_row(name, f"{alone.win_rate:.1%}", "{:.1%} to {:.1%}".format(*alone.ci95))
    out.print(table)
    out.print("\nThere is no ranking: not all the bots had met.")
