"""Sitting down, getting up, moving a seat between devices, and stand-ins."""

from dataclasses import replace

from fastapi import Request, Response

from mantis.rooms import play, seating
from mantis.rooms.codes import PASS_LENGTH, new_code, new_token
from mantis.rooms.refusals import NotAllowed, NotNow
from mantis.rooms.room import Room
from mantis.rooms.table import Change, Table
from mantis.web.access import BEARER, Household, TableByCode, bearer
from mantis.web.api.common import api_router, as_host, check_self_or_host, key_reaches, seated, the_room
from mantis.web.api.models import Claim, Name, NewSeat, Order, PublicRoom, Seated
from mantis.web.qr import qr_drawing
from mantis.web.services import services

router = api_router()


@router.post("/rooms/{code}/seats", status_code=201, response_model_exclude_none=True, dependencies=[BEARER])
async def add_seat(request: Request, table: TableByCode, body: NewSeat) -> Seated:
    """Anyone with the code can sit down; only the host seats bots."""
    if (bot := body.bot) is not None:
        room = await as_host(request, table, lambda room: seating.seat_bot(room, bot, body.name))
        return seated(room, room.seats[-1].id)
    token = new_token()
    has_key = not bearer(request) and key_reaches(request, table.room)

    def sit(room: Room) -> Room:
        # A whole household may hold the key, and only one of them is the opener.
        return seating.seat_person(room, body.name or "", token, home=has_key and not room.opener_sits)

    room = await table.change(sit)
    return seated(room, room.seats[-1].id, token)


@router.delete("/rooms/{code}/seats/{seat_id}", response_model=PublicRoom, dependencies=[BEARER])
async def remove_seat(request: Request, table: TableByCode, seat_id: int) -> Response:
    return await _as_self_or_host(request, table, seat_id, lambda room: seating.remove(room, seat_id))


@router.patch("/rooms/{code}/seats/{seat_id}", response_model=PublicRoom, dependencies=[BEARER])
async def rename_seat(request: Request, table: TableByCode, seat_id: int, body: Name) -> Response:
    return await _as_self_or_host(
        request, table, seat_id, lambda room: seating.rename(room, seat_id, body.name)
    )


@router.put("/rooms/{code}/order", response_model=PublicRoom, dependencies=[BEARER])
async def reorder(request: Request, table: TableByCode, body: Order) -> Response:
    await as_host(request, table, lambda room: seating.reorder(room, body.ids))
    return the_room(table)


@router.post("/rooms/{code}/seats/{seat_id}/host", response_model=PublicRoom, dependencies=[BEARER])
async def make_host(request: Request, table: TableByCode, seat_id: int) -> Response:
    def change(room: Room) -> Room:
        if room.seat(seat_id).bot:
            raise NotNow("a bot cannot be the host")
        return replace(room, host_id=seat_id)

    await as_host(request, table, change)
    return the_room(table)


@router.put("/rooms/{code}/seats/{seat_id}/stand-in", response_model=PublicRoom, dependencies=[BEARER])
async def call_stand_in(request: Request, table: TableByCode, seat_id: int) -> Response:
    """A bot plays this seat until its person is back. Any player can ask, for a seat that is away."""

    def change(room: Room) -> Room:
        if not (room.holder(bearer(request)) and table.is_away(room.seat(seat_id))):
            check_self_or_host(request, room, seat_id)
        return play.stand_in(room, seat_id)

    await table.change(change)
    return the_room(table)


@router.delete("/rooms/{code}/seats/{seat_id}/stand-in", response_model=PublicRoom, dependencies=[BEARER])
async def dismiss_stand_in(request: Request, table: TableByCode, seat_id: int) -> Response:
    return await _as_self_or_host(
        request, table, seat_id, lambda room: room.with_seat(seat_id, stand_in=False)
    )


@router.post("/rooms/{code}/seats/{seat_id}/pass", status_code=201, dependencies=[BEARER])
async def offer_pass(request: Request, table: TableByCode, seat_id: int) -> dict[str, object]:
    """A short pass that moves this seat to the device that claims it."""
    shared, seat_pass = services(request), new_code(PASS_LENGTH)

    def change(room: Room) -> Room:
        return seating.offer_pass(room, seat_id, seat_pass, shared.hall.clock.now())

    await _as_self_or_host(request, table, seat_id, change)
    link = f"{_invite_link(request, table.room) or _link(str(request.base_url), table.room)}#{seat_pass}"
    return {"seat_pass": seat_pass, "link": link, "qr": qr_drawing(link), "seconds": seating.PASS_SECONDS}


@router.post("/rooms/{code}/claims", status_code=201)
async def claim_seat(request: Request, table: TableByCode, body: Claim) -> Seated:
    shared, token = services(request), new_token()
    shared.code_guesses.check(request)

    def change(room: Room) -> Room:
        return seating.hand_over(
            room, seating.seat_for_pass(room, body.seat_pass, shared.hall.clock.now()).id, token
        )

    try:
        room = await table.change(change)
    except NotAllowed:
        shared.code_guesses.wrong(request, body.seat_pass)
        raise
    return seated(room, room.seat_of(token).id, token)


@router.post("/rooms/{code}/seats/{seat_id}/resume", status_code=201, dependencies=[BEARER])
async def resume(role: Household, table: TableByCode, seat_id: int) -> Seated:
    """The key that opened a table takes back one of the opener's seats, unless a device is using it."""
    token = new_token()

    def change(room: Room) -> Room:
        seat = room.seat(seat_id)
        if not (role.reaches(room.opened_by) and seat.home):
            raise NotAllowed("this key did not open the table with that seat: ask the host for a seat pass")
        if seat.live and not table.is_away(seat):
            raise NotNow(f"{seat.name} is being played on another device: move the seat from there")
        return seating.hand_over(room, seat_id, token, home=True)

    return seated(await table.change(change), seat_id, token)


@router.get("/rooms/{code}/invite")
async def invite(request: Request, table: TableByCode) -> dict[str, object]:
    """The table's link and its QR code, or nulls if other devices cannot reach this server."""
    link = _invite_link(request, table.room)
    return {"link": link, "qr": link and qr_drawing(link)}


async def _as_self_or_host(request: Request, table: Table, seat_id: int, change: Change) -> Response:
    def checked(room: Room) -> Room:
        check_self_or_host(request, room, seat_id)
        room.seat(seat_id)
        return change(room)

    await table.change(checked)
    return the_room(table)


def _invite_link(request: Request, room: Room) -> str | None:
    return next((_link(url, room) for url in services(request).site.invite_urls()), None)


def _link(base: str, room: Room) -> str:
    return f"{base.rstrip('/')}/t/{room.code}"
