from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mantis.cli.output import JsonFlag, print_json, printable
from mantis.core.errors import MantisError
from mantis.core.rules import MAX_SEATS, MIN_SEATS, Rules, check_seats

if TYPE_CHECKING:
    from mantis.lab.training.measures import Estimate


class Task(StrEnum):
    EXPERT = "expert"
    CHALLENGER = "challenger"
    CALIBRATION = "calibration"


def command(
    task: Annotated[
        Task,
        typer.Argument(
            help="expert: train new weights. challenger: train a bot to beat the expert, and measure its "
            "gain. calibration: compare the expert's winning chances with its wins."
        ),
    ],
    weights: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER",
            help="The folder to write weights to, or to measure in place of the built-in ones.",
        ),
    ] = None,
    rules: Annotated[list[Rules] | None, typer.Option(help="standard or direct; both by default.")] = None,
    players: Annotated[
        list[int] | None, typer.Option(help="A table size; repeat it, or omit for all.")
    ] = None,
    positions: Annotated[int | None, typer.Option(min=1, help="Positions to train on at each table.")] = None,
    games: Annotated[int, typer.Option(min=100, max=10**7, help="Games to measure at each table.")] = 24_000,
    seed: Annotated[int, typer.Option(min=0, help="The same seed repeats a run.")] = 1,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes; one a core by default.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Retrain the expert by self-play, or measure how near to perfect it is."""
    sizes = sorted(set(players or range(MIN_SEATS, MAX_SEATS + 1)))
    for seats in sizes:
        check_seats(seats)
    wanted = [(rule_set, seats) for rule_set in dict.fromkeys(rules or Rules) for seats in sizes]

    from mantis.lab.training import jobs

    folder = _writable(weights) if task is Task.EXPERT else _readable(weights, wanted)
    tables = [jobs.Job(rule_set, seats, folder, seed, positions, games) for rule_set, seats in wanted]
    typer.echo("Each table is reported as it finishes, which can take a few minutes.", err=True)
    reports: Iterator[tuple[dict[str, object], str]]
    if task is Task.EXPERT:
        reports = (({"file": str(path)}, f"wrote {path}") for path in jobs.run(jobs.train, tables, workers))
    elif task is Task.CHALLENGER:
        reports = (
            (
                {"gain": _as_json(gain.without_luck), "gain_with_luck": _as_json(gain.in_wins)},
                f"the challenger gains {_points(gain.without_luck)} points "
                f"({_points(gain.in_wins)} with the luck left in)",
            )
            for gain in jobs.run(jobs.challenge, tables, workers)
        )
    else:
        reports = (
            (
                {"errors": [_as_json(error) for error in errors]},
                "wins less winning chances, in points"
                + "".join(
                    f"\n  {10 * tenth:2} to {10 * tenth + 10:3}%  {_points(error)}"
                    for tenth, error in enumerate(errors)
                ),
            )
            for errors in jobs.run(jobs.calibrate, tables, workers)
        )
    for table, (fields, text) in zip(tables, reports, strict=True):
        if as_json:
            print_json({"rules": table.rules, "players": table.seats, **fields})
        else:
            print(printable(f"{table.rules}, {table.seats} players: {text}"), flush=True)


def _readable(folder: Path | None, tables: list[tuple[Rules, int]]) -> Path:
    from mantis.bots.network import SHIPPED, read_weights

    for table in tables:
        read_weights(folder or SHIPPED, *table)
    return folder or SHIPPED


def _writable(folder: Path | None) -> Path:
    """Fails now rather than after the training."""
    import tempfile

    if folder is None:
        raise MantisError("name the folder for the new weights with --weights FOLDER")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise MantisError(f"cannot write weights in {folder}: {error.strerror}") from None
    return folder


def _as_json(estimate: "Estimate | None") -> dict[str, object] | None:
    if estimate is None:
        return None
    value, margin = estimate
    return {"value": value, "ci95": [value - margin, value + margin]}


def _points(estimate: "Estimate | None") -> str:
    return (
        "never forecast" if estimate is None else f"{100 * estimate.value:+.2f} ± {100 * estimate.margin:.2f}"
    )
