"""Dealing, moving and the table's settings. Each function gives a new room, or refuses."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from mantis.core.game import Game
from mantis.core.rules import MIN_SEATS, Rules
from mantis.rooms.refusals import NotNow
from mantis.rooms.room import Room, Seat

_FIXED_BY_THE_DEAL = ("rules", "goal", "first", "coach")


def configure(room: Room, changes: Mapping[str, Any]) -> Room:
    settings = replace(room.settings, **changes)
    Rules.named(settings.rules).goal(MIN_SEATS, settings.goal)
    for name in _FIXED_BY_THE_DEAL:
        if room.stage == "playing" and getattr(settings, name) != getattr(room.settings, name):
            raise NotNow(f'"{name}" cannot change during a game')
    return replace(room, settings=settings)


def start(room: Room) -> Room:
    if room.game is not None:
        raise NotNow("the game has already started")
    if len(room.seats) < MIN_SEATS:
        raise NotNow(f"Mantis needs at least {MIN_SEATS} players: add a person or a bot")
    first = room.settings.first
    return _deal(room, secrets.randbelow(len(room.seats)) if first is None else first)


def rematch(room: Room) -> Room:
    """Starting is an advantage, so it passes to the next seat."""
    return _deal(room, (_finished(room).first + 1) % len(room.seats))


def back_to_lobby(room: Room) -> Room:
    _finished(room)
    return replace(room, game=None, unrated=None)


def try_again(room: Room, position: Game) -> Room:
    """Take up another game's position, with the unseen cards reshuffled."""
    return replace(room, game=position.reshuffled(), round=room.round + 1, unrated="retry")


def move(room: Room, seat: Seat, turn: int, target: int, round_seen: int | None = None) -> Room:
    """`turn` is the position that the mover saw, so a repeated or late request moves nothing."""
    game = room.playing()
    if turn != game.turn or round_seen not in (None, room.round):
        raise NotNow(f"that move is out of date: the game is at turn {game.turn}")
    if room.mover and room.mover.id != seat.id:
        raise NotNow(f"it is {room.mover.name}'s turn")
    return replace(room, game=game.play(target))


def stand_in(room: Room, seat_id: int) -> Room:
    room.playing()
    if room.seat(seat_id).bot:
        raise NotNow("a bot needs no stand-in")
    return room.with_seat(seat_id, stand_in=True)


def _finished(room: Room) -> Game:
    if room.game is None or not room.game.over:
        raise NotNow("the game is not over yet")
    return room.game


def _deal(room: Room, first: int) -> Room:
    settings = room.settings
    game = Game.new([seat.name for seat in room.seats], settings.rules, goal=settings.goal, first=first)
    seats = tuple(replace(seat, stand_in=False) for seat in room.seats)
    unrated = "coach" if settings.coach else None
    return replace(room, seats=seats, game=game, round=room.round + 1, unrated=unrated)
