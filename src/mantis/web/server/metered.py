"""Counts and times requests."""

from time import perf_counter

from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mantis.core.errors import MantisError
from mantis.storage import meters
from mantis.words import Line


class Metered:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status = perf_counter(), 500

        async def send_noted(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_noted)
        finally:
            route = scope.get("route")
            label = f"{min(route.methods or ['GET'])} {route.path}" if isinstance(route, Route) else "other"
            meters.requests.labels(label, status).observe(perf_counter() - began)


def count_refusal(error: MantisError) -> None:
    kind = error.line.kind.name if isinstance(error.line, Line) else type(error).__name__
    meters.refusals.labels(kind).inc()
