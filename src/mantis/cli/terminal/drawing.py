"""Positions and moves as lines of text. Every colour comes with its symbol and its name."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.text import Text

from mantis.core.cards import Colour
from mantis.core.facts import Move
from mantis.core.game import View
from mantis.core.story import lone_player, tell_ending, tell_move, tell_result
from mantis.words import Reader, sentences
from mantis.words.messages.story import Story

_LOOKS: dict[Colour, tuple[str, str]] = {
    "red": ("♥", "bright_red"),
    "orange": ("▲", "dark_orange"),
    "yellow": ("★", "yellow3"),
    "green": ("♣", "green3"),
    "blue": ("●", "dodger_blue1"),
    "purple": ("☾", "medium_purple1"),
    "pink": ("◆", "hot_pink"),
}


def coloured(colour: Colour, before: str = "") -> Text:
    symbol, style = _LOOKS[colour]
    return Text(f"{symbol} {before}{colour}", style)


def _row(head: Text, parts: Iterable[Text], width: int | None) -> list[Text]:
    """Too long a row goes on underneath, breaking between its parts."""
    lines = [head]
    for part in parts:
        if width and lines[-1].cell_len + 2 + part.cell_len > width:
            lines.append(Text(" " * 4))
        lines[-1] = Text.assemble(lines[-1], "  ", part)
    return lines


def table_lines(view: View, *, odds: bool = False, width: int | None = None) -> list[Text]:
    widest = max(map(cell_len, view.players))
    chances = view.hit_chances(counted=False) if odds else []
    lines = []
    for seat, (name, score, tank) in enumerate(zip(view.players, view.scores, view.tanks, strict=True)):
        moving = seat == view.to_move
        head = Text.assemble(
            (f"{'>' if moving else ' '} {name}{' ' * (widest - cell_len(name))}", "bold" if moving else ""),
            f" {score:>2}/{view.goal}",
            f"  hit {round(3 * chances[seat])} in 3" if chances else "",
        )
        stacks = [coloured(colour, f"{count} ") for colour, count in tank.items()]
        lines += _row(head, stacks or [Text("(empty tank)")], width)
    if view.back:
        top = [*map(coloured, view.back), Text(f"({view.draw_pile} left)")]
        lines += _row(Text("  The next card is one of:"), top, width)
    return lines


def head_start_lines(view: View) -> list[Text]:
    given = [
        f"{name} {points}" for name, points in zip(view.players, view.head_starts, strict=True) if points
    ]
    return [Text(f"Head start: {', '.join(given)}.")] if given else []


def move_line(move: Move, players: Sequence[str], *, again: bool) -> Text:
    told = sentences([tell_move(move, players), *[Story.again()] * again], Reader(lone_player(players)))
    return Text.assemble(_LOOKS[move.card.face], " ", told)


def ending_lines(view: View) -> list[Text]:
    result = tell_result(view, with_score=True).worded(Reader(lone_player(view.players)))
    lines = [*(Text(str(why)) for why in tell_ending(view)), Text(result, "bold")]
    ranking = sorted(zip(view.places or [], view.players, view.scores, strict=True), key=lambda row: row[0])
    return lines + [Text(f"  {place}. {name}: {score}") for place, name, score in ranking]
