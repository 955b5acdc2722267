"""The list of a device's clubs, where the owner founds another, and the organiser's page."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import Form, Request, Response
from fastapi.responses import RedirectResponse

from mantis.access.roles import Role
from mantis.clubs import store
from mantis.clubs.club import Club, checked_zone, zones
from mantis.clubs.store import MAX_CLUBS
from mantis.core.errors import MantisError
from mantis.core.names import clean_name
from mantis.rooms.refusals import NotAllowed, TooMany
from mantis.storage.club_ids import is_visitors
from mantis.web.access.asker import asker_of
from mantis.web.access.policy import AsOrganiser, Visit, admitted
from mantis.web.clubs.links import keep_key
from mantis.web.people.membership import waiting_for
from mantis.web.results import facts
from mantis.web.server import expiry, limits
from mantis.web.server.prefix import addressed_club
from mantis.web.server.services import services
from mantis.web.shared.allowance import spend
from mantis.web.shared.errors import status_of
from mantis.web.shared.forms import check_fresh
from mantis.web.shared.invitations import address_to_share
from mantis.web.shared.qr import qr_drawing
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.web.tables import filing
from mantis.words.messages import clubs as words
from mantis.words.messages.public import Removing

router = page_router()
Typed = Annotated[str, Form()]


@router.get("/clubs")
def my_clubs(request: Request) -> Response:
    if services(request).site.public or asker_of(request).own_clubs:
        return _form(request, "clubs/clubs.html")
    return RedirectResponse("/", 303)


@router.post("/clubs")
def found(request: Request, name: Typed = "", zone: Typed = "") -> Response:
    shared = services(request)
    by_visitor = shared.site.public and not asker_of(request).is_owner
    if not by_visitor:
        admitted(request, addressed_club(request), Role.OWNER)
    try:
        club = _visitors_club(request, name, zone) if by_visitor else shared.clubs.add(name, zone)
    except MantisError as error:
        return _form(request, "clubs/clubs.html", error, name=name, zone=zone)
    return RedirectResponse(f"{club.prefix}/club{'?founded' if by_visitor else ''}", 303)


def _visitors_club(request: Request, name: str, zone: str) -> Club:
    shared = services(request)
    # A slip of the pen spends nothing.
    name, checked = clean_name(name), checked_zone(zone)
    spend(request, limits.CLUBS)
    if shared.clubs.count_of_visitors() >= limits.MOST_CLUBS:
        raise TooMany(words.Clubs.too_many(count=limits.MOST_CLUBS))
    with shared.database.writing() as db:
        club = store.add_for_visitor(db, name, checked, shared.today)
        keep_key(db, request, shared.keys.of_link(club.salts[Role.ORGANISER]), Role.ORGANISER, club.id)
    return club


@router.get("/club")
def organise(request: Request, visit: AsOrganiser) -> Response:
    club = visit.club
    return _organisers_page(request, visit, name="" if club.is_household else club.name, zone=club.zone or "")


@router.post("/club")
def change(request: Request, visit: AsOrganiser, name: Typed = "", zone: Typed = "") -> Response:
    try:
        with services(request).database.writing() as db:
            check_fresh(request, facts.of_club(store.get(db, visit.club.id)))
            store.change(db, visit.club.id, name, zone, by_owner=visit.role is Role.OWNER)
    except MantisError as error:
        return _organisers_page(request, visit, error, name=name, zone=zone)
    return visit.redirect("/club?saved")


@router.post("/club/links/{link}")
def replace_link(
    request: Request, visit: AsOrganiser, link: Literal["organiser", "member", "reader"]
) -> Response:
    with services(request).database.writing() as db:
        club = store.replace_link(db, visit.club.id, link)
        # Whoever replaces their own link is not locked out.
        if asker_of(request).links.get(club.id) == link:
            keep_key(db, request, services(request).keys.of_link(club.salts[link]), Role(link), club.id)
    return visit.redirect(f"/club?replaced={link}#{link}")


@router.post("/club/delete")
async def delete(request: Request, visit: AsOrganiser, sure: Annotated[bool, Form()] = False) -> Response:
    if not is_visitors(visit.club.id):
        raise NotAllowed(words.Clubs.permanent())
    if not sure:
        raise MantisError(Removing.unconfirmed())
    await asyncio.to_thread(visit.clubs.remove, visit.club.id)
    await filing.catch_up(services(request))
    return RedirectResponse("/clubs?deleted", 303)


def _organisers_page(
    request: Request, visit: Visit, error: MantisError | None = None, **typed: str
) -> Response:
    site, keys = services(request).site, services(request).keys
    address = address_to_share(request)
    links = {} if visit.club.is_household else visit.club.links(keys, address or site.local_url)
    return _form(
        request,
        "clubs/club.html",
        error,
        links=links,
        waiting=waiting_for(visit),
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
