"""A person's own page: their name, who else uses this device, and their data."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from typing import Annotated, Any, TypeVar

import pydantic_core
import sqlalchemy as sa
from fastapi import Depends, Form, Request, Response
from fastapi.responses import RedirectResponse

from mantis.core.creatures import Creature
from mantis.core.errors import MantisError, quoted
from mantis.core.game import Game
from mantis.people import carried, games, privacy, store
from mantis.people.store import Person
from mantis.rooms.refusals import NoCredentials, NotAllowed
from mantis.storage.club_tables import in_club
from mantis.web.access.asker import asker_of
from mantis.web.access.policy import visit_if_known
from mantis.web.people.asking import newcomers_day
from mantis.web.people.membership import InClub, standing_in
from mantis.web.progress import section
from mantis.web.progress.glance import glance
from mantis.web.results.guests import is_guests_word
from mantis.web.server.language import language_of
from mantis.web.server.prefix import addressed_club
from mantis.web.server.services import services
from mantis.web.shared.allowance import RATES
from mantis.web.shared.errors import status_of
from mantis.web.shared.forms import check_fresh
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.web.tables import filing
from mantis.words.messages.people import Me

LISTED_GAMES = 10

router = page_router("/me")
Typed = Annotated[str, Form()]
T = TypeVar("T")


def _present(request: Request) -> Person:
    if here := asker_of(request).people:
        return here[0]
    raise NoCredentials(Me.nobody())


def _meant(request: Request, person: Typed = "") -> Person:
    """A form names its person, since the tablet may have changed hands while the page was open."""
    for each in asker_of(request).people:
        if each.id == person:
            return each
    raise NotAllowed(Me.not_here())


Present = Annotated[Person, Depends(_present)]
Meant = Annotated[Person, Depends(_meant)]


def new_name(request: Request, typed: str) -> str:
    """Not what this reader's pages call somebody without one."""
    if is_guests_word(name := store.own_name(typed), language_of(request)):
        raise MantisError(Me.nobodys_name(name=quoted(name)))
    return name


def go(request: Request, path: str) -> Response:
    return RedirectResponse(request.scope.get("root_path", "") + path, 303)


@router.get("", dependencies=[RATES])
def my_page(request: Request) -> Response:
    if trouble := asker_of(request).trouble:
        raise trouble
    return page(request)


def page(request: Request, error: MantisError | None = None, **context: Any) -> Response:
    here, played, standings = asker_of(request).people, 0, _standings(request)
    from_pocket = []
    if here:
        with services(request).database.reading() as db:
            played = games.count(db, here[0].id)
            from_pocket = carried.latest(db, here[0].id, LISTED_GAMES)
    return render(
        request,
        "people/me.html",
        status_code=status_of(error) if error else 200,
        people=here,
        played=played,
        from_pocket=[(each, Game.from_record(each.record)) for each in from_pocket],
        progress=section.of_person(request, here[0]) if here else None,
        standings=standings,
        glance=glance(request, standings),
        error=error,
        **context,
    )


def _standings(request: Request) -> list[InClub]:
    person = asker_of(request).person
    clubs = sorted({addressed_club(request), *(person.players if person else ())})
    visits = (visit_if_known(request, club_id) for club_id in clubs)
    return [standing_in(request, visit) for visit in visits if visit and visit.role.plays]


@router.post("/name")
def rename(request: Request, person: Meant, name: Typed = "") -> Response:
    try:
        with services(request).database.writing() as db:
            check_fresh(request, [person.name] if person.name else [], [name])
            store.rename(
                db, asker_of(request).session, person, new_name(request, name), addressed_club(request)
            )
    except MantisError as error:
        return page(request, error, typed=name)
    return go(request, "/me")


@router.post("/add")
def add(request: Request, name: Typed = "") -> Response:
    try:
        with services(request).database.writing() as db:
            store.add(db, asker_of(request).session, new_name(request, name), newcomers_day(request))
    except MantisError as error:
        return page(request, error, typed_new=name)
    return go(request, "/me")


@router.post("/creature")
def pick_creature(
    request: Request,
    creature: Annotated[Creature, Form()],
    person: Typed = "",
    stay: Annotated[bool, Form()] = False,
) -> Response:
    """With no `person`, it is for somebody new, who needs no name."""
    with services(request).database.writing() as db:
        if person:
            person_id = _meant(request, person).id
        else:
            person_id = store.add(db, asker_of(request).session, None, newcomers_day(request))
        store.update(db, person_id, creature=creature)
    return go(request, "/me" if stay else "/")


@router.post("/switch")
def switch(request: Request, person: Meant, stay: Annotated[bool, Form()] = False) -> Response:
    with services(request).database.writing() as db:
        store.bring(db, asker_of(request).session, person.id)
    return go(request, "/me" if stay else "/")


@router.post("/leave")
def leave(request: Request, person: Meant) -> Response:
    with services(request).database.writing() as db:
        store.leave(db, asker_of(request).session, person.id)
    return go(request, "/me")


async def erase(request: Request, club: int | None, forget: Callable[[sa.Connection], T]) -> T:
    """It waits for any game that is being filed, and its errand at the tables is done before it returns."""
    shared = services(request)

    def work() -> T:
        with shared.database.writing() as db, in_club(club) if club else nullcontext():
            return forget(db)

    async with shared.filing:
        outcome = await asyncio.to_thread(work)
    await filing.catch_up(shared)
    return outcome


def _organised(request: Request, person: Person) -> list[int]:
    return [club for club in person.players if (role := asker_of(request).role_in(club)) and role.organises]


@router.get("/data")
def download(request: Request, person: Present) -> Response:
    with services(request).database.reading() as db:
        data = pydantic_core.to_json(privacy.download(db, person), indent=1)
    headers = {"Content-Disposition": 'attachment; filename="mantis-me.json"'}
    return Response(data, media_type="application/json", headers=headers)


@router.get("/forget")
def ask_to_forget(request: Request, person: Present) -> Response:
    with services(request).database.reading() as db:
        found = privacy.traces(db, person, _organised(request, person))
    leaves = {club for club, player in person.players.items() if player.id in found[club].players}
    return render(
        request,
        "people/forget.html",
        person=person,
        standings=_standings(request),
        leaves=leaves,
        withheld=any(trace.withheld for trace in found.values()),
    )


@router.post("/forget")
async def forget(request: Request, person: Meant, sure: Annotated[bool, Form()] = False) -> Response:
    if not sure:
        raise MantisError(Me.unconfirmed())
    waiting = await erase(
        request, None, lambda db: privacy.forget_person(db, person, _organised(request, person))
    )
    return go(request, "/me?forgotten" + ("&waiting" if waiting else ""))
