from pathlib import Path
from typing import Annotated

import typer

from mantis.cli.output import JsonFlag, console, print_json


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
    from mantis.cli.terminal.drawing import ending_lines, head_start_lines, move_line, table_lines

    terminal = console()
    for game in games:
        view = game.view()
        terminal.rule(characters="-")
        terminal.print(f"{', '.join(view.players)}: {view.rules} rules, to {view.goal}", soft_wrap=True)
        for line in head_start_lines(view):
            terminal.print(line, soft_wrap=True)
        next_movers = [*(move.seat for move in view.moves[1:]), view.to_move]
        for number, move in enumerate(view.moves):
            line = move_line(move, view.players, again=next_movers[number] == move.seat)
            terminal.print(f"{number + 1:>3}.", line, soft_wrap=True)
        for line in table_lines(view) + (ending_lines(view) if view.over else []):
            terminal.print(line, soft_wrap=True)
