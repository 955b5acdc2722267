"""A site as docs/hosts/internet.md sets it up."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from mantis.access.keys import Keys
from mantis.web.server.guesses import MAX_WRONG_GUESSES
from mantis.web.server.limits import PASSES
from tests.running.deployed import Caddy, Service, needs_caddy
from tests.server import auth, eventually
from tests.web.client import Room, frame

pytestmark = [needs_caddy, pytest.mark.server]


@pytest.fixture
def service(tmp_path):
    return Service(tmp_path)


@pytest.fixture
def site(service, tmp_path, data_folder):
    caddy = Caddy(tmp_path, service.port)
    service.start(caddy.url)
    try:
        service.wait_until_well()
        caddy.key = Keys(data_folder).owner
        with caddy.running():
            yield caddy
    finally:
        service.process.kill()
        service.process.wait()


def test_a_visitors_game_over_https_outlasts_an_upgrade(site, service):
    seats = {"seats": [{"name": "Ana"}, {"name": "Ben"}], "start": True}
    opened = site.http.post("/api/tables", json=seats).json()
    room = Room(site, opened["code"], [seat["token"] for seat in opened["seats"]])
    assert room.send("GET", "/invite").json()["link"] == f"{site.url}/t/{room.code}"
    with site.socket(f"{room.path}/live") as live:
        game = room.score().json()["game"]
        assert frame(live, lambda seen: seen["game"]["turn"] == 1)["game"] == game
        service.stop()
        with pytest.raises(ConnectionClosed) as closed:
            frame(live, lambda _: False)
    assert closed.value.rcvd.code == 1012
    assert len(service.log.read_text().splitlines()) == 1, "it had to cut something short"

    with ThreadPoolExecutor() as meanwhile:
        page = meanwhile.submit(site.http.get, f"/t/{room.code}")
        service.start(site.url)
        assert page.result().status_code == 200
    with site.socket(f"{room.path}/live") as live:
        assert frame(live)["game"] == game
        room.finish()
        turns = frame(live, lambda seen: seen["game"]["over"])["game"]["turn"]
    assert len(room.send("GET", "/record").json()["moves"]) == turns

    assert room.code in site.http.get("/review").text, "the visitor is no longer known"
    assert room.send("POST", "/start").status_code == 401
    families = text_string_to_metric_families(service.metrics())
    value = {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}
    assert value["mantis_tables",] == 1
    assert value["mantis_moves_total", "player"] == turns - 1
    assert value["mantis_request_seconds_count", "POST /api/rooms/{code}/moves", "200"] == turns - 1
    assert value["mantis_commit_seconds_count", "rooms"] >= turns - 1
    assert sum(count for key, count in value.items() if key[0] == "mantis_refusals_total") == 1
    assert value["process_resident_memory_bytes",] > 0
    with site.socket(f"{room.path}/live"):
        eventually(lambda: "mantis_sockets 1.0" in service.metrics())
    assert site.http.get("/metrics").status_code == 404


def test_a_visitor_is_known_by_their_true_address_and_is_never_the_owner(site):
    def claiming(address):
        return {"X-Forwarded-For": address, "X-Real-IP": address, "Forwarded": f"for={address}"}

    with site.visitor("127.0.0.2") as guesser, site.visitor("127.0.0.3") as neighbour:
        for address in ("127.0.0.1", "::1"):
            assert guesser.get("/household", headers=claiming(address)).status_code in (401, 403)
        for guess in range(MAX_WRONG_GUESSES):
            guesser.get(f"/api/rooms/{guess}", headers=claiming("127.0.0.3"))
        assert guesser.get("/api/rooms/wrong", headers=claiming("127.0.0.4")).status_code == 429
        assert neighbour.get("/api/rooms/wrong").status_code == 404
        assert "Secure" in neighbour.get(f"/?key={site.key}").headers["set-cookie"]
        assert neighbour.get("/household").status_code == 200


def test_a_class_behind_one_address_plays_on_when_one_pupil_is_refused(site):
    with ExitStack() as open_now:
        rascal, *pupils = (open_now.enter_context(site.visitor("127.0.0.2")) for _ in range(36))
        assert any(rascal.get("/join?code=CDFHJK").status_code == 429 for _ in range(5 * PASSES.visitor))
        for pupil in pupils:
            assert pupil.get("/join?code=CDFHJK").status_code == 404
            assert pupil.post("/api/rooms", json={"name": "Ana"}).status_code == 201


@pytest.mark.slow
def test_logs_and_metrics_hold_no_key_code_or_name(site, service, data_folder, cli):
    link = cli("link").stdout.strip()
    assert link == f"{site.url}/?key={site.key}"
    site.http.get(link)
    site.http.post("/clubs", data={"name": "Quokka Club"})
    club_keys = re.findall(r"\?key=(\w+)", site.http.get("/clubs/2/club").text)
    room, damaged = (
        Room.started(site, "Quokka Ana", "Quokka Ben"),
        Room.started(site, "Quokka Cy", "Quokka Di"),
    )
    seat_pass = room.send("POST", "/seats/0/pass", 0).json()["seat_pass"]
    assert site.http.get(f"/join?code={seat_pass}").status_code == 303
    room.finish()
    for path in (f"/clubs/2/t/{room.code}", "/clubs/2/results/matches", "/Quokka", "/static/Quokka"):
        site.http.get(path)
    site.http.request("QUOKKA", room.path)
    site.http.post("/results/import", files={"file": ("Quokka.xlsx", b"PK Quokka")})
    metrics = service.metrics()
    assert 'route="GET /t/{code}"' in metrics and 'route="GET /results/matches"' in metrics

    service.stop()
    with closing(sqlite3.connect(data_folder / "rooms.sqlite3")) as rooms, rooms:
        rooms.execute("UPDATE rooms SET state = state || 'Quokka' WHERE code = ?", [damaged.code])
    service.start(site.url)
    service.wait_until_well()
    assert damaged.send("GET", "", 0).status_code == 404
    service.stop()
    refused = site.log.read_text().count("connection refused")
    eventually(lambda: site.log.read_text().count("connection refused") > refused + 1)
    failing = {"Referer": f"{site.url}/t/{room.code}", "Idempotency-Key": "Quokka", **auth(room.tokens[0])}
    assert site.http.post(f"{room.path}/start?key={site.key}", headers=failing).status_code == 502

    assert "table cannot be read" in service.log.read_text()
    written = metrics + service.log.read_text() + site.log.read_text()
    assert club_keys and "quokka" not in written.lower()
    for secret in (site.key, *club_keys, *room.tokens, *damaged.tokens, seat_pass, room.code, damaged.code):
        assert secret not in written
