"""The lobby and a game on one device show little, and say what to do."""

import pytest
from playwright.sync_api import expect

from mantis import Game
from tests.browser.harness import DESKTOP, PHONE, SMALL_PHONE, axe_violations, keep_screenshot
from tests.browser.playing import OUTAGES, add_bot, sit_at, sit_down, tap_own_tank, wait_for_turn
from tests.browser.test_layout import on_each
from tests.games import NAMES, plant, played, token
from tests.server import Server, auth

CONTROLS = ":is(a, button, input, select, summary):visible"
CUT_CHOICES = """(lists) => lists.flatMap((list) => {
  const pen = document.createElement("canvas").getContext("2d");
  const { font, paddingLeft } = getComputedStyle(list);
  pen.font = font;
  const room = list.clientWidth - 2 * parseFloat(paddingLeft) - 20;
  return [...list.options].map(({ text }) => text).filter((text) => pen.measureText(text).width > room);
})"""


@pytest.fixture
def server(data_folder):
    with Server(data_folder, "--public-url", "http://192.168.178.123:8765") as running:
        yield running


def check_short(page, name):
    for size in on_each(page, (SMALL_PHONE, DESKTOP), name):
        lobby = page.locator("#lobby")
        words = [word for word in lobby.inner_text().split() if any(map(str.isalpha, word))]
        assert len(words) <= 55, (size, words)
        assert lobby.locator(CONTROLS).count() <= 12, size
        assert lobby.locator(".primary:visible").count() <= 1, size


def test_the_lobby_is_short_and_deal_warns_of_somebody_absent(page, device):
    page.goto(f"{page.url}new")
    for _ in on_each(page, (SMALL_PHONE, DESKTOP), "setup"):
        assert page.locator(f"#setup {CONTROLS}").count() <= 10
    page.go_back()
    page.click("#invite")
    page.wait_for_selector("#lobby .qr")
    check_short(page, "lobby-new")
    sit_down(page, "Ana")
    ben = device(PHONE)
    ben.goto(page.url)
    sit_down(ben, "Ben")
    add_bot(page)
    check_short(page, "lobby-three")
    expect(page.locator("#lobby .primary:visible")).to_have_text("Deal the cards")
    assert axe_violations(page) == []

    ben.close()
    expect(page.locator("#lobby-seats")).to_contain_text("away")
    asked = []
    page.once("dialog", lambda question: (asked.append(question.message), question.dismiss()))
    page.press("#start", "Enter")
    assert asked == ["Not here just now: Ben. Deal anyway?"]
    page.once("dialog", lambda question: question.accept())
    page.press("#start", "Enter")
    page.wait_for_selector(".tank")


def test_a_game_on_one_device_has_no_hosts_or_stand_ins_until_somebody_comes(server, device):
    page = device(PHONE)
    code = plant(server.folder, Game.new(NAMES[:3], seed=7), bots=[2])
    sit_at(page, server, code, [0, 1])
    expect(page.locator("#open-people")).to_be_hidden()
    page.click(".bar [data-opens=menu]")
    page.click("#more-devices")
    keep_screenshot("one-device", page.screenshot)
    expect(page.locator("#seats button")).to_have_text(["Move to another device"] * 2)
    server.http.post(f"/api/rooms/{code}/seats", json={"name": "Zoe", "wait": True}).raise_for_status()
    expect(page.get_by_label("Make host: Ben")).to_be_visible()
    expect(page.locator("#open-people")).to_be_visible()


@pytest.mark.parametrize("locale", ["en-GB", "de", "es", "fr"])
def test_the_choices_of_settings_fit(server, device, locale):
    page = device(SMALL_PHONE, locale=locale)
    sit_at(page, server, plant(server.folder, Game.new(NAMES[:2], seed=7)), [0])
    page.click(".bar [data-opens=menu]")
    assert page.eval_on_selector_all("#menu .fields select:visible", CUT_CHOICES) == []
    page.goto(server.owner_link)
    page.goto(f"{server.url}/new")
    page.click("details:has([name=rules]) > summary")
    expect(page.locator("[name=rules]")).to_be_visible()
    keep_screenshot(f"settings-{locale}", page.screenshot)
    assert page.eval_on_selector_all(".fields select:visible", CUT_CHOICES) == []


def test_a_change_of_language_keeps_what_was_typed_and_says_when_it_fails(server, device):
    page = device(PHONE, expected=OUTAGES)
    page.goto(server.owner_link)
    page.goto(f"{server.url}/new")
    page.click("#add-person")
    page.get_by_label("Seat 1: name").fill("Player 3")
    expect(page.locator("[name=first] option").last).to_have_text("Player 4")
    page.select_option(".language select", "de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#line-up li")).to_have_count(3)
    expect(page.locator("#line-up input").first).to_have_value("Player 3")

    code = server.http.post("/api/rooms", json={"name": "Ana"}, headers=auth(server.key)).json()["code"]
    page.goto(f"{server.url}/t/{code}")
    page.fill("#sit-name", "ana")
    page.click("#open-rules")
    page.select_option(".language select", "en")
    expect(page.locator("#sit-button")).to_have_text("Sit down")
    expect(page.locator("#sit-name")).to_have_value("ana")
    page.click("#open-rules")
    page.context.set_offline(True)
    page.select_option(".language select", "fr")
    expect(page.locator(".toast")).to_contain_text("The language cannot change")
    expect(page.locator(".language select")).to_have_value("en")


def test_lessons_outlast_other_moves_and_come_for_the_next_person(server, device):
    games = (Game.new(NAMES[:3], seed=seed) for seed in range(99))
    code = plant(server.folder, next(game for game in games if game.play(0).scores[0]))
    page = device(PHONE)
    page.add_init_script("localStorage['mantis.taught'] = JSON.stringify(['Ben'])")
    sit_at(page, server, code, [0])
    tap_own_tank(page)
    wait_for_turn(page, 1)
    server.http.post(f"/api/rooms/{code}/moves", json={"turn": 1, "target": 1}, headers=auth(token(1)))
    wait_for_turn(page, 2)
    expect(page.locator("#hint")).to_contain_text("Scored cards are safe.")
    sit_at(page, server, code, [1])
    wait_for_turn(page, 2)
    expect(page.locator("#hint")).to_be_empty()


def test_somebody_back_after_a_rematch_began_is_dealt_in_and_a_lost_seat_says_what_to_do(server, device):
    code = plant(server.folder, played(Game.new(NAMES[:3], seed=1)))
    server.http.post(f"/api/rooms/{code}/rematch?without=2", headers=auth(token(0))).raise_for_status()
    ana, cy = device(PHONE), device(PHONE)
    sit_at(ana, server, code, [0])
    sit_at(cy, server, code, [2])
    cy.locator("#watching").get_by_text("Deal me in").click()
    expect(cy.locator("button.tank")).to_have_count(3)
    expect(ana.locator(".toast")).to_have_text("Cy is back, so the cards were dealt again.")

    cy.evaluate("localStorage.clear()")
    cy.reload()
    expect(cy.locator("#watching")).to_contain_text("Lost your seat? Ask the host for a seat code.")
