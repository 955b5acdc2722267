import json

import pytest

from mantis import Game
from mantis.core.movers import stand_ins_in
from mantis.rooms import opening, play
from mantis.rooms.codes import Ticket
from mantis.rooms.room import Room, Settings
from mantis.rooms.saving import record_of
from tests.games import plant, played, room_with, token
from tests.server import auth, eventually


def test_a_tables_record_says_which_moves_a_bot_made_for_somebody():
    room = room_with(played(Game.new(["Ana", "Ben", "Cy"], seed=1), 3))
    for seat, by in enumerate(("timer", "player", "stand-in")):
        room = play.move(room, room.seats[seat], by, room.game.turn, 0)
    assert stand_ins_in(record_of(room)) == {3, 5}


@pytest.mark.server
def test_whoever_tries_anothers_move_gets_the_turn_and_meets_no_bot_called_you(server):
    record = played(Game.new(["You", "Snap", "Cy"], seed=1)).to_record()
    body = {"record": record, "turn": 4, "seat": 1}
    code = server.http.post("/api/retries", json=body, headers=auth(server.key)).json()["code"]
    room = server.http.get(f"/api/rooms/{code}").json()
    seats = [(seat["name"], seat["bot"]) for seat in room["seats"]]
    assert seats == [("Player 1", "expert"), ("Snap", None), ("Cy", "expert")]
    assert (room["game"]["to_move"], room["practice"]) == (1, "retry")


@pytest.mark.server
def test_every_way_to_a_review_knows_the_stand_ins_moves(server, cli, tmp_path):
    table = f"/api/rooms/{plant(server.folder, Game.new(['Ana', 'Ben'], seed=1, goal=5), bots=[1], pace=0)}"
    http, owner = server.http, auth(server.key)
    http.put(f"{table}/seats/0/stand-in", headers=auth(token(0))).raise_for_status()
    eventually(lambda: http.get("/api/matches/1/review", headers=owner).is_success)
    record = http.get(f"{table}/record").json()
    (file := tmp_path / "game.json").write_text(json.dumps(record))
    turns = [turn for turn, move in enumerate(Game.from_record(record).moves) if move.seat == 0]
    answers = [
        http.get(f"{table}/review").json(),
        http.get("/api/matches/1/review", headers=owner).json(),
        http.post("/api/reviews", json=record, headers=owner).json(),
    ]
    for answer in answers:
        assert answer["record"] == record
        assert [move["by"] for move in answer["moves"]] == record["by"]
    for review in [*(each["review"] for each in answers), json.loads(cli("review", file, "--json").stdout)]:
        ana = review["players"][0]
        assert (ana["accuracy"], ana["mistakes"], ana["lessons"], ana["stand_ins"]) == (None, 0, [], turns)


def replayed(record, turn, seat, moves):
    """The record of a replay, after so many more moves."""
    room = Room("TXTXT", "uid", "owner", Settings())
    room = opening.for_a_retry(room, Ticket(), record, turn, seat, 0, None)
    for _ in range(moves):
        room = play.move(room, room.mover, "bot" if room.mover.bot else "player", room.game.turn, 0)
    return record_of(room)


def test_a_replay_credits_nobody_with_a_bots_moves():
    record = played(Game.new(["Ana", "Ben", "Snap"], seed=1), 4).to_record()
    record |= {"bots": [None, None, "greedy"], "by": ["timer", "player", "bot", "player"]}
    as_ana = replayed(record, 3, 0, 3)
    # The expert plays on under Ben's name.
    assert as_ana["by"] == ["stand-in", None, None, "player", "stand-in", "bot"]
    assert stand_ins_in(replayed(as_ana, 3, 0, 3)) == {0, 4}
    assert stand_ins_in(replayed(record, 3, 2, 0)) == {0, 2}
