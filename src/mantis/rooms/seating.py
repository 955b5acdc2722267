"""Who sits where, and which device holds each seat. Each function gives a new room, or refuses."""

from collections.abc import Sequence
from dataclasses import replace

from mantis.bots.opponents import OPPONENTS
from mantis.bots.registry import check_bot_name
from mantis.core.names import clean_name, free_name, name_key
from mantis.core.rules import MAX_SEATS
from mantis.rooms.codes import as_typed, digest
from mantis.rooms.refusals import NotAllowed, NotNow
from mantis.rooms.room import Room, Seat

PASS_SECONDS = 600


def seat_person(room: Room, name: str, token: str, *, home: bool = False) -> Room:
    """The first person to sit down is the host, until whoever opened the table sits down."""
    seat = Seat(room.seats_made, clean_name(name), token_hash=digest(token), home=home)
    hosts = room.host_id is None or (home and not room.opener_sits)
    return replace(_add(room, seat), host_id=seat.id if hosts else room.host_id)


def seat_bot(room: Room, bot: str, name: str | None = None, *, reserved: Sequence[str] = ()) -> Room:
    check_bot_name(bot)
    wanted = name or next((opponent.name for opponent in OPPONENTS if opponent.bot == bot), bot.title())
    taken = [*reserved, *(seat.name for seat in room.seats)]
    return _add(room, Seat(room.seats_made, free_name(wanted, taken), bot))


def rename(room: Room, seat_id: int, name: str) -> Room:
    return _rearranged(room, list(room.with_seat(seat_id, name=_own(room, name, seat_id)).seats))


def remove(room: Room, seat_id: int) -> Room:
    room.seat(seat_id)
    room = _rearranged(room, [seat for seat in room.seats if seat.id != seat_id])
    if room.host_id == seat_id:
        return replace(room, host_id=next((seat.id for seat in room.people), None))
    return room


def reorder(room: Room, seat_ids: Sequence[int]) -> Room:
    if sorted(seat_ids) != sorted(seat.id for seat in room.seats):
        raise NotNow("the order must name each seat at the table once")
    return _rearranged(room, [room.seat(seat_id) for seat_id in seat_ids])


def offer_pass(room: Room, seat_id: int, seat_pass: str, now: float) -> Room:
    if room.seat(seat_id).bot:
        raise NotNow("a bot's seat cannot be moved to a device")
    return room.with_seat(seat_id, pass_hash=digest(seat_pass), pass_expires=now + PASS_SECONDS)


def seat_for_pass(room: Room, seat_pass: str, now: float) -> Seat:
    wanted = digest(as_typed(seat_pass))
    for seat in room.seats:
        if seat.pass_hash == wanted and now < seat.pass_expires:
            return seat
    raise NotAllowed(f"that seat pass is wrong, used, or older than {PASS_SECONDS // 60} minutes")


def hand_over(room: Room, seat_id: int, token: str, *, home: bool = False) -> Room:
    """Give a seat a new token. Its old one stops working."""
    tenure = room.seat(seat_id).tenure + 1
    return room.with_seat(
        seat_id,
        token_hash=digest(token),
        tenure=tenure,
        pass_hash=None,
        home=home,
        live=False,
        stand_in=False,
    )


def _add(room: Room, seat: Seat) -> Room:
    if len(room.seats) == MAX_SEATS:
        raise NotNow(f"the table is full: Mantis seats {MAX_SEATS}")
    room = _rearranged(room, [*room.seats, seat])
    _own(room, seat.name, seat.id)
    return replace(room, seats_made=room.seats_made + 1)


def _own(room: Room, name: str, seat_id: int) -> str:
    """The name, cleaned, if no other seat has it."""
    name = clean_name(name)
    if any(other.id != seat_id and name_key(other.name) == name_key(name) for other in room.seats):
        raise NotNow(f"somebody called {name} is already at the table: choose another name")
    return name


def _rearranged(room: Room, seats: list[Seat]) -> Room:
    if room.game is not None:
        raise NotNow("the cards are dealt, so the seats are fixed until the host changes players")
    first = room.settings.first
    if first and first < len(room.seats):
        # A chosen starter stays the starter when the seats move.
        first = next((number for number, seat in enumerate(seats) if seat.id == room.seats[first].id), 0)
    return replace(room, seats=tuple(seats), settings=replace(room.settings, first=first))
