"""The switch between languages."""

from fastapi import Request, Response

from mantis.core.errors import MantisError
from mantis.web.access.sessions import set_cookie
from mantis.web.server.language import COOKIE
from mantis.web.shared.routes import page_router
from mantis.words.format.languages import on_offer
from mantis.words.messages.requests import Asked

router = page_router()


@router.put("/language/{tag}")
async def choose_language(request: Request, tag: str) -> Response:
    """The server sets the cookie, because Safari forgets a script's within a week."""
    if tag not in on_offer():
        raise MantisError(Asked.no_language())
    response = Response(status_code=204)
    set_cookie(request, response, COOKIE, tag)
    return response
