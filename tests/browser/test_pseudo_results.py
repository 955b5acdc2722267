import datetime

import pytest
from playwright.sync_api import expect

from mantis.results import Ledger
from mantis.results.periods import Period
from mantis.results.seasons import Seasons
from tests.browser.pseudo import check_pseudo, pseudo_phone
from tests.results.helpers import day, finished_game, result, sample

pytestmark = pytest.mark.slow
NAMES = ["Ana", "Anna", "Ben", "Cy", "Dee", "Zoë", "Christopher", "Gran", "Lenz"]


@pytest.fixture
def phone(server, device):
    page = pseudo_phone(device, expected=r"status of 4\d\d")
    page.goto(server.owner_link)
    return page


@pytest.fixture
def ledger(server):
    with Ledger(server.folder) as opened:
        yield opened


def test_standings_matches_players_and_seasons(server, ledger, phone):
    def check(name, address):
        phone.goto(f"{server.url}/results{address}")
        phone.evaluate("document.querySelectorAll('main details').forEach((each) => each.open = true)")
        check_pseudo(phone, f"results-{name}", NAMES)

    check("empty", "")
    check("no-matches", "/matches")
    ledger.add_game(finished_game(), source_id="1", played_on=day(1), bots=[2])
    check("practice", "")
    ledger.add(result("Ana=8 Ben=8 Cy=3", guests="2"))
    for number in range(12):
        ledger.add(result(f"Ana=10 Ben={number % 5 + 2} Christopher=4", on=number + 30))
    ledger.add(result("Dee=15 Ana=2"))
    ledger.delete(3)
    Seasons(ledger, datetime.date.max).add("Lenz", Period(day(1), day(2)))
    pages = {
        "standings": "",
        "span": "?period=2026-02-01..2026-02-03",
        "nothing": "?period=2020",
        "season": "?period=Lenz",
        "seasons": "/seasons",
        "matches": "/matches?player=1",
        "with-bots": "/matches/1",
        "shared": "/matches/2?recorded",
        "deleted": "/matches/3",
        "player": "/players/1",
        "merge": f"/players/{ledger.player('Dee').id}/merge?into={ledger.player('Cy').id}",
        "no-merge": "/players/1/merge?into=2",
        "missing": "/matches/99",
    }
    for name, address in pages.items():
        check(name, address)


def test_the_record_form(server, ledger, phone):
    def save(*counts):
        for row, count in enumerate(counts):
            phone.fill(f"[name=count{row}]", count)
        with phone.expect_response(lambda response: response.url.endswith("/results/new")):
            phone.click(".save")

    def check(name, shown):
        expect(phone.locator(shown).first).to_be_visible()
        check_pseudo(phone, f"record-{name}", NAMES)

    ledger.add(result("Ana=10 Ben=7 Cy=3", guests="2"))
    phone.goto(f"{server.url}/results/new")
    check("blank", "#question")
    phone.fill("[name=name0]", "Anna")
    save("10", "5", "2", "")
    check("double-checks", "[value^='blank:']")
    phone.click("[data-mend][value=Ana]")
    save("10", "5", "70", "2")
    check("refused", "#error:has-text('70')")
    save("3", "5", "70", "2")
    check("count", "[data-recount]")
    save("8", "8", "3", "2")
    check("tie", "#share")
    save("10", "8", "3", "2")
    check("saved", "#entered")
    phone.go_back()
    save("10", "9", "3", "2")
    check("again", "[data-corrects]")


def test_importing(server, ledger, phone):
    def choose(name, text, shown):
        phone.set_input_files("[name=file]", {"name": "1", "mimeType": "text/plain", "buffer": text.encode()})
        expect(phone.locator(shown).first).to_be_visible()
        check_pseudo(phone, f"import-{name}", words=[*NAMES, "xx"])

    ledger.add(result("Ana=15 Ben=2"))
    phone.goto(f"{server.url}/results/import")
    rows = ["Date,Ana,Ben,Cy,", "2026-01-01,15,3,", "2026-02-01,8,3,2,,xx", "2026-02-02,10,xx,2", ",10,2,2"]
    rows += [f"2026-03-{number:02},10,3,2" for number in range(1, 14)]
    choose("preview", "\n".join(rows), "#near-matches")
    phone.click(".go button")
    expect(phone.locator(".go")).to_have_count(0)
    check_pseudo(phone, "import-done", words=[*NAMES, "xx"])
    choose("question", "Date,Ana,Ben,Cy\n2026-01-01,2,1,3", ".answers")
    choose("json", '{"1": ', "p#outcome")
    choose("bgg", sample("bgg-plays.xml"), "h2#outcome")
    choose("xml", "<plays><", "p#outcome")
