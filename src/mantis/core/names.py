"""Players' names: how they are tidied, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from mantis.core.errors import MantisError, quoted
from mantis.words.messages.names import Name

MAX_NAME_LENGTH = 40
# Pasted names bring these along, and direction overrides would reorder the text around a name.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_DRAWING_HINTS = re.compile("[\u200c\u200d\ufe00-\ufe0f]")
# Unicode's Default_Ignorable_Code_Point, which the standard library doesn't list, and then the blanks
# that are not white space.
_UNSEEN = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
    "\u2800\ufff9-\ufffc\U00013430-\U00013442\U00016fe4\U0001d159]"
)
# Keyboards choose among these for the typist.
_APOSTROPHES = re.compile("[`´ʹʻʼʽ‘’‛′]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")
# Turkish pairs ı with I and i with İ, and a name doesn't say which language it is in.
_DOTTED_OR_NOT = re.compile("[iı]\u0307?")
# Unicode does not take these apart into a letter and a mark.
_UNDIVIDED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "æ": "ae", "œ": "oe"})


def clean_name(name: object) -> str:
    """A new name as it is kept and shown, or an error that says what is wrong with it."""
    if not name_key(tidy := kept_name(name)):
        raise MantisError(Name.blank())
    return tidy


def kept_name(name: object) -> str:
    """Like `clean_name`, for a name that may be stored already: release 1.0.0 let some invisible ones in."""
    if not isinstance(name, str):
        raise MantisError(Name.not_text(value=quoted(name)))
    return _tidied(name)


# A long history of results repeats a few names many thousands of times.
@lru_cache(maxsize=1024)
def _tidied(name: str) -> str:
    tidy = unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", name).split()))
    if len(tidy) > MAX_NAME_LENGTH:
        raise MantisError(Name.too_long(name=quoted(tidy), count=MAX_NAME_LENGTH))
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff" for letter in tidy):
        raise MantisError(Name.control_character(name=quoted(tidy)))
    if not spelling_key(tidy):
        raise MantisError(Name.blank())
    return tidy


@lru_cache(maxsize=1024)
def spelling_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form. Stored, so it never changes."""
    visible = _DRAWING_HINTS.sub("", _INVISIBLE.sub("", name))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return "".join(folded.split())


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for names that a person would read as one, and empty for a name that shows nothing."""
    # Before folding, which takes ´ apart, and after, which can bring an apostrophe out of another letter.
    folded = _APOSTROPHES.sub("'", spelling_key(_APOSTROPHES.sub("'", _UNSEEN.sub("", name))))
    return _DOTTED_OR_NOT.sub("i", _DASHES.sub("-", folded))


def unaccented(name: str) -> str:
    """Its key without the accents."""
    letters = unicodedata.normalize("NFD", name_key(name)).translate(_UNDIVIDED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def alphabetical(name: str) -> tuple[str, str, str]:
    """What every list of names is sorted by, so that Álvaro is among the As."""
    return unaccented(name), name_key(name), name


def distinct_names(names: Iterable[object]) -> tuple[str, ...]:
    """A game's names, refusing one spelling twice. No stricter, so that every old record still opens."""
    seen: dict[str, str] = {}
    for name in map(kept_name, names):
        if (key := spelling_key(name)) in seen:
            raise MantisError(Name.twice(name=quoted(name), other=quoted(seen[key])))
        seen[key] = name
    return tuple(seen.values())


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """`wanted`, numbered if somebody already has it."""
    keys = set(map(name_key, taken))
    name, number = wanted, 1
    while name_key(name) in keys:
        number += 1
        suffix = f" {number}"
        name = wanted[: MAX_NAME_LENGTH - len(suffix)].rstrip() + suffix
    return name
