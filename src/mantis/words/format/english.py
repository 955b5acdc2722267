"""English as the source has it, for the terminal, programs and logs. `languages.py` has the browser's."""

from collections.abc import Sequence
from datetime import date
from gettext import NullTranslations
from typing import Literal, NamedTuple


class Message(NamedTuple):
    """An entry of a gettext catalogue."""

    context: str
    text: str
    plural: str | None = None


class Language:
    translations = NullTranslations()

    def translate(self, message: Message, count: int) -> str:
        if message.plural is None:
            return self.translations.pgettext(message.context, message.text)
        return self.translations.npgettext(message.context, message.text, message.plural, count)

    def listed(self, items: Sequence[str], link: Literal["and", "or"]) -> str:
        return f"{', '.join(items[:-1])} {link} {items[-1]}" if len(items) > 1 else "".join(items)

    def number(self, value: float, spec: str) -> str:
        """`spec` is Python's, such as `,`, `.1f` or `.0%`."""
        return format(value, spec)

    def dated(self, day: date, skeleton: str) -> str:
        """`skeleton` is CLDR's, and names the parts to show."""
        return day.strftime("%B %Y") if skeleton == "yMMMM" else str(day)


ENGLISH = Language()
