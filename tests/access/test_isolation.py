"""No route shows or changes one club's data for another, whoever asks.

A new route needs a line in `CALLS`, and a new kind of id in an address needs one in `IDS`.
"""

import itertools
import re
from typing import NamedTuple

import pytest
from fastapi.routing import iter_route_contexts
from starlette.websockets import WebSocketDisconnect

from mantis.puzzles import shipped
from tests.access.two_clubs import TwoClubs
from tests.results.helpers import finished_game
from tests.server import auth

pytestmark = pytest.mark.server

IDS = {
    "match_id": 1,
    "game_id": 1,
    "player_id": 1,
    "season_id": 1,
    "seat_id": 0,
    "link": "member",
    "form": "json",
    "tag": "en",
}
IDS["name"] = next(iter(shipped.course()))
IDS |= {"evening_id": 1, "round": 1, "number": 1, "step": "code", "file": ""}
ME = {"person": "{person}"}
RECORD = finished_game().to_record()
CARRIED = ME | {"seat": 0, "played_on": "2026-01-05"}
CARRIED["record"] = RECORD | {"bots": [None] * len(RECORD["players"])}
MATCH = {"name0": "Fay", "count0": "15", "name1": "Eve", "count1": "2"}
COUNTS = {"line_up": "{line_up}", "count0": 10, "count1": 5, "count2": 0}
SEASON = {"name": "Summer", "since": "2026-06-01", "until": "2026-08-31"}
SHEET = {"file": ("old.csv", b"Date,Ana,Eve\n2026-01-05,15,2\n")}


def call(*, shows=False, **request):
    """How httpx makes a good request. With `shows`, the answer must hold a name from its own club."""
    return shows, request


CALLS = {
    "GET /openapi.json": call(),
    "GET /static/shared/styles/base.css": call(),
    "GET /": call(shows=True),
    "GET /new": call(),
    "GET /how-to-play": call(),
    "GET /pocket/{file:path}": call(),
    "PUT /language/{tag}": call(),
    "GET /join": call(params={"code": "{code}"}),
    "GET /position": call(),
    "POST /api/positions": call(json=next(finished_game().history()).view().position()),
    "GET /review": call(),
    "GET /review/kept": call(),
    "GET /api/review": call(shows=True, params={"table": "{review_key}"}),
    "GET /review/match/{match_id}": call(),
    "GET /api/matches/{match_id}/review": call(shows=True),
    "POST /api/reviews": call(json=RECORD),
    "POST /api/retries": call(json={"record": RECORD, "turn": 0, "seat": 0}),
    "GET /robots.txt": call(),
    "GET /household": call(),
    "POST /household": call(),
    "POST /household/phones": call(data={"on": "false"}),
    "POST /household/address": call(data={"address": "auto"}),
    "GET /clubs": call(),
    "POST /clubs": call(data={"name": "Third"}),
    "GET /club": call(),
    "POST /club": call(data={"name": "Renamed"}),
    "POST /club/delete": call(data={"sure": "true"}),
    "POST /club/links/{link}": call(),
    "POST /api/rooms": call(json={"name": "Eve"}),
    "POST /api/tables": call(json={}),
    "POST /api/head-starts": call(json={"seats": [{"name": "Eve"}, {"bot": "greedy"}]}),
    "GET /t/{code}": call(),
    "GET /t/{code}/tv": call(),
    "GET /t/{code}/review": call(),
    "GET /t/{code}/prizes": call(),
    "GET /api/rooms/{code}": call(shows=True),
    "SOCKET /api/rooms/{code}/live": call(shows=True),
    "GET /api/rooms/{code}/record": call(shows=True),
    "GET /api/rooms/{code}/review": call(shows=True),
    "GET /api/rooms/{code}/outcome": call(),
    "GET /api/rooms/{code}/head-starts": call(),
    "GET /api/rooms/{code}/invite": call(),
    "GET /api/rooms/{code}/advice": call(),
    "PATCH /api/rooms/{code}/settings": call(json={}),
    "POST /api/rooms/{code}/start": call(),
    "POST /api/rooms/{code}/moves": call(json={"turn": 0, "target": 0}),
    "POST /api/rooms/{code}/rematch": call(),
    "POST /api/rooms/{code}/deal-in": call(),
    "POST /api/rooms/{code}/lobby": call(),
    "POST /api/rooms/{code}/retries": call(json={"turn": 0, "seat": 0}),
    "POST /api/rooms/{code}/reactions": call(json={"picture": "glad"}),
    "POST /api/rooms/{code}/seats": call(json={"name": "Eve"}),
    "POST /api/rooms/{code}/visitors": call(json={"name": "Robot"}),
    "PUT /api/rooms/{code}/order": call(json={"ids": [1, 0]}),
    "POST /api/rooms/{code}/claims": call(json={"seat_pass": "wrong"}),
    "PATCH /api/rooms/{code}/seats/{seat_id}": call(json={"name": "Eve"}),
    "DELETE /api/rooms/{code}/seats/{seat_id}": call(),
    "POST /api/rooms/{code}/seats/{seat_id}/vouch": call(),
    "POST /api/rooms/{code}/seats/{seat_id}/host": call(),
    "POST /api/rooms/{code}/seats/{seat_id}/pass": call(),
    "POST /api/rooms/{code}/seats/{seat_id}/resume": call(),
    "PUT /api/rooms/{code}/seats/{seat_id}/stand-in": call(),
    "DELETE /api/rooms/{code}/seats/{seat_id}/stand-in": call(),
    "GET /results": call(shows=True),
    "GET /results/new": call(shows=True),
    "POST /results/new": call(data=MATCH),
    # These are a letter from a player of each club, so that a name is suggested.
    "POST /results/places": call(shows=True, data=MATCH | {"name0": "AnaQuokk", "name1": "AnaWomba"}),
    "GET /results/matches": call(shows=True),
    "GET /results/matches/{match_id}": call(shows=True),
    "GET /results/matches/{match_id}/edit": call(shows=True),
    "POST /results/matches/{match_id}/edit": call(data=MATCH),
    "POST /results/matches/{match_id}/undo": call(),
    "POST /results/matches/{match_id}/delete": call(),
    "POST /results/matches/{match_id}/restore": call(),
    "GET /results/players/{player_id}": call(shows=True),
    "POST /results/players/{player_id}/rename": call(data={"name": "Eve"}),
    "GET /results/players/{player_id}/merge": call(shows=True, params={"into": 3}),
    "POST /results/players/{player_id}/merge": call(data={"into": 3}),
    "GET /results/evenings": call(shows=True),
    "POST /results/evenings": call(data={"name": "Friday"}),
    "GET /results/evenings/{evening_id}": call(shows=True),
    "GET /results/evenings/{evening_id}/screen": call(shows=True),
    "GET /results/evenings/{evening_id}/print": call(shows=True),
    "POST /results/evenings/{evening_id}/plan": call(data={"name": "Friday"}),
    "POST /results/evenings/{evening_id}/steps/{step}": call(data={"begun": 1}),
    "POST /results/evenings/{evening_id}/entrants": call(data={"player": 1}),
    "POST /results/evenings/{evening_id}/entrants/{number}": call(
        data={"name": "NightA{word}", "change": "leave"}
    ),
    "GET /e/{evening_code}": call(shows=True),
    "GET /e/{evening_code}/screen": call(shows=True),
    "GET /e/{evening_code}/print": call(shows=True),
    "POST /e/{evening_code}/join": call(data={"name": "Eve"}),
    "POST /e/{evening_code}/free": call(data={"entrant": 1}),
    "GET /e/{evening_code}/rounds/{round}/tables/{number}": call(shows=True),
    "POST /e/{evening_code}/rounds/{round}/tables/{number}": call(data=COUNTS),
    "POST /e/{evening_code}/rounds/{round}/tables/{number}/room": call(params={"line_up": "{line_up}"}),
    "GET /results/seasons": call(shows=True),
    "POST /results/seasons": call(data=SEASON),
    "POST /results/seasons/{season_id}/edit": call(data=SEASON),
    "POST /results/seasons/{season_id}/crown": call(),
    "POST /results/seasons/{season_id}/delete": call(),
    "GET /results/import": call(),
    "GET /results/import/progress": call(),
    "POST /results/import": call(files=SHEET, data={"action": "import"}),
    "GET /results/export.{form}": call(shows=True),
    "GET /results/claims": call(shows=True),
    "POST /results/claims": call(data={"name": "Eve"}),
    "POST /results/claims/{plea_id}": call(data={"yes": "true"}),
    "POST /results/players/{player_id}/release": call(),
    "POST /results/players/{player_id}/leaving": call(data={"forget": "1"}),
    "POST /results/players/{player_id}/forget": call(data={"sure": "true"}),
    "GET /me": call(shows=True),
    "GET /me/data": call(shows=True),
    "GET /api/me": call(shows=True),
    "POST /api/me": call(json={}),
    "POST /api/me/games": call(json=CARRIED),
    "GET /api/me/games/{game_id}/review": call(),
    "GET /me/games/{game_id}/review": call(),
    "GET /me/link": call(),
    "POST /me/link": call(data=ME),
    "GET /me/welcome": call(),
    "POST /me/welcome": call(data={"secret": "wrong"}),
    "POST /me/name": call(data=ME | {"name": "Eve"}),
    "POST /me/add": call(data={"name": "Eve"}),
    "POST /me/creature": call(data=ME | {"creature": "crab"}),
    "POST /me/switch": call(data=ME),
    "POST /me/leave": call(data=ME),
    "GET /me/forget": call(),
    "POST /me/forget": call(data=ME | {"sure": "true"}),
    "GET /puzzles": call(),
    "GET /puzzles/today": call(),
    "GET /puzzles/{name}": call(),
    "GET /api/puzzles/{name}": call(),
    "POST /api/puzzles/ticks": call(json={"names": ["score-1"]}),
    "POST /api/puzzles/{name}/answers": call(json={"target": 0}),
    # Last, because it ends the table.
    "DELETE /api/rooms/{code}": call(),
}
ONLY_IF_PUBLIC = {
    "GET /privacy": call(),
    "GET /site": call(),
    "POST /site/remove-table": call(data={"table": "{code}"}),
    "POST /site/remove-club": call(data={"club": "{club}", "sure": "true"}),
}
OF_THE_SERVER = {
    route
    for route in CALLS
    if route.split()[1].startswith(("/household", "/clubs", "/me", "/api/me", "/api/puzzles/ticks"))
}
"""These are no one club's pages, so they may show whatever is the asker's."""


class Asker(NamedTuple):
    name: str
    headers: dict
    roles: dict
    person: str = ""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with TwoClubs(tmp_path_factory.mktemp("clubs")) as site:
        yield site


@pytest.fixture(scope="module")
def askers(site):
    """The owner is last, and so changes nothing that the others are about to ask for."""
    found = [Asker("a stranger", site.device(), {})]
    for side in site.sides:
        for role, key in side.keys.items():
            found.append(Asker(f"{side.word}'s {role}", site.device((side, key)), {side: role}))
        found.append(Asker(f"{side.word}'s script", auth(side.keys["organiser"]), {side: "organiser"}))
        found.append(Asker(f"Ana{side.word}", side.persons_device, {side: "member"}, side.person))
    both = {site.first: "reader", site.second: "organiser"}
    found.append(Asker("one in both", site.device(*((s, s.keys[role]) for s, role in both.items())), both))
    owner = site.device((site.first, site.shared.keys.owner))
    return [*found, Asker("the owner", owner, dict.fromkeys(site.sides, "owner"))]


def test_every_route_is_called(site):
    routes = set()
    for route in iter_route_contexts(site.app.routes):
        if route.path.startswith("/static/"):
            routes.add("GET /static/shared/styles/base.css")
        else:
            routes.update(f"{method} {route.path}" for method in set(route.methods or ["SOCKET"]) - {"HEAD"})
    assert routes == set(CALLS | ONLY_IF_PUBLIC)


def test_a_change_is_laid_to_its_club_and_put_back(site):
    put_back, (first, second) = site.checkpoint(), site.sides
    second.ledger.delete(1)
    assert {club for _, club in put_back()} == {second.club.id}
    site.shared.clubs.replace_link(first.club.id, "reader")
    site.ask("POST", "/me/leave", second.persons_device, data={"person": second.person})
    assert put_back() == {("links", first.club.id), ("who is here", second.club.id)}
    assert site.shared.clubs.get(first.club.id) == first.club
    assert site.ask("GET", f"{second.prefix}/results", second.persons_device).status_code == 200


def answer(site, route, address, table, asker):
    method, path = route.split()
    path = address.prefix + path.replace(":path}", "}").format(
        code=table.code, evening_code=table.evening.code, plea_id=table.plea, **IDS
    )
    request, line_up = dict((CALLS | ONLY_IF_PUBLIC)[route][1]), table.evening.sitting(1, 1).line_up
    for part in request.keys() & {"params", "data"}:
        facts = {"code": table.code, "person": asker.person, "word": table.word, "line_up": line_up}
        facts |= {"review_key": table.review_key, "club": table.club.id}
        request[part] = {name: str(value).format(**facts) for name, value in request[part].items()}
    if request.get("json") is CARRIED:
        request["json"] = CARRIED | {"person": asker.person}
    if method != "SOCKET":
        response = site.ask(method, path, asker.headers, **request)
        return response.status_code, f"{response.headers.items()} {response.text}"
    try:
        with site.http.websocket_connect(f"ws://127.0.0.1{path}", headers=dict(asker.headers)) as socket:
            socket.send_text("{}")
            return 200, socket.receive_text()
    except WebSocketDisconnect as closed:
        return 400, closed.reason


def traces(side, text):
    """What `text` holds of a club: names, the keys of its links, and its table's and evening's codes."""
    names = re.findall(rf"\w*{side.word}", text, re.IGNORECASE)
    return {
        *names,
        *(secret for secret in (*side.keys.values(), side.code, side.evening.code) if secret in text),
    }


def may_see(side, route, address, table, asker, trace):
    role, own_name = asker.roles.get(side), trace == side.club.name
    if side is table and (own_name or trace == side.code or trace.startswith("Seat")):
        # Whoever has a table's code may watch it, and is told where its result goes.
        return True
    if (
        "{evening_code}" in route
        and side is address
        and (trace.startswith("Night") or trace == side.evening.code)
    ):
        return True
    if trace == side.evening.code and role == "reader":
        return False
    if asker.person and trace == asker.name:
        return True
    if trace in side.keys.values() and role not in ("organiser", "owner"):
        return False
    return role is not None and (side in (address, table) or route in OF_THE_SERVER)


@pytest.mark.parametrize("route", CALLS)
def test_a_route_keeps_to_its_club(site, askers, route):
    by_code = re.search("{code}|{review_key}", route + str(CALLS[route][1].get("params")))
    put_back, reached, shown = site.checkpoint(), set(), set()
    for asker, address in itertools.product(askers, site.sides):
        # A table is asked for at the other club's address, where a mix-up would show.
        table = next(side for side in site.sides if side is not address) if by_code else None
        status, text = answer(site, route, address, table or address, asker)
        about, context = table or address, f"{asker.name}, at {address.word}'s address"
        assert status < 500, context
        changed = put_back()
        for side in site.sides:
            found = traces(side, text)
            leaks = {each for each in found if not may_see(side, route, address, table, asker, each)}
            assert not leaks, context
            # A device may put its own people in another order wherever it is.
            own = {"who is here"} if asker.person == side.person else set()
            if any(each.club == side.club.id and each.table not in own for each in changed):
                assert side is about or route in OF_THE_SERVER, context
                assert asker.roles.get(side) not in (None, "reader") or "{evening_code}" in route, context
            if any(side.word in each for each in found - {side.club.name}):
                shown.add(side)
        if any(each.table in ("clubs", "links") for each in changed):
            assert asker.roles.get(address) in ("organiser", "owner"), context
        if status not in (400, 404, 405, 422) and asker.roles.get(about) not in (None, "reader"):
            reached.add(about)
        if asker is askers[-1] and not by_code:
            assert status != 422, "the request in CALLS is not a good one"
    assert reached == set(site.sides), "the request in CALLS is not a good one"
    assert not CALLS[route][0] or shown == set(site.sides), "this test would not see a leak"


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """Beside the two clubs, one visitor has a table in no club. Another has founded a club of their own."""
    with TwoClubs(tmp_path_factory.mktemp("public"), public=True) as site:
        site.others_code = site.http.post("/api/rooms", json={"name": "Numbat"}).json()["code"]
        site.http.cookies.clear()
        assert site.http.post("/clubs", data={"name": "Mine"}).is_redirect
        assert site.http.post("/api/rooms", json={"name": "Me"}).is_success
        person = re.search(r'name="person" value="(\w+)"', site.http.get("/me/forget").text)[1]
        site.visitor = Asker("a visitor", site.put_down(), {}, person)
        yield site


@pytest.mark.parametrize("route", ONLY_IF_PUBLIC | CALLS)
def test_a_route_shows_a_public_visitor_nothing_of_others(public, route):
    asked = route + str((CALLS | ONLY_IF_PUBLIC)[route][1].get("params"))
    put_back, by_code = public.checkpoint(), re.search("{code}|{review_key}", asked)
    for address in public.sides:
        status, text = answer(public, route, address, address, public.visitor)
        assert status < 500
        assert "Numbat" not in text
        assert public.others_code not in text
        changed, table = put_back(), address if by_code else None
        for side in public.sides:
            assert all(
                may_see(side, route, address, table, public.visitor, each) for each in traces(side, text)
            )
            is_changed = any(each.club == side.club.id for each in changed)
            assert not is_changed or ("{evening_code}" in route and side is address)
            assert public.ask("GET", f"/api/rooms/{side.code}", {}).status_code == 200
        assert route == "POST /clubs" or not any(each.table in ("clubs", "links") for each in changed)
        if "/site" in route or "/household" in route or " /results" in route:
            assert status == 401
