"""Opening a room, running its game, and closing it."""

from typing import Annotated, Any

from fastapi import Query, Request, Response

from mantis.core.errors import MantisError
from mantis.rooms import commands, opening
from mantis.rooms.opening import Place
from mantis.rooms.public import PublicRoom
from mantis.rooms.rights import Sender
from mantis.web.access.at_tables import BEARER, Asking, TableByCode
from mantis.web.access.policy import AsPlayer
from mantis.web.access.sessions import bearer
from mantis.web.access.tickets import Ticketed
from mantis.web.people.sitting import device_at, note_seats, with_device
from mantis.web.server import limits
from mantis.web.server.services import services
from mantis.web.shared.allowance import spends
from mantis.web.shared.bodies import api_router
from mantis.web.tables.common import Round, opened, seated, the_room
from mantis.web.tables.models import (
    GameRecord,
    MoveBody,
    Opened,
    OpenRoom,
    OpenTable,
    Reacting,
    Seated,
    SettingsBody,
)
from mantis.words.messages.tables import Seats

router = api_router()


@router.post("/rooms", status_code=201, dependencies=[BEARER, spends(limits.TABLES)])
async def open_room(request: Request, opener: AsPlayer, ticket: Ticketed, body: OpenRoom) -> Seated:
    """Open a room, and take the host's seat."""
    device = await device_at(request, opener.club, sits=True)
    table = await services(request).hall.open(
        opener.opened_by,
        ticket,
        lambda room: opening.for_a_game(room, ticket, [Place(body.name)], body.changes(), device=device),
        opener.club,
    )
    await note_seats(request, table, table.room.people)
    return seated(table.room, ticket.token())


@router.post("/tables", status_code=201, dependencies=[BEARER, spends(limits.TABLES)])
async def open_table(request: Request, opener: AsPlayer, ticket: Ticketed, body: OpenTable) -> Opened:
    """Open a room, fill its seats and perhaps deal, all or nothing."""
    places = [Place(seat.name, seat.bot, seat.head_start) for seat in body.seats]
    if places and (body.first or 0) >= len(places):
        raise MantisError(Seats.out_of_range(field="first", last=len(places) - 1))
    device = await device_at(request, opener.club, sits=True)
    table = await services(request).hall.open(
        opener.opened_by,
        ticket,
        lambda room: opening.for_a_game(
            room, ticket, places, body.changes(), start=body.start, device=device
        ),
        opener.club,
    )
    await note_seats(request, table, table.room.people)
    return opened(table.room, ticket)


@router.get("/rooms/{code}", response_model=PublicRoom)
async def get_room(table: TableByCode) -> Response:
    return the_room(table)


@router.patch("/rooms/{code}/settings", response_model=PublicRoom)
async def change_settings(table: TableByCode, sender: Asking, body: SettingsBody) -> Response:
    await table.obey(sender, commands.configure, body.changes())
    return the_room(table)


@router.post("/rooms/{code}/start", response_model=PublicRoom, dependencies=[spends(limits.GAMES)])
async def start(request: Request, table: TableByCode, sender: Asking) -> Response:
    await table.obey(await with_device(request, table, sender), commands.start)
    return the_room(table)


@router.post("/rooms/{code}/moves", response_model=PublicRoom, dependencies=[BEARER])
async def move(request: Request, table: TableByCode, body: MoveBody) -> Response:
    """`turn` makes it safe to send twice."""
    await table.obey(Sender(bearer(request)), commands.move, body.turn, body.target, body.round)
    return the_room(table)


@router.post("/rooms/{code}/reactions", response_model=PublicRoom)
async def react(table: TableByCode, sender: Asking, body: Reacting) -> Response:
    """Show everybody a picture, as this seat's `reaction`."""
    await table.obey(sender, commands.react, body.picture)
    return the_room(table)


@router.post("/rooms/{code}/rematch", response_model=PublicRoom, dependencies=[spends(limits.GAMES)])
async def rematch(
    request: Request,
    table: TableByCode,
    sender: Asking,
    without: Annotated[list[int] | None, Query(description="The ids of seats to leave waiting")] = None,
) -> Response:
    """Deal again, to the same seats and to those who are waiting. The next seat starts."""
    await table.obey(await with_device(request, table, sender), commands.rematch, without or [])
    return the_room(table)


@router.post("/rooms/{code}/deal-in", response_model=PublicRoom)
async def deal_in(request: Request, table: TableByCode, sender: Asking) -> Response:
    """Somebody whom a rematch left out has it dealt again, until play has gone round once."""
    await table.obey(await with_device(request, table, sender), commands.deal_in)
    return the_room(table)


@router.post("/rooms/{code}/lobby", response_model=PublicRoom)
async def back_to_lobby(
    table: TableByCode,
    sender: Asking,
    call_off: Annotated[bool, Query(description="End a game in progress, with no result")] = False,
) -> Response:
    """Open the seats to changes again."""
    await table.obey(sender, commands.back_to_lobby, call_off=call_off)
    return the_room(table)


@router.delete("/rooms/{code}", status_code=204)
async def abandon(request: Request, table: TableByCode, sender: Asking) -> None:
    await table.abandon(await with_device(request, table, sender))


@router.get("/rooms/{code}/record", response_model=GameRecord)
async def get_record(
    request: Request, response: Response, table: TableByCode, round: Round = None
) -> dict[str, Any]:
    name = f"mantis-{table.room.code}-{round or table.room.round}.json"
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return await services(request).hall.finished_record(table.room, round)
