from mantis.results import Ledger
from tests.results.helpers import result
from tests.server import auth, eventually
from tests.web.client import Room


def given(room):
    return [seat["head_start"] for seat in room.get()["seats"]]


def test_a_head_start_stays_with_its_seat_and_is_dealt_again(server):
    room = Room.opened(server, "Ana", "Mia")
    assert [room.send("PATCH", "/seats/1", by, head_start=4).status_code for by in (None, 1, 0, 0)] == [
        401,
        403,
        200,
        200,
    ]
    for bad in (14, -1, True, "4", None):
        assert room.send("PATCH", "/seats/1", 0, head_start=bad).status_code == 422
    room.send("PUT", "/order", 0, ids=[1, 0])
    room.tokens.reverse()
    assert room.send("POST", "/start", 1).json()["game"]["scores"] == [4, 0]
    assert room.send("PATCH", "/seats/1", 1, head_start=5).status_code == 409
    room.finish()
    assert room.send("PATCH", "/seats/1", 1, head_start=5).json()["head_starts"] == [4, 0]
    assert room.send("GET", "/review").json()["record"]["head_starts"] == [4, 0]
    assert room.send("POST", "/rematch", 1).json()["game"]["scores"] == [5, 0]
    with Ledger(server.folder) as ledger:
        eventually(ledger.matches)
        assert ledger.matches()[0].result.unrated == "head-start"


def test_it_follows_a_goal_that_falls(server):
    room = Room.opened(server, "Ana", "Mia")
    room.send("PATCH", "/seats/1", 0, head_start=12)
    room.send("PATCH", "/settings", 0, goal=6)
    assert given(room) == room.send("POST", "/start", 0).json()["game"]["scores"] == [0, 4]


def test_the_suggestion_is_never_applied_and_needs_a_key_to_use_the_clubs_matches(server):
    with Ledger(server.folder) as ledger:
        for _ in range(4):
            ledger.add(result("Ana=15 Mia=4"))
    room, key = Room.opened(server, "Ana", "Mia"), auth(server.key)
    suggested = server.http.get(f"{room.path}/head-starts", headers=key).json()
    assert suggested["head_starts"][1] >= 3
    assert room.send("GET", "/head-starts", 1).json()["head_starts"] == given(room) == [0, 0]
    line_up = {"seats": [{"name": "Ana"}, {"name": "Mia"}]}
    assert server.http.post("/api/head-starts", json=line_up, headers=key).json() == suggested
