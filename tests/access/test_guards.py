import json
import re

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from mantis import Game
from mantis.web.server.guard import MAX_BODY_BYTES
from mantis.web.server.guesses import MAX_WRONG_GUESSES
from mantis.web.server.rates import MINUTE, RateLimit
from mantis.web.tables.live import MAX_FRAME_BYTES, MAX_FRAMES_A_SECOND
from tests import homes
from tests.games import NAMES, plant, played, token
from tests.server import Server, auth
from tests.web.client import Room


@pytest.mark.server
def test_games_that_differ_only_in_hidden_cards_send_the_same_bytes(tmp_path):
    dealt = Game.new(NAMES[:3], seed=4)
    other = next(played(dealt, 6, "scorer").reshuffled(1).history())
    assert dealt.to_record()["deck"][:12] != other.to_record()["deck"][:12]
    assert dealt.to_record()["deck"][19:] != other.to_record()["deck"][19:]

    def everything_sent(name, game):
        (folder := tmp_path / name).mkdir()
        with Server(folder) as server:
            room = Room(
                server, plant(folder, game, coach=True, odds=True), [token(seat) for seat in range(3)]
            )
            with room.socket() as socket:
                sent = [socket.recv(60)]
                for _ in range(6):
                    sent += [room.score().content, socket.recv(60)]
                    sent += [
                        room.send("GET", path, 0).content for path in ("", "/record", "/review", "/advice")
                    ]
                    sent += [room.send("POST", "/moves", 0, turn=turn, target=5).content for turn in range(7)]
                    sent += [
                        server.http.get(f"/t/{room.code}{page}").content for page in ("", "/tv", "/review")
                    ]
            return [*sent, server.log.read_bytes()]

    sent = everything_sent("one", dealt)
    assert sent == everything_sent("other", other)
    assert not re.search(r"token|[ROYGBPK]/[ROYGBPK]{3}\b", repr(sent))


def test_tokens_and_keys_are_not_stored(shared):
    room = Room.started(shared, "Ana", "Ben")
    seat_pass = room.send("POST", "/seats/1/pass", 0).json()["seat_pass"]
    stored = homes.stored(shared.folder)
    assert room.code.encode() in stored
    assert not [secret for secret in (*room.tokens, seat_pass, shared.key) if secret.encode() in stored]


def test_loopback_and_a_table_code_grant_nothing(shared):
    room = Room.started(shared, "Hidden Hannah", "Ben")
    shared.http.cookies.clear()
    front = shared.http.get("/").text
    assert "printed in the terminal" in front
    assert "Hannah" not in front
    for headers, status in (({}, 401), (auth(room.code), 403), (auth(room.tokens[0]), 403)):
        assert shared.http.post("/api/rooms", json={"name": "Eve"}, headers=headers).status_code == status
        for path in ("/new", "/results", "/household", "/api/matches/1/review"):
            assert shared.http.get(path, headers=headers).status_code == status
        assert shared.http.post(f"{room.path}/seats/0/resume", headers=headers).status_code in (401, 403)


def test_the_link_sets_a_cookie_and_drops_the_key(shared):
    with httpx.Client(trust_env=False, timeout=60) as browser:
        assert browser.get(f"{shared.url}/?key=wrong").status_code == 403
        answer = browser.get(shared.owner_link)
        assert (answer.status_code, answer.headers["location"]) == (303, "/")
        assert "HttpOnly" in answer.headers["set-cookie"]
        assert shared.key not in answer.headers["set-cookie"]
        assert "Play now" in browser.get(shared.url).text


def test_the_household_link_opens_tables_until_it_is_replaced(shared):
    owners = Room.started(shared, "Ana", "Ben")
    page = shared.http.get("/household", headers=auth(shared.key)).text
    household = auth(re.search(r"\?key=(\w+)", page)[1])
    code = shared.http.post("/api/rooms", json={"name": "Kid"}, headers=household).json()["code"]
    front = shared.http.get("/", headers=household).text
    assert (code in front, owners.code in front) == (True, False)
    for method, path in (
        ("POST", "/household"),
        ("DELETE", owners.path),
        ("POST", f"{owners.path}/seats/0/resume"),
    ):
        assert shared.http.request(method, path, headers=household).status_code == 403
    shared.http.post("/household", headers=auth(shared.key))
    assert shared.http.post("/api/rooms", json={"name": "Kid"}, headers=household).status_code == 403


def test_other_sites_and_host_names_are_refused(shared):
    room = Room.opened(shared, "Ana")
    assert shared.http.get(room.path, headers={"Host": "evil.example"}).status_code == 400
    for origin in ("http://evil.example", "null", "http://127.0.0.1:1"):
        assert (
            shared.http.post(
                f"{room.path}/seats", json={"name": "Eve"}, headers={"Origin": origin}
            ).status_code
            == 403
        )
        with pytest.raises(InvalidStatus, match="403"):
            room.socket(origin=origin)
    assert shared.http.get(room.path, headers={"Origin": shared.url}).status_code == 200
    with pytest.raises(InvalidStatus, match="404"):
        Room(shared, "XXXXX", []).socket()


@pytest.mark.parametrize("path", ["/", "/static/shared/styles/base.css", "/api/rooms/XXXXX"])
def test_every_answer_has_a_strict_policy(shared, path):
    policy = shared.http.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_a_script_need_not_say_that_its_body_is_json(shared):
    assert (
        shared.http.post("/api/rooms", content=b'{"name": "Ana"}', headers=auth(shared.key)).status_code
        == 201
    )


def test_oversized_and_twisted_bodies_are_refused(shared):
    path = Room.opened(shared, "Ana").path + "/seats"
    big = json.dumps({"name": "x" * MAX_BODY_BYTES}).encode()
    for body in (big, iter([big])):
        answer = shared.http.post(path, content=body)
        assert (answer.status_code, "16,000 bytes" in answer.text) == (413, True)
    for body in (b"[" * 15_000, b'{"name": "\\ud800"}', b"\xff", b'{"name": ' + b"9" * 9000 + b"}", b"{}"):
        assert shared.http.post(path, content=body).status_code in (400, 422)


@pytest.mark.parametrize(
    ("frames", "code"),
    [
        (["x" * (MAX_FRAME_BYTES + 1)], 1009),
        (["ping"] * 10 * MAX_FRAMES_A_SECOND, 1008),
        (["move"], 1008),
        ([b"x"], 1008),
    ],
)
def test_a_socket_that_breaks_a_limit_is_closed_with_the_reason(shared, frames, code):
    with (
        Room.opened(shared, "Ana").socket(max_queue=None) as socket,
        pytest.raises(ConnectionClosed) as closed,
    ):
        for each in frames:
            socket.send(each)
        while True:
            socket.recv(60)
    assert (closed.value.rcvd.code, bool(closed.value.rcvd.reason)) == (code, True)


def test_guessing_is_stopped_while_seated_players_carry_on(server):
    room = Room.started(server, "Ana", "Ben")
    assert {server.http.get("/api/rooms/XXXXX").status_code for _ in range(MAX_WRONG_GUESSES + 5)} == {404}
    guesses = [server.http.get(f"/api/rooms/{number}").status_code for number in range(MAX_WRONG_GUESSES)]
    assert guesses[-2:] == [404, 429]
    assert room.send("GET", "").status_code == 429
    assert room.send("POST", "/moves", 0, turn=0, target=0).status_code == 200
    keys = [f"guess-{number}" for number in range(MAX_WRONG_GUESSES)] + [server.key]
    assert [server.http.get("/new", headers=auth(key)).status_code for key in keys][-2:] == [403, 429]


def test_a_rate_counts_what_differs_and_forgets_it_in_time():
    now = [0]
    rate = RateLimit(3, MINUTE, lambda: now[0])
    assert [rate.take("home", guess) for guess in "aabbcd"] == [True] * 5 + [False]
    assert [rate.take("school") for _ in range(4)] == [True] * 3 + [False]
    now[0] = MINUTE - 1
    assert (rate.is_spent("home"), rate.is_spent("cafe")) == (True, False)
    now[0] = MINUTE
    assert rate.take("home", "a")
    rate.tidy()
    assert len(rate) == 1
