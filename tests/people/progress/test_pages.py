import re

import pytest
from fastapi.testclient import TestClient

from mantis.people.progress import store
from mantis.web.app import create_app
from mantis.web.server.site import Site
from tests.results.helpers import result
from tests.server import auth, eventually, key_of


def browser_of(running, name):
    browser = TestClient(running.app, "http://127.0.0.1")
    browser.portal = running.portal
    browser.get(f"/?key={running.app.state.services.keys.owner}")
    browser.post("/me/add", data={"name": name}).raise_for_status()
    return browser


def play(browser, advice=False):
    """A short game of nothing but steals, against Snap."""
    body = {"seats": [{"unnamed": True}, {"bot": "greedy"}], "start": True, "pace": 0, "goal": 5}
    opened = browser.post("/api/tables", json={**body, "coach": advice}).raise_for_status().json()
    path, seat = f"/api/rooms/{opened['code']}", auth(opened["seats"][0]["token"])

    def my_turn():
        game = browser.get(path).json()["game"]
        return game["to_move"] != 1 and game

    while not (game := eventually(my_turn))["over"]:
        if advice:
            browser.get(f"{path}/advice", headers=seat).raise_for_status()
        browser.post(f"{path}/moves", json={"turn": game["turn"], "target": 1}, headers=seat)


def analysed(running, count):
    def done():
        with running.app.state.services.database.reading() as db:
            return len(db.execute(store.analyses.select()).all()) == count

    eventually(done)


def words(page):
    return " ".join(re.sub(r"<[^>]*>", " ", page.raise_for_status().text).split())


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with TestClient(create_app(tmp_path_factory.mktemp("data"), Site(80))) as running:
        yield running


@pytest.fixture(scope="module")
def ana(running):
    """Five games of her own, and one with advice at every move."""
    ana = browser_of(running, "Ana")
    for number in range(6):
        play(ana, advice=not number)
    analysed(running, 6)
    return ana


def test_a_newcomer_is_told_that_it_is_too_soon(running):
    page = words(browser_of(running, "Cy").get("/me"))
    assert "too soon to say" in page
    assert "Play Bubbles" in page
    assert "Won a game (not yet)" in page
    assert "Accuracy" not in page


@pytest.mark.long
def test_games_against_bots_fill_a_persons_page(ana):
    page = ana.get("/me")
    assert re.search(
        r"You play (most )?like \w+ .* Accuracy( \d+ give or take [1-4]?\d |: too few moves)", words(page)
    )
    assert "last 5 games" in words(page)
    assert sum(map(int, re.search(r"Snap (?:beaten )?(\d) (\d) (\d) Tally", words(page)).groups())) == 5
    assert "/puzzles?kind=" in page.text
    assert ana.get("/me/data").json()["decisions"]


def test_the_review_page_lists_finished_games_and_names_a_command_only_to_the_owner(running, ana):
    page = ana.get("/review").text
    listed = re.findall(r'href="(/t/\w+/review)"', page)
    assert len(listed) == 6
    assert ana.get(f"/api/rooms/{listed[0].split('/')[2]}/review").json()["review"]["over"]
    assert "mantis play" in page
    member = TestClient(running.app, "http://127.0.0.1")
    member.portal = running.portal
    member.get(f"/?key={key_of(running.app.state.services.clubs.folder)}")
    page = member.get("/review").raise_for_status().text
    assert "mantis play" not in page
    assert listed[0] not in page


def test_the_clubs_page_shows_them_whether_or_not_the_name_is_claimed(running, ana):
    ben = browser_of(running, "Ben")
    for _ in range(2):
        assert "Practise this" in words(ana.get("/results/players/1"))
        theirs = words(ben.get("/results/players/1"))
        assert re.search(r"Plays (most )?like", theirs)
        assert "Practise this" not in theirs
        ana.post("/results/claims", data={"name": "Ana"}).raise_for_status()


def test_another_clubs_page_shows_none_of_them(running, ana):
    club = running.app.state.services.clubs.add("Chess night")
    page = ana.post(f"{club.prefix}/results/claims", data={"name": "Ana"})
    assert page.status_code == 200
    assert "Accuracy" not in words(ana.get(f"{club.prefix}/results/players/1"))


def test_real_cards_count_at_the_top_of_a_persons_page(running):
    club, dee = running.app.state.services.clubs.add("With cards"), browser_of(running, "Dee")
    ledger = running.app.state.services.clubs.ledger(club)
    for day in range(1, 13):
        ledger.add(result("Dee=15 Eli=2" if day > 5 else "Dee=2 Eli=15", on=day))
    dee.post(f"{club.prefix}/results/claims", data={"name": "Dee"}).raise_for_status()
    page = words(dee.get("/me"))
    assert "1st of 2 Won 7 of 12 matches With cards" in page
    assert "Getting better! Going by your places" in page
