"""What a table is told of the device that asks for a seat."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from fastapi import Request

from mantis.core.errors import MantisError
from mantis.people import visitors
from mantis.results.claims import Claims
from mantis.results.clubs import Club
from mantis.rooms import identity
from mantis.rooms.identity import Device
from mantis.rooms.rights import Asker
from mantis.rooms.room import Room
from mantis.rooms.table import Table
from mantis.storage.club_ids import is_visitors
from mantis.storage.folder import StorageError
from mantis.web.access.asker import asker_of, know
from mantis.web.people.asking import changing, person_called, person_of, person_or_new
from mantis.web.services import services


def claims_in(request: Request, club_id: int) -> Claims | None:
    """None if they can't be read, which must not stop a game."""
    with suppress(StorageError), services(request).clubs.ledger(Club(club_id)).database.reading() as db:
        return Claims(db)
    return None


async def device_at(
    request: Request, club_id: int, *, sits: bool = False, room: Room | None = None
) -> Device:
    """A browser that `sits` gets a person, if it has none."""

    def look() -> Device:
        if sits:
            person_or_new(request, club_id)
        asker = asker_of(request)
        role = asker.role_in(club_id)
        device = Device(
            {each.id: each.name_in(club_id) for each in asker.people}, member=bool(role and role.plays)
        )
        claims = claims_in(request, club_id)
        return replace(device, claimant=claims.claimant) if claims else device

    await know(request, room)
    return await asyncio.to_thread(look)


async def with_device(request: Request, table: Table, asker: Asker, *, sits: bool = False) -> Asker:
    return replace(asker, device=await device_at(request, table.room.club, sits=sits, room=table.room))


async def note_table(request: Request, room: Room) -> None:
    def note() -> None:
        seated = {each.id for each in asker_of(request).people} & {seat.person for seat in room.everyone}
        for person in filter(None, seated):
            with suppress(StorageError), services(request).database.writing() as db:
                visitors.note_table(db, person, room.uid, room.code)

    if is_visitors(room.club):
        await asyncio.to_thread(note)


async def note_name(request: Request, room: Room) -> None:
    await note_table(request, room)
    person = person_of(request)
    for seat in room.people:
        if person and seat.person == person.id and not (person.name or seat.unnamed or seat.guest):
            await asyncio.to_thread(_learn_name, request, seat.name)


def _learn_name(request: Request, name: str) -> None:
    with suppress(MantisError), changing(request) as db:
        person_called(db, request, name)


async def recheck_names(request: Request, table: Table) -> None:
    """Before a deal."""
    if claims := await asyncio.to_thread(claims_in, request, table.room.club):
        await table.change(lambda room: identity.recheck(room, claims.claimant))
