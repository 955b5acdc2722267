"""Players' names: how they are tidied, and when two are the same."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from mantis.core.errors import MantisError, quoted

MAX_NAME_LENGTH = 40
# Pasted names bring these along, and direction overrides would reorder the text around a name.
_INVISIBLE = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_DRAWING_HINTS = re.compile("[\u200c\u200d\ufe00-\ufe0f]")


def clean_name(name: object) -> str:
    """The name as it is kept and shown, or an error that says what is wrong with it."""
    if not isinstance(name, str):
        raise MantisError(f"a name must be text, not {quoted(name)}")
    return _tidied(name)


# A long history of results repeats a few names many thousands of times.
@lru_cache(maxsize=1024)
def _tidied(name: str) -> str:
    tidy = unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", name).split()))
    if len(tidy) > MAX_NAME_LENGTH:
        raise MantisError(f"the name {quoted(tidy)} is longer than {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff" for letter in tidy):
        raise MantisError(f"the name {quoted(tidy)} holds a control character")
    if not name_key(tidy):
        raise MantisError("a name cannot be blank")
    return tidy


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form."""
    visible = _DRAWING_HINTS.sub("", _INVISIBLE.sub("", name))
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return "".join(folded.split())


def distinct_names(names: Iterable[object]) -> tuple[str, ...]:
    """Clean every name, and refuse one person twice."""
    seen: dict[str, str] = {}
    for name in map(clean_name, names):
        if (key := name_key(name)) in seen:
            raise MantisError(
                f"{quoted(name)} and {quoted(seen[key])} are the same name: each needs their own"
            )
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
