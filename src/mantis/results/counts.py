"""Counts as people type them: 7, 7.0, 7 cards, or a sum such as 4+3 or 8-1."""

import re
import unicodedata
from functools import lru_cache

from mantis.core.errors import MantisError, quoted
from mantis.core.rules import MAX_GOAL, MIN_GOAL
from mantis.words.messages.recording import Impossible

_NUMBER = re.compile(r"'?([-+]?\d{1,9}(?:[.,]\d{0,20})?(?:e[-+]?0?\d)?) ?(?:cards?|points?|pts?\.?)?")
_SUM = re.compile(r"=?(?:\d{1,4}[-+]){1,60}\d{0,4}")
# Not sums: two people's scores, of which the winner's has two digits, as in 10-7; and dates.
_PAIR_OR_DATE = re.compile(r"\d\d+(?:-\d*)+|\d-(?:\d-)?\d\d+(?:-\d+)?")


@lru_cache(maxsize=4096)
def number_in(text: str, one_persons: bool = False) -> float | None:
    """Where the text is known to be `one_persons` score, 14-3 is a sum too."""
    text = unicodedata.normalize("NFKC", text).strip().lower().replace("−", "-")
    if number := _NUMBER.fullmatch(text):
        return float(number[1].replace(",", "."))
    if _SUM.fullmatch(terms := text.replace(" ", "")) and (one_persons or not _PAIR_OR_DATE.fullmatch(terms)):
        return sum(map(int, re.findall(r"[-+]?\d+", terms)))
    return None


def read_count(text: str, whose: str) -> int | None:
    """The size of a score pile, or None for a blank."""
    if not text.strip():
        return None
    number = number_in(text)
    if number is None or number % 1:
        raise MantisError(Impossible.count(name=quoted(whose), text=quoted(text)))
    return int(number)


def read_goal(text: str) -> int | None:
    if not text.strip():
        return None
    number = number_in(text)
    if number is None or number % 1:
        raise MantisError(Impossible.goal(least=MIN_GOAL, most=MAX_GOAL, text=quoted(text)))
    return int(number)
