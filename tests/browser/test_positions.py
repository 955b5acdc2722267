import re

import pytest
from playwright.sync_api import expect

from mantis import View
from mantis.coach import advise
from tests.browser.harness import axe_violations, keep_screenshot

SMALL_PHONE = (320, 568)
FOUR = {
    "to_move": 0,
    "tanks": [
        {"red": 2, "blue": 1, "pink": 1},
        {"orange": 1, "green": 4, "purple": 1},
        {"yellow": 2, "blue": 1},
        {"red": 1, "yellow": 1, "green": 1, "pink": 2},
    ],
    "scores": [4, 7, 0, 2],
    "back": ["red", "green", "blue"],
}


def tap(page, *keys):
    for key in keys:
        page.locator("#pad").get_by_role("button", name=str(key), exact=True).click()


@pytest.fixture
def guest(server, device):
    page = device(SMALL_PHONE)
    page.goto(f"{server.url}/position")
    return page


def test_a_guest_taps_in_a_position_and_follows_the_game(guest):
    rows, why, counting = guest.locator(".study-row"), guest.locator("#why"), guest.locator("#counting")
    for tank, score in zip(FOUR["tanks"], FOUR["scores"], strict=True):
        tap(guest, *(colour for colour, count in tank.items() for _ in range(count)), score)
        expect(guest.locator("#problem")).to_be_hidden()
    assert guest.evaluate("scrollY") == 0
    tap(guest, *FOUR["back"])
    advice = advise(View.from_position(FOUR)).why
    expect(why).to_have_text(advice)
    expect(counting).to_contain_text("hasn't counted cards")
    assert axe_violations(guest) == []

    rows.nth(1).click()
    tap(guest, "green")
    expect(why).to_have_text("Player 1 stole 5 green cards from Player 2!")
    tap(guest, "pink", "red", "green")
    guest.wait_for_url(re.compile("back=KRG$"))
    expect(counting).to_contain_text("counted the one card")
    guest.reload()
    expect(guest.locator("#mover")).to_have_text("Player 2 to play")
    guest.go_back()
    expect(why).to_contain_text("stole 5 green cards")
    tap(guest, "blue", "Undo")
    expect(guest.locator('#colours [aria-pressed="true"]')).to_have_count(2)
    tap(guest, "green")

    guest.click("#edit")
    guest.click("summary")
    guest.get_by_label("Name of player 2").fill("Ben")
    tap(guest, "Ask the coach")
    expect(guest.locator("#mover")).to_have_text("Ben to play")
    expect(counting).to_contain_text("counted the one card")
    guest.click("#edit")
    expect(guest.locator("#followed")).to_be_visible()
    tap(guest, "yellow", "Ask the coach")
    expect(counting).to_contain_text("hasn't counted cards")
    guest.go_back()
    guest.go_back()
    expect(counting).to_contain_text("counted the one card")
    for back in ("KR", "K", "", "RGB"):
        tap(guest, "Undo")
        guest.wait_for_url(re.compile(f"back={back}$"))
    expect(why).to_have_text(advice.replace("Player 2", "Ben"))


def test_an_impossible_position_says_why_and_can_be_mended(server, guest):
    guest.goto(f"{server.url}/position?tanks=RRB-GGGG&scores=0-0&name=<b>Ana&name=Ben&back=RGB")
    expect(guest.locator("#problem")).to_contain_text("everyone starts with 4")
    assert axe_violations(guest) == []
    tap(guest, "pink", "pink", "Take away a pink card", "Ask the coach")
    expect(guest.locator("#mover")).to_have_text("<b>Ana to play")
    guest.goto(guest.url[:-12])
    expect(guest.locator("#problem")).to_contain_text("cut short")


def test_a_double_tap_adds_two_cards_but_skips_nobody(guest):
    guest.locator("#colours [value=red]").dblclick()
    expect(guest.locator(".study-row .count")).to_have_text("2")
    guest.locator("#scores [value='4']").dblclick()
    expect(guest.locator(".row-score")).to_have_text(["4", "0", "0", "0"])
    expect(guest.locator("#prompt")).to_contain_text("Player 2")


@pytest.mark.parametrize("names", ["&name=Ana&name=Ben", ""])
def test_a_followed_game_outlasts_a_failed_reload_and_one_tap_records_it(server, device, names):
    page = device(SMALL_PHONE, expected=r"status of \d+")
    page.goto(server.owner_link)
    page.route("**/api/positions", lambda route: route.fulfill(status=503), times=1)
    page.goto(address := f"{server.url}/position?tanks=RRB-GGGG&scores=13-4{names}&flips=RGB0R&back=")
    expect(page.get_by_text("Your game is still there.")).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".row-score")).to_have_text(["16", "4"])
    assert page.url == address
    keep_screenshot("followed-to-the-end", page.screenshot)
    page.get_by_role("button", name="Record this game").click()
    if not names:
        for number, name in enumerate(["Ana", "Ben"], 1):
            page.get_by_label(f"Name of player {number}").fill(name)
        page.get_by_role("button", name="Save match").click()
    expect(page.get_by_role("heading", name="Ana won")).to_be_visible()
    expect(page.locator(".placing b")).to_have_text(["16", "4"])
