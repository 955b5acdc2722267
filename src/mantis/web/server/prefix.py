"""Every route is served again under /clubs/N, where it means that club. With no prefix it means the first."""

import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from mantis.storage.club_ids import FIRST_CLUB

_PREFIX = re.compile(r"/clubs/([2-9]|[1-9][0-9]{1,8})(?=/|\Z)")


class ClubPrefix:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if prefix := _PREFIX.match(scope.get("path", "")):
            path = scope["path"] if scope["path"] != prefix[0] else f"{prefix[0]}/"
            scope = {**scope, "path": path, "root_path": prefix[0], "club": int(prefix[1])}
        await self._app(scope, receive, send)


def addressed_club(connection: HTTPConnection) -> int:
    """It need not exist."""
    return int(connection.scope.get("club", FIRST_CLUB))


def is_plain_file(scope: Scope) -> bool:
    """Whether the answer is the same for everybody."""
    return route_path(scope).startswith(("/static/", "/pocket/"))


def route_path(scope: Scope) -> str:
    """The path without its prefix."""
    return str(scope["path"]).removeprefix(scope.get("root_path", ""))
