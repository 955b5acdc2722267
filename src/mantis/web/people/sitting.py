"""What a table is told of the club's players, and what its seats tell of the people on a device."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import reduce

import sqlalchemy as sa
from fastapi import Request

from mantis.core.errors import MantisError
from mantis.people import seated, store, visitors
from mantis.rooms import identity
from mantis.rooms.identity import Device
from mantis.rooms.rights import Sender
from mantis.rooms.room import Room, Seat
from mantis.rooms.table import Table
from mantis.storage.club_ids import NO_CLUB, is_visitors
from mantis.storage.club_tables import in_club
from mantis.storage.folder import StorageError
from mantis.web.access.asker import asker_of, know
from mantis.web.access.at_tables import device_of
from mantis.web.people.asking import changing, newcomers_day, person_called, person_or_new
from mantis.web.server.services import services


async def device_at(request: Request, club: int, *, sits: bool = False, room: Room | None = None) -> Device:
    """With the club's players, if they can be read. A browser that `sits` gets a person, if it has none."""

    def look() -> Device:
        if sits:
            person_or_new(request, club)
        device = device_of(request, club)
        if club != NO_CLUB:
            with suppress(StorageError), services(request).database.reading() as db, in_club(club):
                return replace(device, player=seated.Players(db).find)
        return device

    await know(request, room)
    return await asyncio.to_thread(look)


async def with_device(request: Request, table: Table, sender: Sender, *, sits: bool = False) -> Sender:
    return replace(sender, device=await device_at(request, table.room.club, sits=sits, room=table.room))


async def note_seats(
    request: Request, table: Table, seats: Collection[Seat], was: Seat | None = None
) -> None:
    """This device has typed those seats' names, so each is one of its people. `was` is one before a rename.

    It comes after the table has agreed, so that a refused name makes nobody. Nothing here stops a game.
    """
    room, asker = table.room, asker_of(request)
    own = {person.id: person.name_in(room.club) for person in asker.people}
    new = [
        seat
        for seat in seats
        if store.is_a_name(seat.name) and not seat.unranked and seat.person in (None, *own)
        if was or not own.get(seat.person or "")
    ]

    def note() -> dict[int, str | None]:
        people = {}
        with changing(request) as db, in_club(room.club):
            for seat in new:
                with suppress(MantisError), db.begin_nested():
                    people[seat.id] = _person_in(db, request, seat, was, room.club)
            if is_visitors(room.club):
                for person in filter(None, {*people.values(), *(own.keys() & room.sitters)}):
                    visitors.note_table(db, person, room.uid, room.code)
        return people

    def point(now: Room, seat: Seat) -> Room:
        is_there = any((each.id, each.name) == (seat.id, seat.name) for each in now.people)
        return identity.with_person(now, seat.id, people[seat.id]) if is_there else now

    if own and (new or is_visitors(room.club)):
        with suppress(MantisError):
            people = await asyncio.to_thread(note)
            await table.change(lambda now: reduce(point, (s for s in new if people.get(s.id)), now))


def _person_in(db: sa.Connection, request: Request, seat: Seat, was: Seat | None, club: int) -> str | None:
    session = asker_of(request).session
    here = store.held_by(db, session)
    person = next((each for each in here if each.id == seat.person), None)
    if person and was and was.person == person.id and seated.rename(db, session, person, was, seat.name):
        return person.id
    if person or any(each.is_called(seat.name) for each in here):
        return person_called(db, request, seat.name, club)
    # A friend's name must not become that of whoever has played here without one.
    friend = store.add(db, session, seat.name, newcomers_day(request))
    for present in here[:1]:
        store.bring(db, session, present.id)
    return friend
