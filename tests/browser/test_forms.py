import pytest
from playwright.sync_api import expect

from mantis.results import Ledger
from tests.browser.harness import PHONE
from tests.browser.test_results import check_layout, enter, press
from tests.results.helpers import result, story
from tests.server import KEY


@pytest.fixture
def phone(server, device):
    page = device(PHONE, expected=r"status of 409|ERR_")
    page.goto(f"{server.url}/?key={KEY}")
    return page


def test_what_is_typed_outlives_a_reload_and_an_answer_that_was_lost(server, phone):
    def lose_the_answer(route):
        route.fetch(max_redirects=0)
        route.abort()

    phone.goto(address := f"{server.url}/results/seasons")
    name = phone.locator('form[action^="/results/seasons#"] [name=name]')
    name.fill("Spring")
    phone.get_by_label("Last day").fill("2190-01-01")
    phone.reload()
    expect(name).to_have_value("Spring")
    phone.route("**/results/seasons", lose_the_answer, times=1)
    with phone.expect_event("framenavigated"):
        press(phone, "Add the season")
    # Chromium cannot go back while its error page is still arriving.
    phone.wait_for_load_state()
    phone.go_back()
    expect(name).to_have_value("Spring")
    press(phone, "Add the season")
    expect(name).to_have_value("")
    expect(phone.get_by_role("alert")).to_have_count(0)
    expect(phone.get_by_role("heading", name="Spring")).to_have_count(1)
    name.fill("Summer")
    phone.goto(f"{server.url}/results")
    phone.goto(address)
    expect(name).to_have_value("")


def test_a_stale_correction_is_saved_only_when_sent_again(server, phone):
    with Ledger(server.folder) as ledger:
        ledger.add(result("Ana=15 Ben=7"))
        phone.goto(f"{server.url}/results/matches/1/edit")
        enter(phone, Ben=9)
        ledger.edit(1, result("Ana=15 Ben=8"))
        phone.reload()
        press(phone, "Save changes")
        expect(phone.get_by_role("alert")).to_contain_text("now has: Ben 8")
        check_layout(phone)
        assert story(ledger) == ["2026-01-01 Ana 15, Ben 8"]
        press(phone, "Save changes")
        expect(phone.get_by_text("Corrected match 1")).to_be_visible()
        assert story(ledger) == ["2026-01-01 Ana 15, Ben 9"]
