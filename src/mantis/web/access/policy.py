"""What the asker may do, in a club and at a table.

A route that touches a club's data takes `AsReader`, `AsMember` or `AsOrganiser`, and finds it through that.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from fastapi.responses import RedirectResponse
from starlette.requests import HTTPConnection

from mantis.access.roles import Role
from mantis.clubs.club import Club
from mantis.clubs.store import Clubs
from mantis.core.errors import NotFound
from mantis.results import Ledger
from mantis.rooms.refusals import NoCredentials, NotAllowed
from mantis.rooms.room import Room
from mantis.storage.club_ids import FIRST_CLUB, NO_CLUB
from mantis.storage.folder import StorageError
from mantis.web.access.asker import asker_of, know
from mantis.web.access.callers import caller_of
from mantis.web.server.prefix import addressed_club
from mantis.web.server.services import services
from mantis.words.messages import clubs as words
from mantis.words.messages.public import Limited
from mantis.words.messages.tables import Access


@dataclass(frozen=True)
class Visit:
    """The club that an address names, and what the asker is there."""

    club: Club
    role: Role
    clubs: Clubs

    @property
    def ledger(self) -> Ledger:
        return self.clubs.ledger(self.club)

    def redirect(self, path: str) -> RedirectResponse:
        return RedirectResponse(self.club.prefix + path, 303)


def visit_if_known(connection: HTTPConnection, club_id: int) -> Visit | None:
    asker = asker_of(connection)
    role, club = asker.role_in(club_id), asker.clubs.get(club_id)
    return Visit(club, role, services(connection).clubs) if role and club else None


def role_at(connection: HTTPConnection, room: Room) -> Role | None:
    """A table in no club is owned by the visitor who opened it."""
    if room.club == NO_CLUB and room.opened_by == caller_of(connection).opener:
        return Role.OWNER
    return asker_of(connection).role_in(room.club)


def is_visitor(connection: HTTPConnection) -> bool:
    """Whether, at this address of a public site, the asker plays outside any club."""
    asker = asker_of(connection)
    if not services(connection).site.public or addressed_club(connection) != FIRST_CLUB or asker.keyed:
        return False
    role = asker.role_in(FIRST_CLUB)
    return not (role and role.plays)


def admitted(connection: HTTPConnection, club_id: int, least: Role) -> Visit:
    asker = asker_of(connection)
    if asker.trouble:
        raise asker.trouble
    role, club = asker.role_in(club_id), asker.clubs.get(club_id)
    household = club is not None and club.is_household
    # A stranger is not told which clubs there are.
    if role is None:
        if asker.keyed:
            raise NotAllowed(Access.wrong_key())
        if is_visitor(connection):
            raise NoCredentials(words.Clubs.owner_only() if least is Role.OWNER else Limited.no_club())
        raise NoCredentials(Access.no_key() if household else words.Clubs.no_link())
    if club is None:
        raise NotFound(words.Clubs.no_such_number())
    if not role.at_least(least):
        if household or least is Role.OWNER:
            raise NotAllowed(Access.owner_only() if household else words.Clubs.owner_only())
        raise NotAllowed(words.Clubs.organiser_only() if role.plays else words.Clubs.read_only())
    return Visit(club, role, services(connection).clubs)


async def _visit(request: Request, least: Role) -> Visit:
    await know(request)
    visit, today = admitted(request, addressed_club(request), least), services(request).today
    # The operator's looking keeps no club alive.
    if visit.club.used is not None and visit.club.used < today and visit.role is not Role.OWNER:
        with suppress(StorageError):
            await asyncio.to_thread(visit.clubs.note_use, visit.club.id, today)
    return visit


class Opener(NamedTuple):
    """Where somebody's new tables go, and under what name."""

    club: int
    opened_by: str


async def _opener(request: Request) -> Opener:
    await know(request)
    if is_visitor(request):
        return Opener(NO_CLUB, caller_of(request).opener)
    visit = await _visit(request, Role.MEMBER)
    return Opener(visit.club.id, visit.role.opener)


def _as(least: Role) -> Callable[[Request], Awaitable[Visit]]:
    async def visit(request: Request) -> Visit:
        return await _visit(request, least)

    return visit


AsPlayer = Annotated[Opener, Depends(_opener)]
"""A member, or anybody on a public site."""
AsReader = Annotated[Visit, Depends(_as(Role.READER))]
AsMember = Annotated[Visit, Depends(_as(Role.MEMBER))]
AsOrganiser = Annotated[Visit, Depends(_as(Role.ORGANISER))]
AsOwner = Annotated[Visit, Depends(_as(Role.OWNER))]
