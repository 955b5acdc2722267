"""Who is at an evening. Each function is part of one transaction, and redraws only rounds yet to begin."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from mantis.access import grants
from mantis.access.grants import ENTRANT, SELF
from mantis.core.errors import MantisError
from mantis.core.names import clean_name, free_name, name_key
from mantis.core.rules import MAX_SEATS
from mantis.evenings import reading, recording
from mantis.evenings.draws.sizes import MAX_PLAYERS
from mantis.evenings.evening import Entrant, Evening
from mantis.evenings.running import check_open, plan_ahead
from mantis.results import players
from mantis.results.claims import Claims
from mantis.results.double_checks import nearest
from mantis.results.players import Roster
from mantis.results.result import is_guest_name
from mantis.storage import errands
from mantis.storage.club_tables import this_club
from mantis.storage.errands import Errand
from mantis.storage.tables import entrants, evenings, seats, sittings
from mantis.storage.tables import grants as grant_rows
from mantis.storage.tables import players as player_rows
from mantis.words.messages.evenings import Joining, Limit


def tick(db: sa.Connection, evening: Evening, names: Iterable[str]) -> list[Entrant]:
    """An organiser says that these are here. Gives any who were already, since a namesake may be meant."""
    check_open(evening)
    roster, people, twice = Roster(db), list(evening.entrants), []
    for name in map(clean_name, names):
        player_id = player_for(roster, name)
        if player_id:
            people = _make_way(db, people, name)
        if known := _among(people, name, player_id):
            twice += [known] * known.here
            _update(db, evening, known, here=True, walked_in=False)
            people[people.index(known)] = replace(known, here=True)
        else:
            people.append(add(db, evening, people, name, player_id))
    plan_ahead(db, evening.id)
    return twice


class Phone(NamedTuple):
    ids: Collection[str]
    """Its session, and the people whom it holds."""
    in_the_club: bool
    person: Callable[[str], str]
    """Its person of that name, who is made if need be."""


def join(db: sa.Connection, evening: Evening, name: str, phone: Phone) -> list[Entrant]:
    """A phone takes a name that is on the list and has none, or adds its own. Gives any that it had already.

    The name of somebody else's player is added as a guest's. So is a former name, from outside the club.
    """
    check_open(evening)
    name, people, roster = clean_name(name), list(evening.entrants), Roster(db)
    player, claimant = players.find(db, name), Claims(db).claimant(name)
    is_secret = bool(player and name_key(player.name) != name_key(name) and not phone.in_the_club)
    if claimant in phone.ids:
        people = _make_way(db, people, name)
    known = _among(people, name, player.id if player and not is_secret else None)
    if known and known.keeper in phone.ids:
        return [known]
    if known and known.keeper and claimant not in phone.ids:
        raise MantisError(Joining.taken(name=known.name))
    if sum(each.keeper in phone.ids for each in people) >= MAX_SEATS:
        raise MantisError(Joining.too_many(count=MAX_SEATS))
    if not known:
        own = not is_secret and (claimant is None or claimant in phone.ids)
        known = add(db, evening, people, name, player_for(roster, name) if own else None)
        _update(db, evening, known, walked_in=True)
        plan_ahead(db, evening.id)
    elif known.walked_in and not known.here:
        come_back(db, evening, known)
    free(db, evening, known)
    person = phone.person(name)
    grants.give(db, ENTRANT, person=person, club=this_club(), evening=evening.id, player=known.who)
    return []


def check_spelling(evening: Evening, name: str) -> None:
    """A slip would have somebody drawn twice: as listed, and as typed."""
    name = clean_name(name)
    waiting = [each.name for each in evening.here if not each.keeper]
    if not _among(evening.entrants, name, None) and (near := nearest(name, waiting)):
        raise MantisError(Joining.near(name=name, listed=near))


def let_go(db: sa.Connection, evening: Evening, entrant: Entrant) -> None:
    """Their phone says that it is not them. A name that it added, and that has not played, was a slip."""
    free(db, evening, entrant)
    played = any(
        each.has(entrant) and (each.room_uid or entrant.who in each.sat) for each in evening.sittings
    )
    if entrant.walked_in and not (played or evening.finished):
        leave(db, evening, entrant)


def recognise(db: sa.Connection, evening: Evening, entrant: Entrant) -> None:
    """A guest is the player of that name after all, from their next match on."""
    if entrant.guest_id and (player_id := player_for(Roster(db), entrant.name)):
        hand_over(db, entrant.guest_id, player_id)
        # A game on screen still has the guest's id.
        guest = player_rows.update().where(player_rows.c.id == entrant.guest_id)
        db.execute(guest.values(name=None, merged_into=player_id))


def hand_over(db: sa.Connection, goes: int, stays: int) -> None:
    """One player's entries, and the guests' seats that stand for them, become another's."""
    db.execute(seats.update().where(seats.c.guest_id == goes).values(guest_id=stays))
    theirs = (grant_rows.c.club == this_club()) & (grant_rows.c.player == goes)
    db.execute(grant_rows.update().where(theirs).values(player=stays))
    for evening_id in db.scalars(sa.select(entrants.c.evening_id).where(entrants.c.player_id == goes)).all():
        evening = reading.get(db, evening_id)
        both = {each.who: each for each in evening.entrants}
        if stays in both:
            _unite(db, evening, both[goes], both[stays])
        else:
            _update(db, evening, both[goes], player_id=stays)


def _unite(db: sa.Connection, evening: Evening, goes: Entrant, stays: Entrant) -> None:
    """Where both were drawn in one round, the seat that stays is the one that was played."""
    for round in range(1, evening.begun + 1):
        drawn = [(sitting, each) for sitting in evening.tables(round) for each in sitting.entrants]
        theirs = [(sitting, each) for sitting, each in drawn if each in (goes, stays)]
        theirs.sort(key=lambda place: (not {goes, stays} & place[0].seats.keys(), place[1] is goes))
        for sitting, _ in theirs:
            kept = [each for each in sitting.entrants if (sitting, each) not in theirs[1:]]
            numbers = [stays.number if each is goes else each.number for each in kept]
            recording.update_table(db, evening, sitting, entrants=numbers)
    db.execute(sittings.delete().where(sittings.c.evening_id == evening.id, sittings.c.round > evening.begun))
    db.execute(entrants.delete().where(*_row_of(evening, goes)))
    _update(db, evening, stays, here=goes.here or stays.here, walked_in=goes.walked_in and stays.walked_in)
    plan_ahead(db, evening.id)


def go_home(db: sa.Connection, player_id: int) -> None:
    """Leave every evening that is still going on."""
    open_ones = (
        sa.select(evenings.c.id).join(entrants).where(entrants.c.player_id == player_id, ~evenings.c.finished)
    )
    for evening in [reading.get(db, each) for each in db.scalars(open_ones).all()]:
        leave(db, evening, next(each for each in evening.entrants if each.who == player_id))


def free(db: sa.Connection, evening: Evening, entrant: Entrant) -> None:
    """So that another phone can take the name. Those that had it lose their seats on screen."""
    grants.withdraw(db, role=ENTRANT, club=this_club(), evening=evening.id, player=entrant.who)
    if entrant.keeper:
        holding = grants.find(db, role=SELF, person=entrant.keeper)
        _tell_screens(db, evening, [entrant.keeper, *(each.session for each in holding if each.session)])


def _tell_screens(db: sa.Connection, evening: Evening, unseated: Iterable[str] = ()) -> None:
    if evening.on_screen:
        errands.leave(db, Errand(evenings=[(this_club(), evening.id)], unseated=list(unseated)))


def leave(db: sa.Connection, evening: Evening, entrant: Entrant) -> None:
    """Somebody who has had no seat yet leaves no trace."""
    check_open(evening)
    _update(db, evening, entrant, here=False)
    plan_ahead(db, evening.id)
    if any(each.has(entrant) for each in evening.sittings if each.round <= evening.begun):
        _tell_screens(db, evening)
    else:
        free(db, evening, entrant)
        db.execute(entrants.delete().where(*_row_of(evening, entrant)))


def come_back(db: sa.Connection, evening: Evening, entrant: Entrant) -> None:
    check_open(evening)
    _update(db, evening, entrant, here=True)
    plan_ahead(db, evening.id)


def player_for(roster: Roster, name: str) -> int | None:
    """A new name makes a player, whom nobody sees until they have played."""
    if is_guest_name(name):
        return None
    roster.enrol(name, [])
    return roster.ids.get(name)


def _make_way(db: sa.Connection, people: list[Entrant], name: str) -> list[Entrant]:
    """A guest gives up a name to the player whose it is."""
    guest = _among((each for each in people if not each.player_id), name, None)
    if not guest:
        return people
    numbered = replace(guest, name=free_name(guest.name, [each.name for each in people]))
    db.execute(player_rows.update().where(player_rows.c.id == guest.who).values(name=numbered.name))
    return [numbered if each is guest else each for each in people]


def _among(people: Iterable[Entrant], name: str, player_id: int | None) -> Entrant | None:
    return next((each for each in people if each.answers_to(name, player_id)), None)


def add(
    db: sa.Connection, evening: Evening, people: list[Entrant], name: str, player_id: int | None
) -> Entrant:
    """With no player, as a guest."""
    if len(people) >= MAX_PLAYERS:
        raise MantisError(Limit.entrants(count=MAX_PLAYERS, name=name))
    number = max((each.number for each in people), default=0) + 1
    entrant = Entrant(number, name, player_id, True, None if player_id else players.add(db, name, guest=True))
    db.execute(
        entrants.insert().values(evening_id=evening.id, number=number, player_id=entrant.who, here=True)
    )
    return entrant


def _update(db: sa.Connection, evening: Evening, entrant: Entrant, **columns: object) -> None:
    db.execute(entrants.update().where(*_row_of(evening, entrant)).values(**columns))


def _row_of(evening: Evening, entrant: Entrant) -> tuple[sa.ColumnElement[bool], ...]:
    return entrants.c.evening_id == evening.id, entrants.c.number == entrant.number
