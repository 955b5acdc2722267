from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mantis.cli.output import JsonFlag, console, print_json
from mantis.core.errors import MantisError

if TYPE_CHECKING:
    from mantis.coach import Advice
    from mantis.core.view import View


def command(
    files: Annotated[list[Path], typer.Argument(help="Records of unfinished games; - reads standard input.")],
    as_json: JsonFlag = False,
) -> None:
    """Ask the coach for the best move in each record's last position."""
    from mantis.coach import advise
    from mantis.storage.record_files import read_games

    views = [game.view() for file in files for game in read_games(file)]
    if all(view.over for view in views):
        subject = "the game is" if len(views) == 1 else "these games are"
        raise MantisError(f"{subject} over, so there is no move to advise on: try `mantis review`")
    for number, view in enumerate(views):
        if as_json:
            # A finished game among others keeps its line, so that lines and records still pair up.
            print_json({"best": None, "moves": [], "why": None} if view.over else advise(view).to_json())
            continue
        if number:
            print()
        if view.over:
            print(f"Record {number + 1}: the game is over.")
        else:
            _show(view, advise(view))


def _show(view: "View", advice: "Advice") -> None:
    from rich.table import Column, Table

    from mantis.bots.baselines import turn_of
    from mantis.coach.words import listed, percent

    mover, back = turn_of(view)
    table = Table("Choice", Column("Hit", justify="right"), Column("Win", justify="right"), "", box=None)
    for choice in advice.moves:
        move = "score" if choice.target == mover else f"steal {view.players[choice.target]}"
        table.add_row(move, percent(choice.hit), percent(choice.win), "best" * (choice.target == advice.best))
    terminal = console()
    terminal.print(
        f"Move {view.turn + 1}: {view.players[mover]} to play. The back shows {listed(back, 'and')}."
    )
    terminal.print(table)
    terminal.print(advice.why)
