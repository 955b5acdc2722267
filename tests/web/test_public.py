"""A public site: what a visitor can do, the limits, and what expires."""

import re
import time
from pathlib import Path

import pytest
import sqlalchemy as sa
from starlette.testclient import WebSocketDenialResponse

from mantis.people import visitors
from mantis.results import capacity
from mantis.rooms.clock import Clock
from mantis.rooms.refusals import TooMany
from mantis.storage.tables import metadata
from mantis.web.server import expiry, limits
from mantis.web.server.guesses import MAX_WRONG_GUESSES
from mantis.web.server.limits import Caller, Usage
from mantis.web.server.rates import DAY
from tests.results.helpers import finished_game
from tests.server import Server, auth, key_of
from tests.web.public_site import found, play, public_site

pytestmark = pytest.mark.server
_WITH_A_CLUB = [name for name, table in metadata.tables.items() if "club" in table.c]
MATCH = {"name0": "Ana", "count0": "15", "name1": "Eve", "count1": "2"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with public_site(tmp_path_factory.mktemp("public")) as site:
        yield site


def games(http):
    return http.get("/me/data").json()["games"]


def rows_of(site, prefix):
    counts = (f"SELECT count(*) FROM {name} WHERE club = {prefix[-9:]}" for name in _WITH_A_CLUB)
    with site.shared.database.reading() as db:
        return sum(db.scalar(sa.text(each)) for each in counts)


def use_up(site, limit, caller):
    with pytest.raises(TooMany):
        while True:
            site.shared.usage.spend(caller, limit)


def test_visitors_play_outside_any_standings_and_keep_their_own_progress(site):
    ana, ben, cy = (site.visitor() for _ in range(3))
    code = play(ana, ben)
    path = f"/api/rooms/{code}"
    assert (len(code), cy.get(path).json()["practice"]) == (12, "no_club")
    assert ana.get(f"{path}/outcome").json() == {"filed": True, "players": []}
    assert "Ana" not in site.owner.get("/results/export.json").text
    assert [each["seat"] for each in games(ana) + games(ben)] == [0, 1]
    assert [code in each.get("/review").text for each in (ana, ben, cy)] == [True, False, False]
    assert cy.post("/api/reviews", json=finished_game().to_record()).status_code == 200
    retry = ben.post(f"{path}/retries", json={"turn": 0, "seat": 1}).json()["code"]
    assert [retry in each.get("/").text for each in (ana, ben)] == [False, True]
    assert [each.post(f"{path}/seats/0/resume").status_code for each in (cy, ana)] == [403, 201]
    assert [each.delete(path).status_code for each in (ben, cy, ana)] == [401, 401, 204]


def test_a_founder_organises_and_names_need_not_be_new(site):
    ana, ben = site.visitor(), site.visitor()
    hers, his = found(ana, "Home"), found(ben, "Home")
    assert [ana.get(f"{each}/club").status_code for each in (hers, his, "")] == [200, 401, 401]
    assert (hers in ana.get("/clubs").text, his in ana.get("/clubs").text) == (True, False)
    play(ana, ben, hers)
    assert "Ben" in ana.get(f"{hers}/results").text
    assert "Ben" not in ben.get(f"{his}/results").text


@pytest.mark.parametrize("in_a_club", [False, True])
def test_every_link_that_a_visitor_is_shown_opens(site, in_a_club):
    ana = site.visitor()
    prefix = found(ana) if in_a_club else ""
    code = play(ana, site.visitor(), prefix)
    waiting, seen = {"/", f"{prefix}/", f"/t/{code}"}, set()
    while waiting:
        seen.add(path := waiting.pop())
        page = ana.get(path, follow_redirects=True)
        assert page.status_code == 200, path
        waiting |= set(re.findall(r'<a [^>]*href="(/[^"#?]*)["#]', page.text)) - seen
    assert {f"{prefix}/{page}" for page in ("new", "review", "puzzles", "position", "me")} <= seen


@pytest.mark.parametrize("in_a_club", [False, True])
def test_forgetting_reaches_another_visitors_table(site, in_a_club):
    ana, ben = site.visitor(), site.visitor()
    code = play(ana, ben, found(ana) if in_a_club else "", ("Ana", "Zebedee"))
    person = re.search(r'name="person" value="(\w+)"', ben.get("/me/forget").text)[1]
    assert ben.post("/me/forget", data={"person": person, "sure": "true"}).status_code == 303
    assert "Zebedee" not in ana.get(f"/api/rooms/{code}").text + ana.get("/me/data").text
    with site.shared.store._database.reading() as db:
        assert not db.scalar(sa.text("SELECT count(*) FROM games WHERE record LIKE '%Zebedee%'"))


def test_wrong_codes_and_keys_lock_no_schoolmate_out(site):
    teacher, rascal = site.visitor("192.0.2.2"), site.visitor("192.0.2.2")
    prefix, host = found(teacher), teacher.post("/api/rooms", json={"name": "Ana"}).json()
    key = re.search(r"key=(\w+)", teacher.get(f"{prefix}/club").text)[1]
    for number in range(MAX_WRONG_GUESSES + 1):
        rascal.cookies.clear()
        rascal.post("/api/tables", json={}, headers=auth(str(number)))
        last = rascal.get(f"/api/rooms/{number}")
    assert last.status_code == 429
    pupil, path = site.visitor("192.0.2.2"), f"/api/rooms/{host['code']}"
    assert pupil.post(f"{path}/seats", json={"name": "Ben"}).status_code == 201
    seat_pass = teacher.post(f"{path}/seats/0/pass", headers=auth(host["token"])).json()["seat_pass"]
    assert host["code"] in pupil.get("/join", params={"code": seat_pass}).headers["location"]
    assert pupil.post(f"{path}/claims", json={"seat_pass": seat_pass}).status_code == 201
    pupil.get(f"{prefix}/", params={"key": key})
    assert pupil.get(f"{prefix}/results").status_code == 200


def test_a_usage_counts_visitors_within_addresses_and_gives_back():
    now, limit = [0], limits.TABLES._replace(visitor=2, address=3)
    usage = Usage(lambda: now[0])

    def allowed(visitor, standing="new", address="school"):
        before = usage.allowed[limit]
        with pytest.raises(TooMany):
            while True:
                usage.spend(Caller(address, standing, visitor), limit)
        return usage.allowed[limit] - before

    assert [allowed("a"), allowed("b"), allowed("c")] == [2, 1, 0]
    assert [allowed("d", "settled"), allowed("e", address="home"), allowed("a", address="cafe")] == [2, 2, 0]
    now[0] = DAY / 2
    assert allowed("a") == 1
    now[0] = 2 * DAY
    usage.tidy()
    assert not any(map(len, usage.rates[limit]))


@pytest.mark.parametrize(
    ("limit", "request_line", "body"),
    [
        (limits.REQUESTS, "GET /", {}),
        (limits.TABLES, "POST /api/rooms", {"json": {"name": "Ana"}}),
        (limits.TABLES, "POST /api/tables", {"json": {}}),
        (limits.TABLES, "POST /api/retries", {"json": {}}),
        (limits.TABLES, "POST /api/rooms/X/retries", {"json": {}}),
        (limits.GAMES, "POST /api/rooms/X/rematch", {}),
        (limits.PEOPLE, "POST /me/add", {"data": {"name": "Ana"}}),
        (limits.CLUBS, "POST /clubs", {"data": {"name": "Chess"}}),
        (limits.REVIEWS, "POST /api/reviews", {"json": finished_game().to_record()}),
        (limits.ADVICE, "POST /api/positions", {"json": next(finished_game().history()).view().position()}),
        (limits.PASSES, "GET /join?code=CDFHJK", {}),
    ],
)
def test_a_limit_stops_a_whole_ipv6_network_and_no_other(site, monkeypatch, limit, request_line, body):
    monkeypatch.setattr(site.shared, "usage", Usage(lambda: 0))
    use_up(site, limit, Caller("2001:db8::/56", "no cookie", ""))

    def ask(address, arrives=False, **more):
        return site.visitor(address, arrives=arrives).request(*request_line.split(), **body, **more)

    refused = ask("2001:db8:0:ff::7")
    assert (refused.status_code, str(limit.what()) in refused.text) == (429, True)
    assert ask("2001:db8:0:100::7").status_code != 429
    assert ask("2001:db8::7", arrives=True).status_code != 429
    assert ask("2001:db8::7", headers=site.owner.headers).status_code != 429


def test_a_closed_socket_gives_its_place_back(site, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", limits.SOCKETS._replace(visitor=1))
    ana = site.visitor()
    url = f"ws://127.0.0.1/api/rooms/{ana.post('/api/tables', json={}).json()['code']}/live"
    with (
        ana.websocket_connect(url),
        pytest.raises(WebSocketDenialResponse) as refused,
        ana.websocket_connect(url),
    ):
        pass
    assert refused.value.status_code == 429
    with ana.websocket_connect(url) as socket:
        assert socket.receive_json()["practice"] == "no_club"


def test_what_is_stored_is_bounded(site, monkeypatch):
    monkeypatch.setattr(capacity, "ALL", [capacity.ALL[0]._replace(most=1)])
    monkeypatch.setattr(visitors, "GAMES_KEPT", 1)
    ana = site.visitor()
    prefix = found(ana)
    assert ana.post(f"{prefix}/results/new", data=MATCH).status_code == 303
    other = {"name0": "Kim", "count0": "15", "name1": "Lou", "count1": "3"}
    assert "Matches in a club: 1" in ana.post(f"{prefix}/results/new", data=other).text
    assert (
        ana.post(f"{prefix}/results/import", content=bytes(limits.MOST_UPLOAD_BYTES + 1)).status_code == 413
    )
    for _ in range(2):
        play(ana, site.visitor(), prefix)
    assert len(games(ana)) == 1


def test_the_operator_removes_a_table_and_a_club(site):
    ana = site.visitor()
    prefix = found(ana, "Rude")
    in_it, outside = play(ana, site.visitor(), prefix), ana.post("/api/tables", json={}).json()["code"]
    assert "Rude" in site.owner.get("/site").text
    assert rows_of(site, prefix)
    remove = site.owner.post
    assert remove("/site/remove-club", data={"club": "1", "sure": "true"}).status_code == 404
    assert remove("/site/remove-club", data={"club": prefix}).status_code == 422
    assert remove(
        "/site/remove-club", data={"club": f"https://mantis.example{prefix}/", "sure": "true"}
    ).is_redirect
    assert [ana.get(f"/t/{code}").status_code for code in (in_it, outside)] == [404, 200]
    assert (ana.get(f"{prefix}/results").status_code, games(ana)) == (401, [])
    assert not rows_of(site, prefix)
    assert remove("/site/remove-table", data={"table": f"https://mantis.example/t/{outside}"}).is_redirect
    assert ana.get(f"/t/{outside}").status_code == 404


def test_only_what_visitors_have_left_unused_expires_and_a_wrong_date_ages_nothing(tmp_path, monkeypatch):
    for name, days in (("TABLE_DAYS", 2), ("PERSON_DAYS", 3), ("CLUB_DAYS", 4)):
        monkeypatch.setattr(expiry, name, days)
    with public_site(tmp_path) as site:
        ana, ben, mum = (site.visitor() for _ in range(3))
        mum.get("/", params={"key": key_of(site.shared.clubs.folder)})
        hers, his = found(ana), found(ben)
        codes = [play(ana, ben), play(ana, ben, hers), play(mum, site.owner)]

    def left_on(day):
        """The server is started for a moment, and only Ben comes."""
        monkeypatch.setattr(Clock, "calendar", lambda _: time.time() + day * DAY)
        with public_site(tmp_path) as site:
            site.call(expiry.expire, site.shared)
            (browser := site.visitor()).cookies = ben.cookies
            assert browser.get(f"{his}/results").status_code == browser.get("/me/data").status_code == 200
            with site.shared.database.reading() as db:
                people = sorted(db.scalars(sa.text("SELECT name FROM people")))
            tables = [site.owner.get(f"/api/rooms/{code}").is_success for code in codes]
            return tables, len(people), site.shared.clubs.count_of_visitors()

    assert left_on(4000) == left_on(4000) == left_on(1) == ([True] * 3, 3, 2)
    assert left_on(2)[1:] == (3, 2)
    assert left_on(3) == ([False, False, True], 2, 2)
    assert left_on(4) == ([False, False, True], 2, 1)


def test_a_table_that_takes_its_time_outlasts_the_others(tmp_path, monkeypatch):
    monkeypatch.setattr(expiry, "TABLE_DAYS", 1)
    monkeypatch.setattr(expiry, "EXPIRY_DAYS", 3)
    with public_site(tmp_path) as site:
        ana = site.visitor()
        codes = [ana.post("/api/tables", json={"take_your_time": it}).json()["code"] for it in (False, True)]
        left = []
        for day in range(1, 5):
            monkeypatch.setattr(Clock, "calendar", lambda _, day=day: time.time() + day * DAY)
            site.call(expiry.expire, site.shared)
            left.append([site.owner.get(f"/api/rooms/{code}").is_success for code in codes])
    assert left[1:] == [[False, True], [False, True], [False, False]]


def test_a_crowded_site_drops_the_visitors_tables_that_have_been_idle_longest(tmp_path, monkeypatch):
    def open_at(minutes, http):
        monkeypatch.setattr(Clock, "calendar", lambda _: time.time() + 60 * minutes)
        return http.post("/api/tables", json={}).json()["code"]

    def left_with_room_for(most):
        monkeypatch.setattr(expiry, "CROWDED", most)
        site.call(expiry.expire, site.shared)
        return [site.owner.get(f"/api/rooms/{code}").is_success for code in codes]

    with public_site(tmp_path) as site:
        ana = site.visitor()
        codes = [open_at(0, site.owner), open_at(2, ana), open_at(1, ana), open_at(90, ana)]
        assert left_with_room_for(4) == [True] * 4
        assert left_with_room_for(3) == [True, True, False, True]
        assert left_with_room_for(0) == [True, False, False, True]


def test_robots_are_kept_from_tables_and_clubs(site):
    ana = site.visitor()
    paths = ["/", "/privacy", f"/t/{ana.post('/api/tables', json={}).json()['code']}", f"{found(ana)}/"]
    assert [ana.get(path).headers.get("x-robots-tag") for path in paths] == [None, None, "noindex", "noindex"]
    assert "Disallow: /\n" in ana.get("/robots.txt").text


def test_the_manual_states_the_real_limits():
    manual = (Path(__file__).parents[2] / "docs/hosts/internet.md").read_text(encoding="utf-8")
    rows = [f"| {each.what()} | {each.visitor:,} | {each.address:,} |" for each in limits.ALL]
    rows += [f"| {each.what()} | {each.most:,} |" for each in capacity.ALL]
    rows += [f"| {most:,} |" for most in (limits.MOST_UPLOAD_BYTES, limits.MOST_CLUBS, limits.MOST_TABLES)]
    rows += [f"| {days} days |" for days in (expiry.TABLE_DAYS, expiry.PERSON_DAYS, expiry.CLUB_DAYS)]
    assert [row for row in rows if row not in manual] == []


def test_the_command_counts_the_address_that_a_proxy_gives(tmp_path):
    with Server(tmp_path / "data", "--public") as server:

        def typed_pass(address):
            server.http.cookies.clear()
            return server.http.get("/join?code=CDFHJK", headers={"X-Forwarded-For": address}).status_code

        assert server.http.post("/api/rooms", json={"name": "Ana"}).status_code == 201
        assert any(typed_pass("192.0.2.1") == 429 for _ in range(5 * limits.PASSES.address))
        assert typed_pass("192.0.2.2") == 404


def test_a_visitor_is_offered_a_game_wherever_a_member_is(site):
    ana = site.visitor("192.0.2.71")
    ana.post("/me/add", data={"name": "Ana"})
    page = ana.get("/me").text
    assert 'id="play-next"' in page
    assert "Join a table" not in page
    assert "hidden" not in re.search('<button id="retry".*?>', ana.get("/review").text)[0]
    at_a_strange_club = ana.get(found(site.visitor("192.0.2.71")) + "/me").text
    assert 'id="play-next"' not in at_a_strange_club
    assert "you need the link" not in page + at_a_strange_club


def test_a_founder_deletes_her_club_and_nobody_else_can(site):
    ana, member, sure = site.visitor("192.0.2.72"), site.visitor("192.0.2.72"), {"sure": "on"}
    prefix = found(ana)
    club, path = site.shared.clubs.get(int(prefix[-9:])), f"{prefix}/club/delete"
    member.get(f"{prefix}/", params={"key": site.shared.keys.of_links(club.salts)["member"]})
    code = play(ana, member, prefix)
    assert path in ana.get(f"{prefix}/club").text
    assert "/club/delete" not in site.owner.get("/club").text
    assert site.owner.post("/club/delete", data=sure).status_code == 403
    assert member.post(path, data=sure).status_code == 403
    assert ana.post(path).status_code == 422
    assert "has been deleted" in ana.post(path, data=sure, follow_redirects=True).text
    assert [member.get(each).status_code for each in (f"{prefix}/results", f"/t/{code}")] == [401, 404]
    assert not rows_of(site, prefix)


def test_a_visitor_gets_links_and_no_commands_though_the_site_has_no_address(tmp_path):
    with public_site(tmp_path, url=None) as site:
        ana = site.visitor()
        prefix, code = found(ana), ana.post("/api/rooms", json={"name": "Ana"}).json()["code"]
        assert ana.get(f"/api/rooms/{code}/invite").json()["link"] == f"http://127.0.0.1/t/{code}"
        evening = ana.post(f"{prefix}/results/evenings", data={"name": "Friday"}).headers["location"]
        with_links = [f"{prefix}/club", "/me/link", evening, f"{evening}/screen"]
        for path in [*with_links, f"/t/{code}", "/review", f"{prefix}/results/import", "/clubs/2/"]:
            page = ana.get(path).raise_for_status().text
            assert "<code>mantis" not in page, path
            assert path not in with_links or 'class="qr"' in page
        assert "mantis backup" in site.owner.get("/results/import").text


def test_a_mistyped_code_stays_in_the_box(site):
    ana, page = site.visitor("192.0.2.73"), {"Accept": "text/html"}
    assert 'value="bcdf &#34;ghj"' in ana.get("/join", params={"code": 'bcdf "ghj'}, headers=page).text
    assert 'value="BCDFGHJ"' in ana.get("/t/BCDFGHJ", headers=page).text


def test_a_long_name_is_refused_whole_and_never_cut(site):
    ana, name = site.visitor("192.0.2.74"), "The Tuesday Afternoon Card Club of Hill School"
    prefix = found(ana)
    evening = ana.post(f"{prefix}/results/evenings", data={"name": "Friday"}).headers["location"]
    phone = re.search(r"/clubs/\d+/e/\w+", ana.get(evening).text)[0]
    ana.get(phone)
    forms = ["/clubs", "/me/add", f"{prefix}/club", f"{prefix}/results/evenings", f"{prefix}/results/seasons"]
    for path in [*forms, f"{evening}/plan", f"{phone}/join"]:
        page = ana.post(path, data={"name": name, "since": "2026-06-01", "until": "2026-08-31"}).text
        assert "longer than 40 characters" in page, path
        assert "maxlength" not in re.search(f'<input[^>]*value="{name}".*?>', page)[0], path


def test_a_full_site_says_so_to_a_founder(site, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CLUBS", most := site.shared.clubs.count_of_visitors() + 2)
    visitor = site.visitor()
    answers = [visitor.post("/clubs", data={"name": name}) for name in ("Chess", "Go", "Bridge")]
    assert [answer.status_code for answer in answers] == [303, 303, 429]
    assert f"already holds {most} clubs" in answers[-1].text


def test_a_founders_play_goes_to_their_club(site):
    founder = site.visitor("192.0.2.201")
    assert founder.get("/").status_code == 200
    prefix = found(founder)
    assert founder.get("/").headers["location"] == f"{prefix}/"
    assert 'href="/?outside"' in founder.get("/clubs").text
    founder.post("/me/add", data={"name": "Ana"})
    assert f'data-club="{prefix}"' in founder.get("/me").text
    assert founder.get("/?outside").status_code == 200
