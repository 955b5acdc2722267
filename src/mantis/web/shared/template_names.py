"""Filters that keep names from a browser's translator. shared/scripts/own-names.js does it for scripts."""

import re
from collections.abc import Iterable, Iterator

from markupsafe import Markup

from mantis.words.format.lines import Line, Listed, Quoted, Who


def named(name: object) -> Markup:
    """A line, such as "Guest 2", is no name of anybody's own, and may be translated."""
    return Markup("<bdi>{}</bdi>" if isinstance(name, Line) else '<bdi translate="no">{}</bdi>').format(name)


def said(line: object) -> Markup:
    """A line or a refusal, with its names kept."""
    return _marked(str(line), line)


def sentence(line: object) -> Markup:
    """As `said`, with a capital and a full stop."""
    text = str(line)
    return _marked(f"{_capital(text).rstrip('.')}.", line)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _marked(text: str, line: object) -> Markup:
    names = {each for name in _names_in(line) if name.strip() for each in (name, _capital(name))}
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    parts = re.split(rf"(?<!\w)({either})(?!\w)", text) if names else [text]
    return Markup().join(named(part) if number % 2 else part for number, part in enumerate(parts))


def _names_in(fact: object) -> Iterator[str]:
    """Words of Mantis's own come as lines, so a fact that is text is somebody's name, or what they typed."""
    match fact:
        case Exception():
            yield from _names_in(getattr(fact, "line", None))
        case Who():
            yield from _texts([fact.name])
        case Listed():
            yield from _texts(fact.items)
        case Line():
            yield from _texts(fact.facts.values())


def _texts(facts: Iterable[object]) -> Iterator[str]:
    for fact in facts:
        if isinstance(fact, str):
            yield fact[1:-1] if isinstance(fact, Quoted) else fact
        else:
            yield from _names_in(fact)
