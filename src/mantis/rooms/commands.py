"""All that can be asked of a table: who may ask it, and what it does. Each gives a new room, or refuses."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from mantis.rooms import identity, play, rights, seating
from mantis.rooms.refusals import NotAllowed, NotNow, TooMany
from mantis.rooms.rights import Ask
from mantis.rooms.room import EVENING, Picture, Reaction, Room
from mantis.words.messages.evenings import Counts
from mantis.words.messages.people import Claiming
from mantis.words.messages.tables import Seats

REACTION_SECONDS = 3


def sit(ask: Ask, name: str | None, *, wait: bool = False, live: bool = False) -> Room:
    """Anyone with the code can. A `live` seat is away until its socket arrives, so it is never a ghost."""
    token, device = ask.sender.ticket.token(), ask.sender.device
    another = not ask.room.sitters.isdisjoint(device.people)
    # Nobody vouches for their own name, but a key speaks for whomever it seats.
    vouched = device.member and (another or bool(ask.sender.token) or not device.people)
    home = rights.owns(ask.sender, ask.room) and not ask.sender.token and not ask.room.opener_sits
    room = identity.make_way(ask.room, name, device, vouched=vouched) if name else ask.room
    room = seating.seat_person(room, name, token, home=home, wait=wait)
    seat_id = room.seat_of(token).id
    person = device.called(name) if another and name else device.taking(name)
    room = identity.identify(room, seat_id, device, person, vouched=vouched)
    return room.with_seat(seat_id, live=live, session=device.session)


def visit(ask: Ask, name: str) -> Room:
    """Anyone with the code can bring a bot. It runs on their machine, and never hosts or leads."""
    return seating.seat_visitor(ask.room, name, ask.sender.ticket.token())


def add_bot(ask: Ask, bot: str, name: str | None) -> Room:
    return seating.seat_bot(ask.as_leader(), bot, name, token=ask.sender.ticket.token())


def remove(ask: Ask, seat_id: int) -> Room:
    return seating.remove(_as_self_or_leader(ask, seat_id), seat_id)


def change_seat(ask: Ask, seat_id: int, name: str | None, head_start: int | None) -> Room:
    """Nobody helps themselves to a head start."""
    if head_start is not None:
        ask = replace(ask, room=play.give_head_start(ask.as_leader(), seat_id, head_start))
    return ask.room if name is None else rename(ask, seat_id, name)


def rename(ask: Ask, seat_id: int, name: str) -> Room:
    room, device, own = _as_self_or_leader(ask, seat_id), ask.sender.device, ask.is_by(seat_id)
    seat = room.seat(seat_id)
    vouched = device.member and (not own or (seat.vouched and not seat.unnamed))
    # A seat that was somebody's only by its name is not theirs under another.
    stays = seat.person if seat.person in device.people or not seat.vouched else None
    if own or vouched:
        room = identity.make_way(room, name, device, vouched=vouched, but=seat_id)
    room = seating.rename(room, seat_id, name)
    return identity.identify(room, seat_id, device, (own and device.called(name)) or stays, vouched=vouched)


def vouch(ask: Ask, seat_id: int) -> Room:
    """A member says that a guest is the person who has claimed their name, or that person's device does."""
    device, seat = ask.sender.device, ask.room.seat(seat_id)
    if not device.member:
        raise NotAllowed(Claiming.members_vouch())
    if not seat.guest:
        return ask.room
    own = ask.is_by(seat_id) or seat.person in device.people
    if own and device.owner_of(seat.name) not in device.people:
        raise NotAllowed(Claiming.own_seat())
    return identity.identify(ask.room, seat_id, device, seat.person, vouched=True)


def reorder(ask: Ask, seat_ids: Sequence[int]) -> Room:
    return seating.reorder(ask.as_leader(), seat_ids)


def make_host(ask: Ask, seat_id: int) -> Room:
    return seating.make_host(ask.as_host(), seat_id)


def configure(ask: Ask, changes: Mapping[str, Any]) -> Room:
    return play.configure(ask.as_leader(), changes)


def start(ask: Ask) -> Room:
    return play.start(identity.for_the_deal(ask.as_leader(), ask.sender.device))


def rematch(ask: Ask, without: Collection[int] = ()) -> Room:
    """Whoever asks for it is in it."""
    room = identity.for_the_deal(_to_play_again(ask), ask.sender.device)
    if ask.holder:
        room = room.with_seat(ask.holder.id, stand_in=False)
    return play.rematch(
        room, play.plan_rematch(room, ask.here, [each for each in without if not ask.is_by(each)])
    )


def deal_in(ask: Ask) -> Room:
    return play.deal_in(identity.for_the_deal(ask.room, ask.sender.device), ask.seat.id)


def back_to_lobby(ask: Ask, *, call_off: bool = False) -> Room:
    room = _to_play_again(ask)
    if call_off and room.holder(ask.sender.token) in room.waiting:
        # A game is not for a latecomer to end.
        ask.as_host()
    return play.back_to_lobby(room, call_off=call_off)


def move(ask: Ask, turn: int, target: int, round_seen: int | None = None) -> Room:
    seat = ask.seat
    room = play.move(ask.room, seat, "bot" if seat.bot else "player", turn, target, round_seen)
    over_http_alone = seat.id in ask.here.away
    if seat.stand_in or over_http_alone:
        return room.with_seat(seat.id, stand_in=False, live=seat.live and not over_http_alone)
    return room


def react(ask: Ask, picture: Picture) -> Room:
    seat = ask.seat
    if ask.room.game is None or seat not in ask.room.seats:
        raise NotNow(Seats.not_playing())
    if seat.reaction and abs(ask.now - seat.reaction.at) < REACTION_SECONDS:
        raise TooMany(Seats.reacted())
    return ask.room.with_seat(seat.id, reaction=Reaction(picture, ask.now))


def call_stand_in(ask: Ask, seat_id: int) -> Room:
    room = ask.room
    if not (
        room.holder(ask.sender.token) in room.people and rights.replaceable(ask.here, room.seat(seat_id))
    ):
        _as_self_or_leader(ask, seat_id)
    return play.stand_in(room, seat_id, stays=ask.is_by(seat_id) or seat_id not in ask.here.away)


def dismiss_stand_in(ask: Ask, seat_id: int) -> Room:
    return _as_self_or_leader(ask, seat_id).with_seat(seat_id, stand_in=False)


def offer_pass(ask: Ask, seat_id: int) -> Room:
    room = ask.room if ask.is_by(seat_id) else ask.as_host()
    vouched = ask.is_by(seat_id) or ask.sender.device.member
    return seating.offer_pass(room, seat_id, ask.sender.ticket.seat_pass, ask.now, vouched=vouched)


def claim(ask: Ask, seat_pass: str) -> Room:
    """A visitor who hosts can hand out a seat, but not the person whose name it has."""
    seat, device = seating.seat_for_pass(ask.room, seat_pass, ask.now), ask.sender.device
    room = seating.hand_over(ask.room, seat.id, ask.sender.ticket.token(), session=device.session)
    player = None if seat.unnamed else device.player(seat.player or seat.name)
    if player and player.person:
        if player.person in device.people:
            room = identity.with_person(room.with_seat(seat.id, guest=False), seat.id, player.person)
        elif not seat.pass_vouched:
            room = room.with_seat(seat.id, person=None, player=None, creature=None, guest=True, vouched=False)
    still_hers = room.opener is not None and room.seat(seat.id).person == room.opener
    return room.with_seat(seat.id, home=seat.home and still_hers)


def resume(ask: Ask, seat_id: int, *, insist: bool = False) -> Room:
    """A person takes their seat on another device, or the key that opened a table one of the opener's."""
    seat, sender = ask.room.seat(seat_id), ask.sender
    if not rights.may_resume(sender, ask.room, seat):
        by_key = seat.home and rights.has_the_key(sender, ask.room)
        raise NotAllowed(Seats.somebody_elses() if by_key else Seats.not_the_openers())
    if seat.live and seat.id not in ask.here.away and not insist:
        raise NotNow(Seats.in_use(name=seat.name, unnamed=seat.unnamed))
    token = sender.ticket.token()
    return seating.hand_over(ask.room, seat_id, token, home=seat.home, session=sender.device.session)


def abandon(ask: Ask) -> Room:
    """The room as it is last shown. It is not saved."""
    room, sender = ask.room, ask.sender
    if not rights.has_the_key(sender, room):
        ask.as_host()
    elif not rights.owns(sender, room):
        raise NotAllowed(Seats.somebody_elses_table())
    own = room.holder(sender.token) or next(
        (s for s in room.people if s.person in sender.device.people), None
    )
    return replace(room, closed_by=own.id if own else None)


def _to_play_again(ask: Ask) -> Room:
    room = ask.as_leader()
    if room.opened_by == EVENING and room.stage == "over":
        raise NotNow(Counts.one_game())
    return room


def _as_self_or_leader(ask: Ask, seat_id: int) -> Room:
    return ask.room if ask.is_by(seat_id) else ask.as_leader()
