"""Opening a room, running its game, and closing it."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Query, Request, Response
from fastapi.responses import JSONResponse

from mantis.core.errors import MantisError
from mantis.core.names import clean_name
from mantis.rooms import play, seating
from mantis.rooms.codes import new_token
from mantis.rooms.room import Room
from mantis.rooms.table import Change
from mantis.web.access import BEARER, Household, Role, TableByCode, bearer
from mantis.web.api.common import api_router, as_host, check_host, key_reaches, seated, the_room
from mantis.web.api.models import (
    MoveBody,
    NewSeat,
    Opened,
    OpenRoom,
    OpenTable,
    PublicRoom,
    Seated,
    SettingsBody,
)
from mantis.web.services import services

router = api_router()
Round = Annotated[int | None, Query(ge=1, le=1_000_000, description="Which game here; by default the latest")]


async def open_with(request: Request, role: Role, seats: Sequence[NewSeat], then: Change) -> Opened:
    tokens = [None if seat.bot is not None else new_token() for seat in seats]
    people = [clean_name(seat.name) for seat in seats if seat.bot is None]

    def arrange(room: Room) -> Room:
        for seat, token in zip(seats, tokens, strict=True):
            if token:
                room = seating.seat_person(room, seat.name or "", token, home=True)
            else:
                room = seating.seat_bot(room, seat.bot or "", seat.name, reserved=people)
        return then(room)

    room = (await services(request).hall.open(role.value, arrange)).room
    return Opened(
        code=room.code, seats=[seated(room, id_, token) for id_, token in enumerate(tokens) if token]
    )


@router.post("/rooms", status_code=201, dependencies=[BEARER])
async def open_room(request: Request, role: Household, body: OpenRoom) -> Seated:
    """Open a room, and take the host's seat."""
    opened = await open_with(
        request, role, [NewSeat(name=body.name)], lambda room: play.configure(room, body.changes())
    )
    return opened.seats[0]


@router.post("/tables", status_code=201, dependencies=[BEARER])
async def open_table(request: Request, role: Household, body: OpenTable) -> Opened:
    """Open a room, fill its seats and perhaps deal, all or nothing."""
    if body.seats and (body.first or 0) >= len(body.seats):
        raise MantisError(f'"first" must be a seat from 0 to {len(body.seats) - 1}')

    def then(room: Room) -> Room:
        room = play.configure(room, body.changes())
        return play.start(room) if body.start else room

    return await open_with(request, role, body.seats, then)


@router.get("/rooms/{code}", response_model=PublicRoom)
async def get_room(table: TableByCode) -> Response:
    return the_room(table)


@router.patch("/rooms/{code}/settings", response_model=PublicRoom, dependencies=[BEARER])
async def change_settings(request: Request, table: TableByCode, body: SettingsBody) -> Response:
    await as_host(request, table, lambda room: play.configure(room, body.changes()))
    return the_room(table)


@router.post("/rooms/{code}/start", response_model=PublicRoom, dependencies=[BEARER])
async def start(request: Request, table: TableByCode) -> Response:
    await as_host(request, table, play.start)
    return the_room(table)


@router.post("/rooms/{code}/moves", response_model=PublicRoom, dependencies=[BEARER])
async def move(request: Request, table: TableByCode, body: MoveBody) -> Response:
    await table.move(bearer(request), body.turn, body.target, body.round)
    return the_room(table)


@router.post("/rooms/{code}/rematch", response_model=PublicRoom, dependencies=[BEARER])
async def rematch(request: Request, table: TableByCode) -> Response:
    """Deal again to the same seats. The next seat starts."""
    await as_host(request, table, play.rematch)
    return the_room(table)


@router.post("/rooms/{code}/lobby", response_model=PublicRoom, dependencies=[BEARER])
async def back_to_lobby(request: Request, table: TableByCode) -> Response:
    """After a game, open the seats to changes again."""
    await as_host(request, table, play.back_to_lobby)
    return the_room(table)


@router.delete("/rooms/{code}", status_code=204, dependencies=[BEARER])
async def abandon(request: Request, table: TableByCode) -> None:
    if not key_reaches(request, table.room):
        check_host(request, table.room)
    await table.abandon()


@router.get("/rooms/{code}/record")
async def get_record(request: Request, table: TableByCode, round: Round = None) -> Response:
    game = await services(request).hall.finished_game(table.room, round)
    name = f"mantis-{table.room.code}-{round or table.room.round}.json"
    return JSONResponse(game.to_record(), headers={"Content-Disposition": f'attachment; filename="{name}"'})
