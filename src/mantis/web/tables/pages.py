"""A table's pages: setting it up, joining it, and the table itself."""

import asyncio
import re
from contextlib import suppress

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from mantis.core.errors import NotFound
from mantis.people import games
from mantis.rooms.codes import as_typed, is_long, is_pass
from mantis.rooms.rights import Sender, may_resume, owns
from mantis.rooms.room import EVENING
from mantis.rooms.seating import PASS_SECONDS
from mantis.storage.folder import StorageError
from mantis.web.access.asker import know
from mantis.web.access.at_tables import TableByCode, device_of, find_table, remember_table, review_key
from mantis.web.access.policy import AsPlayer, role_at
from mantis.web.server import limits
from mantis.web.server.services import services
from mantis.web.shared.allowance import spend
from mantis.web.shared.packing import packed
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.words.messages.tables import Seats, Tables

router = page_router()
_TABLE_LINK = re.compile(r"/t/(?P<code>\w+)[^#\s]*(#(?P<pass>\w+))?")


@router.get("/new")
async def set_up(request: Request, _: AsPlayer) -> Response:
    return render(request, "tables/setup.html")


@router.get("/join")
async def join(request: Request, code: str = "") -> Response:
    """People type a seat pass here too, or paste a link."""
    shared, code = services(request), _code_in(code)
    if is_pass(as_typed(code)):
        spend(request, limits.PASSES)
    if found := await shared.hall.code_for_pass(code):
        if not is_long(code):
            shared.code_guesses.check(request)
        return RedirectResponse(f"/t/{found}#{as_typed(code)}", 303)
    try:
        return RedirectResponse(f"/t/{(await find_table(request, code)).room.code}", 303)
    except NotFound:
        if is_pass(as_typed(code)):
            raise NotFound(Seats.bad_pass(count=PASS_SECONDS // 60)) from None
        raise


def _code_in(typed: str) -> str:
    """A table's link stands for its seat pass, if it has one, and otherwise for its code."""
    if link := _TABLE_LINK.search(typed):
        return link["pass"] if is_pass(as_typed(link["pass"] or "")) else link["code"]
    if "/" in typed:
        raise NotFound(Tables.not_a_tables())
    return typed


def _has_played(request: Request, person: str) -> bool:
    with suppress(StorageError), services(request).database.reading() as db:
        return games.count(db, person) > 0
    return False


@router.get("/t/{code}")
@router.get("/t/{code}/tv")
async def table_page(request: Request, table: TableByCode) -> Response:
    room = table.room
    club = (await know(request, room)).clubs.get(room.club)
    sender = Sender(role=role_at(request, room), device=device_of(request, room.club))
    person = sender.device.person
    page = render(
        request,
        "tables/table.html",
        club_id=room.club,
        goes_to=None if club is None or club.is_household else club,
        code=room.code,
        tv=request.url.path.endswith("/tv"),
        opener=owns(sender, room),
        device=sender.device,
        has_played=person is not None and await asyncio.to_thread(_has_played, request, person),
        seats={
            "resumable": [seat.id for seat in room.people if may_resume(sender, room, seat)],
            "own": [seat.id for seat in room.people if seat.person in sender.device.people],
        },
        review_key=review_key(request, room.uid),
        origin=room.origin,
        replay=room.practice == "retry",
        of_evening=room.opened_by == EVENING,
    )
    await remember_table(request, room)
    return packed(request, page)
