"""Who may do what at a table.

The *host* may do anything. To *lead* is to keep the table going: to deal, arrange the seats, change settings
and call stand-ins. While the host is gone or idle, everybody leads, so that nobody is ever stuck. While
she is gone, the first person present also hosts. She has it all back when she returns.
"""

from dataclasses import dataclass, field
from functools import cached_property

from mantis.access.roles import Role
from mantis.rooms.away_and_idle import Attendance
from mantis.rooms.codes import Ticket
from mantis.rooms.identity import Device
from mantis.rooms.refusals import NotAllowed
from mantis.rooms.room import Room, Seat
from mantis.words.messages.tables import Access


@dataclass(frozen=True)
class Sender:
    """What a table is told of whoever sends it a command."""

    token: str | None = field(default=None, repr=False)
    role: Role | None = None
    """In the table's club."""
    ticket: Ticket = field(default_factory=Ticket)
    device: Device = field(default_factory=Device)


def _acts_as(sender: Sender, person: str | None) -> bool:
    """Members share one key, so what is some person's also needs that person, or an organiser."""
    return person in (None, *sender.device.people) or bool(sender.role and sender.role.organises)


def has_the_key(sender: Sender, room: Room) -> bool:
    return sender.role is not None and sender.role.reaches(room.opened_by)


def owns(sender: Sender, room: Room) -> bool:
    """Whether they may treat a table as their own, with no seat at it."""
    return has_the_key(sender, room) and _acts_as(sender, room.opener)


def may_resume(sender: Sender, room: Room, seat: Seat) -> bool:
    """Whether they may take a seat with no code."""
    by_key = seat.home and has_the_key(sender, room) and _acts_as(sender, seat.person)
    return by_key or seat.person in sender.device.people


def acting_host(room: Room, here: Attendance) -> Seat | None:
    """The seat that is shown as the host."""
    seated = [seat for seat in room.seats if not seat.bot]
    return min(
        seated,
        key=lambda seat: (
            seat.id != room.host_id or seat.id in here.gone,
            seat.id in here.away,
            seat.id != room.host_id,
        ),
        default=None,
    )


def hosts(room: Room, here: Attendance, seat: Seat) -> bool:
    return seat.id == room.host_id or seat == acting_host(room, here)


def everybody_leads(room: Room, here: Attendance) -> bool:
    return room.host_id in here.gone | here.idle


def leads(room: Room, here: Attendance, seat: Seat) -> bool:
    return not seat.bot and (everybody_leads(room, here) or hosts(room, here, seat))


def key_hosts(room: Room) -> bool:
    """Until whoever opened the table sits down, their key can host it too."""
    return not room.opener_sits


def replaceable(here: Attendance, seat: Seat) -> bool:
    """Whether any player may call a stand-in for this seat."""
    return here.misses(seat) or seat.id in here.idle


@dataclass(frozen=True)
class Ask:
    """One request, and the table as it finds it. Each `as_` method gives the room, or refuses."""

    room: Room
    here: Attendance
    sender: Sender
    now: float

    @cached_property
    def holder(self) -> Seat | None:
        return self.room.holder(self.sender.token)

    @property
    def seat(self) -> Seat:
        return self.holder or self.room.seat_of(self.sender.token)

    def is_by(self, seat_id: int) -> bool:
        return self.holder is not None and self.holder.id == seat_id

    def as_host(self) -> Room:
        return self._if(self._key_hosts or hosts(self.room, self.here, self.seat))

    def as_leader(self) -> Room:
        return self._if(self._key_hosts or leads(self.room, self.here, self.seat))

    @property
    def _key_hosts(self) -> bool:
        return owns(self.sender, self.room) and key_hosts(self.room)

    def _if(self, allowed: bool) -> Room:
        if not allowed:
            raise NotAllowed(Access.host_only())
        return self.room
