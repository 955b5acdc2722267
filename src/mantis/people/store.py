"""People, and the sessions that hold them. Each function is part of one transaction."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from mantis.access import grants
from mantis.access.grants import ASKING, IS_LINK, SELF
from mantis.core.creatures import Creature
from mantis.core.errors import MantisError, quoted
from mantis.core.names import clean_name, name_key
from mantis.core.story import LONE_PLAYER
from mantis.people import merging
from mantis.people.games import IS_CARRIED
from mantis.results.players import Player, find
from mantis.results.result import is_guest_name
from mantis.storage import errands, tables
from mantis.storage.club_ids import NO_CLUB
from mantis.storage.club_tables import in_club
from mantis.storage.errands import Errand
from mantis.storage.statements import insert_if_new
from mantis.storage.tables import changes, games, people, players
from mantis.words.messages.people import Me

MAX_ON_A_DEVICE = 40


@dataclass(frozen=True)
class Person:
    id: str
    name: str | None
    """What they are called where they have no player."""
    used: int | None
    """The site's day on which a visitor was last here. Nobody else has one, and so nobody else expires."""
    exposed: bool
    """An organiser has let a device be them, and it may have been the organiser's own."""
    players: Mapping[int, Player]
    """By club, the player of whom they have said "this is me". That makes them a member."""
    creature: Creature | None = None

    def name_in(self, club: int) -> str | None:
        return self.players[club].name if club in self.players else self.name

    def is_called(self, name: str) -> bool:
        own = (self.name, *(player.name for player in self.players.values()))
        return any(each and name_key(each) == name_key(name) for each in own)


def read(db: sa.Connection, ids: Collection[str]) -> list[Person]:
    """Those of them that there are, in that order."""
    if not ids:
        return []
    theirs: dict[str, dict[int, Player]] = {}
    everywhere = players.everywhere.c
    for row in db.execute(
        sa.select(*everywhere["person", "club", "id", "name"]).where(everywhere.person.in_(ids))
    ):
        theirs.setdefault(row.person, {})[row.club] = Player(row.id, row.name)
    rows = {row.id: row for row in db.execute(people.select().where(people.c.id.in_(ids)))}
    return [Person(**rows[each]._mapping, players=theirs.get(each, {})) for each in ids if each in rows]


def get(db: sa.Connection, person_id: str | None) -> Person | None:
    return next(iter(read(db, [person_id] if person_id else [])), None)


def held_by(db: sa.Connection, session: str) -> list[Person]:
    """Its present person first."""
    return read(db, [grant.person or "" for grant in reversed(grants.find(db, role=SELF, session=session))])


def clubs_of(db: sa.Connection, person_id: str) -> set[int]:
    """Where they have anything. Games from a pocket were played nowhere."""
    found = (players.everywhere, changes.everywhere, tables.grants)
    query = sa.union(
        sa.select(games.c.club).where(games.c.person == person_id, ~IS_CARRIED),
        *(sa.select(each.c.club).where(each.c.person == person_id) for each in found),
    )
    return set(db.scalars(query)) - {None}


def create(db: sa.Connection, name: str | None, used: int | None) -> str:
    person_id = secrets.token_hex(12)
    db.execute(people.insert().values(id=person_id, name=name, used=used, exposed=False))
    return person_id


def add(db: sa.Connection, session: str, name: str | None, used: int | None) -> str:
    """Somebody new becomes the session's present person."""
    person_id = create(db, None if name is None else _free_name(db, session, "", name), used)
    bring(db, session, person_id)
    return person_id


def called(db: sa.Connection, session: str, typed: str | None, used: int | None) -> str:
    """Whom a name that is typed on this device means. With none, or a guest's, it is the present person.

    That is whoever has the name here, or else the present person if they have none, or else somebody new.
    """
    here = held_by(db, session)
    if typed is None or not is_a_name(typed):
        return here[0].id if here else add(db, session, None, used)
    if known := next((person for person in here if person.is_called(typed)), None):
        return known.id
    if here and here[0].name is None and not here[0].players:
        update(db, here[0].id, name=clean_name(typed))
        return here[0].id
    person_id = add(db, session, typed, used)
    if here:
        bring(db, session, here[0].id)
    return person_id


def bring(db: sa.Connection, session: str, person_id: str) -> None:
    """Make somebody the session's present person."""
    grants.give(db, SELF, session=session, person=person_id)
    if len(grants.find(db, role=SELF, session=session)) > MAX_ON_A_DEVICE:
        raise MantisError(Me.device_full(count=MAX_ON_A_DEVICE))


def welcome(db: sa.Connection, session: str, person: Person) -> None:
    """Bring somebody who is known elsewhere. Whom the device had made up in their place becomes them."""
    here = [each for each in held_by(db, session) if each.id != person.id]
    for other in here:
        looks_alike = len(here) == 1 and other.creature in (None, person.creature)
        is_them = _answers_to(db, person, other.name) if other.name else looks_alike
        is_only_here = len(grants.find(db, ~IS_LINK, role=SELF, person=other.id)) == 1
        if is_them and is_only_here and other.players.keys().isdisjoint(person.players):
            if person.exposed and not clubs_of(db, other.id) <= clubs_of(db, person.id):
                shut_out(db, person.id, but=[session], lost=False)
            _unite(db, other, person)
    for club, player in person.players.items():
        grants.withdraw(db, role=ASKING, session=session, club=club, player=player.id)
    bring(db, session, person.id)


def _answers_to(db: sa.Connection, person: Person, name: str) -> bool:
    """By a former name too."""
    for club, player in person.players.items():
        with in_club(club):
            if find(db, name) == player:
                return True
    return person.is_called(name)


def leave(db: sa.Connection, session: str, person_id: str) -> None:
    grants.withdraw(db, session=session, person=person_id)


def rename(db: sa.Connection, session: str, person: Person, typed: str, club: int) -> None:
    """In this club's standings, and in any other where they went by the same name and the new one is free."""
    name = _free_name(db, session, person.id, typed)
    club = club if club in person.players else min(person.players, default=club)
    for each, player in person.players.items():
        with in_club(each):
            if merging.namesake(db, player, name):
                if each == club:
                    raise MantisError(Me.name_in_standings(name=name))
            elif player.name == person.name_in(club):
                merging.rename(db, player, name)
    update(db, person.id, name=name)


def shut_out(db: sa.Connection, person_id: str, *, but: Collection[str], lost: bool = True) -> None:
    """End their link, and their place on other devices. A `lost` one that was only theirs loses all."""
    held = grants.find(db, ~IS_LINK, role=SELF, person=person_id)
    others = [grant.session for grant in held if grant.session and grant.session not in but]
    for session in others:
        keeps = not lost or len(grants.find(db, role=SELF, session=session)) > 1
        grants.withdraw(db, session=session, **({"person": person_id} if keeps else {}))
    if lost and others:
        entries = grants.find(db, role=grants.ENTRANT, person=person_id)
        evenings = sorted({(each.club or 0, each.evening or 0) for each in entries})
        tables = sat_at(db, person_id)
        errands.leave(
            db, Errand(shut_out={person_id: others}, tables=tables, evenings=evenings, unseated=others)
        )
    grants.withdraw(db, IS_LINK, person=person_id)
    update(db, person_id, exposed=False)


def update(db: sa.Connection, person_id: str, **columns: object) -> None:
    db.execute(people.update().where(people.c.id == person_id).values(**columns))


def move(db: sa.Connection, goes: str, stays: str, clubs: Collection[int]) -> None:
    """All that one person has in those clubs becomes another's, and so do their solved puzzles."""
    kept = sa.select(games.c.source).where(games.c.person == stays).correlate(None)
    db.execute(
        games.delete().where(games.c.person == goes, games.c.club.in_(clubs), games.c.source.in_(kept))
    )
    for table in (players.everywhere, changes.everywhere, games, tables.grants):
        db.execute(table.update().where(table.c.person == goes, table.c.club.in_(clubs)).values(person=stays))
    for table in (tables.solved_puzzles, tables.tables_sat_at):
        if rows := db.execute(table.select().where(table.c.person == goes)).all():
            db.execute(insert_if_new(db, table), [row._asdict() | {"person": stays} for row in rows])


def is_a_name(typed: str) -> bool:
    return not is_guest_name(typed) and name_key(typed) != name_key(LONE_PLAYER)


def own_name(typed: str) -> str:
    if not is_a_name(name := clean_name(typed)):
        raise MantisError(Me.nobodys_name(name=quoted(name)))
    return name


def _unite(db: sa.Connection, goes: Person, stays: Person) -> None:
    move(db, goes.id, stays.id, {NO_CLUB, *clubs_of(db, goes.id)})
    update(db, stays.id, creature=stays.creature or goes.creature)
    errands.leave(db, Errand({goes.id: stays.id}, tables=sat_at(db, goes.id)))
    db.execute(people.delete().where(people.c.id == goes.id))


def sat_at(db: sa.Connection, person_id: str) -> list[tuple[str, str]]:
    noted = tables.tables_sat_at.c
    return [
        (uid, code)
        for uid, code in db.execute(sa.select(noted.uid, noted.code).where(noted.person == person_id))
    ]


def _free_name(db: sa.Connection, session: str, person_id: str, typed: str) -> str:
    name = own_name(typed)
    for other in held_by(db, session):
        if other.id != person_id and name_key(other.name or "") == name_key(name):
            raise MantisError(Me.name_on_device(name=other.name))
    return name
