"""Play, study and keep score of Mantis. The names in `__all__` are the public API."""

from mantis.bots import Bot, make_bot
from mantis.core.cards import COLOURS, Card, Colour
from mantis.core.errors import IllegalMove, MantisError, RecordError
from mantis.core.facts import Move
from mantis.core.game import Game, View
from mantis.core.rules import Rules

__version__ = "2.0.0"

__all__ = [
    "COLOURS",
    "Bot",
    "Card",
    "Colour",
    "Game",
    "IllegalMove",
    "MantisError",
    "Move",
    "RecordError",
    "Rules",
    "View",
    "make_bot",
]
