"""Errors whose messages are written for the person who caused them."""

import reprlib


class MantisError(ValueError):
    """Something was asked that Mantis cannot do; the message says why."""


class IllegalMove(MantisError):
    """A move that names no seat, or comes after the end."""


class RecordError(MantisError):
    """A game record that cannot be true."""


def quoted(value: object) -> str:
    """A user's value for a message: short, and with control characters escaped."""
    shortener = reprlib.Repr()
    shortener.maxstring = 60
    return shortener.repr(value)
