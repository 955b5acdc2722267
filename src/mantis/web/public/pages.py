"""The pages of a public site: what is stored, what robots may read, and the operator's own."""

import asyncio
import re
from typing import Annotated, Any

from fastapi import Depends, Form, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from mantis.core.errors import MantisError, NotFound
from mantis.people import visitors
from mantis.results import capacity
from mantis.storage.club_ids import VISITORS_CLUBS
from mantis.web.access.policy import AsOwner
from mantis.web.server import expiry, limits
from mantis.web.server.guard import INDEXED
from mantis.web.server.services import Services, services
from mantis.web.shared.errors import status_of
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.web.tables import filing
from mantis.words.messages.public import Removing
from mantis.words.messages.requests import Asked

CLUBS_LISTED = 50
router = page_router()
Typed = Annotated[str, Form()]


async def _if_public(request: Request) -> None:
    if not services(request).site.public:
        raise NotFound(Asked.no_page())


_IF_PUBLIC = [Depends(_if_public)]


@router.get("/robots.txt")
async def robots(request: Request) -> Response:
    allowed = [*(f"{path}$" for path in INDEXED), "/static/"] if services(request).site.public else []
    lines = ["User-agent: *", *(f"Allow: {path}" for path in allowed), "Disallow: /", ""]
    return PlainTextResponse("\n".join(lines))


@router.get("/privacy", dependencies=_IF_PUBLIC)
async def privacy(request: Request) -> Response:
    return render(
        request,
        "public/privacy.html",
        expiry=expiry,
        games_kept=visitors.GAMES_KEPT,
        limits=limits.ALL,
        capacities=capacity.ALL,
    )


@router.get("/site", dependencies=_IF_PUBLIC)
async def usage(request: Request, _: AsOwner) -> Response:
    return await _operators_page(request)


@router.post("/site/remove-table", dependencies=_IF_PUBLIC)
async def remove_table(request: Request, _: AsOwner, table: Typed = "") -> Response:
    """By its code, or by a link that somebody has sent."""
    link = re.search(r"/t/(\w+)", table)
    try:
        await (await services(request).hall.find(link[1] if link else table)).abandon()
    except MantisError as error:
        return await _operators_page(request, error)
    return RedirectResponse("/site?removed", 303)


@router.post("/site/remove-club", dependencies=_IF_PUBLIC)
async def remove_club(
    request: Request, _: AsOwner, club: Typed = "", sure: Annotated[bool, Form()] = False
) -> Response:
    shared, found = services(request), re.search(r"(?:^\s*|/clubs/)([0-9]{9})\b", club)
    number = int(found[1]) if found else 0
    try:
        if number not in VISITORS_CLUBS or not await asyncio.to_thread(shared.clubs.some, [number]):
            raise NotFound(Removing.not_a_club())
        if not sure:
            raise MantisError(Removing.unconfirmed())
        await asyncio.to_thread(shared.clubs.remove, number)
        await filing.catch_up(shared)
    except MantisError as error:
        return await _operators_page(request, error)
    return RedirectResponse("/site?removed", 303)


async def _operators_page(request: Request, error: MantisError | None = None) -> Response:
    shared = services(request)
    return render(
        request,
        "public/site.html",
        status_code=status_of(error) if error else 200,
        error=error,
        tables=await shared.store.count(),
        sockets=shared.sockets,
        limits=limits,
        usage=shared.usage,
        **await asyncio.to_thread(_stored, shared),
    )


def _stored(shared: Services) -> dict[str, Any]:
    with shared.database.reading() as db:
        people, people_today = visitors.count(db), visitors.count(db, shared.today)
    return {
        "visitors": people,
        "visitors_today": people_today,
        "clubs": shared.clubs.count_of_visitors(),
        "latest_clubs": shared.clubs.of_visitors(CLUBS_LISTED),
    }
