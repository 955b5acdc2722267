"""The hidden marks of a form: its token, and what it was made from."""

import hashlib
import re
import secrets
from collections.abc import Sequence

from fastapi import Request
from jinja2.ext import Extension
from markupsafe import Markup

from mantis.rooms.refusals import NotNow
from mantis.words import Line, Listed
from mantis.words.messages.requests import Forms

_POSTING_FORM = re.compile(r'(<form\b[^>]*\bmethod="post".*?)(</form>)', re.DOTALL)
_HIDDEN = Markup('<input type="hidden" name="{}" value="{}">')

Facts = Sequence[Line | str]
"""How a thing stands, in pieces that can each be shown if it changes."""


class Tokens(Extension):
    """Gives every form that posts its token, so that no template can forget."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return _POSTING_FORM.sub(r"\1{{ form_token() }}\2", source)


def form_token() -> Markup:
    return _HIDDEN.format("token", secrets.token_urlsafe(16))


def made_from(facts: Facts) -> Markup:
    """For a form that edits something. Its route calls `check_fresh` with the same facts."""
    return _HIDDEN.format("made_from", marks_of(facts))


async def read_marks(request: Request) -> bool:
    """Whether it has a token. An upload is left unread, for its route to admit first."""
    if not request.headers.get("content-type", "").startswith("application/x-www-form-urlencoded"):
        return False
    await request.body()
    fields = await request.form()
    request.scope["made_from"] = str(fields.get("made_from", ""))
    return bool(fields.get("token"))


def check_fresh(request: Request, now: Facts, wanted: Facts | None = None) -> None:
    """Call it first in the transaction. The refusal's page is made afresh, so sending that is a choice.

    A form is not stale if what it `wanted` is how things stand `now`.
    """
    seen = request.scope.get("made_from")
    if seen and marks_of(now) not in (seen, wanted and marks_of(wanted)):
        news = [fact for fact in now if _mark(fact) not in seen] or now
        raise NotNow(Forms.stale(now=Listed(news)) if news else Forms.emptied())


def marks_of(facts: Facts) -> str:
    return "-".join(["of", *sorted(map(_mark, facts))])


def _mark(fact: Line | str) -> str:
    text = fact if isinstance(fact, str) else fact.worded()
    return hashlib.sha256(ascii(text).encode()).hexdigest()[:10]
