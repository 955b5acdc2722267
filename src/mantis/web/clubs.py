"""The list of a device's clubs, where the owner founds another, and the organiser's page."""

from typing import Annotated, Any, Literal

from fastapi import Form, Request, Response
from fastapi.responses import RedirectResponse

from mantis.core.errors import MantisError
from mantis.core.names import clean_name
from mantis.results.clubs import MAX_CLUBS, Club, checked_zone, zones
from mantis.rooms.codes import digest
from mantis.rooms.refusals import NotAllowed, TooMany
from mantis.rooms.rights import Role
from mantis.storage.club_ids import is_visitors
from mantis.web import expiry, limits
from mantis.web.access import is_owner, link_cookie, role_by_link, set_cookie
from mantis.web.allowance import spend
from mantis.web.errors import status_of
from mantis.web.invitations import address_to_share
from mantis.web.prefix import addressed_club
from mantis.web.qr import qr_drawing
from mantis.web.results.lookups import leavers_of
from mantis.web.routes import page_router
from mantis.web.services import services
from mantis.web.templating import render
from mantis.web.visits import AsOrganiser, Visit, admitted, clubs_of
from mantis.words import clubs as words
from mantis.words.public import Removing

router = page_router()
Typed = Annotated[str, Form()]


@router.get("/clubs")
def my_clubs(request: Request) -> Response:
    if services(request).site.public or clubs_of(request):
        return _form(request, "clubs.html")
    return RedirectResponse("/", 303)


@router.post("/clubs")
def found(request: Request, name: Typed = "", zone: Typed = "") -> Response:
    shared = services(request)
    by_visitor = shared.site.public and not is_owner(request)
    if not by_visitor:
        admitted(request, addressed_club(request), Role.OWNER)
    try:
        club = _visitors_club(request, name, zone) if by_visitor else shared.clubs.add(name, zone)
    except MantisError as error:
        return _form(request, "clubs.html", error, name=name, zone=zone)
    response = RedirectResponse(f"{club.prefix}/club{'?founded' if by_visitor else ''}", 303)
    if by_visitor:
        key = shared.keys.of_links(club.id, club.salts)["organiser"]
        set_cookie(request, response, link_cookie(request, club.id), digest(key))
    return response


def _visitors_club(request: Request, name: str, zone: str) -> Club:
    shared = services(request)
    # A slip of the pen spends nothing.
    name, checked = clean_name(name), checked_zone(zone)
    spend(request, limits.CLUBS)
    if shared.clubs.count_of_visitors() >= limits.MOST_CLUBS:
        raise TooMany(words.Clubs.too_many(count=limits.MOST_CLUBS))
    return shared.clubs.add_for_visitor(name, checked, shared.today)


@router.get("/club")
def organise(request: Request, visit: AsOrganiser) -> Response:
    club = visit.club
    return _organisers_page(request, visit, name="" if club.is_household else club.name, zone=club.zone or "")


@router.post("/club")
def change(request: Request, visit: AsOrganiser, name: Typed = "", zone: Typed = "") -> Response:
    try:
        visit.clubs.change(visit.club.id, name, zone)
    except MantisError as error:
        return _organisers_page(request, visit, error, name=name, zone=zone)
    return visit.redirect("/club?saved")


@router.post("/club/links/{link}")
def replace_link(
    request: Request, visit: AsOrganiser, link: Literal["organiser", "member", "reader"]
) -> Response:
    keys, came_by_it = services(request).keys, role_by_link(request, visit.club.id) is Role(link)
    club = visit.clubs.replace_link(visit.club.id, link, keys)
    response = visit.redirect(f"/club?replaced={link}#{link}")
    # Whoever replaces their own link is not locked out.
    if came_by_it:
        new_key = keys.of_links(club.id, club.salts)[link]
        set_cookie(request, response, link_cookie(request, club.id), digest(new_key))
    return response


@router.post("/club/delete")
async def delete(request: Request, visit: AsOrganiser, sure: Annotated[bool, Form()] = False) -> Response:
    if not is_visitors(visit.club.id):
        raise NotAllowed(words.Clubs.permanent())
    if not sure:
        raise MantisError(Removing.unconfirmed())
    await expiry.remove_club(services(request), visit.club.id)
    response = RedirectResponse("/clubs?deleted", 303)
    response.delete_cookie(link_cookie(request, visit.club.id))
    return response


def _organisers_page(
    request: Request, visit: Visit, error: MantisError | None = None, **typed: str
) -> Response:
    site, keys = services(request).site, services(request).keys
    address = address_to_share(request)
    links = {} if visit.club.is_household else visit.club.links(keys, address or site.local_url)
    return _form(
        request,
        "club.html",
        error,
        links=links,
        leavers=leavers_of(visit),
        deletable=is_visitors(visit.club.id),
        qr=qr_drawing,
        reachable=bool(address),
        **typed,
    )


def _form(request: Request, template: str, error: MantisError | None = None, **context: Any) -> Response:
    return render(
        request,
        template,
        status_code=status_of(error) if error else 200,
        error=error,
        zones=zones(),
        most_clubs=MAX_CLUBS,
        days_kept=expiry.CLUB_DAYS,
        **context,
    )
