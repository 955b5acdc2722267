import re

import pytest

from mantis.results import Ledger
from tests.results.helpers import day, finished_game, result, story
from tests.server import KEY, Server, auth, key_of

OWNER = auth(KEY)
FOR_THE_OWNER = [
    *("GET matches/1/edit", "POST matches/1/edit", "POST matches/1/delete", "POST matches/1/restore"),
    *(
        "POST players/1/rename",
        "POST players/1/merge",
        "GET players/1/merge?into=2",
        "GET import",
        "POST import",
        "GET export.csv",
    ),
]
FOR_THE_HOUSEHOLD = ["GET ", "GET new", "POST places", "GET matches", "GET matches/1", "GET players/1"]

pytestmark = pytest.mark.server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages") / "data") as server, Ledger(server.folder) as ledger:
        ledger.add(result("<i>Al</i>=10 Bo=2 Cy=2"))
        yield server.http, ledger


def form(words, **fields):
    for seat, word in enumerate(words.split()):
        fields[f"name{seat}"], _, fields[f"count{seat}"] = word.partition("=")
    return {"date": "2026-01-02", **fields}


def test_who_may_see_and_do_what(site, monkeypatch):
    http, ledger = site
    monkeypatch.setenv("MANTIS_KEY", KEY)
    household = auth(key_of(ledger.folder))
    for route in FOR_THE_OWNER + FOR_THE_HOUSEHOLD:
        method, _, path = route.partition(" ")
        url = f"/results/{path}".rstrip("/")
        assert http.request(method, url).status_code == 401, route
        answer = http.request(method, url, headers=household)
        assert answer.status_code == (403 if route in FOR_THE_OWNER else 200), route
        assert "<i>" not in answer.text
    assert http.post("/results/new", data=form("Bo=10 Cy=2")).status_code == 401
    assert http.post("/results/new", data=form("Bo=10 Cy=2"), headers=household).status_code == 303


def test_a_form_sent_twice_makes_one_match(site):
    http, _ = site
    first, second = (
        http.post("/results/new", data=form("Bo=15 Cy=2", token="t"), headers=OWNER) for _ in "12"
    )
    assert first.headers["location"] == second.headers["location"]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("Bo=10 Cy=12 Newt=3", "each reached"),
        ("Bo=8 Cy=8 Newt=3", "tie for first"),
        ("Newt=3 =10", "no name"),
    ],
)
def test_a_refusal_keeps_what_was_typed(site, words, reason):
    http, ledger = site
    before = story(ledger)
    page = http.post("/results/new", data=form(words), headers=OWNER)
    assert (page.status_code, story(ledger)) == (422, before)
    assert all(text in page.text for text in (reason, 'value="Newt"', 'value="3"', 'value="2026-01-02"'))


def test_renaming_and_merging(site):
    http, ledger = site
    ledger.add(result("Eve=10 Bo=2"))
    ledger.add(result("Evie=10 Bo=2"))
    eve, evie = ledger.player("Eve").id, ledger.player("Evie").id
    refused = http.post(f"/results/players/{eve}/rename", data={"name": "evie"}, headers=OWNER)
    assert "merge them" in refused.text
    question = http.get(f"/results/players/{evie}/merge", params={"into": eve}, headers=OWNER)
    assert "can’t be undone" in question.text
    assert ledger.player("Evie").id == evie

    def sent(path, **fields):
        page = http.post(f"/results/players/{path}", data=fields, headers=OWNER, follow_redirects=True)
        return re.sub("<.*?>", "", page.text)

    assert "Evie’s matches are now Eve’s." in sent(f"{evie}/merge", into=eve)
    assert "Eve is now called Eva." in sent(f"{eve}/rename", name="Eva")
    sent(f"{evie}/rename", name="Stale")
    for accept in ("text/html", "*/*"):
        old_address = http.get(f"/results/players/{evie}", headers=OWNER | {"Accept": accept})
        assert (old_address.status_code, old_address.headers["location"]) == (303, f"/results/players/{eve}")
    assert [(row.name, row.wins) for row in ledger.standings() if "Ev" in row.name] == [("Eva", 2)]


def test_a_period_follows_the_readers_day_and_a_column_sorts(site):
    http, ledger = site
    ledger.add(result("Yan=10 Xia=2", on=-400))

    def names(**query):
        page = http.get("/results", params=query, headers=OWNER).text
        assert '<option value="2024-11"' in page
        return re.findall(r'<th scope="row">.*?<bdi translate="no">(.*?)<', page)

    assert names(period="today", today=day(-400)) == names(period="2024-11") == ["Yan", "Xia"]
    assert names(period="today", today=day(-399)) == []
    assert names(period="month", today=day(-399), sort="name") == ["Xia", "Yan"]


def test_a_practice_game_links_to_its_review_and_stays_unrated_when_edited(site):
    http, ledger = site
    match_id = ledger.add_game(finished_game(), source_id="t", played_on=day(900), unrated="coach")
    http.post(f"/results/matches/{match_id}/edit", data=form("Ana=10 Ben=2"), headers=OWNER)
    page = http.get(f"/results/matches/{match_id}", headers=OWNER).text
    assert f'href="/review/match/{match_id}"' in page
    assert story(ledger, "unrated") == ["2026-01-02 Ana 10, Ben 2"]


@pytest.mark.parametrize("path", ["matches/999", f"players/{10**30}", "matches?player=0", "new?after=999"])
def test_what_is_not_there(site, path):
    assert site[0].get(f"/results/{path}", headers=OWNER).status_code == 404
