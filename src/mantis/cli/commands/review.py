from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mantis.cli.output import JsonFlag, console, print_json

if TYPE_CHECKING:
    from mantis.coach import Review

_BARS = "▁▂▃▄▅▆▇█"


def command(
    file: Annotated[Path, typer.Argument(help="A game record; - reads standard input.")],
    every_move: Annotated[bool, typer.Option("--all", help="List every move.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Show where a game was won, and how much of each result was play and how much was luck."""
    from mantis.coach import review
    from mantis.storage.record_files import read_games

    for number, game in enumerate(read_games(file)):
        reviewed = review(game)
        if as_json:
            print_json(reviewed.to_json())
            continue
        if number:
            print()
        _show_chart(reviewed)
        _show_moves(reviewed, every_move)
        _show_players(reviewed)


def _show_chart(review: "Review") -> None:
    from rich.cells import cell_len
    from rich.table import Column, Table

    terminal, turns = console(), len(review.moves)
    names = min(max(cell_len(player.name) for player in review.players), terminal.width // 3)
    width = max(2, min(turns + 1, terminal.width - names - 4))
    rows = [review.chances[round(column * turns / (width - 1))] for column in range(width)]
    chart = Table(Column(width=names, no_wrap=True), Column(no_wrap=True), box=None, show_header=False)
    for seat, player in enumerate(review.players):
        chart.add_row(player.name, "".join(_BARS[round(row[seat] * (len(_BARS) - 1))] for row in rows))
    terminal.print(f"Winning chances, from the deal to move {turns}", style="bold")
    terminal.print(chart)


def _show_moves(review: "Review", every_move: bool) -> None:
    from rich.table import Column, Table

    moves = review.moves if every_move else [review.moves[turn] for turn in review.turning_points]
    if not moves:
        return
    table = Table(Column(justify="right"), "", box=None, show_header=False)
    for move in moves:
        coach = f"\nThe coach: {move.why}" if move.verdict in ("mistake", "memory") else ""
        table.add_row(str(move.turn + 1), move.sentence + coach)
    terminal = console()
    terminal.print("\nEvery move" if every_move else "\nTurning points", style="bold")
    terminal.print(table)


def _show_players(review: "Review") -> None:
    from rich.table import Column, Table

    headings = ("Start", "Own play", "Others' play", "Luck", "Result" if review.over else "Now")
    table = Table("", *(Column(heading, justify="right") for heading in headings), box=None)
    for player in review.players:
        changes = [round(100 * part) for part in (-player.mistakes, player.others_mistakes, player.luck)]
        # Rounded so that the row still adds up.
        result = round(100 * player.result)
        table.add_row(
            player.name, f"{result - sum(changes)}%", *(f"{part:+}" for part in changes), f"{result}%"
        )
    terminal = console()
    terminal.print("\nPlay and luck, in points of winning chance", style="bold")
    terminal.print(table)
    terminal.print()
    for player in review.players:
        terminal.print(player.summary)
