"""Games from a pocket, as the server takes them."""

import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest

from mantis import Game
from mantis.people import visitors
from mantis.web.server import limits
from tests.games import played
from tests.people.conftest import house, migrated  # noqa: F401
from tests.server import auth, eventually

# ruff: noqa: F811
TODAY = datetime.date.today()


def record_of(seed=1, names=("Ana", "Zebedee", "Bubbles"), **deal):
    return played(Game.new(list(names), seed=seed, **deal)).to_record() | {"bots": [None, None, "random"]}


WON = next(record for record in map(record_of, range(50)) if 0 in Game.from_record(record).winners)


def carry(browser, record=WON, prefix="", **body):
    body = {"seat": 0, "record": record, "played_on": str(TODAY), **body}
    return browser.post(
        f"{prefix}/api/me/games", json=body | {"person": body.get("person") or browser.person}
    )


def people_on(browser):
    return browser.get("/api/me").json()["people"]


def test_a_game_reaches_progress_the_ladder_and_a_review_but_no_results(house):
    ana = house.member().called("Ana").claims("Ana")
    assert carry(ana).json() == {"new": True}
    [kept] = house.games(ana)
    assert eventually(lambda: ana.get("/me/data").json()["decisions"])
    assert {"won", "random"} <= set(people_on(ana)[0]["stickers"])
    page = ana.get("/me").text
    assert page.count(f"/me/games/{kept.id}/review") == 1
    assert "Next to beat: " in page and "Pebble" in page.partition("Next to beat: ")[2][:80]
    review = ana.get(f"/api/me/games/{kept.id}/review").json()
    assert (review["names"], review["record"]["moves"]) == (["You", "Player 2", "Bubbles"], WON["moves"])
    assert house.member().called("Ben").get(f"/api/me/games/{kept.id}/review").status_code == 403
    assert house.ledger.matches() == []


def test_it_is_taken_once_however_it_is_sent(house):
    ana = house.member().called("Ana")
    person = ana.person
    with ThreadPoolExecutor(4) as tabs:
        answers = list(tabs.map(lambda _: carry(ana, person=person).json()["new"], range(4)))
    assert sorted(answers) == [False, False, False, True]
    assert carry(ana, WON | {"players": ["Anna", "Zed", "Bubbles"]}).json() == {"new": False}
    assert carry(ana, seat=1).json() == {"new": False}
    assert len(house.games(ana)) == 1
    assert carry(ana.called("Ben")).json() == {"new": False}, "the tablet changed hands after a lost answer"
    assert carry(ana, seat=1).json() == {"new": True}
    assert [each.seat for each in house.games(ana)] == [1]


def test_hints_head_starts_and_the_day_are_kept(house):
    ana, day = house.member().called("Ana"), TODAY - datetime.timedelta(9)
    record = record_of(head_starts=[3, 0, 0], rules="direct")
    carry(ana, record, asked_coach=[-1, 0, 1, 3, 999], played_on=str(day)).raise_for_status()
    for seed, wrong_clock in enumerate(["1970-01-01", "9999-12-31"], start=2):
        carry(ana, record_of(seed), played_on=wrong_clock).raise_for_status()
    first, *others = house.games(ana)
    assert (first.asked_coach, first.played_on, first.record["head_starts"]) == ([0, 3], day, [3, 0, 0])
    assert [each.played_on for each in others] == [TODAY, TODAY]


def test_a_game_that_the_timer_played_earns_nothing(house):
    ana = house.member().called("Ana")
    carry(ana, WON | {"by": ["timer"] * len(WON["moves"])}).raise_for_status()
    assert set(house.games(ana)[0].moved_by) == {"timer", "bot"}
    assert people_on(ana)[0]["stickers"] == []


def test_what_the_rules_refuse_is_not_kept(house):
    ana = house.member().called("Ana")
    for change, why in [
        ({"moves": WON["moves"][:-1]}, "not over"),
        ({"moves": [*WON["moves"], 0]}, 'of "moves"'),
        ({"moves": [7]}, 'of "moves"'),
        ({"deck": WON["deck"][:1] * len(WON["deck"])}, "twice"),
        ({"version": 99}, "newer"),
        ({"bots": None}, '"bots"'),
        ({"bots": [None, None, "os:system"]}, "os:system"),
        ({"bots": [None, None, {}]}, "bot"),
        ({"bots": ["expert", None, None]}, "no person"),
    ]:
        answer = carry(ana, WON | change)
        assert (answer.status_code, why in answer.json()["detail"]) == (422, True), answer.text
    assert carry(ana, seat=5).status_code == 422
    assert carry(ana, played_on="yesterday").status_code == 422
    assert carry(ana, WON | {"padding": "x" * 16_000}).status_code == 413
    assert house.games(ana) == []


def test_only_a_device_that_holds_the_person_can_bring_their_games(house):
    person = house.member().called("Ana").person
    assert carry(house.owner().called("Ben"), person=person).status_code == 403
    script = house.visitor()
    script.headers.update(auth(house.services.keys.owner))
    assert carry(script, person=person).status_code == 403
    assert script.post("/api/me", json={}).json() == {"people": []}


def test_there_are_limits_on_any_server(house, monkeypatch):
    monkeypatch.setattr(limits, "GAMES", limits.GAMES._replace(visitor=3))
    monkeypatch.setattr(visitors, "GAMES_KEPT", 2)
    ana = house.member().called("Ana")
    statuses = [carry(ana, record_of(seed)).status_code for seed in (1, 1, 2, 3, 4, 3)]
    assert statuses == [200, 200, 200, 200, 429, 200]
    assert [each.record["deck"] for each in house.games(ana)] == [record_of(n)["deck"] for n in (2, 3)]


def test_an_app_with_its_own_storage_becomes_the_same_person_by_their_link(house):
    ana, app = house.member().called("Ana").claims("Ana"), house.visitor()
    assert people_on(app) == []
    [made_up] = app.post("/api/me", json={}).json()["people"]
    assert app.post("/api/me", json={}).json()["people"] == [made_up]
    carry(app).raise_for_status()
    carry(app, record_of(77)).raise_for_status()
    assert app.post("/api/me", json={"link": "http://127.0.0.1/me/welcome#wrong"}).status_code == 403
    [now] = app.post("/api/me", json={"link": f" http://127.0.0.1/me/welcome#{ana.link()}\n"}).json()[
        "people"
    ]
    assert (now["id"], now["names"]) == (ana.person, ["Ana"])
    assert len(house.games(ana)) == 2


def test_an_app_that_opens_no_page_keeps_its_cookie_fresh(house):
    assert "Max-Age" in house.member().called("Ana").get("/api/me").headers["set-cookie"]


def test_no_name_is_stored_and_forgetting_takes_the_game(house):
    ana = house.member().called("Ana")
    person = ana.person
    carry(ana).raise_for_status()
    assert "Zebedee" not in str(ana.get("/me/data").json())
    ana.forgets()
    assert carry(ana, person=person).status_code == 403
    assert people_on(ana) == []
    assert carry(house.member().called("Cy")).json() == {"new": True}, "nothing was left of it"


@pytest.mark.parametrize("second_club", [False, True])
def test_it_ties_nobody_to_another_club(house, second_club):
    """Or an organiser's yes would part them in two, and an organiser's forgetting leave half."""
    club = house.services.clubs.add("Chess") if second_club else house.services.clubs.get(1)
    ana, phone = (house.in_club(house.visitor(), club) for _ in range(2))
    organiser = house.in_club(house.visitor(), club, "organiser") if second_club else house.owner()
    carry(ana.called("Ana").claims("Ana", club.prefix), prefix=club.prefix).raise_for_status()
    phone.claims("Ana", club.prefix)
    organiser.answers(club.prefix, yes="true")
    assert phone.person == ana.person
    carry(phone, record_of(77), prefix=club.prefix).raise_for_status()
    assert len(house.games(ana)) == 2
    assert house.services.clubs.ledger(club).matches() == []
    organiser.post(f"{club.prefix}/results/players/1/forget", data={"sure": "true"}).raise_for_status()
    assert people_on(ana) == []
