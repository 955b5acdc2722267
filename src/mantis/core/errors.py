"""Errors whose messages are written for the person who caused them."""

import reprlib

from mantis.words import Line
from mantis.words.format.lines import Quoted


class MantisError(ValueError):
    """Something was asked that Mantis cannot do; the message says why.

    Give it a `Line` if a browser can show it. What only a terminal or a program meets may be plain text.
    """

    def __init__(self, why: object = "", *more: object) -> None:
        super().__init__(str(why), *more)
        self.line = why if isinstance(why, Line) else str(why)

    def __str__(self) -> str:
        return str(self.line) if isinstance(self.line, Line) else super().__str__()


class IllegalMove(MantisError):
    """A move that names no seat, or comes after the end."""


class RecordError(MantisError):
    """A game record that cannot be true."""


class NotFound(MantisError):
    """No table, seat, game, match, player or club goes by that."""


def quoted(value: object) -> str:
    """A user's value for a message: short, and with control characters escaped."""
    shortener = reprlib.Repr()
    shortener.maxstring = 60
    shown = shortener.repr(value)
    return Quoted(shown) if type(value) is str else shown
