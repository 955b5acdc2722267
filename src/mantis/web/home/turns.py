"""Where somebody on this device is to move, among the tables that take their time."""

import asyncio

from fastapi import Request

from mantis.people import store
from mantis.rooms.room import Room
from mantis.storage.rooms.rows import Within
from mantis.web.access.asker import asker_of
from mantis.web.server.services import services


async def turns_of(request: Request) -> list[Room] | None:
    """None if they sit at no such table, so that the page need not keep asking."""
    shared, people = services(request), [person.id for person in asker_of(request).people]

    def visited() -> Within:
        with shared.database.reading() as db:
            return Within(codes=[code for person in people for _, code in store.sat_at(db, person)])

    rooms = await shared.hall.unhurried(people, await asyncio.to_thread(visited)) if people else []
    return [room for room in rooms if room.mover and room.mover.person in people] if rooms else None
