"""The short note that a match may carry."""

import re
import unicodedata
from collections.abc import Iterable

from mantis.core.errors import MantisError
from mantis.core.names import name_key
from mantis.words.messages.recording import Impossible

MAX_NOTE_LENGTH = 140
_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")


def clean_note(text: str) -> str:
    """On one line, and with nothing that would reorder the page around it."""
    tidy = " ".join(_OVERRIDES.sub("", text).split())
    if len(tidy) > MAX_NOTE_LENGTH or any(unicodedata.category(each) in ("Cc", "Cs") for each in tidy):
        raise MantisError(Impossible.note(most=MAX_NOTE_LENGTH))
    return tidy


def mentions(note: str, keys: Iterable[str]) -> bool:
    """Whether it holds a name with one of these keys: "Al's day" holds Al, and "final" does not."""
    words = " ".join(map(name_key, note.split()))
    spaced = (" ?".join(map(re.escape, key)) for key in keys if key)
    return any(re.search(f"(?<![a-z]){name}s?(?![a-z])", words) for name in spaced)
