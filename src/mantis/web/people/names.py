"""Saying "this is me" of a player, taking it back, and an organiser's yes to a device that is new."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated

import sqlalchemy as sa
from fastapi import Form, Request, Response

from mantis.core.errors import MantisError
from mantis.people import this_is_me
from mantis.people.this_is_me import Organiser
from mantis.results.claims import Claims
from mantis.rooms.refusals import NotAllowed, NotNow, TooMany
from mantis.storage.club_tables import in_club
from mantis.web.access.asker import asker_of
from mantis.web.access.policy import AsMember, AsOrganiser, Visit
from mantis.web.people import me
from mantis.web.people.asking import person_called
from mantis.web.people.membership import waiting_for
from mantis.web.results.lookups import PlayerById
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.web.tables.filing import LEAVES_ERRANDS
from mantis.words.messages.people import Me, ThisIsMe

router = page_router("/results")


@contextmanager
def _changing(visit: Visit) -> Iterator[sa.Connection]:
    """People are no one club's."""
    with visit.clubs.database.writing() as db, in_club(visit.club.id):
        yield db


@router.get("/claims")
def who_is_who(request: Request, visit: AsOrganiser) -> Response:
    with visit.ledger.database.reading() as db:
        players = Claims(db).players.values()
    return render(request, "people/who.html", players=players, waiting=waiting_for(visit))


@router.post("/claims")
def say(request: Request, visit: AsMember, name: me.Typed = "") -> Response:
    try:
        with _changing(visit) as db:
            if person_called(db, request, None, visit.club.id) is None:
                raise TooMany(Me.too_many_new())
            player = this_is_me.say(db, asker_of(request).session, name)
    except MantisError as error:
        return me.page(request, error)
    return visit.redirect("/me?welcome" if player else "/me?asked")


@router.post("/claims/{plea_id}", dependencies=[LEAVES_ERRANDS])
def answer(
    request: Request,
    visit: AsOrganiser,
    plea_id: int,
    yes: Annotated[bool, Form()] = False,
    lost: Annotated[bool, Form()] = False,
) -> Response:
    def runs(club_id: int) -> bool:
        return (role := asker_of(request).role_in(club_id)) is not None and role.organises

    with _changing(visit) as db:
        this_is_me.answer(db, plea_id, Organiser(asker_of(request).session, runs), yes=yes, lost=lost)
    return visit.redirect("/results/claims?" + ("yes" if yes else "no"))


@router.post("/players/{player_id}/release")
def take_back(request: Request, visit: AsMember, player: PlayerById) -> Response:
    asker = asker_of(request)
    with _changing(visit) as db:
        person = Claims(db).people.get(player.id)
        if not (visit.role.organises or person in (None, *asker.ids)):
            raise NotAllowed(ThisIsMe.not_yours(name=player.name))
        others = [each for each in asker.people if each.id != person]
        if not ((role := replace(asker, people=others).role_in(visit.club.id)) and role.plays):
            raise NotNow(ThisIsMe.only_way_in(name=player.name))
        this_is_me.take_back(db, player)
    return visit.redirect("/me" if person in (None, *asker.ids) else "/results/claims?taken-back")
