import datetime
import re

import pytest
from playwright.sync_api import expect

from mantis.results import Ledger
from tests.browser.harness import PHONE
from tests.browser.test_results import check_layout, enter, press
from tests.results.helpers import result, story
from tests.server import KEY


@pytest.fixture
def ledger(server):
    with Ledger(server.folder) as opened:
        opened.add(result("Jürgen=15 Cy=2", on=-401))
        opened.add(result("Ana=10 Ben=7 Di=3", on=-400, guests="Gran=2"))
        yield opened


@pytest.fixture
def phone(server, ledger, device, monkeypatch):
    """On the form, with only the household link, and a day ahead of most servers."""
    monkeypatch.setenv("MANTIS_KEY", KEY)
    page = device(
        PHONE, timezone_id="Pacific/Kiritimati", expected=r"status of 422|ERR_INTERNET_DISCONNECTED"
    )
    page.goto(f"{server.url}/?key={server.member_key}")
    page.goto(f"{server.url}/results/new")
    return page


def latest(ledger):
    return story(ledger)[-1].partition(" ")[2]


def test_guests_blanks_and_near_names_are_settled_on_the_form(ledger, phone):
    guest = phone.locator("[name=kind3]")
    expect(guest).to_be_checked()
    phone.get_by_label("Name of player 4").fill("cy")
    expect(guest).not_to_be_checked()
    press(phone, "+ Someone else")
    phone.get_by_label("Name of player 5").fill("Jurgen")
    press(phone, "+ Someone else")
    phone.get_by_label("Name of player 6").fill("Uncle Bob")
    expect(phone.get_by_text("Uncle Bob is a new player.")).to_be_visible()
    phone.get_by_role("checkbox", name="Guest, with no standing: Uncle Bob").check()
    enter(phone, cy=10, Ana=8, Jurgen=2, Uncle=5)
    press(phone, "Save match")
    expect(phone.get_by_role("alert")).to_contain_text("Not saved yet")
    check_layout(phone)
    phone.get_by_role("group", name="Did Di play?").get_by_role("button", name="No, remove").click()
    phone.get_by_role("group", name="Did Ben play?").get_by_label("Yes, count unknown").check()
    press(phone, "Yes, Jürgen")
    press(phone, "Save match")
    expect(phone.get_by_role("heading", name="Cy won")).to_be_visible()
    assert latest(ledger) == "Cy 10, Ana 8, Uncle Bob 5 (guest), Ben, Jürgen 2"
    there = datetime.datetime.now(datetime.timezone(datetime.timedelta(hours=14)))
    assert ledger.matches()[0].result.played_on == there.date()


def test_what_is_typed_outlives_back_a_dead_network_and_undo(ledger, phone):
    bens = phone.get_by_label("Score of Ben")
    press(phone, "Remove Di")
    phone.get_by_role("checkbox", name="Ana", exact=True).check()
    enter(phone, Ana=10, Ben=6, Gran=4)
    expect(phone.get_by_role("checkbox", name="Ana", exact=True)).to_be_checked()
    press(phone, "Standings")
    phone.go_back()
    expect(bens).to_have_value("6")
    expect(phone.locator("output.medal:visible")).to_have_text(["1", "2", "3"])

    phone.context.set_offline(True)
    press(phone, "Save match")
    expect(phone.get_by_role("alert")).to_contain_text("What you typed is kept")
    phone.context.set_offline(False)
    press(phone, "Save match")
    expect(phone.get_by_role("heading", name="Ana won")).to_be_visible()

    # Going back to mend a slip must not make a second match.
    phone.go_back()
    enter(phone, Ben=7)
    press(phone, "Save match")
    expect(phone.get_by_text("already been saved, as match 3")).to_be_visible()
    press(phone, "Yes, correct match 3")
    expect(phone.get_by_text("Corrected match 3")).to_be_visible()
    assert (len(story(ledger)), latest(ledger)) == (3, "Ana 10, Ben 7, Gran 4 (guest)")

    press(phone, "Record")
    enter(phone, Ana=70, Ben=2, Gran=0)
    press(phone, "Save match")
    phone.get_by_label("Yes, that is right").check()
    press(phone, "Save match")
    press(phone, "Undo")
    expect(bens).to_have_value("2")
    enter(phone, Ana=10)
    press(phone, "Save match")
    expect(phone.get_by_text("The match is recorded")).to_be_visible()
    expect(phone).to_have_title(re.compile("Match 5"))
    assert (len(story(ledger)), latest(ledger)) == (4, "Ana 10, Ben 2, Gran 0 (guest)")
    press(phone, "Record another")
    expect(bens).to_have_value("")
