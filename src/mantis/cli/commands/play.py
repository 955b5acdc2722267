import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from mantis.bots.limits import MOVE_SECONDS
from mantis.bots.opponents import DEFAULT_OPPONENT
from mantis.cli import lab_runs, results
from mantis.core.errors import MantisError, quoted
from mantis.core.game import Game
from mantis.core.names import clean_name, name_key


def command(
    players: Annotated[
        list[str] | None,
        typer.Argument(
            help="Names, and bots as bot:greedy or mybot.py:MyBot. One name alone gets an opponent."
        ),
    ] = None,
    rules: Annotated[str | None, typer.Option(help="standard or direct.", show_default="standard")] = None,
    goal: Annotated[int | None, typer.Option(help="A house goal, from 5 to 20.")] = None,
    head_start: results.HeadStartOption = None,
    first: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who starts.", show_default="first named")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat a shuffle, for tests and study.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the record here.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Carry on from a record.")] = None,
    coach: Annotated[bool, typer.Option("--coach", help="Allow advice; the game is unrated.")] = False,
    odds: Annotated[bool, typer.Option("--odds", help="Show each tank's chance of a hit.")] = False,
    pace: Annotated[float, typer.Option(min=0, max=10, help="Seconds that bots wait on a screen.")] = 0.8,
    club_name: results.ClubOption = None,
    move_seconds: lab_runs.MoveSecondsOption = MOVE_SECONDS,
) -> None:
    """Play in the terminal."""
    from mantis.bots.seated import SeatedBot
    from mantis.cli.terminal.saves import SavedGame, line_up
    from mantis.cli.terminal.sitting import Sitting

    if resume:
        if not resume.is_file():
            raise MantisError(f"there is no file {resume} to resume")
        if head_start:
            raise MantisError("a resumed game keeps its head starts: leave --head-start out")
        if (rules, goal, first) != (None, None, None):
            raise MantisError("a resumed game keeps its rules, goal and starter: leave those options out")
        saved = SavedGame.read(resume, players or [])
    else:
        players = players or ["Player"]
        names, bots = line_up(players if len(players) > 1 else [*players, f"bot:{DEFAULT_OPPONENT.name}"])
        names = list(map(clean_name, names))
        given = results.typed_head_starts(head_start or [], names)
        points, starter = [given.get(seat, 0) for seat in range(len(names))], _starter(first, names)
        game = Game.new(names, rules or "standard", goal=goal, first=starter, seed=seed, head_starts=points)
        saved = SavedGame(game, bots)
    saved.coach |= coach
    saved.club = club_name or saved.club
    if saved.club:
        # Refused now, and not once the game has been played.
        with results.open_clubs() as clubs:
            saved.club = clubs.named(saved.club).name
    with ExitStack() as stack:
        seated = {seat: stack.enter_context(SeatedBot(bot, move_seconds)) for seat, bot in saved.bots.items()}
        for seat, each in seated.items():
            each.begin(seed if seed is None else seed + seat)
        sitting = Sitting(saved, seated, odds=odds, pace=pace if sys.stdout.isatty() else 0)
        sitting.path = resume
        if save:
            sitting.keep_in(save)
        sitting.play()


def _starter(first: str | None, names: list[str]) -> int:
    keys = [name_key(name) for name in names]
    if first is not None and name_key(first) not in keys:
        raise MantisError(f"--first must be one of {', '.join(names)}, not {quoted(first)}")
    return 0 if first is None else keys.index(name_key(first))
