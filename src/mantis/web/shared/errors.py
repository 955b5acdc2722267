"""Refusals as people and scripts get them: a page in the browser, and `{"detail": ...}` elsewhere."""

import errno
import os

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from mantis.core.errors import MantisError, NotFound
from mantis.rooms.refusals import NoCredentials, NotAllowed, NotNow, TooMany
from mantis.storage.folder import StorageError, remedy
from mantis.web.access.asker import know
from mantis.web.server.language import language_of, worded_for
from mantis.web.server.metered import count_refusal
from mantis.web.server.prefix import route_path
from mantis.web.server.rates import MINUTE
from mantis.web.shared.templating import render
from mantis.words import Line, Listed
from mantis.words.messages.requests import Asked
from mantis.words.messages.storage import Storage

_STATUSES = {NoCredentials: 401, NotAllowed: 403, NotFound: 404, NotNow: 409, TooMany: 429, StorageError: 503}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": str(MINUTE)}}


def status_of(error: MantisError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(MantisError)
    async def refused(request: Request, error: MantisError) -> Response:
        count_refusal(error)
        status = status_of(error)
        kind = {"Mantis-Refusal": error.line.kind.name} if isinstance(error.line, Line) else {}
        return await _answer(request, status, error, _HEADERS.get(status, {}) | kind)

    @app.exception_handler(OSError)
    async def out_of_descriptors(request: Request, error: OSError) -> Response:
        """Never a page, nor in another language: either could need a file."""
        cause = error
        # uvloop loses the reason when it cannot start a process.
        if error.errno == -1:
            try:
                os.close(os.open(os.devnull, os.O_RDONLY))
            except OSError as found:
                cause = found
        if cause.errno not in (errno.EMFILE, errno.ENFILE):
            raise error
        refusal = StorageError(Storage.cannot_answer(reason=cause.strerror, why=remedy(cause)))
        count_refusal(refusal)
        return JSONResponse({"detail": str(refusal)}, 503)

    @app.exception_handler(HTTPException)
    async def failed(request: Request, error: HTTPException) -> Response:
        no_page = error.detail in ("Not Found", "Method Not Allowed") and _is_read(request)
        return await _answer(
            request,
            error.status_code,
            Asked.no_page() if no_page else error.detail,
            dict(error.headers or {}),
        )

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        # The input is not echoed: it may hold a token.
        faults = [(".".join(map(str, each["loc"][1:])) or "body", each["msg"]) for each in error.errors()[:5]]
        if _is_read(request):
            return await _answer(
                request, 422, Asked.malformed(fields=Listed([field for field, _ in faults])), {}
            )
        return await _answer(request, 422, "; ".join(f"{field}: {fault}" for field, fault in faults), {})


def _wants_a_page(request: Request) -> bool:
    return not route_path(request.scope).startswith("/api/") and "text/html" in request.headers.get(
        "accept", ""
    )


def _is_read(request: Request) -> bool:
    """The libraries' own refusals are English, and written for programmers."""
    return _wants_a_page(request) or language_of(request).tag != "en"


async def _answer(request: Request, status: int, said: object, headers: dict[str, str]) -> Response:
    if not _wants_a_page(request):
        message = worded_for(request, said).encode(errors="replace").decode()
        return JSONResponse({"detail": message}, status, headers)
    await know(request)
    page = render(request, "shared/refusal.html", status_code=status, status=status, message=said)
    page.headers.update(headers)
    return page
