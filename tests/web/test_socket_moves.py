"""Moves over a table's socket."""

import json

from mantis import Game
from mantis.web.tables.live import MAX_FRAMES_A_SECOND
from tests.games import NAMES, plant, played, token
from tests.web.client import Room, frame


def move(socket, secret, **move):
    socket.send(json.dumps({"move": move, "token": secret}))
    return frame(socket)


def test_a_move_is_answered_by_the_room_and_made_once(shared):
    room = Room.started(shared, "Ana", "Ben", "Cy")
    with room.socket() as mover, room.socket() as watcher:
        frame(mover), frame(watcher)
        after = move(mover, room.tokens[0], turn=0, target=1, round=1)
        assert after == frame(watcher) == room.get()
        assert [(each["seat"], each["target"], each["by"]) for each in after["moves"]] == [(0, 1, "player")]
        assert move(mover, room.tokens[0], turn=0, target=1, round=1) == {
            "refused": {"turn": 0, "target": 1, "round": 1},
            "status": 409,
            "kind": "play.stale",
            "detail": "that move is out of date: the game is at turn 1",
        }
        watcher.send("ping")
        assert (watcher.recv(60), room.get()) == ("pong", after)


def test_it_is_refused_as_over_http_and_in_the_connections_language(shared):
    room, language = Room.started(shared, "Ana", "Ben"), {"Accept-Language": "en-XA"}
    with room.socket(additional_headers=language) as socket:
        frame(socket)
        for secret, target, status in (
            ("", 0, 401),
            ("x", 0, 403),
            (room.tokens[1], 0, 409),
            (room.tokens[0], 5, 422),
        ):
            refusal = move(socket, secret, turn=0, target=target)
            headers = {**language, "Authorization": f"Bearer {secret}".strip()}
            over_http = shared.http.post(f"{room.path}/moves", json=refusal["refused"], headers=headers)
            assert (refusal["status"], over_http.status_code) == (status, status)
            assert refusal["detail"] == over_http.json()["detail"]
            assert not refusal["detail"].isascii()


def test_a_quick_program_is_not_taken_for_a_flood(shared):
    game = Game.new(NAMES, seed=1, goal=20)
    room, turns = Room(shared, plant(shared.folder, game, "TXTXM"), []), 4 * MAX_FRAMES_A_SECOND
    with room.socket() as socket:
        position = frame(socket)["game"]
        while position["turn"] < turns and not position["over"]:
            seat = position["to_move"]
            position = move(socket, token(seat), turn=position["turn"], target=seat)["game"]
    assert position == played(game, turns, "scorer").view().position()
