"""Pages rendered on the server."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse

from mantis.rooms.refusals import TooMany
from mantis.web.access import role_of

templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(request: Request, template: str, *, status_code: int = 200, **context: Any) -> HTMLResponse:
    role = None
    # The page that says "too many guesses" must still be drawn.
    with suppress(TooMany):
        role = role_of(request)
    page = templates.get_template(template).render(request=request, role=role, **context)
    return HTMLResponse(page, status_code)
