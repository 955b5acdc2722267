"""What a route uses to keep its asker within the limits, and to queue heavy work."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from typing import Any, TypeVar

from fastapi import Depends, Request
from fastapi.responses import JSONResponse
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from mantis.rooms.refusals import TooMany
from mantis.web.access.asker import asker_of, know
from mantis.web.access.callers import caller_of
from mantis.web.server import limits
from mantis.web.server.language import worded_for
from mantis.web.server.limits import Limit
from mantis.web.server.metered import count_refusal
from mantis.web.server.queues import Gone, Lane
from mantis.web.server.services import services

T = TypeVar("T")


def spend(connection: HTTPConnection, limit: Limit) -> bool:
    """Whether it was counted. Only a public site has limits, and they never stop its owner."""
    shared = services(connection)
    if not shared.site.public:
        return False
    try:
        shared.usage.spend(caller_of(connection), limit)
    except TooMany:
        if asker_of(connection).is_owner:
            return False
        raise
    return True


async def spend_first(connection: HTTPConnection, limit: Limit) -> bool:
    """The same, before the asker is known, who need then be looked up only to be refused."""
    try:
        return spend(connection, limit)
    except TooMany:
        if (await know(connection)).is_owner:
            return False
        raise


class Counting:
    """Counts every request to a public site."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            if "session" in scope:
                await spend_first(HTTPConnection(scope), limits.REQUESTS)
        except TooMany as error:
            count_refusal(error)
            await JSONResponse({"detail": worded_for(HTTPConnection(scope), error)}, 429)(
                scope, receive, send
            )
        else:
            await self._app(scope, receive, send)


@asynccontextmanager
async def holding(connection: HTTPConnection, limit: Limit) -> AsyncIterator[None]:
    counted = await spend_first(connection, limit)
    try:
        yield
    finally:
        if counted:
            services(connection).usage.let_go(caller_of(connection), limit)


def spends(limit: Limit) -> Any:
    """For a route's `dependencies`."""

    async def spending(request: Request) -> None:
        await spend_first(request, limit)

    return Depends(spending)


async def advised(request: Request, work: Callable[[], T]) -> T:
    """For the coach's quick answers, which never wait for a review."""
    await spend_first(request, limits.ADVICE)
    return await services(request).advice.run(work, *_place(request))


async def reviewed(request: Request, work: Callable[[], T]) -> T:
    await spend_first(request, limits.REVIEWS)
    return await services(request).reviews.run(work, *_place(request))


async def rated(request: Request, work: Callable[[], T]) -> T:
    return await services(request).ratings.run(work, *_place(request))


def transferring(request: Request) -> AbstractAsyncContextManager[None]:
    spend(request, limits.TRANSFERS)
    return services(request).transfers.turn(*_place(request))


async def _rating(request: Request) -> AsyncIterator[None]:
    async with services(request).ratings.turn(*_place(request)):
        yield


RATES = Depends(_rating, scope="function")
"""For a page that works out a club's ratings."""


def _place(request: Request) -> tuple[Lane, Gone]:
    """Read the body first: waiting for the asker to go discards it."""
    caller = caller_of(request)
    visitor = None if caller.standing == "no cookie" else caller.visitor
    return (caller.address, caller.standing, visitor, request.scope["endpoint"]), partial(_gone, request)


async def _gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
