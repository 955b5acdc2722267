"""A made-up language, longer than English and without its letters, in which untranslated text stands out."""

import re
from gettext import NullTranslations

PSEUDO = "en-XA"
_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķĺɱñöþǫŕšţüṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÖÞǪŔŠŢÜṼŴẊÝŽ",
)
_NOT_WORDS = re.compile(r"(\{[^}]*\}|%\(\w+\)\w|<[^>]*>|&\w+;)")


def _disguised(text: str) -> str:
    # `:a` would put an English article before a fact.
    parts = _NOT_WORDS.split(text.replace(":a}", "}"))
    parts[::2] = [re.sub("[aeio]", r"\g<0>\g<0>", words).translate(_LETTERS) for words in parts[::2]]
    return "".join(parts)


class PseudoTranslations(NullTranslations):
    def gettext(self, message: str) -> str:
        return _disguised(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return _disguised(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self.ngettext(msgid1, msgid2, n)
