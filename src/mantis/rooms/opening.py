"""How a new table is laid: for a game, or to try a position again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mantis.bots.opponents import VISITOR, bots_in
from mantis.core.errors import MantisError
from mantis.core.game import Game
from mantis.core.movers import stand_ins_in
from mantis.core.names import clean_name
from mantis.rooms import identity, play, seating
from mantis.rooms.codes import Ticket
from mantis.rooms.identity import Device
from mantis.rooms.room import Origin, Room
from mantis.words.messages.tables import Play, Seats

TAKES_OVER = "expert"
_THE_SERVER = Device()


class Place(NamedTuple):
    """A bot, or else a person, who need not give a name."""

    name: str | None
    bot: str | None = None
    head_start: int = 0


def for_a_game(
    room: Room,
    ticket: Ticket,
    places: Sequence[Place],
    settings: Mapping[str, Any],
    *,
    start: bool = False,
    device: Device = _THE_SERVER,
) -> Room:
    """The person in place n gets the ticket's token n. One who is alone is the device's own person."""
    room = replace(room, opener=device.person)
    alone = sum(bot is None for _, bot, _ in places) == 1
    own_name = device.name if alone else None
    pictured = iter(device.known_by_picture)
    people = [clean_name(each) for name, bot, _ in places if bot is None and (each := name or own_name)]
    for number, (name, bot, _) in enumerate(places):
        if bot is None:
            room = seating.seat_person(
                room, own_name if name is None else name, ticket.token(number), home=True
            )
            person = device.taking(name) if alone else device.called(name) if name else next(pictured, None)
            room = identity.identify(room, room.seats[-1].id, device, person, vouched=name is not None)
            room = room.with_seat(room.seats[-1].id, session=device.session)
        else:
            room = seating.seat_bot(room, bot, name, reserved=people)
    room = play.configure(room, settings)
    for seat, place in zip(room.seats, places, strict=True):
        if place.head_start:
            room = play.give_head_start(room, seat.id, place.head_start)
    return play.start(identity.for_the_deal(room, device)) if start else room


def for_a_retry(
    room: Room,
    ticket: Ticket,
    record: Mapping[str, Any],
    turn: int,
    seat: int,
    pace: float,
    origin: Origin | None,
    device: Device = _THE_SERVER,
) -> Room:
    """One person plays `seat` from that turn of a record, against bots, with the coach on."""
    history = list(Game.from_record(record).history())
    if turn >= len(history) or history[turn].over:
        raise MantisError(Play.no_position(turn=turn))
    position = history[turn]
    if seat >= len(position.players):
        raise MantisError(Seats.out_of_range(field="seat", last=len(position.players) - 1))
    bots, stand_ins = bots_in(record), stand_ins_in(record)
    places = [
        Place(name, None if number == seat else bot if bot and bot != VISITOR else TAKES_OVER)
        for number, (name, bot) in enumerate(zip(position.players, bots, strict=True))
    ]
    settings = {
        "rules": position.rules.value,
        "goal": position.to_record().get("goal"),
        "coach": True,
        "pace": pace,
    }
    room = replace(for_a_game(room, ticket, places, settings), opener=device.person)
    room = identity.identify(room, room.seats[seat].id, device, device.person, vouched=False)
    room = room.with_seat(room.seats[seat].id, session=device.session)
    # So that the replay's review credits nobody with a bot's moves, from before it began or after.
    stood_in_for = {move.seat for at, move in enumerate(history[-1].moves) if at in stand_ins}
    for number, (place, bot) in enumerate(zip(places, bots, strict=True)):
        if place.bot and (place.bot != bot or number in stood_in_for):
            room = room.with_seat(room.seats[number].id, took_over=True)
    before = tuple(
        at for at, move in enumerate(position.moves) if at in stand_ins or (move.seat == seat and bots[seat])
    )
    return replace(play.try_again(room, position), origin=origin, stood_in_before=before)
