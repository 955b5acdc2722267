"""Dealing, moving and the table's settings. Each function gives a new room, or refuses."""

import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from mantis.core.game import Game
from mantis.core.movers import FOR_SOMEBODY, By
from mantis.core.rules import MAX_SEATS, MIN_SEATS, checked_head_start
from mantis.core.story import who
from mantis.rooms import seating
from mantis.rooms.away_and_idle import Attendance
from mantis.rooms.refusals import NotNow
from mantis.rooms.room import EVENING, Room, Seat, Settings
from mantis.words.messages.tables import Play, Seats

_FIXED_BY_THE_DEAL = ("rules", "goal", "first", "coach")


@dataclass(frozen=True)
class Rematch:
    """How the next game differs from the last, by seats' ids."""

    starter: int
    joining: list[int]
    without: list[int]


def configure(room: Room, changes: Mapping[str, Any]) -> Room:
    if changes.get("take_your_time"):
        changes = {**changes, "timer": None}
        room = replace(
            room, seats=tuple(each if each.bot else replace(each, stand_in=False) for each in room.seats)
        )
    elif changes.get("timer"):
        changes = {**changes, "take_your_time": False}
    settings = Settings(**{**dict(room.settings), **changes})
    for name in _FIXED_BY_THE_DEAL:
        if room.stage == "playing" and getattr(settings, name) != getattr(room.settings, name):
            raise NotNow(Play.fixed_setting(setting=name))
    room = replace(room, settings=settings)
    return seating.choose_starter(room) if "first" in changes else room


def give_head_start(room: Room, seat_id: int, points: int) -> Room:
    """It holds for every deal from the next on."""
    if room.opened_by == EVENING:
        raise NotNow(Play.level_evening())
    if room.stage == "playing":
        raise NotNow(Play.started())
    return room.with_seat(seat_id, head_start=checked_head_start(points, room.next_goal))


def start(room: Room) -> Room:
    if room.game is not None:
        raise NotNow(Play.started())
    _check_enough(room.seats)
    first = room.settings.first
    return _deal(room, secrets.randbelow(len(room.seats)) if first is None else first)


def suggested_rematch(room: Room, here: Attendance) -> Rematch:
    """Without those who are not there, if that leaves a game."""
    try:
        return plan_rematch(room, here, [seat.id for seat in room.seats if here.sits_out(seat)])
    except NotNow:
        return plan_rematch(room, here, [])


def plan_rematch(room: Room, here: Attendance, without: Collection[int]) -> Rematch:
    """Whoever is waiting and there gets a free seat. Starting is an advantage, so it passes on."""
    last_starter = _finished(room).first
    leaving = [seat for seat in room.seats if seat.id in without and not seat.built_in]
    free = MAX_SEATS - len(room.seats) + len(leaving)
    joining = [seat for seat in room.waiting if not here.sits_out(seat)][:free]
    round_the_table = [*room.seats[last_starter + 1 :], *joining, *room.seats[: last_starter + 1]]
    players = [seat for seat in round_the_table if seat not in leaving]
    _check_enough(players)
    return Rematch(players[0].id, [seat.id for seat in joining], [seat.id for seat in leaving])


def rematch(room: Room, plan: Rematch) -> Room:
    """Those who are left out wait, and so are dealt in again once they are back."""
    seats = [seat for seat in room.seats if seat.id not in plan.without] + list(map(room.seat, plan.joining))
    waiting = [seat for seat in (*room.waiting, *room.seats) if seat not in seats and not seat.left]
    room = seating.rearranged(_cleared(room), seats, waiting)
    room = replace(room, left_out=tuple(seat.id for seat in waiting))
    return _deal(room, [seat.id for seat in seats].index(plan.starter))


def deal_in(room: Room, seat_id: int) -> Room:
    """Begin the rematch afresh, with somebody whom it left out."""
    first = room.playing().first
    if seat_id not in room.still_in_time:
        raise NotNow(Play.too_late())
    dealt = rematch(room, Rematch(room.seats[first].id, [seat_id], []))
    return replace(dealt, left_out=room.left_out)


def back_to_lobby(room: Room, *, call_off: bool = False) -> Room:
    """A game that is called off leaves no result."""
    if not call_off:
        _finished(room)
    room = seating.rearranged(_cleared(room), [seat for seat in room.seats if not seat.left], room.waiting)
    return _without_stand_ins(seating.fill_seats(room))


def try_again(room: Room, position: Game) -> Room:
    """Take up another game's position, with the unseen cards reshuffled."""
    return replace(room, game=position.reshuffled(), round=room.round + 1, unrated="retry")


def move(room: Room, seat: Seat, by: By, turn: int, target: int, round_seen: int | None = None) -> Room:
    """`turn` is the position that the mover saw, so a repeated or late request moves nothing."""
    game = room.playing()
    if turn != game.turn or round_seen not in (None, room.round):
        raise NotNow(Play.stale(turn=game.turn))
    if room.mover and room.mover.id != seat.id:
        raise NotNow(Play.not_your_turn(name=who(game.players, game.to_move or 0)))
    unrated = room.unrated or ("stand-in" if by in FOR_SOMEBODY else None)
    return room.but(game=game.play(target), moved_by=(*room.moved_by, by), unrated=unrated)


def ask_coach(room: Room) -> Room:
    turn = room.playing().turn
    return room if turn in room.asked_coach else replace(room, asked_coach=(*room.asked_coach, turn))


def stand_in(room: Room, seat_id: int, *, stays: bool) -> Room:
    room.playing()
    seat = room.seat(seat_id)
    if seat.built_in:
        raise NotNow(Seats.bot_stand_in())
    if room.settings.take_your_time and not seat.bot:
        raise NotNow(Seats.no_stand_ins())
    return room if seat.stand_in else room.with_seat(seat_id, stand_in=True, stand_in_stays=stays)


def arrive(room: Room, token_hashes: Collection[str]) -> Room:
    """A connection holds these seats. A stand-in that only covered for a lost one steps down."""
    for seat in room.callers:
        if seat.token_hash in token_hashes:
            room = room.with_seat(seat.id, live=True, stand_in=seat.stand_in and seat.stand_in_stays)
    return room


def _check_enough(players: Collection[Seat]) -> None:
    if len(players) < MIN_SEATS:
        raise NotNow(Play.too_few(count=MIN_SEATS))


def _finished(room: Room) -> Game:
    if room.game is None or not room.game.over:
        raise NotNow(Play.not_over())
    return room.game


def _cleared(room: Room) -> Room:
    return replace(
        room,
        game=None,
        left_out=(),
        moved_by=(),
        stood_in_before=(),
        asked_coach=(),
        unrated=None,
        last_finished=room.latest_finished,
    )


def _without_stand_ins(room: Room) -> Room:
    return replace(room, seats=tuple(replace(seat, stand_in=seat.left) for seat in room.seats))


def _deal(room: Room, first: int) -> Room:
    room, settings = seating.name_the_unnamed(_without_stand_ins(room)), room.settings
    names, points = [seat.name for seat in room.seats], list(map(room.head_start_of, room.seats))
    game = Game.new(names, settings.rules, goal=settings.goal, first=first, head_starts=points)
    return replace(room, game=game, round=room.round + 1, unrated="coach" if settings.coach else None)
