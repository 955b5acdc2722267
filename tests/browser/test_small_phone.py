"""What a newcomer meets between games, on the smallest phone."""

import pytest
from playwright.sync_api import expect

from mantis import Game
from tests.browser.harness import SMALL_PHONE, keep_screenshot
from tests.browser.playing import add_bot, sit_at
from tests.browser.test_layout import NAMES
from tests.games import plant, played, token
from tests.server import auth

pytestmark = pytest.mark.slow


def test_a_review_shows_the_card_and_the_mover_and_outlives_its_table(server, device):
    code = plant(server.folder, list((game := played(Game.new(NAMES, seed=2), bot="casual")).history())[-2])
    path, last = f"/api/rooms/{code}", game.moves[-1]
    move = {"turn": game.turn - 1, "target": last.target}
    server.http.post(f"{path}/moves", json=move, headers=auth(token(last.seat))).raise_for_status()
    server.http.post(f"{path}/rematch", headers=auth(token(0))).raise_for_status()
    page = device(SMALL_PHONE)
    sit_at(page, server, code, [2])
    page.goto(f"{server.url}/t/{code}/review")
    page.click("#step-through")
    expect(page.locator("#called-back")).to_be_visible()
    assert page.locator(".bar h1").bounding_box()["height"] < 40
    for turn in range(6):
        page.locator("#turn").fill(str(turn))
        keep_screenshot(f"stepper-{turn}", page.screenshot)
        for part in (".deck", ".tank.to-move", "#retry"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.98)
    expect(page.locator("#retry")).to_have_text("Try it as Anastasia Müller")
    page.goto(f"{server.url}/t/{code}")
    page.wait_for_selector(".tank")
    server.http.delete(path, headers=auth(token(0))).raise_for_status()
    expect(page.locator("#closed-why")).to_contain_text("Grandma Rosemary closed the table.")
    keep_screenshot("closed", page.screenshot)
    page.click("#closed-review")
    expect(page.locator("#lessons-title")).to_contain_text("you")


def test_a_position_from_a_review_says_what_has_changed_and_keeps_its_club(page, server):
    page.goto(f"{server.url}/clubs")
    page.fill("[name=name]", "Chess night")
    page.keyboard.press("Enter")
    page.wait_for_url("**/clubs/2/**")
    code = plant(server.folder, played(Game.new(["You", "Ben"], seed=2)))
    page.goto(f"{server.url}/clubs/2/review")
    record = server.http.get(f"/api/rooms/{code}/record").content
    page.set_input_files("#file", {"name": "game.json", "mimeType": "application/json", "buffer": record})
    page.click("#study")
    expect(page.locator("#counting")).to_contain_text("You are Player 1 here.")
    expect(page.locator("#counting")).to_contain_text("its chances can differ")
    page.click("#edit")
    assert "/clubs/2/position?" in page.url


def test_deal_takes_a_typed_name_and_a_moved_seat_is_announced_on_both_devices(page, server, device):
    page.click("#invite")
    add_bot(page)
    page.fill("#sit-name", "Ana")
    page.click("#start")
    expect(page.locator(".tank .name").first).to_have_text("Ana")
    page.click(".bar [data-opens=menu]")
    page.click("#more-devices")
    page.press("#seats [data-key^=move_device]", "Enter")
    expect(page.locator("#pass-code")).not_to_be_empty()
    other = device(SMALL_PHONE)
    other.goto(f"{server.url}/join?code={page.inner_text('#pass-code')}")
    expect(other.locator(".toast")).to_have_text("You are now playing as Ana on this device.")
    expect(page.locator(".toast")).to_have_text("Your seat has moved to another device.")
    expect(page.locator("#pass")).to_be_hidden()
    assert page.is_visible(".toast")
