"""A review, its details, and the totals of several."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.table import Column, Table

from mantis.cli.output import console, printable
from mantis.coach.accuracy import Accuracy
from mantis.coach.findings import MoveReview, Review
from mantis.coach.totals import Total
from mantis.core.game import View
from mantis.core.story import tell_result

_BARS = "▁▂▃▄▅▆▇█"
_SCALE = "Accuracy is 100 for the best moves, and about 0 for random ones."


def show_review(title: str | None, end: View, review: Review, learners: Iterable[int]) -> None:
    terminal = console()
    if title:
        terminal.print(printable(title), style="bold underline")
    terminal.print(str(tell_result(end)) if end.over else "This game is not over.", style="bold")
    table = Table("", Column("Accuracy", justify="right"), "", box=None)
    for player in review.players:
        table.add_row(player.name, _accuracy(player.accuracy), player.summary)
    terminal.print(table)
    if not title:
        terminal.print(_SCALE)
    for player in (review.players[seat] for seat in learners):
        _show_moves(f"Worth another look: {player.name}", [review.moves[turn] for turn in player.lessons])


def show_details(review: Review, every_move: bool) -> None:
    _show_chart(review)
    if every_move:
        _show_moves("Every move", review.moves)
    else:
        _show_moves("Turning points", [review.moves[turn] for turn in review.turning_points])
    _show_sums(review)


def show_totals(totals: Sequence[Total], games: int) -> None:
    numbers = (Column(heading, justify="right") for heading in ("Accuracy", "Games", "Wins", "Luck"))
    table = Table("", *numbers, "Costliest habit", box=None)
    for each in totals:
        margin = "" if each.accuracy_margin is None else f" ± {each.accuracy_margin:.0f}"
        habit = next((str(kind.heading) for kind in each.costs), "")
        wins, luck = f"{round(each.wins, 1):g}", f"{round(each.luck, 1) + 0:+.1f}"
        table.add_row(each.name, _accuracy(each.accuracy) + margin, str(each.games), wins, luck, habit)
    terminal = console()
    terminal.print(f"Totals of {games} game{'s' * (games > 1)}", style="bold")
    terminal.print(table)
    terminal.print(f"{_SCALE}\n± is its 95% range. Luck is the wins that the cards gave or took.")


def _accuracy(value: float | None) -> str:
    return "–" if value is None else str(Accuracy(value, 0).shown)


def _show_chart(review: Review) -> None:
    terminal, turns = console(), len(review.moves)
    names = min(max(cell_len(player.name) for player in review.players), terminal.width // 3)
    width = max(2, min(turns + 1, terminal.width - names - 4))
    rows = [review.chances[round(column * turns / (width - 1))] for column in range(width)]
    chart = Table(Column(width=names, no_wrap=True), Column(no_wrap=True), box=None, show_header=False)
    for seat, player in enumerate(review.players):
        chart.add_row(player.name, "".join(_BARS[round(row[seat] * (len(_BARS) - 1))] for row in rows))
    terminal.print(f"\nWinning chances, from the deal to move {turns}", style="bold")
    terminal.print(chart)


def _show_moves(heading: str, moves: Sequence[MoveReview]) -> None:
    if not moves:
        return
    table = Table(Column(justify="right", no_wrap=True), "", box=None, show_header=False)
    for move in moves:
        coach = f"\nAdvice at the time: {move.lesson}" if move.lesson else ""
        table.add_row(f"Move {move.turn + 1}", move.sentence + coach)
    terminal = console()
    terminal.print(f"\n{heading}", style="bold")
    terminal.print(table)


def _show_sums(review: Review) -> None:
    last = "Result" if review.over else "Now"
    headings = ("Before deal", "Own play", "Others' play", "Luck", "Coach's error", last)
    table = Table("", *(Column(heading, justify="right") for heading in headings), box=None)
    for each in review.players:
        start, result = round(100 * each.before_deal), round(100 * each.result)
        changes = [round(100 * part) for part in (-each.mistakes, each.others_play, each.luck)]
        # The error takes up the rounding, so that the row adds up as printed.
        changes.append(result - start - sum(changes))
        table.add_row(each.name, f"{start}%", *(f"{part:+}" for part in changes), f"{result}%")
    terminal = console()
    terminal.print("\nPlay and luck, in points of winning chance", style="bold")
    terminal.print(table)
    terminal.print("A chance can be lost and handed back many times, so a sum can pass 100.")
