import json
import re

import httpx
import pytest

from mantis import Game
from tests.games import NAMES, played
from tests.server import auth, eventually
from tests.web.client import Room, frame


def test_a_script_plays_a_whole_game_against_a_bot(shared):
    room = Room.opened(shared, "Ana", rules="direct")
    assert re.fullmatch("[CDFHJKMNPRTWXY3479]{5}", room.code)
    assert shared.http.get(room.path.lower()).json()["game"] is None
    seated = room.send("POST", "/seats", 0, bot="expert")
    assert (seated.status_code, seated.json()["seat"], "token" in seated.json()) == (201, 1, False)
    with room.socket() as socket:
        assert frame(socket) == room.get()
        room.send("POST", "/start", 0)
        assert room.send("GET", "/record").status_code == 409
        turns = []
        while not (game := frame(socket)["game"])["over"]:
            turns.append(game["turn"])
            if game["to_move"] == 0:
                assert room.send("POST", "/moves", 0, turn=game["turn"], target=0).status_code == 200
    assert turns == list(range(game["turn"]))
    replayed = Game.from_record(room.send("GET", "/record").json())
    assert (replayed.rules, replayed.view().position()) == ("direct", game)


def test_each_refusal_has_its_status(shared):
    other = Room.opened(shared, "Eve")
    assert other.send("POST", "/start", 0).status_code == 409
    room = Room.opened(shared, "Ana", "Ben")
    room.tokens += [other.tokens[0], shared.key]

    def statuses(path, *seats, **body):
        return [room.send("POST", path, seat, **body).status_code for seat in seats]

    assert statuses("/seats", None, name=" ANA") == [409]
    assert statuses("/seats", None, name="") == statuses("/seats", 0, bot="mybot.py:MyBot") == [422]
    assert statuses("/seats", None, 1, 2, bot="greedy") == [401, 403, 403]
    assert statuses("/moves", 0, turn=0, target=0) == [409]
    assert statuses("/start", None, 1, 2, 0, 0) == [401, 403, 403, 200, 409]
    assert statuses("/seats", None, name="Late") == [409]
    assert statuses("/moves", None, 1, 2, 3, turn=0, target=0) == [401, 409, 403, 403]
    assert (
        statuses("/moves", 0, turn=1, target=0) == statuses("/moves", 0, turn=0, target=0, round=2) == [409]
    )
    for target in (2, -1, True, "0", None):
        assert statuses("/moves", 0, turn=0, target=target) == [422]
    assert room.get()["game"]["turn"] == 0
    assert shared.http.get("/api/rooms/XXXXX").status_code == 404


def test_the_host_arranges_the_lobby(shared):
    room = Room.opened(shared, *NAMES)
    assert "full" in room.send("POST", "/seats", name="Gus").json()["detail"]
    assert room.send("DELETE", "/seats/5", 1).status_code == 403
    room.send("PATCH", "/settings", 0, first=2, goal=7, odds=True)
    room.send("DELETE", "/seats/5", 0)
    room.send("PUT", "/order", 0, ids=[4, 3, 0, 1, 2])
    room.send("DELETE", "/seats/0", 0)
    started = room.send("POST", "/start", 4).json()
    assert [seat["name"] for seat in started["seats"]] == ["Eli", "Dee", "Ben", "Cy"]
    assert (started["host"], started["game"]["to_move"], started["goal"]) == (0, 3, 7)
    back, tanks = started["game"]["back"], started["game"]["tanks"]
    assert started["hit_chances"] == pytest.approx([len(set(back) & set(tank)) / 3 for tank in tanks])


def test_a_rematch_keeps_the_seats_and_the_next_one_starts(shared):
    room = Room.started(shared, "Ana", "Ben", "Cy")
    assert room.send("POST", "/rematch", 0).status_code == 409
    room.finish()
    first_game = room.send("GET", "/record").json()
    again = room.send("POST", "/rematch", 0).json()
    assert (again["game"]["to_move"], again["game"]["turn"], again["round"]) == (1, 0, 2)
    assert room.send("GET", "/record?round=1").json() == first_game
    assert [room.send("GET", path).status_code for path in ("/record", "/record?round=2", "/review")] == [
        409
    ] * 3
    room.finish()
    assert room.send("POST", "/lobby", 0).json()["game"] is None


def test_a_pass_moves_a_seat_once(shared):
    room = Room.started(shared, "Ana", "Ben", "Cy")
    assert room.send("POST", "/seats/0/pass", 1).status_code == 403
    for giver in (1, 0):
        seat_pass = room.send("POST", "/seats/1/pass", giver).json()["seat_pass"]
        claimed = room.send("POST", "/claims", seat_pass=seat_pass.lower()).json()
        assert room.send("POST", "/claims", seat_pass=seat_pass).status_code == 403
        assert room.send("POST", "/moves", 1, turn=0, target=0).status_code == 403
        room.tokens[1] = claimed["token"]
    assert [room.score().status_code for _ in range(2)] == [200, 200]


def test_the_key_hosts_until_it_sits_and_takes_back_only_its_own_idle_seat(shared):
    code = shared.http.post("/api/tables", json={}, headers=auth(shared.key)).json()["code"]
    room = Room(shared, code, [shared.key])
    room.send("POST", "/seats", name="Guest")
    assert room.send("POST", "/seats", 0, bot="greedy").status_code == 201
    with httpx.Client(trust_env=False, timeout=60) as family:
        family.get(shared.owner_link)
        mum, _ = (
            family.post(f"{shared.url}{room.path}/seats", json={"name": name}).json()
            for name in ("Mum", "Dad")
        )
    assert room.get()["host"] == mum["seat"]
    with room.socket(additional_headers=auth(mum["token"])) as socket:
        frame(socket, until=lambda seen: seen["seats"][2]["connected"])
        assert [room.send("POST", f"/seats/{seat}/resume", 0).status_code for seat in (0, 2, 3)] == [
            403,
            409,
            403,
        ]
    eventually(lambda: room.get()["seats"][2]["away"])
    assert room.send("POST", "/seats/2/resume", 0).json()["tenure"] == 1


def test_a_seat_is_renamed_before_the_deal_only(shared):
    room = Room.opened(shared, "You", "Ben")
    assert [
        room.send("PATCH", "/seats/0", seat, name=name).status_code
        for seat, name in ((1, "X"), (0, "ben"), (0, "Ana"))
    ] == [403, 409, 200]
    assert room.send("POST", "/start", 0).json()["seats"][0]["name"] == "Ana"
    assert room.send("PATCH", "/seats/0", 0, name="Eve").status_code == 409


def test_any_player_can_call_a_stand_in_but_only_for_the_absent(shared):
    room = Room.started(shared, "Ana", "Ben", "Cy")
    with room.socket() as watching:
        with room.socket(additional_headers=auth(room.tokens[0])) as ana:
            ana.send("ping")
            while ana.recv(60) != "pong":
                pass
            assert room.send("PUT", "/seats/0/stand-in", 1).status_code == 403
        frame(watching, until=lambda seen: seen["seats"][0]["away"])
        assert room.send("PUT", "/seats/0/stand-in").status_code == 401
        assert room.send("PUT", "/seats/0/stand-in", 1).status_code == 200
        assert frame(watching, until=lambda seen: seen["game"]["turn"])["practice"] == "stand-in"


def test_an_abandoned_table_tells_its_watchers_and_is_gone(shared):
    room = Room.started(shared, "Ana", "Ben")
    with room.socket() as socket:
        assert [room.send("DELETE", "", seat).status_code for seat in (None, 1, 0)] == [401, 403, 204]
        assert frame(socket, until=lambda seen: seen["closed"])["code"] == room.code
    assert room.send("GET", "").status_code == 404


def test_the_coach_advises_only_where_it_was_on_at_the_deal(shared):
    off, on = Room.started(shared, "Ana", "Ben"), Room.started(shared, "Ana", "Ben", coach=True)
    assert off.send("GET", "/advice", 0).status_code == 403
    assert off.send("PATCH", "/settings", 0, coach=True).status_code == 409
    assert [move["target"] for move in on.send("GET", "/advice", 0).json()["moves"]] == [0, 1]


def test_trying_again_keeps_the_position_and_reshuffles_the_rest(shared):
    game = played(Game.new(["Ana", "Bo", "Snap"], seed=2, goal=12))
    body = {"record": game.to_record() | {"bots": [None, "greedy", None]}, "turn": 6, "seat": 0}
    opened = shared.http.post("/api/retries", json=body, headers=auth(shared.key)).json()
    room = Room(shared, opened["code"], [opened["seats"][0]["token"]])
    seen = room.get()
    assert (seen["game"], seen["goal"]) == (list(game.history())[6].view().position(), 12)
    assert ([seat["bot"] for seat in seen["seats"]], seen["practice"]) == (
        [None, "greedy", "expert"],
        "retry",
    )
    with room.socket() as socket:
        while not frame(socket, until=lambda now: now["game"]["to_move"] in (0, None))["game"]["over"]:
            room.score()
    assert room.send("GET", "/record").json()["deck"][19:] != game.to_record()["deck"][19:]


def test_a_finished_game_records_itself_once_and_coached_ones_move_no_rating(server, cli):
    Room.started(server, "Cy", "Dee", coach=True).finish()
    Room.started(server, "Ana", "Ben", odds=True).finish()
    server.kill()
    server.start()
    standings = eventually(lambda: json.loads(cli("standings", "--json").stdout))
    assert {row["name"]: row["played"] for row in standings} == {"Ana": 1, "Ben": 1}
    review = server.http.get("/api/matches/2/review", headers=auth(server.key)).json()
    assert review["record"]["players"] == ["Ana", "Ben"]
