"""A browser's one session: a signed secret in a cookie. Nothing is stored for it until it has a grant."""

import secrets
import time
from dataclasses import dataclass

from fastapi import Response
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mantis.access.keys import Keys
from mantis.access.secrecy import digest, is_same
from mantis.web.access.earlier_cookies import earlier_secret
from mantis.web.server.prefix import is_plain_file, route_path
from mantis.web.server.services import services

COOKIE_SECONDS = 400 * 24 * 3600


@dataclass
class Session:
    secret: str
    sent: bool
    """Whether the browser has shown that it keeps it."""
    spent_cookies: tuple[str, ...] = ()
    """An earlier release's, which it has taken the place of."""

    @property
    def id(self) -> str:
        """All that is stored of it."""
        return digest(self.secret)

    @property
    def stem(self) -> str:
        """What stays the same when it opens a link. The limits know a visitor by it."""
        return self.secret.partition("~")[0]

    def stepped_up(self, keys: Keys, key: str) -> "Session":
        """Somebody may have planted this cookie, so what a key gives goes under a secret that they lack.

        The same key leads to the same one again, so an answer that is lost loses nothing.
        """
        return Session(f"{self.stem}~{keys.sign('session', self.secret, key)[:32]}", self.sent)

    def age(self, keys: Keys) -> float | None:
        """In seconds, or None if this server's present key did not sign it."""
        text = self.stem.rpartition(".")[0]
        return time.time() - int(text.split(".")[1]) if is_same(self.stem, _signed(keys, text)) else None


def new_secret(keys: Keys, now: float) -> str:
    return _signed(keys, f"{secrets.token_hex(16)}.{int(now)}")


def _signed(keys: Keys, text: str) -> str:
    return f"{text}.{keys.sign(f'cookie {text}')[:32]}"


def session_of(connection: HTTPConnection) -> Session:
    session: Session = connection.scope["session"]
    return session


def bearer(connection: HTTPConnection) -> str | None:
    scheme, _, secret = connection.headers.get("authorization", "").partition(" ")
    return secret.strip() or None if scheme.lower() == "bearer" else None


def set_cookie(request: HTTPConnection, response: Response, name: str, value: str) -> None:
    response.set_cookie(name, value, COOKIE_SECONDS, httponly=True, secure=request.url.scheme == "https")


class Sessions:
    """Gives every request a session. Each page renews its cookie, so it lasts while somebody plays."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or is_plain_file(scope):
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        shared = services(connection)
        kept = connection.cookies.get(name := f"{shared.cookie}-session") or earlier_secret(connection)
        session = scope["session"] = Session(kept or new_secret(shared.keys, time.time()), sent=bool(kept))

        async def send_with_cookie(message: Message) -> None:
            is_kept = connection.cookies.get(name) == session.secret and not session.spent_cookies
            # The pocket app may never ask for a page.
            is_page = not (path := route_path(scope)).startswith("/api/") or path == "/api/me"
            is_wanted = is_page or not (is_kept or bearer(connection))
            if message["type"] == "http.response.start" and is_wanted:
                set_cookie(connection, carrier := Response(), name, session.secret)
                for spent in session.spent_cookies:
                    carrier.delete_cookie(spent)
                cookies = (header for header in carrier.raw_headers if header[0] == b"set-cookie")
                message["headers"] = [*message["headers"], *cookies]
            await send(message)

        await self._app(scope, receive, send_with_cookie)
