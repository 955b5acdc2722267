"""What templates say things with. Each follows the language being spoken, which reaches macros too."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import lru_cache
from typing import Any, Literal, cast

import jinja2
from markupsafe import Markup, escape

from mantis.web.shared.template_names import named, said, sentence
from mantis.words.format.languages import Localised, on_offer
from mantis.words.format.lines import spoken
from mantis.words.scripts import catalogue
from mantis.words.scripts.common import Figure


def teach_languages(templates: jinja2.Environment) -> None:
    templates.policies["ext.i18n.trimmed"] = True
    calls = {name: _gettext(name) for name in ("gettext", "ngettext", "pgettext", "npgettext")}
    cast(Any, templates).install_gettext_callables(**calls, newstyle=True)
    templates.globals.update(languages=on_offer, words=lambda *subjects: _words(_language(), *subjects))
    for each in (number, percent, ordinal, listed, dated, named, said, sentence):
        templates.filters[each.__name__] = _never_folded(each)


def number(value: float, decimals: int = 0) -> str:
    return spoken().number(value, f",.{decimals}f")


def percent(share: float) -> str:
    return spoken().number(share, ".0%")


def ordinal(place: int) -> str:
    kinds = {"one": Figure.one, "two": Figure.two, "few": Figure.few}
    return str(kinds.get(_language().locale.ordinal_form(place), Figure.other)(place=place))


def listed(items: Iterable[object], link: Literal["and", "or"] = "and") -> str:
    """Items that are markup stay so, and the others are escaped."""
    return Markup(spoken().listed([str(escape(item)) for item in items], link))


def dated(day: date, skeleton: str = "") -> str:
    return spoken().dated(day, skeleton)


def _language() -> Localised:
    return cast(Localised, spoken())


def _gettext(name: str) -> Callable[..., str]:
    return lambda *message: getattr(spoken().translations, name)(*message)


def _never_folded(work: Callable[..., str]) -> Callable[..., str]:
    """Jinja would work out `3|ordinal` once, in the language of the first reader."""
    return jinja2.pass_context(lambda _, *given, **options: work(*given, **options))


@lru_cache(128)
def _words(language: Localised, *subjects: str) -> dict[str, list[object]]:
    """For shared/scripts/words.js: each kind's text, and its forms if it has any."""
    words: dict[str, list[object]] = {}
    for name, kind in catalogue(*subjects).items():
        forms = {form: language.for_scripts(message) for form, message in kind.messages.items()}
        text = forms.pop("")
        words[name] = [text, forms] if forms else [text]
    return words
