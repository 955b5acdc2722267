"""How facts become words, for a given reader."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from string import Formatter
from typing import Literal

from mantis.words.format.english import ENGLISH, Language, Message


@dataclass(frozen=True)
class Reader:
    seat: int | None = None
    """The seat that is spoken to as "you"."""
    language: Language = ENGLISH


ANYONE = Reader()
_SPOKEN = ContextVar("language", default=ENGLISH)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """While a page is drawn, `str` of a line is in its reader's language. Everywhere else it is English."""
    before = _SPOKEN.set(language)
    try:
        yield
    finally:
        _SPOKEN.reset(before)


def spoken() -> Language:
    return _SPOKEN.get()


class Kind:
    """One thing that can be said. Declare it in a class, which gives it a name such as `move.stole`.

    `text` holds the facts in braces. A form is named after a fact, and takes the place of the text when
    that fact is the reader, 1 or true. The fact `count` chooses the plural, and its form is the singular.
    `{fact:^}` starts with a capital, unless it starts with a name. `{chance:a}` adds an English article.
    """

    def __init__(self, text: str, **forms: str) -> None:
        self.text, self.forms = text, forms

    def __set_name__(self, topic: type, name: str) -> None:
        self.name = f"{topic.__name__.lower()}.{name}"

    @property
    def facts(self) -> set[str]:
        """The names of those that it must be given."""
        return set(self.forms).union(*map(facts_in, (self.text, *self.forms.values())))

    @cached_property
    def messages(self) -> dict[str, Message]:
        """What a catalogue holds for it: each form by its name, and last the text, by none."""
        texts = {form: text for form, text in self.forms.items() if form != "count"} | {"": self.text}
        messages = {}
        for form, text in texts.items():
            singular = text if form else self.forms.get("count", text)
            plural = text if singular != text or "count" in facts_in(text) else None
            messages[form] = Message(f"{self.name}, {form}" if form else self.name, singular, plural)
        return messages

    def __call__(self, **facts: object) -> "Line":
        return Line(self, facts)

    # By name, because lines are pickled between processes.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Kind) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Line:
    """A kind with its facts. A fact may be another line, a `Who`, a `Listed`, or a plain value."""

    kind: Kind
    facts: Mapping[str, object]

    def worded(self, reader: Reader = ANYONE) -> str:
        return _worded(self, reader, "")

    def __str__(self) -> str:
        return self.worded(Reader(language=spoken()))


@dataclass(frozen=True)
class Who:
    """Somebody at a table."""

    seat: int
    name: str | Line


@dataclass(frozen=True)
class Listed:
    items: Sequence[object]
    link: Literal["and", "or"] = "and"


class Quantity(float):
    """A number that is put into words of its own."""

    def line(self) -> Line:
        raise NotImplementedError

    def __format__(self, spec: str) -> str:
        return _worded(self, Reader(language=spoken()), spec)


class Quoted(str):
    """A value between ASCII quotation marks, for which a language may have its own."""


class Word:
    you = Kind("you")
    quoted = Kind("'{text}'")


def sentences(lines: Iterable[Line], reader: Reader = ANYONE) -> str:
    return " ".join(line.worded(reader) for line in lines)


def facts_in(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def _takes_a_form(fact: object, reader: Reader) -> bool:
    if isinstance(fact, Listed):
        return any(isinstance(item, Who) and item.seat == reader.seat for item in fact.items)
    return fact.seat == reader.seat if isinstance(fact, Who) else fact == 1


def _worded(fact: object, reader: Reader, style: str) -> str:
    opening = "^" if style == "^" else ""
    match fact:
        case Line():
            return _line_worded(fact, reader, opening)
        case Who():
            return _worded(Word.you() if fact.seat == reader.seat else fact.name, reader, style)
        case Listed():
            items = [_worded(item, reader, "" if n else opening) for n, item in enumerate(fact.items)]
            return reader.language.listed(items, fact.link)
        case Quantity():
            words = _line_worded(fact.line(), reader, opening)
            article = "an" if words.startswith(("8", "11%", "18%", "under", "over")) else "a"
            return f"{article} {words}" if style == "a" else words
        case Quoted():
            words = _line_worded(Word.quoted(text=fact[1:-1]), reader, "")
            # English keeps the double marks around a value with an apostrophe.
            return str(fact) if words.startswith("'") else words
        case date():
            return reader.language.dated(fact, "" if opening else style)
        case int() | float():
            return reader.language.number(fact, "" if opening else style)
        case Exception() if isinstance(line := getattr(fact, "line", None), Line):
            return _line_worded(line, reader, opening)
    return format(fact, "" if opening else style)


def _line_worded(line: Line, reader: Reader, opening: str) -> str:
    forms = line.kind.messages
    form = next(form for form in forms if not form or _takes_a_form(line.facts[form], reader))
    count = line.facts.get("count")
    text = reader.language.translate(forms[form], count if isinstance(count, int) else 2)
    words = ""
    for plain, name, spec, _ in Formatter().parse(text):
        words += plain if words or not opening else plain[:1].upper() + plain[1:]
        if name:
            words += _worded(line.facts[name], reader, spec or ("" if words else opening))
    return words
