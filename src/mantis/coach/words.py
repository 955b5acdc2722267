"""Small pieces of the coach's sentences."""

from collections.abc import Iterable

from mantis.core.cards import Colour


def percent(chance: float) -> str:
    """Only what is certain is called 100%, and only what is impossible 0%."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def cards(count: int, colour: Colour) -> str:
    if count == 1:
        return f"{'an' if colour == 'orange' else 'a'} {colour} card"
    return f"{count} {colour} cards"


def listed(words: Iterable[str], last_link: str) -> str:
    *others, last = words
    return f"{', '.join(others)} {last_link} {last}" if others else last
