"""Clubs through their pages."""

import datetime
import html
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from mantis.access.secrecy import digest
from mantis.web.app import create_app
from mantis.web.server.site import Site
from tests import homes
from tests.access.two_clubs import TwoClubs
from tests.results.helpers import day, finished_game, result
from tests.server import auth

MATCH = {"name0": "Eve", "count0": "15", "name1": "Flo", "count1": "2"}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with TwoClubs(tmp_path_factory.mktemp("clubs")) as site:
        yield site


@pytest.fixture
def site(running):
    put_back = running.checkpoint()
    yield running
    put_back()


def as_(site, role, side=None):
    side = side or site.second
    return site.device((side, side.keys[role]))


def words(page):
    return " ".join(html.unescape(re.sub(r"(?s)<script.*?</script>|<[^>]*>", " ", page.text)).split())


def test_a_read_only_link_looks_but_neither_records_nor_opens_tables(site):
    reader = as_(site, "reader")
    assert site.ask("GET", "/clubs/2/", reader).headers["location"] == "/clubs/2/results"
    page = site.ask("GET", "/clubs/2/results", reader)
    assert "AnaWombat" in page.text
    assert "/results/new" not in page.text
    retry = {"record": finished_game().to_record(), "turn": 0, "seat": 0}
    for path, how in {
        "/results/new": {"data": MATCH},
        "/api/tables": {"json": {}},
        "/api/rooms": {"json": {"name": "Eve"}},
        "/api/retries": {"json": retry},
    }.items():
        refused = site.ask("POST", f"/clubs/2{path}", reader, **how)
        assert (refused.status_code, "read-only link" in refused.text) == (403, True)
        assert (
            site.ask("POST", f"/clubs/2{path}", as_(site, "organiser", site.first), **how).status_code == 401
        )


def test_a_table_is_filed_listed_and_ranked_in_its_own_club_alone(site):
    code, outsider = site.second.code, as_(site, "organiser", site.first)
    assert [len(side.ledger.matches()) for side in site.sides] == [3, 3]
    assert site.second.ledger.matches()[0].result.played_on == site.second.club.today()
    assert "Results go to ClubWombat" in words(site.ask("GET", f"/t/{code}", {}))
    assert code in site.ask("GET", "/clubs/2/review", as_(site, "member")).text
    for asker, ranked in ((as_(site, "reader"), True), (outsider, False)):
        moved = site.ask("GET", f"/api/rooms/{code}/outcome", asker).json()["players"]
        assert [each["rank"] is not None for each in moved] == [ranked] * 2
    for asker in (outsider, as_(site, "reader")):
        assert site.ask("POST", f"/api/rooms/{code}/seats/0/resume", asker).status_code in (401, 403)
        assert site.ask("DELETE", f"/api/rooms/{code}", asker).status_code == 401


def test_a_clubs_pages_lead_only_to_its_own(site):
    organiser, seen, waiting = as_(site, "organiser"), set(), ["/clubs/2/"]
    while waiting:
        page = site.ask("GET", path := waiting.pop(), organiser)
        assert page.status_code == 200, path
        for how, link in re.findall(r'(href|action|data-preview)="(/[^"#?]*)(?!" hidden)["#?]', page.text):
            assert link.startswith(
                ("/clubs/2/", "/static/", "/t/", "/api/rooms/", "/join", "/position", "/pocket/")
            ), (
                path,
                link,
            )
            if how == "href" and link.startswith("/clubs/2/") and link not in seen and "export" not in link:
                seen.add(link)
                waiting.append(link)
    assert {"/clubs/2/club", "/clubs/2/results/players/1", "/clubs/2/results/seasons"} < seen


def test_a_device_keeps_its_best_link_in_each_club(site):
    first, second = site.sides
    assert site.ask("GET", "/", as_(site, "member")).headers["location"] == "/clubs/2/"
    links = (second, second.keys["organiser"]), (second, second.keys["reader"]), (first, first.keys["member"])
    device = site.device(*links)
    assert [site.ask("GET", f"{side.prefix}/club", device).status_code for side in site.sides] == [403, 200]
    assert "Results go to ClubQuokka Switch" in words(site.ask("GET", "/", device))
    assert "ClubQuokka ClubWombat" in words(site.ask("GET", "/clubs", device))


def test_a_stranger_cannot_tell_which_clubs_there_are(site):
    there, missing = (site.ask("GET", f"/clubs/{number}/results", {}) for number in (2, 99))
    assert (there.status_code, there.text) == (missing.status_code, missing.text)
    assert site.ask("GET", "/clubs/99/results", auth(site.shared.keys.owner)).status_code == 404


@pytest.mark.parametrize("link", ["organiser", "member", "reader"])
@pytest.mark.parametrize("number", [0, 1])
def test_replacing_a_link_locks_out_its_other_devices_and_no_more(site, number, link):
    side = site.sides[number]
    devices = {role: as_(site, role, side) for role in side.keys}
    mine = as_(site, "organiser", side)
    site.ask("POST", f"{side.prefix}/club/links/{link}", mine)
    for role, device in devices.items():
        assert site.ask("GET", f"{side.prefix}/results", device).status_code == (401 if role == link else 200)
    keys = set(re.findall(r"\?key=(\w+)", site.ask("GET", f"{side.prefix}/club", mine).text))
    assert (len(keys), set(side.keys.values()) - keys) == (3, {side.keys[link]})


def test_only_the_owner_founds_a_club_and_a_refusal_keeps_what_was_typed(site):
    owner, typed = auth(site.shared.keys.owner), {"name": "clubwombat", "zone": "Asia/Tokyo"}
    assert site.ask("POST", "/clubs", as_(site, "organiser", site.first), data=typed).status_code == 403
    refused = site.ask("POST", "/clubs", owner, data=typed)
    assert "already a club" in refused.text
    assert 'value="Asia/Tokyo" selected' in refused.text
    founded = site.ask("POST", "/clubs", owner, data=typed | {"name": "<b>Tokyo</b>"})
    assert "&lt;b&gt;Tokyo" in site.ask("GET", founded.headers["location"], owner).text


def test_a_phone_in_another_zone_finds_its_own_match_and_the_clubs_game_today(site):
    member, today = as_(site, "member"), site.second.club.today()
    site.ask("POST", "/clubs/2/results/new", member, data=MATCH | {"name0": "Undated"})
    assert site.second.ledger.matches()[0].result.played_on == today
    phones_day = str(today - datetime.timedelta(days=1))
    site.ask("POST", "/clubs/2/results/new", member, data=MATCH | {"today": phones_day})
    page = site.ask("GET", "/clubs/2/results", member, params={"period": "today", "today": phones_day})
    table = page.text.partition("</table>")[0]
    assert ("Eve" in table, "Seat0Wombat" in table, "AnaWombat" in table) == (True, True, False)


def test_a_seasons_page_says_when_its_table_has_left_its_champion_behind(site):
    organiser, ledger = as_(site, "organiser"), site.second.ledger

    def page():
        return words(site.ask("GET", "/clubs/2/results?period=winterwombat", organiser))

    champion = re.search(r"Joint champions: \w+ and \w+", page())[0]
    assert "has changed" not in page()
    for _ in range(4):
        ledger.add(result("Late=15 CyWombat=0", 3))
    assert champion in page()
    assert "has changed" in page()
    site.ask("POST", "/clubs/2/results/seasons/1/crown", organiser)
    assert "Champion: Late" in page()
    assert "has changed" not in page()


def test_a_champion_who_is_forgotten_leaves_no_name_and_no_heir(site):
    def page():
        return words(site.ask("GET", "/clubs/2/results/seasons", as_(site, "reader")))

    site.second.ledger.delete(2)
    site.second.ledger.edit(1, result("AnaWombat=15 BenWombat=0"))
    site.ask("POST", "/clubs/2/results/seasons/1/crown", as_(site, "organiser"))
    assert "Champion: AnaWombat" in page()
    site.ask(
        "POST", "/me/forget", site.second.persons_device, data={"person": site.second.person, "sure": "1"}
    )
    site.ask("POST", "/clubs/2/results/players/1/leaving", as_(site, "organiser"), data={"forget": "1"})
    assert "Champion: a former player" in page()


def test_standings_say_where_practice_games_are(tmp_path):
    app = create_app(tmp_path, Site(80))
    shared = app.state.services
    with TestClient(app, base_url="http://127.0.0.1", headers=auth(shared.keys.owner)) as owner:
        assert "No matches yet" in owner.get("/results").text
        ledger = shared.clubs.ledger(shared.clubs.named(None))
        ledger.add_game(finished_game(), source_id="one", played_on=day(1), bots=[1])
        page = owner.get("/results").text
    assert "No matches yet" not in page
    assert "don't count in the standings" in page
    assert 'href="/results/matches?shelf=unrated"' in page


def test_a_folder_of_release_1_0_0_is_the_first_club_with_the_same_keys_and_addresses(tmp_path, monkeypatch):
    monkeypatch.delenv("MANTIS_KEY", raising=False)
    released = Path(__file__).parents[1] / "storage" / "released" / "1.0.0"
    with closing(sqlite3.connect(tmp_path / "results.sqlite3")) as database:
        database.executescript((released / "results.sql").read_text(encoding="utf-8"))
    (tmp_path / "owner.key").write_text("an-owners-key\n")
    (tmp_path / "household.salt").write_text("a-salt\n")
    homes.load(tmp_path)
    # As that release derived them.
    household, cookie = "4cc729c15303915e2150faa496df5d1d", f"mantis-{digest(str(tmp_path))[:8]}"
    pages = ["/", "/new", "/results", "/results/new", "/results/matches/1", "/results/players/1"]
    with TestClient(create_app(tmp_path, Site(80)), base_url="http://127.0.0.1") as http:

        def get(path, key):
            http.cookies.clear()
            return http.get(path, headers={"Cookie": f"{cookie}={digest(key)}"}, follow_redirects=False)

        for path in (*pages, "/household", "/results/import", "/results/seasons"):
            assert "club" not in words(get(path, "an-owners-key")).lower(), path
        before = get("/results/matches", household).text.partition("<main>")[2]
        for path, name in (("/clubs", "School"), ("/club", "Family")):
            assert http.post(path, data={"name": name}, headers=auth("an-owners-key")).status_code == 200
            assert [get(page, household).status_code for page in pages] == [200] * len(pages)
            assert get("/results/matches", household).text.partition("<main>")[2] == before
            assert get("/results/import", household).status_code == 403
            assert get("/clubs/2/results", household).status_code == 401
            assert f"/?key={household}" in get("/household", "an-owners-key").text
        http.cookies.clear()
        assert "Play now" in http.get("/", params={"key": household}).text
