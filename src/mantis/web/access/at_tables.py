"""Finding a table by its code, and what it is told of whoever asks."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from mantis.access import grants
from mantis.access.grants import WATCHER
from mantis.access.secrecy import is_same
from mantis.core.errors import NotFound
from mantis.rooms.codes import as_typed, is_long
from mantis.rooms.identity import Device
from mantis.rooms.refusals import TooMany
from mantis.rooms.rights import Sender
from mantis.rooms.room import Room
from mantis.rooms.table import Table
from mantis.storage.folder import StorageError
from mantis.web.access.asker import asker_of, know
from mantis.web.access.policy import role_at
from mantis.web.access.sessions import bearer, session_of
from mantis.web.access.tickets import Ticketed
from mantis.web.server.services import services
from mantis.words.messages.tables import Play

# Only for the OpenAPI description: `bearer` reads the header, for sockets too.
BEARER = Depends(
    HTTPBearer(auto_error=False, description="The owner's key, the key of a link, or a seat's token")
)


async def find_table(connection: HTTPConnection, code: str) -> Table:
    """Guessing is limited by address, but never for somebody who plainly is not guessing."""
    shared, table = services(connection), None
    try:
        try:
            table = await shared.hall.find(code)
        except NotFound:
            shared.code_guesses.wrong(connection, as_typed(code))
            raise
        shared.code_guesses.check(connection)
    except TooMany:
        if table is None or not await _knows(connection, table.room):
            raise
    return table


async def _knows(connection: HTTPConnection, room: Room) -> bool:
    if is_long(room.code) or room.holder(bearer(connection)):
        return True
    asker = await know(connection, room)
    role = asker.role_in(room.club)
    return room.uid in asker.tables or (role is not None and role.reaches(room.opened_by))


async def remember_table(request: Request, room: Room) -> None:
    """A page or a socket cannot send a seat's token, so a grant shows that this browser has the code."""

    def remember() -> None:
        with suppress(StorageError), services(request).database.writing(room.club) as db:
            grants.give(db, WATCHER, session=session_of(request).id, room=room.uid)

    if not (is_long(room.code) or room.uid in (await know(request, room)).tables):
        await asyncio.to_thread(remember)


def review_key(connection: HTTPConnection, uid: str) -> str:
    """What a table's page keeps, so as to review its games once the code is gone."""
    return f"{uid}.{services(connection).keys.sign('keepsake', uid)[:32]}"


def kept_uid(connection: HTTPConnection, given: str) -> str:
    if not is_same(given, review_key(connection, uid := given.rpartition(".")[0])):
        raise NotFound(Play.no_such_game())
    return uid


TableByCode = Annotated[Table, Depends(find_table)]


def device_of(connection: HTTPConnection, club: int) -> Device:
    asker = asker_of(connection)
    role, people = asker.role_in(club), {each.id: each.name_in(club) for each in asker.people}
    creatures = {each.id: each.creature for each in asker.people if each.creature}
    return Device(asker.session, people, member=bool(role and role.plays), creatures=creatures)


async def _sender(
    request: Request, table: TableByCode, ticket: Ticketed, _: Annotated[object, BEARER]
) -> Sender:
    """A seat's token speaks for itself, and so never waits for the main database."""
    if table.room.holder(token := bearer(request)):
        return Sender(token, None, ticket)
    await know(request, table.room)
    return Sender(token, role_at(request, table.room), ticket, device_of(request, table.room.club))


Asking = Annotated[Sender, Depends(_sender)]
