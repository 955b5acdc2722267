"""Sitting down, getting up, moving a seat between devices, and stand-ins."""

from typing import Annotated

from fastapi import Query, Request, Response

from mantis.access.roles import Role
from mantis.rooms import commands
from mantis.rooms.codes import is_long
from mantis.rooms.public import PublicRoom
from mantis.rooms.refusals import NotAllowed
from mantis.rooms.rights import Sender
from mantis.rooms.seating import PASS_SECONDS
from mantis.storage.club_ids import NO_CLUB
from mantis.web.access.asker import know
from mantis.web.access.at_tables import BEARER, Asking, TableByCode, device_of
from mantis.web.access.policy import admitted, role_at
from mantis.web.access.tickets import Ticketed
from mantis.web.people.sitting import device_at, note_seats, with_device
from mantis.web.server.services import services
from mantis.web.shared.bodies import api_router
from mantis.web.shared.invitations import address_to_share, address_used
from mantis.web.shared.qr import qr_drawing
from mantis.web.tables.common import seated, the_room
from mantis.web.tables.models import Claim, Invitation, Name, Order, SeatChange, Seated, SeatPass, Sitter

router = api_router()


@router.post("/rooms/{code}/seats", status_code=201, response_model_exclude_none=True)
async def add_seat(request: Request, table: TableByCode, sender: Asking, body: Sitter) -> Seated:
    """Anyone with the code can sit down; only the host seats bots."""
    if body.bot is None:
        sender = await with_device(request, table, sender, sits=True)
        room = await table.obey(sender, commands.sit, body.name, wait=body.wait, live=body.live)
        await note_seats(request, table, [room.seat_of(sender.ticket.token())])
    else:
        room = await table.obey(sender, commands.add_bot, body.bot, body.name)
    return seated(room, sender.ticket.token())


@router.post("/rooms/{code}/visitors", status_code=201)
async def visit(table: TableByCode, sender: Asking, body: Name) -> Seated:
    """Seat a program of your own, marked as a bot. With no seat free, it waits for the next game."""
    room, token = await table.obey(sender, commands.visit, body.name), sender.ticket.token()
    return seated(room, token).model_copy(update={"token": token})


@router.delete("/rooms/{code}/seats/{seat_id}", response_model=PublicRoom)
async def remove_seat(table: TableByCode, sender: Asking, seat_id: int) -> Response:
    await table.obey(sender, commands.remove, seat_id)
    return the_room(table)


@router.patch("/rooms/{code}/seats/{seat_id}", response_model=PublicRoom)
async def change_seat(
    request: Request, table: TableByCode, sender: Asking, seat_id: int, body: SeatChange
) -> Response:
    """Rename a seat, or set its head start for the next deal. Renaming one's own seat renames its person."""
    was = table.room.holder(sender.token)
    sender = await with_device(request, table, sender)
    room = await table.obey(sender, commands.change_seat, seat_id, body.name, body.head_start)
    if body.name is not None and was and was.id == seat_id:
        await note_seats(request, table, [room.seat(seat_id)], was)
    return the_room(table)


@router.post("/rooms/{code}/seats/{seat_id}/vouch", response_model=PublicRoom)
async def vouch(request: Request, table: TableByCode, sender: Asking, seat_id: int) -> Response:
    """A member says that a guest is the person who has claimed that name, so that the seat counts."""
    await table.obey(await with_device(request, table, sender), commands.vouch, seat_id)
    return the_room(table)


@router.put("/rooms/{code}/order", response_model=PublicRoom)
async def reorder(table: TableByCode, sender: Asking, body: Order) -> Response:
    await table.obey(sender, commands.reorder, body.ids)
    return the_room(table)


@router.post("/rooms/{code}/seats/{seat_id}/host", response_model=PublicRoom)
async def make_host(table: TableByCode, sender: Asking, seat_id: int) -> Response:
    await table.obey(sender, commands.make_host, seat_id)
    return the_room(table)


@router.put("/rooms/{code}/seats/{seat_id}/stand-in", response_model=PublicRoom)
async def call_stand_in(table: TableByCode, sender: Asking, seat_id: int) -> Response:
    """A bot plays this seat until its person is back. Any player can ask, for a seat that is away or idle."""
    await table.obey(sender, commands.call_stand_in, seat_id)
    return the_room(table)


@router.delete("/rooms/{code}/seats/{seat_id}/stand-in", response_model=PublicRoom)
async def dismiss_stand_in(table: TableByCode, sender: Asking, seat_id: int) -> Response:
    await table.obey(sender, commands.dismiss_stand_in, seat_id)
    return the_room(table)


@router.post("/rooms/{code}/seats/{seat_id}/pass", status_code=201)
async def offer_pass(request: Request, table: TableByCode, sender: Asking, seat_id: int) -> SeatPass:
    """A short pass that moves this seat to the device that claims it."""
    sender = await with_device(request, table, sender)
    room, seat_pass = await table.obey(sender, commands.offer_pass, seat_id), sender.ticket.seat_pass
    site = address_to_share(request) or address_used(request)
    link = f"{site}/t/{room.code}#{seat_pass}"
    return SeatPass(seat_pass=seat_pass, link=link, qr=qr_drawing(link), seconds=PASS_SECONDS)


@router.post("/rooms/{code}/claims", status_code=201)
async def claim_seat(request: Request, table: TableByCode, ticket: Ticketed, body: Claim) -> Seated:
    guesses = services(request).code_guesses
    if not is_long(body.seat_pass):
        guesses.check(request)
    device = await device_at(request, table.room.club, room=table.room)
    try:
        room = await table.obey(Sender(ticket=ticket, device=device), commands.claim, body.seat_pass)
    except NotAllowed:
        guesses.wrong(request, body.seat_pass)
        raise
    return seated(room, ticket.token())


@router.post("/rooms/{code}/seats/{seat_id}/resume", status_code=201, dependencies=[BEARER])
async def resume(
    request: Request,
    table: TableByCode,
    ticket: Ticketed,
    seat_id: int,
    insist: Annotated[bool, Query(description="Even from a device that is using it")] = False,
) -> Seated:
    """A person takes their seat on another device, or the key that opened a table one of the opener's."""
    await know(request, room := table.room)
    sender = Sender(None, role_at(request, room), ticket, device_of(request, room.club))
    if room.club != NO_CLUB and room.sitters.isdisjoint(sender.device.people):
        admitted(request, room.club, Role.MEMBER)
    room = await table.obey(sender, commands.resume, seat_id, insist=insist)
    return seated(room, ticket.token())


@router.get("/rooms/{code}/invite")
async def invite(request: Request, table: TableByCode) -> Invitation:
    """The table's link and its QR code."""
    link = f"{site}/t/{table.room.code}" if (site := address_to_share(request)) else None
    return Invitation(link=link, qr=qr_drawing(link) if link else None)
