"""Frames and saved rooms are written by msgspec, and described and read by pydantic."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from mantis import Game
from mantis.rooms import public, saving, seating
from mantis.rooms.away_and_idle import Attendance
from mantis.rooms.room import Origin
from tests.games import played, room_with


@pytest.fixture
def rooms():
    game = played(Game.new(['Zoë "🦐"', "李", "Cy"], seed=3))
    lobby = replace(room_with(game, bots=[2], odds=True, timer=15, pace=1), game=None, origin=Origin("X", 1))
    lobby = seating.offer_pass(lobby, 1, "CDFHJK", now=1.7e9)
    return [lobby, *(replace(lobby, game=each, moved_by=("bot",) * each.turn) for each in game.history())]


def test_a_frame_is_exactly_what_the_description_says(rooms):
    described, framer = TypeAdapter(public.PublicRoom), public.Framer()
    for number, room in enumerate(rooms):
        here = Attendance(away=frozenset({number // 3 % 2}))
        text = framer.frame(room, here, 1.5, None, False)
        assert text == described.dump_json(described.validate_json(text)).decode()
        assert text == public.Framer().frame(room, here, 1.5, None, False)
        assert len(described.validate_json(text).moves) == len(room.moved_by)


def test_a_frame_keeps_no_move_of_an_earlier_game(rooms):
    framer, other = public.Framer(), played(Game.new(rooms[1].game.players, seed=4), 9)
    again = replace(rooms[3], round=rooms[3].round + 1, moved_by=("timer",) * 2)
    for room in (rooms[-1], rooms[3], again, replace(rooms[10], game=other, round=again.round), rooms[0]):
        facts = (room, Attendance(), None, None, False)
        assert framer.frame(*facts) == public.Framer().frame(*facts)


def test_a_saved_room_is_read_back_whole(rooms):
    for room in rooms:
        assert saving.read_room(saving.room_row(room, 0)) == room
