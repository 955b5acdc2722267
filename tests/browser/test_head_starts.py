"""A head start is offered, taken with one tap, and counted."""

import pytest
from playwright.sync_api import expect

from mantis.results import Ledger
from tests.browser.harness import SMALL_PHONE, axe_violations, keep_screenshot
from tests.browser.playing import room_of
from tests.browser.test_results import enter, press
from tests.results.helpers import result, story
from tests.web.client import Room


@pytest.fixture
def ledger(server):
    with Ledger(server.folder) as opened:
        for number in range(1, 4):
            opened.add(result("Ana=15 Mia=4", on=number))
        yield opened


@pytest.fixture
def phone(server, ledger, device):
    page = device(SMALL_PHONE)
    page.goto(server.owner_link)
    return page


def look(page, name):
    keep_screenshot(f"head-start-{name}", page.screenshot)
    assert axe_violations(page) == []


def test_one_tap_takes_the_suggestion_at_set_up_in_the_lobby_and_after_a_game(server, phone):
    phone.evaluate(
        """localStorage.setItem("mantis.setup", '{"seats": [{"name": "Ana"}, {"name": "Mia"}]}')"""
    )
    phone.goto(f"{server.url}/new")
    offer, told = phone.locator(".even-up button:visible"), phone.locator(".even-up > span:visible")
    expect(offer).to_have_text("Even it up: Mia +4")
    look(phone, "setup")
    offer.click()
    expect(told).to_have_text("Head start: Mia +4.")
    phone.click("#deal")
    phone.wait_for_selector(".tank")
    code = room_of(phone, server)["code"]
    held = phone.evaluate("(code) => JSON.parse(localStorage.getItem(`mantis.seats.${code}`))", code)
    room = Room(server, code, [seat["token"] for seat in held])
    assert room.get()["game"]["scores"] == [0, 4]

    room.finish()
    room.send("PATCH", "/seats/1", 0, head_start=13)
    expect(phone.locator("#ending .even-up button:visible")).to_contain_text("Even it up")
    phone.locator("#ending .even-up button").click(trial=True)
    look(phone, "ending")
    phone.click("#to-lobby")
    expect(phone.locator("#lobby .even-up")).to_contain_text("Head start: Mia +13.")
    look(phone, "lobby")
    offer.click()
    expect(offer).to_have_count(0)
    assert room.get()["seats"][1]["head_start"] < 13
    phone.locator("[data-opens=menu]").first.click()
    phone.locator("#head-starts").get_by_label("Mia").select_option("7")
    expect(phone.locator("#lobby .even-up")).to_contain_text("Mia +7.")
    look(phone, "settings")


def test_record_takes_it_corrects_it_and_offers_it_for_the_next_game(server, ledger, phone):
    phone.goto(f"{server.url}/results/new")
    phone.get_by_label("Head starts (count").check()
    press(phone, "Suggested head start: Mia +4")
    enter(phone, Ana=15, Mia=9)
    look(phone, "record")
    press(phone, "Save match")
    expect(phone.locator(".placing")).to_contain_text("head start 4")
    look(phone, "match")
    match = phone.url.partition("?")[0]
    phone.click("#even-up")
    expect(phone.get_by_label("Head start of player 2")).not_to_have_value("")
    phone.goto(f"{match}/edit")
    phone.get_by_label("Head starts (count").uncheck()
    press(phone, "Save changes")
    expect(phone.locator(".placing")).to_contain_text("Rating")
    assert story(ledger)[-1].endswith("Ana 15, Mia 9")


def test_a_position_can_have_one(server, phone):
    phone.goto(f"{server.url}/position?tanks=RRBG-GGGK&scores=0-0&seat=0&edit=1&back=RYK")
    phone.locator("details:has(#head-starts) summary").click()
    phone.locator("#head-starts").get_by_label("Player 2").select_option("1")
    look(phone, "position")
    phone.click("#ask")
    expect(phone.locator("#mover")).to_contain_text("Player 1")
    assert "scores=0-1" in phone.url and "ahead=0-1" in phone.url
