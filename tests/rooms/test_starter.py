"""Whoever was chosen to start does, however the seats change."""

from dataclasses import replace

import pytest

from mantis import Game
from mantis.rooms import play, seating
from mantis.rooms.room import Room
from tests.games import NAMES, played, room_with


def lobby(**settings):
    return play.configure(replace(room_with(Game.new(NAMES[:4])), game=None), settings)


def starter(room):
    game = play.start(room).game
    assert game.first == room.settings.first
    return game.players[game.first]


@pytest.mark.parametrize("first", range(4))
def test_the_choice_outlasts_reordering_arrivals_departures_and_other_settings(first):
    room = seating.reorder(lobby(first=first), [3, 2, 1, 0])
    assert starter(room) == NAMES[first]
    room = seating.seat_bot(play.configure(room, {"goal": 7}), "greedy")
    room = seating.remove(room, (first + 1) % 4)
    room = seating.reorder(room, [seat.id for seat in reversed(room.seats)])
    assert starter(room) == NAMES[first]


def test_one_who_sat_out_a_rematch_starts_again_from_the_lobby():
    room = play.start(lobby(first=1))
    room = play.rematch(replace(room, game=played(room.game)), play.Rematch(2, [], [1]))
    assert room.game.players[room.game.first] == "Cy"
    assert starter(play.back_to_lobby(room, call_off=True)) == "Ben"


def test_the_first_seat_starts_if_nobody_was_chosen_or_the_chosen_one_has_gone():
    assert starter(seating.reorder(lobby(), [3, 2, 1, 0])) == "Dee"
    assert starter(seating.remove(lobby(first=2), 2)) == "Ana"


def test_lots_are_still_drawn_after_a_choice_is_taken_back():
    room = play.configure(lobby(first=2), {"first": None})
    assert seating.reorder(room, [3, 2, 1, 0]).settings.first is None


def test_a_seat_that_was_chosen_while_empty_goes_to_whoever_takes_it():
    room = seating.seat_person(lobby(first=4), "Eli", "her-token")
    assert starter(seating.reorder(room, [0, 4, 1, 2, 3])) == "Eli"


def test_a_room_that_was_stored_with_only_the_seats_number_keeps_its_starter():
    room = lobby(first=2)
    stored = Room(room.code, room.uid, room.opened_by, room.settings, room.seats, seats_made=4)
    assert starter(seating.reorder(stored, [3, 2, 1, 0])) == "Cy"
