"""The named opponents that a table offers, easiest first."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mantis.bots.registry import BOT_NAMES
from mantis.words import Line
from mantis.words.messages.opponents import Blurb, Strength


class Opponent(NamedTuple):
    bot: str
    name: str

    @property
    def label(self) -> Line:
        return Line(getattr(Strength, self.bot), {"name": self.name})

    @property
    def blurb(self) -> Line:
        return Line(getattr(Blurb, self.bot), {})

    @property
    def line_up(self) -> tuple[str, str]:
        """The bots at its rung. A second one keeps the usual rules, since two players have their own."""
        return self.bot, OPPONENTS[max(OPPONENTS.index(self) - 1, 0)].bot


OPPONENTS = (
    Opponent("random", "Bubbles"),
    Opponent("casual", "Pebble"),
    Opponent("greedy", "Snap"),
    Opponent("counter", "Tally"),
    Opponent("expert", "Prism"),
)
DEFAULT_OPPONENT = OPPONENTS[1]
VISITOR = "visitor"
"""In place of a built-in bot's name: somebody's own program, which plays over a connection."""


def bots_in(record: Mapping[str, Any]) -> list[str | None]:
    """For each seat of a checked record: a built-in bot, `VISITOR` for any other, or None for a person."""
    players, bots = record["players"], record.get("bots")
    if isinstance(bots, list) and len(bots) == len(players):
        return [bot if bot in BOT_NAMES else VISITOR if bot else None for bot in bots]
    return [None] * len(players)


def bot_called(name: str) -> str | None:
    return next((each.bot for each in OPPONENTS if name.rstrip("23456 ") == each.name), None)
