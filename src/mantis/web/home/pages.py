"""The front page, and How to play."""

import asyncio

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from mantis import __version__
from mantis.access.roles import Role
from mantis.bots.opponents import DEFAULT_OPPONENT, OPPONENTS
from mantis.clubs.club import Club
from mantis.core.story import called
from mantis.people.progress.stickers import next_rung, stickers_of
from mantis.rooms.hall import EXPIRY_SECONDS
from mantis.rooms.rights import Sender, owns
from mantis.rooms.room import Room
from mantis.storage.club_ids import FIRST_CLUB, NO_CLUB
from mantis.web.access.asker import asker_of
from mantis.web.access.at_tables import device_of
from mantis.web.access.callers import caller_of
from mantis.web.access.policy import Visit, is_visitor, visit_if_known
from mantis.web.clubs.links import let_in
from mantis.web.home.turns import turns_of
from mantis.web.people.membership import for_front_page
from mantis.web.server.prefix import addressed_club
from mantis.web.server.services import services
from mantis.web.shared.packing import packed
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render, templates

router = page_router()
templates.globals.update(opponents=OPPONENTS, default_opponent=DEFAULT_OPPONENT, called=called)


@router.get("/")
async def front_page(request: Request, key: str | None = None) -> Response:
    if key is not None:
        return await asyncio.to_thread(let_in, request, key)
    club_id, asker = addressed_club(request), asker_of(request)
    if asker.trouble:
        raise asker.trouble
    if visit := visit_if_known(request, club_id):
        if not visit.role.plays:
            return visit.redirect("/results")
        return packed(request, await _front(request, visit))
    if is_visitor(request):
        if asker.founded_club and "outside" not in request.query_params:
            return RedirectResponse(f"{asker.founded_club.prefix}/", 303)
        return packed(request, await _front(request, None))
    if club_id == FIRST_CLUB and (mine := asker.own_clubs):
        return RedirectResponse(f"{mine[0].prefix}/", 303)
    return render(request, "home/door.html", people=asker.people, turns=await turns_of(request))


def listed_for(request: Request, visit: Visit | None) -> tuple[Club, list[str]]:
    """The club and the openers whose tables somebody is shown. Outside a club, they are a visitor's own."""
    return (visit.club, visit.role.openers_reached) if visit else (Club(NO_CLUB), [caller_of(request).opener])


async def _front(request: Request, visit: Visit | None) -> Response:
    hall, (club, opened_by) = services(request).hall, listed_for(request, visit)
    role = visit.role if visit else Role.OWNER
    long_ago = hall.clock.calendar() - EXPIRY_SECONDS
    unfinished = [
        (room, changed)
        for room, changed in await hall.recent(["lobby", "playing"], opened_by, most=30, club=club.id)
        if room.game or changed > long_ago
    ]
    people = asker_of(request).people
    sender = Sender(role=role, device=device_of(request, club.id))
    mine = [room for room, _ in unfinished if _awaits(sender, room)]
    won = await asyncio.to_thread(stickers_of, services(request).database, [each.id for each in people[:1]])
    return render(
        request,
        "home/front.html",
        unfinished=unfinished,
        turns=await turns_of(request),
        to_resume=min(mine, key=lambda room: room.game is None, default=None),
        won=won,
        rung=next_rung(won),
        when=club.time_at,
        people=people,
        **await asyncio.to_thread(for_front_page, request, visit),
        is_mine=lambda room: owns(sender, room),
    )


def _awaits(sender: Sender, room: Room) -> bool:
    """On a shared tablet, a brother's game is not hers to resume."""
    me, others = sender.device.person, list(sender.device.people)[1:]
    return me in room.sitters or (owns(sender, room) and room.opener not in others)


@router.get("/how-to-play")
async def how_to_play(request: Request) -> Response:
    return render(request, "home/how-to-play.html", version=__version__)
