"""What the routes of a room have in common."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Query, Response

from mantis.rooms.codes import Ticket
from mantis.rooms.room import Room
from mantis.rooms.table import Table
from mantis.web.tables.models import Opened, Seated

Round = Annotated[int | None, Query(ge=1, le=1_000_000, description="Which game here; by default the latest")]


def the_room(table: Table) -> Response:
    return Response(table.frame(), media_type="application/json")


def seated(room: Room, token: str) -> Seated:
    seat = room.seat_of(token)
    number, told = room.number_of(seat.id), None if seat.bot else token
    return Seated(code=room.code, seat=number, id=seat.id, tenure=seat.tenure, token=told)


def opened(room: Room, ticket: Ticket) -> Opened:
    tokens: Sequence[str] = [ticket.token(seat.id) for seat in room.people]
    return Opened(code=room.code, seats=[seated(room, token) for token in tokens if room.holder(token)])
