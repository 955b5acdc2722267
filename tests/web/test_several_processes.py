"""Two real servers on one PostgreSQL, with requests sent to whichever suits the test least."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import cycle
from types import SimpleNamespace

import httpx
import pytest

from mantis.clubs.store import Clubs
from mantis.results import Ledger
from tests.evenings.conftest import Night
from tests.people.house import secret_in
from tests.running.deployed import Caddy, needs_caddy
from tests.server import KEY, Server, auth, eventually, key_of
from tests.web.client import Room, frame

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def two(postgres, tmp_path_factory):
    folder = tmp_path_factory.mktemp("two") / "data"
    with Server(folder) as first, Server(folder) as second:
        yield first, second


class InTurn(httpx.HTTPTransport):
    def __init__(self, servers):
        super().__init__()
        self._servers = cycle(servers)

    def handle_request(self, request):
        request.url = request.url.copy_with(port=next(self._servers).port)
        return super().handle_request(request)


@pytest.fixture
def browser(two):
    """Makes browsers, each of whose requests goes to another process than the last."""
    with ExitStack() as opened:
        yield lambda **options: opened.enter_context(
            httpx.Client(base_url=two[0].url, transport=InTurn(two), timeout=60, trust_env=False, **options)
        )


def at_both(two, *names, **settings):
    room = Room.started(two[0], *names, **settings)
    return room, Room(two[1], room.code, room.tokens)


def at_once(*jobs):
    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(lambda job: job(), jobs))


def move(socket, room, game):
    seat = game["to_move"]
    socket.send(json.dumps({"move": {"turn": game["turn"], "target": seat}, "token": room.tokens[seat]}))


def matches_of(server, name):
    with Ledger(server.folder) as ledger:
        matches = [*ledger.matches("rated"), *ledger.matches("unrated")]
    return [match for match in matches if match.result.seats[0].name == name]


def test_each_turn_is_taken_once_and_seen_at_both_and_the_game_is_filed_once(two):
    rooms = at_both(two, "Once", "Ben", goal=5)
    with rooms[0].socket() as here, rooms[1].socket() as there:
        game = frame(here)["game"]
        while not game["over"]:
            seat, turn = game["to_move"], game["turn"]
            answers = at_once(
                lambda seat=seat, turn=turn: rooms[0].send("POST", "/moves", seat, turn=turn, target=0),
                lambda seat=seat, turn=turn: rooms[1].send("POST", "/moves", seat, turn=turn, target=1),
            )
            assert sorted(answer.status_code for answer in answers) == [200, 409]
            [game] = (answer.json()["game"] for answer in answers if answer.is_success)
            for socket in (here, there):
                assert frame(socket, lambda room, turn=turn: room["game"]["turn"] > turn)["game"] == game
    for room in rooms:
        eventually(lambda room=room: room.send("GET", "/outcome").json()["filed"])
    assert len(matches_of(two[0], "Once")) == 1


def test_a_killed_process_leaves_its_people_away_and_its_bots_playing(two):
    doomed, survivor = two
    here, there = at_both(two, "Ana", "Ben")
    with here.socket(additional_headers=auth(here.tokens[0])), there.socket() as watcher:
        frame(watcher, lambda room: room["seats"][0]["connected"])
        seats = [{"bot": "greedy", "name": "Orphan"}, {"bot": "greedy"}]
        body = {"seats": seats, "goal": 5, "pace": 0.3, "start": True}
        doomed.http.post("/api/tables", json=body, headers=auth(KEY)).raise_for_status()
        doomed.kill()
        try:
            frame(watcher, lambda room: room["seats"][0]["away"])
            assert there.score().json()["game"]["turn"] == 1
            assert len(eventually(lambda: matches_of(survivor, "Orphan"), 90)) == 1
        finally:
            doomed.start()


@pytest.mark.parametrize("how", ["fast", "immediate"])
def test_moves_are_refused_while_the_database_is_away_and_then_resume(two, postgres, how):
    rooms = at_both(two, "Ana", "Ben", "Cy")
    with (
        rooms[0].socket(additional_headers=auth(rooms[0].tokens[0])) as here,
        rooms[1].socket(additional_headers=auth(rooms[0].tokens[1])) as there,
    ):
        for socket in (here, there):
            game = frame(
                socket, lambda room: room["seats"][0]["connected"] and room["seats"][1]["connected"]
            )["game"]
        postgres.stop(how)
        try:
            move(here, rooms[0], game)
            refusal = frame(here, lambda said: "refused" in said)
            assert (refusal["status"], "Nothing was changed" in refusal["detail"]) == (503, True)
            assert (rooms[1].score().status_code, rooms[1].get()["game"]) == (503, game)
        finally:
            postgres.start()
        eventually(lambda: rooms[0].score().is_success)
        move(there, rooms[1], frame(there, lambda room: room["game"]["turn"] == 1)["game"])
        frame(here, lambda room: room["game"]["turn"] == 2)
        for room in rooms:
            eventually(
                lambda room=room: [seat["connected"] for seat in room.get()["seats"]] == [True, True, False]
            )


def test_a_replaced_link_stops_working_at_both(two, browser, monkeypatch):
    monkeypatch.setenv("MANTIS_KEY", KEY)

    def statuses(key):
        return [server.http.get("/results", headers=auth(key)).status_code for server in two]

    assert statuses(old := key_of(two[0].folder)) == [200, 200]
    browser(headers=auth(KEY)).post("/household")
    assert (statuses(old), statuses(key_of(two[0].folder))) == ([403, 403], [200, 200])


def test_a_personal_link_works_at_both_until_it_is_replaced(browser):
    phone, tablet = browser(follow_redirects=True), browser(follow_redirects=True)
    phone.post("/me/add", data={"name": "Anna"}).raise_for_status()
    tablet.post("/me/welcome", data={"secret": secret_in(phone.get("/me/link"))}).raise_for_status()
    assert all("Anna" in tablet.get("/me/data").text for _ in range(2))
    person = re.search(r'name="person" value="(\w+)"', phone.get("/me/forget").text)[1]
    phone.post("/me/link", data={"person": person}).raise_for_status()
    assert [tablet.get("/me/data").status_code for _ in range(2)] == [401, 401]


def test_an_evenings_table_is_dealt_once_and_scores(two, browser):
    owner = browser(headers=auth(KEY))
    with Clubs(two[0].folder) as clubs:
        owner.app = SimpleNamespace(state=SimpleNamespace(services=SimpleNamespace(clubs=clubs)))
        night = Night(owner, clubs.add("Friday club"), "Ana Ben Cy Dee", goal=5)
        night.step("round")
        path = f"{night.table()}/room?everyone=true&line_up={night.now.sitting(1, 1).line_up}"
        first, second = at_once(
            *(lambda each=each: each.http.post(path, headers=auth(KEY)).json() for each in two)
        )
        assert first == second
        rooms = cycle(Room(each, first["code"], [seat["token"] for seat in first["seats"]]) for each in two)
        while not next(rooms).score().raise_for_status().json()["game"]["over"]:
            pass
        assert max(eventually(night.points).values()) == 12


@needs_caddy
def test_behind_caddy_every_table_carries_on_when_a_process_is_killed(two, tmp_path):
    rooms = [Room.started(two[0], "Ana", "Ben", "Cy") for _ in range(8)]
    with Caddy(tmp_path, *(server.port for server in two)).running() as caddy:

        def all_move(turn):
            for room in rooms:
                with caddy.socket(f"{room.path}/live") as socket:
                    move(socket, room, frame(socket)["game"])
                    frame(socket, lambda seen: seen["game"]["turn"] == turn + 1)

        all_move(0)
        two[0].kill()
        try:
            all_move(1)
        finally:
            two[0].start()
