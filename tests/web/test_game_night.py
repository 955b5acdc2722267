"""What a game night asks of the routes: requests sent twice, guests, and other people's mistakes."""

import json
from contextlib import closing

import httpx
import sqlalchemy as sa

from mantis import Game
from mantis.storage import opening
from mantis.storage.database import Database
from mantis.web.coach.routes import GUESTS_RETRIES
from mantis.web.server.guesses import MAX_WRONG_GUESSES
from tests import homes
from tests.games import NAMES, plant, played
from tests.server import auth, eventually
from tests.web.client import Room, frame


def test_every_request_that_changes_a_table_is_safe_to_send_twice(shared):
    sent = set()

    def twice(method, route, secret, body=None, **values):
        headers = {"Idempotency-Key": f"a-long-random-key-{len(sent)}", **(auth(secret) if secret else {})}
        path = route.format(**values)
        first, second = (shared.http.request(method, path, json=body, headers=headers) for _ in range(2))
        assert first.is_success, first.text
        assert (second.status_code, second.json()) == (first.status_code, first.json())
        sent.add((method.lower(), route))
        return first.json()

    twice("POST", "/api/tables", shared.key, {"seats": [{"name": "Eve"}, {"bot": "scorer"}]})
    host = twice("POST", "/api/rooms", shared.key, {"name": "Ana"})
    at, code, ana = "/api/rooms/{code}", host["code"], host["token"]
    seat = f"{at}/seats/{{seat_id}}"
    twice("POST", f"{at}/seats", None, {"name": "Ben"}, code=code)
    twice("POST", f"{at}/seats", ana, {"bot": "greedy"}, code=code)
    twice("DELETE", seat, ana, code=code, seat_id=2)
    twice("PATCH", seat, ana, {"name": "Benny"}, code=code, seat_id=1)
    twice("POST", f"{seat}/vouch", shared.key, code=code, seat_id=1)
    twice("PUT", f"{at}/order", ana, {"ids": [0, 1]}, code=code)
    twice("PATCH", f"{at}/settings", ana, {"goal": 5}, code=code)
    offer = twice("POST", f"{seat}/pass", ana, code=code, seat_id=1)
    ben = twice("POST", f"{at}/claims", None, {"seat_pass": offer["seat_pass"]}, code=code)["token"]
    ana = twice("POST", f"{seat}/resume", shared.key, code=code, seat_id=0)["token"]
    assert [each["name"] for each in twice("POST", f"{at}/start", ana, code=code)["seats"]] == [
        "Ana",
        "Benny",
    ]
    twice("POST", f"{at}/reactions", ben, {"picture": "glad"}, code=code)
    twice("PUT", f"{seat}/stand-in", ben, code=code, seat_id=1)
    twice("DELETE", f"{seat}/stand-in", ben, code=code, seat_id=1)
    room = Room(shared, code, [ana, ben])
    room.finish()
    twice("POST", f"{at}/retries", None, {"turn": 0, "seat": 0}, code=code)
    twice(
        "POST",
        "/api/retries",
        shared.key,
        {"record": room.send("GET", "/record").json(), "turn": 0, "seat": 0},
    )
    assert twice("POST", f"{at}/rematch", ana, code=code)["round"] == 2
    room.finish()
    twice("POST", f"{at}/lobby", ana, code=code)
    twice("POST", f"{at}/visitors", None, {"name": "Mine"}, code=code)
    twice("POST", f"{seat}/host", ana, code=code, seat_id=1)
    three = Room.started(shared, "Ana", "Ben", "Cy", goal=5)
    three.finish()
    three.send("POST", "/rematch?without=2", 0).raise_for_status()
    assert len(twice("POST", f"{at}/deal-in", three.tokens[2], code=three.code)["seats"]) == 3

    paths = shared.http.get("/openapi.json").json()["paths"]
    routes = {
        (method, path) for path in paths for method in paths[path] if method != "get" and path.startswith(at)
    }
    # A second move is stale, and a table cannot be closed twice.
    assert routes - sent == {("post", f"{at}/moves"), ("delete", at)}


def test_the_same_key_gives_a_stranger_nothing(shared):
    room, key = Room.opened(shared, "Ana"), {"Idempotency-Key": "a-key-that-two-people-chose"}
    ben, cy = (
        shared.http.post(f"{room.path}/seats", json={"name": name}, headers=key).json()
        for name in ("Ben", "Cy")
    )
    assert (ben["seat"], cy["seat"], ben["token"] != cy["token"]) == (1, 2, True)
    short = shared.http.post(f"{room.path}/seats", json={"name": "Dee"}, headers={"Idempotency-Key": "1"})
    assert short.status_code == 422


def test_a_refusal_names_its_kind(shared):
    refusal = Room.opened(shared, *NAMES).send("POST", "/seats", name="Gus")
    assert (refusal.headers["mantis-refusal"], refusal.json()) == (
        "seats.full",
        {"detail": "the table is full: Mantis seats 6"},
    )


def test_a_seat_pass_works_as_a_table_code(shared):
    room = Room.started(shared, "Ana", "Ben")
    seat_pass = room.send("POST", "/seats/1/pass", 0).json()["seat_pass"]
    answer = shared.http.get("/join", params={"code": f"{seat_pass[:3]} {seat_pass[3:]}".lower()})
    assert answer.headers["location"] == f"/t/{room.code}#{seat_pass}"


def test_a_guest_tries_again_without_being_let_into_the_results(shared):
    game = played(Game.new(["Snap", "Ben", "Cy"], seed=2))
    room = Room(shared, plant(shared.folder, game, "TXTXR", bots=[2]), [])
    path, body = f"{room.path}/retries", {"turn": 4, "seat": 1}
    first, *_, opened = (shared.http.post(path, json=body) for _ in range(GUESTS_RETRIES + 1))
    retry = Room(shared, opened.json()["code"], [opened.json()["seats"][0]["token"]])
    seen = retry.get()
    # Snap was a person, and Cy a bot.
    assert [seat["bot"] for seat in seen["seats"]] == ["expert", None, "greedy"]
    assert (seen["origin"], seen["practice"]) == ({"code": room.code, "round": 1}, "retry")
    assert Room(shared, first.json()["code"], []).send("GET", "").status_code == 404
    assert shared.http.get("/results").status_code == 401
    assert shared.http.get("/results", headers=auth(retry.tokens[0])).status_code == 403


def test_whoever_gives_no_name_is_a_guest_and_only_a_key_learns_ranks(server, cli):
    seats = [{"name": "Ana"}, {"unnamed": True}, {"name": "Player 3"}, {"unnamed": True}]
    opened = server.http.post(
        "/api/tables", json={"seats": seats, "start": True}, headers=auth(server.key)
    ).json()
    room = Room(server, opened["code"], [seat["token"] for seat in opened["seats"]])
    assert [seat["name"] for seat in room.get()["seats"]] == ["Ana", "Player 2", "Player 3", "Player 4"]
    assert room.send("GET", "/outcome").status_code == 409
    room.finish()
    told = eventually(lambda: room.send("GET", "/outcome", 0).json()["players"])
    rows = {row["name"]: row for row in json.loads(cli("standings", "--json").stdout)}
    assert sorted(rows) == ["Ana", "Player 3"]
    assert [(each["seat"], each["rank"]) for each in told] == [(0, None), (2, None)]
    assert abs(told[0]["change"] - (rows["Ana"]["rating"] - 1000)) < 1
    with_key = server.http.get(f"{room.path}/outcome", headers=auth(server.key)).json()["players"]
    assert [each["rank"] for each in with_key] == [rows[name]["rank"] for name in ("Ana", "Player 3")]


def test_wrong_codes_shut_out_neither_a_players_browser_nor_the_owner(server):
    room, other = Room.started(server, "Ana", "Ben"), Room.started(server, "Cy", "Dee")
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as phone:
        phone.get(f"/t/{room.code}")
        for number in range(MAX_WRONG_GUESSES):
            server.http.get(f"/t/{number}")
        assert [phone.get(f"/t/{each.code}").status_code for each in (room, other)] == [200, 429]
        cookies = "; ".join(f"{name}={value}" for name, value in phone.cookies.items())
        with room.socket(additional_headers={"Cookie": cookies}) as socket:
            assert frame(socket)["code"] == room.code
        phone.get(server.owner_link)
        assert phone.get(f"/t/{other.code}").status_code == 200


def test_an_unreadable_table_or_game_keeps_no_other_from_the_results(server, cli):
    broken = Room.started(server, "Cy", "Dee")
    server.kill()
    with closing(Database(opening.home_of(server.folder), "rooms")) as database, database.writing() as db:
        db.exec_driver_sql("UPDATE rooms SET state = '{\"cut off'")
        # PostgreSQL takes only JSON there.
        no_list = "7" if homes.on_postgres() else "["
        for uid, record, bots in (("a", "{", "[]"), ("b", "{}", no_list), ("c", "{}", "[]")):
            db.execute(
                sa.text(
                    "INSERT INTO games (uid, round, record, bots, played_on) "
                    "VALUES (:uid, 1, :record, :bots, '2026-01-01')"
                ),
                {"uid": uid, "record": record, "bots": bots},
            )
    server.start()
    assert server.http.get("/", headers=auth(server.key)).status_code == 200
    assert "cannot be read" in broken.send("GET", "").json()["detail"]
    Room.started(server, "Ana", "Ben").finish()
    assert len(eventually(lambda: json.loads(cli("standings", "--json").stdout))) == 2


def test_the_description_of_a_room_is_complete(shared):
    described = shared.http.get("/openapi.json").json()
    shapes, room = described["components"]["schemas"], Room.started(shared, "Ana", "Ben").score().json()
    for name, sent in (
        ("PublicRoom", room),
        ("PublicSeat", room["seats"][0]),
        ("PublicMove", room["moves"][0]),
        ("Sight", room["game"]),
    ):
        assert shapes[name]["required"] == list(sent)
    answers = [
        answer["content"]["application/json"]["schema"]
        for path, methods in described["paths"].items()
        for route in methods.values()
        for status, answer in route["responses"].items()
        if path.startswith("/api/") and status != "204"
    ]
    assert [schema for schema in answers if "$ref" not in str(schema)] == []
