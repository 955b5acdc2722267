"""What the text of a sheet's cell can mean."""

import re
from collections.abc import Sequence
from string import digits

from mantis.core.cards import DECK
from mantis.core.errors import MantisError, quoted
from mantis.core.names import MAX_NAME_LENGTH, name_key, unaccented
from mantis.results.counts import number_in
from mantis.results.date_parsing import is_date
from mantis.results.result import is_guest_name
from mantis.transfer.formats.play_logs import ANONYMOUS
from mantis.transfer.formats.roles import words_in
from mantis.words.messages.importing import Skip

ABSENT = {"", "-", "--", "–", "—", ".", "/", "n/a", "na", "#n/a", "nan", "null", "none", "dnp", "absent"}
MARKS = {"x", "y", "yes", "true", "w", "win", "won", "winner", "✓", "✔", "*", "ja", "oui", "si", "sí", "wahr"}
LOST = {"n", "no", "false", "l", "lost", "loss", "nein", "non", "falsch"}
SHARED = {"tie", "tied", "draw", "shared"}
_NAME_BREAK = re.compile(r"[,;&/+|\n]|\band\b|\s(?:vs?\.?|und)\s")
_COUNT_BREAK = re.compile(r"\s*[-–,;:/|]\s*|\s+")
_NAME_WITH_COUNT = re.compile(r"(.*[^\s:=(])[\s:=(]+(\d+)\)?")
_PLACE = re.compile(r"[=T]?([0-6])(?:[.,]0*|\.?[^\W\d]{1,3})?")
_UNREAD = re.compile(r"=|#[A-Z]|Err:")
_MOST_WORDS = 4


def is_absent(text: str) -> bool:
    return text.lower() in ABSENT


def is_unread(text: str) -> bool:
    """A formula with no value, or an error: a count may be behind it."""
    return bool(_UNREAD.match(text)) and not is_absent(text) and number_in(text) is None


def is_count(text: str) -> bool:
    number = number_in(text)
    return is_unread(text) if number is None else number % 1 == 0 and number <= len(DECK)


def is_counts(text: str) -> bool:
    counts = counts_in(text)
    return len(counts) > 1 and not is_count(text) and not is_date(text) and all(map(is_count, counts))


def is_place(text: str) -> bool:
    return bool(_PLACE.fullmatch(text))


def is_mantis(text: str) -> bool:
    """Mantis Falls is another game."""
    return words_in(text) == ["mantis"]


def is_name(text: str) -> bool:
    is_short = len(text) <= MAX_NAME_LENGTH and len(text.split()) <= _MOST_WORDS
    return is_short and number_in(text) is None and not (is_date(text) or is_counts(text) or is_unread(text))


def is_names(text: str) -> bool:
    return len(names := names_in(text)) > 1 and all(map(is_name, names))


def is_guest(name: str) -> bool:
    return is_guest_name(name) or name_key(name).rstrip(digits) in ANONYMOUS


def names_in(text: str) -> list[str]:
    return [name.strip() for name in _NAME_BREAK.split(text) if not is_absent(name.strip())]


def counts_in(text: str) -> list[str]:
    return [] if is_absent(text) else _COUNT_BREAK.split(text)


def counted_names(texts: Sequence[str]) -> list[tuple[str, str]]:
    """A list such as "Ana 10, Ben (4)" holds its own counts."""
    found = [(parts[1], parts[2]) for text in texts if (parts := _NAME_WITH_COUNT.fullmatch(text))]
    return found if len(found) == len(texts) else [(text, "") for text in texts]


def place_in(text: str, whose: str) -> int | None:
    """Where a sheet has 1 for the winner and 0 for the others, 0 is no place."""
    if text and not (parts := _PLACE.fullmatch(text)):
        raise MantisError(Skip.no_place(name=quoted(whose), text=quoted(text)))
    return (int(parts[1]) or None) if text and parts else None


def meant_by(text: str, names: Sequence[str]) -> int | None:
    """Which of the names it is: the one so spelt, or else the only one that differs just in its accents."""
    for key in (name_key, unaccented):
        if len(found := [number for number, name in enumerate(names) if key(name) == key(text)]) == 1:
            return found[0]
    return None
