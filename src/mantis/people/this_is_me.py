"""Saying "this is me" of a club's player. If the player is somebody's already, an organiser must agree."""

from collections.abc import Callable
from typing import NamedTuple

import sqlalchemy as sa

from mantis.access import grants
from mantis.access.grants import ASKING, IS_LINK, SELF
from mantis.core.errors import MantisError
from mantis.people import store
from mantis.people.store import Person
from mantis.results import claims, double_checks, players
from mantis.results.claims import Claims
from mantis.results.players import Player
from mantis.storage.club_ids import NO_CLUB
from mantis.storage.club_tables import this_club
from mantis.words.messages.people import ThisIsMe


class Plea(NamedTuple):
    """A device's word that it is a player's."""

    id: int
    player: Player
    session: str

    @property
    def number(self) -> int:
        """Shown on that device too, so that an organiser can tell it from another."""
        return 100 + int(self.session[:8], 16) % 900


class Organiser(NamedTuple):
    session: str
    runs: Callable[[int], bool]
    """Whether a club is theirs. Only the owner runs `NO_CLUB`."""


def say(db: sa.Connection, session: str, name: str) -> Player | None:
    """The session holds somebody. Gives the player, or None if an organiser has been asked."""
    name, here = store.own_name(name), store.held_by(db, session)
    known = Claims(db)
    if (owner := known.claimant(name)) and owner not in (each.id for each in here):
        plea = {"session": session, "club": this_club(), "player": known.players[owner].id}
        if not grants.find(db, role=ASKING, **plea):
            grants.give(db, ASKING, proof=None, **plea)
        return None
    person_id = owner or next((each.id for each in here if each.is_called(name)), here[0].id)
    store.bring(db, session, person_id)
    player = claims.claim(db, person_id, name)
    person = store.get(db, person_id)
    # Or their next table would offer another spelling, and make a second player after all.
    if person and (
        person.name is None
        or (len(person.players) == 1 and double_checks.nearest(person.name, [player.name]))
    ):
        store.update(db, person_id, name=player.name)
    return player


def take_back(db: sa.Connection, player: Player) -> None:
    """The matches stay the player's, and the person no longer goes by that name."""
    if person := store.get(db, Claims(db).people.get(player.id)):
        claims.take_back(db, player.id)
        others = [each.name for club, each in person.players.items() if club != this_club()]
        if person.name == player.name:
            store.update(db, person.id, name=next(iter(others), None))


def pleas(db: sa.Connection, **whose: str) -> list[Plea]:
    found = grants.find(db, role=ASKING, club=this_club(), **whose)
    return [Plea(each.id, players.get(db, each.player or 0), each.session or "") for each in found]


def answer(db: sa.Connection, plea_id: int, by: Organiser, *, yes: bool, lost: bool) -> None:
    """With `lost`, the person's other devices are shut out."""
    plea = next((each for each in pleas(db) if each.id == plea_id), None)
    if plea is None:
        raise MantisError(ThisIsMe.not_asking())
    grants.withdraw(db, id=plea.id)
    if yes and (person := store.get(db, Claims(db).people.get(plea.player.id))):
        person = _within_reach(db, person, plea.player, by.runs)
        if lost:
            store.shut_out(db, person.id, but=[plea.session, by.session])
        store.welcome(db, plea.session, store.read(db, [person.id])[0])
        if not by.runs(NO_CLUB):
            store.update(db, person.id, exposed=True)


def _within_reach(db: sa.Connection, person: Person, player: Player, runs: Callable[[int], bool]) -> Person:
    """An organiser's yes must open no other club. So somebody who plays elsewhere too becomes two people."""
    theirs = store.clubs_of(db, person.id)
    if (run := set(filter(runs, theirs))) == theirs:
        return person
    other = store.create(db, player.name, person.used)
    store.update(db, other, creature=person.creature)
    store.move(db, person.id, other, run)
    for grant in grants.find(db, ~IS_LINK, role=SELF, person=person.id):
        present = store.held_by(db, session := grant.session or "")[0]
        grants.give(db, SELF, session=session, person=other)
        grants.give(db, SELF, session=session, person=present.id)
    return store.read(db, [other])[0]
