"""uvicorn's WebSocket, with short cuts for what a busy server does most: heartbeats, and sending a room."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State

_EXTENSION = "mantis.sockets"


def socket_of(scope: Mapping[str, Any]) -> "Socket | None":
    """None under any other server."""
    found: Socket | None = scope.get("extensions", {}).get(_EXTENSION, {}).get("socket")
    return found


class Socket(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.reflexes: dict[bytes, Callable[[], object]] = {b"ping": lambda: self.send_now("pong")}
        """Messages that are dealt with here, without waking the route."""
        self._last_reflex: dict[bytes, float] = {}
        self._extension: dict[object, object] = {"socket": self}
        self._heard, self._route_waits = 0.0, False

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][_EXTENSION] = self._extension

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # A busy server seldom collects garbage, so these must not keep each other and the table alive.
        self._extension.clear()
        self.reflexes.clear()

    def send_now(self, text: str) -> bool:
        """False, with nothing sent, if it would have to wait."""
        if ready := self._is_writable():
            self.transport.write(_framed(text))
        return ready

    async def receive(self) -> Any:
        self._route_waits = True
        try:
            return await super().receive()
        finally:
            self._route_waits = False

    def handle_text(self, event: Frame) -> None:
        """A message that comes again too soon goes to the route, which counts them."""
        now, text = self.loop.time(), bytes(event.data)
        self._heard, reflex = now, event.fin and self.reflexes.get(text)
        # Never ahead of an earlier message, since a pong also says that those have been dealt with.
        is_next = self._route_waits and self.queue.empty()
        if reflex and is_next and now - self._last_reflex.get(text, 0) >= 1 and self._is_writable():
            self._last_reflex[text] = now
            reflex()
        else:
            super().handle_text(event)

    def send_keepalive_ping(self) -> None:
        """Only a silent client is asked whether it is still there."""
        if (wait := self._heard + (self.ping_interval or 0) - self.loop.time()) > 0:
            self.ping_timer = self.loop.call_later(wait, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()

    def _is_writable(self) -> bool:
        return self.conn.state is State.OPEN and self.writable.is_set() and not self.transport.is_closing()


# Everybody at a table is sent the same, one after another.
@lru_cache(maxsize=4)
def _framed(text: str) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
