"""Who is asking. It is worked out once for a request, off the event loop, from the one table of grants."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import sqlalchemy as sa
from starlette.requests import HTTPConnection

from mantis.access import grants
from mantis.access.grants import SELF, WATCHER, Grant
from mantis.access.roles import Role
from mantis.access.secrecy import digest, is_same
from mantis.clubs import store as clubs
from mantis.clubs.club import Club
from mantis.clubs.store import THE_OPERATORS
from mantis.core.errors import MantisError
from mantis.people import store, visitors
from mantis.people.store import Person
from mantis.rooms.refusals import TooMany
from mantis.rooms.room import Room
from mantis.storage.folder import StorageError
from mantis.web.access.earlier_cookies import earlier_cookies, take_in
from mantis.web.access.sessions import bearer, new_secret, session_of
from mantis.web.server.prefix import addressed_club
from mantis.web.server.services import services


@dataclass(frozen=True)
class Asker:
    session: str = ""
    keyed: bool = False
    """It sent a key, which speaks alone: a script has no people."""
    is_owner: bool = False
    people: Sequence[Person] = ()
    """Whom its session holds. The present one is first."""
    links: Mapping[int, Role] = field(default_factory=dict)
    """By club, the best link that it has shown."""
    clubs: Mapping[int, Club] = field(default_factory=dict)
    """Those where it is anybody, and the one that it is asking about."""
    tables: frozenset[str] = frozenset()
    """The uids of those that it has shown."""
    trouble: MantisError | None = None
    """Why nothing could be found out. Whatever needs no key goes on."""

    @property
    def person(self) -> Person | None:
        return next(iter(self.people), None)

    @property
    def ids(self) -> set[str]:
        """All to whom a grant of theirs may belong."""
        return {self.session, *(person.id for person in self.people)}

    @property
    def own_clubs(self) -> list[Club]:
        return [club for club in self.clubs.values() if self.role_in(club.id)]

    @property
    def founded_club(self) -> Club | None:
        """The first that they organise. On a public site, that is where their Play goes."""
        return next((club for club in self.own_clubs if self.role_in(club.id) is Role.ORGANISER), None)

    def role_in(self, club: int) -> Role | None:
        """Every right in a club follows from this. Whoever has a player there is a member."""
        if self.is_owner:
            return Role.OWNER
        by_link = self.links.get(club)
        has_a_player = any(club in person.players for person in self.people)
        return Role.MEMBER if has_a_player and not (by_link and by_link.plays) else by_link


def asker_of(connection: HTTPConnection) -> Asker:
    """A stranger, until `know` has been awaited. Every page's route does that first."""
    asker: Asker = connection.scope.get("asker") or Asker()
    return asker


async def know(connection: HTTPConnection, room: Room | None = None) -> Asker:
    """At a table, it is about that table's club, and a seat's token is no key."""
    key = None if room and room.holder(bearer(connection)) else bearer(connection)
    about = {addressed_club(connection), *([room.club] if room else [])}
    known = connection.scope.get("asked_about")
    if known is None or (room and known != (key, about)):
        connection.scope["asked_about"] = key, about
        await asyncio.to_thread(look_again, connection)
    return asker_of(connection)


def look_again(connection: HTTPConnection) -> Asker:
    """In a thread, after a change to the asker's own grants."""
    try:
        asker = _found(connection, *connection.scope["asked_about"])
    except (TooMany, StorageError) as error:
        asker = Asker(session_of(connection).id, keyed=bool(bearer(connection)), trouble=error)
    connection.scope["asker"] = asker
    return asker


def worth_of(connection: HTTPConnection, key: str, among: Mapping[int, Club]) -> Asker:
    """What one key gives in those clubs. Wrong ones are counted."""
    shared = services(connection)
    shared.key_guesses.check(connection)
    links = {
        club.id: Role(role)
        for club in among.values()
        for role, its_key in shared.keys.of_links(club.salts).items()
        if is_same(key, its_key)
    }
    is_owner = is_same(key, shared.keys.owner) and shared.may_be_owner(connection)
    if not (is_owner or links):
        shared.key_guesses.wrong(connection, key)
    return Asker(keyed=True, is_owner=is_owner, links=links, clubs=among)


def _found(connection: HTTPConnection, key: str | None, about: set[int]) -> Asker:
    shared, session = services(connection), session_of(connection)
    if (earlier := earlier_cookies(connection)) and not (key or session.spent_cookies):
        shared.key_guesses.check(connection)
        with shared.database.writing() as db:
            take_in(db, connection, session.id)
        session.spent_cookies = tuple(shared.cookie + ending for ending in earlier)
    with shared.database.reading() as db:
        if key:
            asker = worth_of(connection, key, clubs.numbered(db, about))
        else:
            asker = _by_session(db, connection, about)
        if asker.is_owner:
            asker = replace(asker, clubs={**clubs.read(db, THE_OPERATORS), **asker.clubs})
    if stale := [each.id for each in asker.people if each.used is not None and each.used < shared.today]:
        with suppress(StorageError), shared.database.writing() as db:
            visitors.note_use(db, stale, shared.today)
    return replace(asker, session=session.id)


def _by_session(db: sa.Connection, connection: HTTPConnection, about: set[int]) -> Asker:
    keys, session = services(connection).keys, session_of(connection)
    held = grants.find(db, session=session.id)
    if not held and session.age(keys) is None:
        # Somebody else may have chosen it.
        session.secret, session.sent = new_secret(keys, time.time()), False
    people = store.read(db, [grant.person or "" for grant in reversed(held) if grant.role == SELF])
    theirs = {grant.club for grant in held if grant.club}.union(*(person.players for person in people))
    found = clubs.numbered(db, theirs | about)

    def still_holds(grant: Grant) -> bool:
        salt = found[grant.club].salts.get(grant.role) if grant.club else None
        key = keys.owner if grant.role == Role.OWNER else keys.of_link(salt) if salt else None
        return key is not None and grant.proof == grants.proof_of(digest(key))

    roles = sorted(
        ((Role(each.role), each.club) for each in held if still_holds(each)),
        key=lambda each: list(Role).index(each[0]),
    )
    return Asker(
        is_owner=any(role is Role.OWNER for role, _ in roles),
        people=people,
        links={club: role for role, club in roles if club},
        clubs=found,
        tables=frozenset(grant.room or "" for grant in held if grant.role == WATCHER),
    )
