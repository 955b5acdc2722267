"""The coach's advice, as a table and a sentence."""

from rich.table import Column, Table

from mantis.bots.baselines import turn_of
from mantis.cli.output import console
from mantis.coach import Advice
from mantis.coach.words import listed, percent
from mantis.core.view import View


def show_advice(view: View, advice: Advice) -> None:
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
