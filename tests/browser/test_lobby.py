"""The lobby and a game on one device show little, and say what to do."""

import pytest
from playwright.sync_api import expect

from mantis import Game
from tests.browser.harness import DESKTOP, PHONE, SMALL_PHONE, axe_violations, keep_screenshot
from tests.browser.playing import add_bot, sit_at, sit_down
from tests.browser.test_layout import on_each
from tests.games import NAMES, plant
from tests.server import Server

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
def test_the_timers_choices_fit(server, device, locale):
    page = device(SMALL_PHONE, locale=locale)
    sit_at(page, server, plant(server.folder, Game.new(NAMES[:2], seed=7)), [0])
    page.click(".bar [data-opens=menu]")
    assert page.eval_on_selector_all("#menu .fields select:visible", CUT_CHOICES) == []
