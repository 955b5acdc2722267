"""The coach's advice, as a table and a sentence."""

from rich.table import Column, Table

from mantis.cli.output import console
from mantis.coach import Advice
from mantis.core.facts import turn_of
from mantis.core.game import View
from mantis.words.messages.amounts import Chance
from mantis.words.messages.rules import Uncounted


def show_advice(view: View, advice: Advice) -> None:
    mover, back = turn_of(view)
    table = Table("Choice", Column("Hit", justify="right"), Column("Win", justify="right"), "", box=None)
    for choice in advice.moves:
        move = "score" if choice.target == mover else f"steal {view.players[choice.target]}"
        table.add_row(
            move, f"{Chance(choice.hit)}", f"{Chance(choice.win)}", "best" * (choice.target == advice.best)
        )
    terminal, shown = console(), f"{back[0]}, {back[1]} and {back[2]}"
    terminal.print(f"Move {view.turn + 1}: {view.players[mover]} to play. The back shows {shown}.")
    terminal.print(table)
    terminal.print(advice.why)
    if not advice.counted:
        terminal.print(str(Uncounted.at_all()))
