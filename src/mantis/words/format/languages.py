"""The languages of the browser: one gettext file each in `catalogues/`, and Babel for dates and numbers."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, time
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Literal

from babel import Locale, UnknownLocaleError, dates, lists, numbers

from mantis.words.format.english import Language, Message
from mantis.words.format.pseudo import PSEUDO, PseudoTranslations

CATALOGUES = Path(__file__).parents[1] / "catalogues"


class Localised(Language):
    """The words of a language, with the conventions of the reader's own region."""

    def __init__(self, tag: str, locale: Locale) -> None:
        self.tag, self.locale, self.translations = tag, locale, _translations(tag)

    @property
    def locale_tag(self) -> str:
        return str(self.locale).replace("_", "-")

    def listed(self, items: Sequence[str], link: Literal["and", "or"]) -> str:
        words = lists.format_list(items, "standard" if link == "and" else "or", self.locale)
        if self.locale.language == "es" and len(items) > 1:
            # "Ana e Isabel", "Ana u Olga": browsers know this, and Babel does not.
            usual, other, sound = ("y", "e", "h?[ií](?![aeo])") if link == "and" else ("o", "u", "h?[oó]")
            if re.match(f"(<[^>]*>)*{sound}", items[-1], re.IGNORECASE):
                return f"{words.removesuffix(f'{usual} {items[-1]}')}{other} {items[-1]}"
        return words

    def number(self, value: float, spec: str) -> str:
        if spec == ".0%":
            return numbers.format_percent(value, locale=self.locale)
        marks = {",": numbers.get_group_symbol(self.locale), ".": numbers.get_decimal_symbol(self.locale)}
        return format(value, spec).translate(str.maketrans(marks))

    def dated(self, day: date, skeleton: str) -> str:
        moment = day if isinstance(day, datetime) else datetime.combine(day, time())
        return dates.format_skeleton(skeleton or "yMMMd", moment, locale=self.locale)

    def for_scripts(self, message: Message) -> str | dict[str, str]:
        """Browsers know plurals by CLDR's names, and gettext by number, so a count of each is tried."""
        if message.plural is None:
            return self.translate(message, 1)
        texts = {name: self.translate(message, count) for name, count in _a_count_of_each(self.locale)}
        return texts if len(set(texts.values())) > 1 else self.translate(message, 1)


@cache
def on_offer() -> dict[str, str]:
    """Each language's own name for itself, by its tag."""
    tags = ["en", *sorted(file.stem.replace("_", "-") for file in CATALOGUES.glob("*.po"))]
    names = {tag: Locale.parse(tag, sep="-").display_name or tag for tag in tags}
    return {tag: name[:1].upper() + name[1:] for tag, name in names.items()}


def best_for(wishes: Iterable[str]) -> Localised:
    """The first that there is of tags such as `de-AT`, or else English."""
    return next(filter(None, map(_language, wishes)), None) or best_for(["en"])


@lru_cache(256)
def _language(wish: str) -> Localised | None:
    tags, wish = {tag.lower(): tag for tag in on_offer()}, wish.lower()
    if wish == PSEUDO.lower():
        return Localised(PSEUDO, Locale("el"))
    if not (tag := tags.get(wish) or tags.get(wish.partition("-")[0])):
        return None
    if re.fullmatch(r"[a-z]+-([a-z]{2}|\d{3})", wish):
        with suppress(UnknownLocaleError, ValueError):
            return Localised(tag, Locale.parse(wish, sep="-", resolve_likely_subtags=False))
    # The source is British.
    return Localised(tag, Locale.parse("en-GB" if tag == "en" else tag, sep="-"))


@cache
def _translations(tag: str) -> NullTranslations:
    if tag in ("en", PSEUDO):
        return NullTranslations() if tag == "en" else PseudoTranslations()
    # Compiled here, so that a language is one file and there is nothing to build.
    from babel.messages import mofile, pofile

    with (CATALOGUES / f"{tag.replace('-', '_')}.po").open("rb") as file, BytesIO() as compiled:
        mofile.write_mo(compiled, pofile.read_po(file), use_fuzzy=False)
        compiled.seek(0)
        return GNUTranslations(compiled)


@cache
def _a_count_of_each(locale: Locale) -> list[tuple[str, int]]:
    return list({locale.plural_form(count): count for count in range(111, 0, -1)}.items())
