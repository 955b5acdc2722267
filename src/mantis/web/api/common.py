"""What the routes of a room have in common."""

from fastapi import APIRouter, Request, Response

from mantis.rooms.refusals import NotAllowed
from mantis.rooms.room import Room
from mantis.rooms.table import Change, Table
from mantis.web.access import bearer, role_of
from mantis.web.api.models import REFUSALS, Seated


def api_router() -> APIRouter:
    # Scripts often leave out Content-Type; the Origin check is what stops other sites' forms.
    return APIRouter(prefix="/api", responses=REFUSALS, strict_content_type=False)


def the_room(table: Table) -> Response:
    return Response(table.frame(), media_type="application/json")


def seated(room: Room, seat_id: int, token: str | None = None) -> Seated:
    tenure = room.seat(seat_id).tenure
    return Seated(code=room.code, seat=room.number_of(seat_id), id=seat_id, tenure=tenure, token=token)


def key_reaches(request: Request, room: Room) -> bool:
    if room.holder(bearer(request)):
        return False
    role = role_of(request)
    return role is not None and role.reaches(room.opened_by)


def check_host(request: Request, room: Room) -> None:
    """Until whoever opened the table sits down, their key can host it too."""
    if not room.opener_sits and key_reaches(request, room):
        return
    if room.seat_of(bearer(request)).id != room.host_id:
        raise NotAllowed("only the host can do this")


def check_self_or_host(request: Request, room: Room, seat_id: int) -> None:
    seat = room.holder(bearer(request))
    if seat is None or seat.id != seat_id:
        check_host(request, room)


async def as_host(request: Request, table: Table, change: Change) -> Room:
    def checked(room: Room) -> Room:
        check_host(request, room)
        return change(room)

    return await table.change(checked)
