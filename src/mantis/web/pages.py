"""The pages outside the results."""

import asyncio

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from mantis import __version__
from mantis.access.roles import Role
from mantis.bots.opponents import DEFAULT_OPPONENT, OPPONENTS
from mantis.core.story import called
from mantis.results.clubs import Club
from mantis.rooms.codes import as_typed, is_long, is_pass
from mantis.rooms.hall import EXPIRY_SECONDS
from mantis.rooms.rights import Sender, may_resume, owns
from mantis.rooms.room import EVENING
from mantis.storage.club_ids import NO_CLUB
from mantis.storage.database_file import FIRST_CLUB
from mantis.web import limits
from mantis.web.access.asker import asker_of, know
from mantis.web.access.at_tables import TableByCode, device_of, find_table, keepsake, remember_table
from mantis.web.access.links import let_in
from mantis.web.access.policy import AsPlayer, AsReader, Visit, is_visitor, role_at, visit_if_known
from mantis.web.allowance import spend
from mantis.web.callers import caller_of
from mantis.web.people.standing import for_front_page
from mantis.web.prefix import addressed_club
from mantis.web.routes import page_router
from mantis.web.services import services
from mantis.web.templating import render, templates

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
        return await _front(request, visit)
    if is_visitor(request):
        return await _front(request, None)
    if club_id == FIRST_CLUB and (mine := asker.own_clubs):
        return RedirectResponse(f"{mine[0].prefix}/", 303)
    return render(request, "door.html", people=asker_of(request).people)


def _listed(request: Request, visit: Visit | None) -> tuple[Club, list[str]]:
    """The club and the openers whose tables somebody is shown. Outside a club, they are a visitor's own."""
    return (visit.club, visit.role.openers_reached) if visit else (Club(NO_CLUB), [caller_of(request).opener])


async def _front(request: Request, visit: Visit | None) -> Response:
    hall, (club, opened_by) = services(request).hall, _listed(request, visit)
    role = visit.role if visit else Role.OWNER
    long_ago = hall.clock.calendar() - EXPIRY_SECONDS
    unfinished = [
        (room, changed)
        for room, changed in await hall.recent(["lobby", "playing"], opened_by, most=30, club=club.id)
        if room.game or changed > long_ago
    ]
    finished = await hall.recent(["over"], opened_by, most=3, club=club.id)
    people = asker_of(request).people
    sender = Sender(role=role, device=device_of(request, club.id))
    return render(
        request,
        "front.html",
        unfinished=unfinished,
        finished=finished,
        when=club.time_at,
        people=people,
        **await asyncio.to_thread(for_front_page, request, visit),
        is_mine=lambda room: owns(sender, room),
    )


@router.get("/new")
async def set_up(request: Request, _: AsPlayer) -> Response:
    return render(request, "setup.html")


@router.get("/how-to-play")
async def how_to_play(request: Request) -> Response:
    return render(request, "how-to-play.html", version=__version__)


@router.get("/join")
async def join(request: Request, code: str = "") -> Response:
    """People type a seat pass here too."""
    shared = services(request)
    if is_pass(as_typed(code)):
        spend(request, limits.PASSES)
    if found := await shared.hall.code_for_pass(code):
        if not is_long(code):
            shared.code_guesses.check(request)
        return RedirectResponse(f"/t/{found}#{as_typed(code)}", 303)
    return RedirectResponse(f"/t/{(await find_table(request, code)).room.code}", 303)


@router.get("/t/{code}")
@router.get("/t/{code}/tv")
async def table_page(request: Request, table: TableByCode) -> Response:
    room = table.room
    club = (await know(request, room)).clubs.get(room.club)
    sender = Sender(role=role_at(request, room), device=device_of(request, room.club))
    page = render(
        request,
        "table.html",
        club_id=room.club,
        goes_to=None if club is None or club.is_household else club,
        code=room.code,
        tv=request.url.path.endswith("/tv"),
        opener=owns(sender, room),
        device=sender.device,
        seats={
            "resumable": [seat.id for seat in room.people if may_resume(sender, room, seat)],
            "own": [seat.id for seat in room.people if seat.person in sender.device.people],
        },
        keepsake=keepsake(request, room.uid),
        origin=room.origin,
        replay=room.practice == "retry",
        of_evening=room.opened_by == EVENING,
    )
    await remember_table(request, room)
    return page


@router.get("/t/{code}/review")
async def table_review(request: Request, table: TableByCode, round: int | None = None) -> Response:
    room = table.room
    await know(request, room)
    round = round or room.latest_finished or room.round or 1
    page = render(
        request,
        "review.html",
        club_id=room.club,
        code=room.code,
        round=round,
        back=f"/t/{room.code}",
        keepsake=keepsake(request, room.uid),
    )
    await remember_table(request, room)
    return page


@router.get("/review/match/{match_id}")
async def match_review(request: Request, visit: AsReader, match_id: int) -> Response:
    return render(
        request, "review.html", source=f"/api/matches/{match_id}/review", back=f"{visit.club.prefix}/results"
    )


@router.get("/review/kept")
async def kept_review(request: Request) -> Response:
    return render(request, "review.html", source=f"/api/review?{request.url.query}")


@router.get("/review")
async def choose_review(request: Request, opener: AsPlayer) -> Response:
    """The games that the front page would list, and more of them."""
    visit = None if opener.club == NO_CLUB else visit_if_known(request, opener.club)
    club, opened_by = _listed(request, visit)
    finished = await services(request).hall.recent(["over"], opened_by, most=8, club=club.id)
    return render(request, "review.html", source="", finished=finished, when=club.time_at)
