"""What every request passes first: its Host and Origin, the size of its body, and the security headers."""

import re
from urllib.parse import urlsplit

from fastapi import HTTPException
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mantis.storage.club_ids import is_visitors
from mantis.web.server.language import worded_for
from mantis.web.server.limits import MOST_UPLOAD_BYTES
from mantis.web.server.prefix import is_plain_file, route_path
from mantis.web.server.site import Site
from mantis.words.messages.tables import Access

MAX_BODY_BYTES = 16_000
# An evening's 200 names, at their longest in any script. A form sends each byte as three.
MAX_NAMES_BYTES = 200_000
# The largest export that can be imported, and room for the rest of its form.
MAX_IMPORT_BYTES = 510_000_000
# The only pages that a search engine may list, and only on a public site.
INDEXED = ("/", "/how-to-play", "/puzzles", "/position", "/privacy")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; connect-src 'self'"
)
# All that a policy can say of a host. Anything more in a Host header must not get into it.
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
SECURITY_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers, path = Headers(scope=scope), route_path(scope)
        caching = b"no-cache" if is_plain_file(scope) else b"no-store"
        limit = MAX_BODY_BYTES
        if path.startswith("/results/import"):
            limit = MOST_UPLOAD_BYTES if is_visitors(scope.get("club", 0)) else MAX_IMPORT_BYTES
        elif path.startswith("/results/evenings/") and path.endswith("/entrants"):
            limit = MAX_NAMES_BYTES
        too_large = HTTPException(413, Access.too_large(limit=limit))
        declared, received = headers.get("content-length", ""), 0

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = [(b"content-security-policy", self._policy(headers, path)), (b"cache-control", caching)]
                if not (self._site.public and scope["path"] in INDEXED):
                    own.append((b"x-robots-tag", b"noindex"))
                message["headers"] = [*message["headers"], *SECURITY_HEADERS, *own]
            await send(message)

        async def receive_guarded() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large
            return message

        refusal = self._refusal(headers) or (
            too_large if declared.isdecimal() and int(declared) > limit else None
        )
        if refusal:
            detail = worded_for(HTTPConnection(scope), refusal.detail)
            await JSONResponse({"detail": detail}, refusal.status_code)(scope, receive, send_guarded)
        elif scope["type"] == "websocket":
            # Its frames have no headers, and limits of their own.
            await self._app(scope, receive, send)
        else:
            await self._app(scope, receive_guarded, send_guarded)

    def _policy(self, headers: Headers, path: str) -> bytes:
        """Safari 15 does not count the site's own socket as 'self'. A proxy may have changed the Host."""
        hosts = dict.fromkeys([headers.get("host", ""), urlsplit(self._site.public_url or "").netloc])
        sockets = [f"ws://{host} wss://{host}" for host in hosts if _PLAIN_HOST.fullmatch(host)]
        # Safari 15 knows no worker-src, and looks for a service worker's leave here.
        worker = "child-src 'self'; " if path.startswith("/pocket/") else ""
        return " ".join([worker + _POLICY, *sockets]).encode()

    def _refusal(self, headers: Headers) -> HTTPException | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._site.answers_to(host):
            return HTTPException(400, Access.host_name())
        if origin is not None and not self._site.is_own_origin(origin, host):
            return HTTPException(403, Access.other_site())
        return None
