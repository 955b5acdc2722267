"""Who sits where, and which device holds each seat. Each function gives a new room, or refuses."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from mantis.access.secrecy import digest
from mantis.bots.opponents import OPPONENTS, VISITOR
from mantis.bots.registry import check_bot_name
from mantis.core.names import clean_name, free_name, name_key
from mantis.core.rules import MAX_SEATS
from mantis.core.story import LONE_PLAYER
from mantis.rooms.codes import as_typed
from mantis.rooms.refusals import NotAllowed, NotNow
from mantis.rooms.room import Room, Seat
from mantis.words.messages.story import Player
from mantis.words.messages.tables import Seats

PASS_SECONDS = 600
MAX_WAITING = 12


def seat_person(room: Room, name: str | None, token: str, *, home: bool = False, wait: bool = False) -> Room:
    """The first person to sit down is the host, until whoever opened the table sits down.

    With `wait`, somebody who finds the cards dealt or the table full waits for a seat.
    """
    if wait:
        _check_queue(room)
    else:
        _check_free_seat(room)
    called = _made_up(room, len(room.everyone)) if name is None else _own(room, name, room.seats_made)
    seat = Seat(room.seats_made, called, token_hash=digest(token), home=home, unnamed=name is None)
    hosts = room.host_id is None or (home and not room.opener_sits)
    return replace(_add(room, seat), host_id=seat.id if hosts else room.host_id)


def seat_bot(
    room: Room, bot: str, name: str | None = None, *, token: str | None = None, reserved: Sequence[str] = ()
) -> Room:
    """Nobody is told a bot's token. It only lets a repeated request find its seat."""
    check_bot_name(bot)
    _check_free_seat(room)
    wanted = name or next((opponent.name for opponent in OPPONENTS if opponent.bot == bot), bot.title())
    called = free_name(clean_name(wanted), [*reserved, *(seat.name for seat in room.everyone)])
    return _add(room, Seat(room.seats_made, called, bot, token_hash=token and digest(token)))


def seat_visitor(room: Room, name: str, token: str) -> Room:
    """It waits if there is no seat yet, and is away until its socket arrives."""
    _check_queue(room)
    called = free_name(clean_name(name), [seat.name for seat in room.everyone])
    return _add(room, Seat(room.seats_made, called, VISITOR, token_hash=digest(token), live=True))


def rename(room: Room, seat_id: int, name: str) -> Room:
    _check_loose(room, seat_id)
    return room.with_seat(seat_id, name=_own(room, name, seat_id), unnamed=False)


def remove(room: Room, seat_id: int) -> Room:
    """A visiting bot can go at any time: a stand-in holds its cards until they are cleared."""
    seat = room.seat(seat_id)
    if seat.visiting and seat in room.seats and room.game is not None:
        return room.with_seat(seat_id, token_hash=None, live=True, stand_in=True)
    _check_loose(room, seat_id)
    seats, waiting = ([seat for seat in each if seat.id != seat_id] for each in (room.seats, room.waiting))
    room = fill_seats(rearranged(room, seats, waiting))
    if room.host_id == seat_id:
        return replace(room, host_id=next((seat.id for seat in room.people), None))
    return room


def reorder(room: Room, seat_ids: Sequence[int]) -> Room:
    if sorted(seat_ids) != sorted(seat.id for seat in room.seats):
        raise NotNow(Seats.order())
    _check_undealt(room)
    return rearranged(room, [room.seat(seat_id) for seat_id in seat_ids], room.waiting)


def make_host(room: Room, seat_id: int) -> Room:
    if room.seat(seat_id).bot:
        raise NotNow(Seats.bot_host())
    return replace(room, host_id=seat_id)


def fill_seats(room: Room) -> Room:
    """In the lobby, whoever is waiting takes a seat as soon as there is one."""
    if room.game is not None:
        return room
    return rearranged(room, room.everyone[:MAX_SEATS], room.everyone[MAX_SEATS:])


def choose_starter(room: Room) -> Room:
    """Whoever now sits in the seat that the settings name, if anybody does."""
    first = room.settings.first
    taken = first is not None and first < len(room.seats)
    return replace(room, starter_id=room.seats[first or 0].id if taken else None)


def rearranged(room: Room, seats: Sequence[Seat], waiting: Sequence[Seat]) -> Room:
    """A chosen starter stays the starter. While they have no seat, the first seat starts."""
    # The seat may have been empty when it was chosen. Seat 0 is also the default, which is nobody's choice.
    if room.starter_id is None and room.settings.first:
        room = choose_starter(room)
    if room.starter_id is not None:
        first = next((number for number, seat in enumerate(seats) if seat.id == room.starter_id), 0)
        room = replace(room, settings=room.settings.model_copy(update={"first": first}))
    return replace(room, seats=tuple(seats), waiting=tuple(waiting))


def name_the_unnamed(room: Room) -> Room:
    """A record needs names: by their seats' numbers, unless there is only one person to tell apart."""
    unnamed = [seat.id for seat in room.seats if seat.unnamed]
    for seat_id in unnamed:
        room = room.with_seat(seat_id, name="")
    for seat_id in unnamed:
        room = room.with_seat(seat_id, name=_made_up(room, room.number_of(seat_id) or 0))
    return room


def offer_pass(room: Room, seat_id: int, seat_pass: str, now: float, *, vouched: bool = False) -> Room:
    if room.seat(seat_id).bot:
        raise NotNow(Seats.bot_pass())
    return room.with_seat(
        seat_id, pass_hash=digest(seat_pass), pass_expires=now + PASS_SECONDS, pass_vouched=vouched
    )


def seat_for_pass(room: Room, seat_pass: str, now: float) -> Seat:
    wanted = digest(as_typed(seat_pass))
    for seat in room.people:
        if seat.pass_hash == wanted and now < seat.pass_expires:
            return seat
    raise NotAllowed(Seats.bad_pass(count=PASS_SECONDS // 60))


def hand_over(
    room: Room, seat_id: int, token: str, *, home: bool = False, session: str | None = None
) -> Room:
    """Give a seat a new token. Its old one stops working, so it is away until the new one is heard from."""
    tenure = room.seat(seat_id).tenure + 1
    return room.with_seat(
        seat_id,
        token_hash=digest(token),
        tenure=tenure,
        pass_hash=None,
        home=home,
        stand_in=False,
        session=session,
    )


def _add(room: Room, seat: Seat) -> Room:
    return fill_seats(replace(room, waiting=(*room.waiting, seat), seats_made=room.seats_made + 1))


def _made_up(room: Room, number: int) -> str:
    """By its seat's number, or the next that nobody has."""
    taken = [seat.name for seat in room.everyone]
    if len(room.people) == 1 and number < len(room.seats):
        return free_name(LONE_PLAYER, taken)
    names = (str(Player.numbered(number=each)) for each in count(number + 1))
    return next(name for name in names if name_key(name) not in map(name_key, taken))


def _own(room: Room, name: str, seat_id: int) -> str:
    """The name, cleaned, if no other seat has it."""
    name = clean_name(name)
    if any(other.id != seat_id and name_key(other.name) == name_key(name) for other in room.everyone):
        raise NotNow(Seats.name_taken(name=name))
    return name


def _check_queue(room: Room) -> None:
    if len(room.waiting) >= MAX_WAITING:
        raise NotNow(Seats.queue_full(count=MAX_WAITING))


def _check_free_seat(room: Room) -> None:
    if len(room.seats) == MAX_SEATS:
        raise NotNow(Seats.full(most=MAX_SEATS))
    _check_undealt(room)


def _check_loose(room: Room, seat_id: int) -> None:
    if room.seat(seat_id) in room.seats:
        _check_undealt(room)


def _check_undealt(room: Room) -> None:
    if room.game is not None:
        raise NotNow(Seats.fixed())
