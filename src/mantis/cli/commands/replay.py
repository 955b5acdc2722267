from pathlib import Path
from typing import Annotated

import typer

from mantis.cli.output import JsonFlag, print_json


def command(
    files: Annotated[list[Path], typer.Argument(help="Game records; - reads standard input.")],
    as_json: JsonFlag = False,
) -> None:
    """Check game records, and show their moves and the position that each leads to."""
    from mantis.storage.record_files import read_games

    games = [game for file in files for game in read_games(file)]
    if as_json:
        for game in games:
            view = game.view()
            print_json({**view.position(), "odds": view.odds})
        return
