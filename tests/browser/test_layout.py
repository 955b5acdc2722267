"""Every screen fits, from the smallest phone to a television."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from mantis import Game
from tests.browser.harness import (
    DESKTOP,
    PHONE,
    PHONE_ON_SIDE,
    SMALL_PHONE,
    SMALL_PHONE_ON_SIDE,
    TABLET,
    keep_screenshot,
)
from tests.browser.playing import arrange, sit_at
from tests.games import before_the_end, crowded_game, plant, played
from tests.server import Server, auth

pytestmark = pytest.mark.slow

NAMES = [
    "Grandma Rosemary",
    "Grandma Rosalind",
    "Christopher-John",
    "Mohammed Mahmoud",
    "Wolfeschlegelste",
    "Anastasia Müller",
]
SMALLEST = (SMALL_PHONE, SMALL_PHONE_ON_SIDE)
# Small phones, with the browser's own bars showing.
UNDER_BARS = ((320, 454), (568, 260), (640, 280))
SCREENS = (*SMALLEST, PHONE, PHONE_ON_SIDE, TABLET, DESKTOP, (1366, 650))
TELEVISIONS = ((960, 540), (1024, 768), (1280, 720), DESKTOP)
OVERFLOW = "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
MISFITS = """() => {
  const box = (element) => element.getBoundingClientRect();
  const all = (selector, root = document) => [...root.querySelectorAll(selector)].filter((e) => box(e).width);
  const name = (element) => `${element.className || element.id} of ${element.closest(".tank")?.dataset.seat}`;
  const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const holds = (a, b) =>
    b.left > a.left - 1 && b.right < a.right + 1 && b.top > a.top - 1 && b.bottom < a.bottom + 1;
  const faults = [];
  const apart = (things) => things.forEach((a, i) => things.slice(0, i).forEach((b) => {
    if (gap(box(a), box(b)) < -1) faults.push(`${name(a)} overlaps ${name(b)}`);
  }));
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");
  apart(all(".tank, .draw-pile, .banner > *, .bar > :is(a, button), .side"));
  apart(all(".tag, .draw-pile, .banner > *, .plate"));
  for (const thing of all(".tank, .tag, .banner > *, .bar > :is(a, button)")) {
    if (!holds(box(page), box(thing))) faults.push(`${name(thing)} is off the screen`);
  }
  for (const words of all(".banner > *")) {
    if (!holds(box(words.closest(".felt")), box(words))) faults.push(`${name(words)} is off the felt`);
    if (words.scrollWidth > words.clientWidth + 1) faults.push(`${name(words)} is clipped`);
  }
  const smallest = Math.min(innerWidth, innerHeight) < 360 ? 16 : 20;
  for (const tank of all(".tank")) {
    apart(all(".stack, .tag, .name, .score", tank));
    const label = tank.querySelector(".name");
    if (label.scrollWidth > label.clientWidth) faults.push(`${name(label)} is clipped`);
    for (const stack of all(".stack", tank)) {
      if (!holds(box(tank.querySelector(".water")), box(stack))) faults.push(`${name(stack)} spills`);
      if (box(stack).width < smallest) faults.push(`${name(stack)} is tiny`);
    }
  }
  return faults;
}"""
# What is on top at a count's middle, and at each edge of its figures, must be the count.
HIDDEN_COUNTS = """() => [...document.querySelectorAll(".tank .count")].flatMap((count) => {
  const size = parseFloat(getComputedStyle(count).fontSize);
  const range = document.createRange();
  range.selectNodeContents(count);
  const { left, top, width, height } = range.getBoundingClientRect();
  const covered = [[0.5, 0.5], [0.05, 0.5], [0.95, 0.5], [0.5, 0.15], [0.5, 0.85]].some(
    ([x, y]) => document.elementFromPoint(left + x * width, top + y * height) !== count);
  const where = `${count.parentNode.dataset.colour} of ${count.closest(".tank").dataset.seat}`;
  return [size < 11 && `${where} is ${size} px`, covered && `${where} is covered`].filter(Boolean);
})"""


@pytest.fixture
def server(data_folder):
    """One that has an address to invite people to."""
    with Server(data_folder, "--public-url", "http://192.168.178.123:8765") as running:
        yield running


def on_each(page, sizes, name):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        keep_screenshot(f"{name}-{width}x{height}", page.screenshot)
        yield width, height


def check_table(page, sizes, name):
    faults = [
        f"{size}: {fault}"
        for size in on_each(page, sizes, name)
        for fault in page.evaluate(MISFITS) + page.evaluate(HIDDEN_COUNTS)
    ]
    assert not faults, "\n".join(faults)


def check_unscrolled(page, selector, sizes, name):
    spills = {size: page.eval_on_selector(selector, OVERFLOW) for size in on_each(page, sizes, name)}
    assert {size: spill for size, spill in spills.items() if any(spill)} == {}


def ask_to_play(page, name):
    page.locator("[data-opens=ask]:visible").last.click()
    check_unscrolled(page, "#ask", SMALLEST, "ask")
    page.fill("#ask input", name)
    page.keyboard.press("Enter")
    expect(page.locator("#ask")).to_be_hidden()


def creatures(page, rows):
    drawn = """(rows) => rows.map((row) =>
      [row.querySelector("bdi").textContent, row.querySelector(".creature use").href.baseVal])"""
    return dict(page.eval_on_selector_all(rows, drawn))


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_late_game_fits_every_screen(server, device, seats):
    page = device()
    sit_at(page, server, plant(server.folder, crowded_game(NAMES[:seats]), odds=True, coach=True), [0])
    expect(page.locator(".tank .name")).to_have_text(NAMES[:seats])
    check_table(page, SCREENS + UNDER_BARS, f"late-{seats}")
    page.click("text=Ask the coach")
    page.wait_for_selector(".best")
    check_table(page, SCREENS + UNDER_BARS, f"coached-{seats}")


def test_a_first_game_shows_the_last_move_and_the_hint_at_once(server, device):
    games = (played(Game.new(NAMES, seed=seed), 6, bot="random") for seed in range(100))
    game = next(
        game
        for game in games
        if [move.taken > 0 for move in game.moves] == [False] * 5 + [True]
        and game.moves[5].target not in (0, 5)
    )
    page = device()
    sit_at(page, server, plant(server.folder, game), [0])
    expect(page.locator("#hint")).to_contain_text("thief's tank")
    expect(page.locator("#hint")).to_contain_text("Glowing stacks")
    check_table(page, SMALLEST + UNDER_BARS, "first-game")


def test_a_watcher_a_full_toolbar_and_the_dialogs_fit_the_smallest_phone(server, device):
    code = plant(server.folder, played(Game.new(NAMES, seed=1), 14))
    host, late = device(), device()
    sit_at(host, server, code, [0])
    late.goto(host.url)
    expect(late.locator("#headline")).to_have_text("Christopher-John's turn")
    check_table(late, SMALLEST + UNDER_BARS, "watching")
    ask_to_play(late, "Great-aunt Mabel")
    expect(host.locator("#waiting-count")).to_have_text("+1")
    check_table(host, SMALLEST, "toolbar")
    check_unscrolled(host, "#bar", SMALLEST, "toolbar")
    host.click("#open-people")
    for _ in on_each(host, SMALLEST, "people"):
        assert host.eval_on_selector("#people", OVERFLOW)[0] == 0
    host.get_by_label(f"Give seat back: {NAMES[3]}").click()
    host.wait_for_selector("#pass[open]")
    check_unscrolled(host, "#pass", SMALLEST, "pass")


def test_a_replay_and_its_way_back_fit_the_smallest_phone(server, device):
    game = played(Game.new(NAMES, seed=1))
    code = plant(server.folder, game)
    asked = {"turn": 12, "seat": 0, "pace": 0}
    replay = server.http.post(
        f"/api/rooms/{code}/retries?round=1", json=asked, headers=auth(server.key)
    ).json()
    page = device()
    page.goto(f"{server.url}/static/shared/icons/icon.svg")
    page.evaluate(
        "async (opened) => (await import('/static/shared/scripts/memory.js')).enter(opened)", replay
    )
    page.wait_for_selector(".ready")
    expect(page.get_by_text("This is a replay.")).to_be_visible()
    check_table(page, SMALLEST, "replay")


def test_the_ending_and_the_lobby_fit_and_everyone_keeps_a_creature(server, device):
    game, last_move = before_the_end(NAMES)
    code = plant(server.folder, game)
    page, watcher = device(), device()
    page.goto(server.owner_link)
    for _ in on_each(page, SMALLEST, "front"):
        assert page.eval_on_selector("html", OVERFLOW)[0] == 0
    sit_at(page, server, code, range(6))
    own = creatures(page, ".tank")
    assert len(set(own.values())) == 6
    watcher.goto(page.url)
    ask_to_play(watcher, "Great-aunt Mabel")
    page.click(f'.ready .tank[data-seat="{last_move}"]')
    expect(page.locator(".placed small")).to_have_text([re.compile("[!.]$")] * 6)
    assert creatures(page, "#places > li") == own
    for size in on_each(page, SCREENS, "ending"):
        assert page.eval_on_selector("#ending[open]", OVERFLOW) == [0, 0], size
        places, buttons = (page.locator(part).bounding_box() for part in ("#places", ".ending-next"))
        below = buttons["y"] + 1 >= places["y"] + places["height"]
        assert below or buttons["x"] + buttons["width"] <= places["x"] + 1, size

    page.click("#to-lobby")
    arrange(page, NAMES[5], f"Move {NAMES[5]} up")
    expect(watcher.locator("#lobby-seats bdi").nth(4)).to_have_text(NAMES[5])
    assert creatures(watcher, "#lobby-seats [data-seat]") == own
    for _ in on_each(page, SMALLEST, "lobby"):
        assert page.eval_on_selector("#lobby", OVERFLOW)[0] == 0
    server.http.delete(f"/api/rooms/{code}", headers=auth(server.key)).raise_for_status()
    page.wait_for_selector("#closed")
    check_unscrolled(page, "body", SMALLEST, "closed")


def test_the_big_screen_keeps_its_invitation_and_moves(server, device):
    game, last_move = before_the_end(NAMES)
    code = plant(server.folder, game)
    host, television = device(PHONE), device()
    sit_at(host, server, code, range(6))
    television.goto(f"{host.url}/tv")
    television.wait_for_selector(".side .qr")
    for _ in on_each(television, TELEVISIONS, "tv"):
        assert television.evaluate(MISFITS) == []
        for part in (".qr", ".address", ".log li >> nth=1"):
            expect(television.locator(f".side {part}")).to_be_in_viewport(ratio=0.99)
        assert television.eval_on_selector(".side", OVERFLOW) == [0, 0]
    host.click(f'.ready .tank[data-seat="{last_move}"]')
    expect(television.locator("#places small")).to_have_count(6)
    check_unscrolled(television, "#ending[open]", TELEVISIONS, "tv-ending")
    for size in on_each(television, TELEVISIONS, "tv-ending"):
        code = Image.open(
            io.BytesIO(television.screenshot(clip=television.locator(".side .qr").bounding_box()))
        )
        assert code.convert("L").getpixel((code.width // 2, 2)) == 255, size
    host.click("#to-lobby")
    television.wait_for_selector("#lobby .qr")
    check_unscrolled(television, "#lobby", TELEVISIONS, "tv-lobby")


def test_long_names_are_told_apart_and_creatures_are_never_shared(server, device):
    names = [
        "Great-grandmother Wilhelmina",
        "Great-grandmother Josephine",
        "Maximiliana von Habsburg",
        "王" * 16,
    ]
    names += ["W" * 39 + "a", "W" * 39 + "b"]
    page = device(SMALL_PHONE)
    sit_at(page, server, plant(server.folder, Game.new(names, seed=1)), [0])
    shown = page.locator(".tank .name").all_inner_texts()
    assert shown[:4] == ["Great…Wilhelmina", "Great…Josephine", "Maximiliana von…", "王" * 16]
    assert [name[-1] for name in shown[4:]] == ["a", "b"]
    check_table(page, SMALLEST, "long-names")
    page.set_viewport_size({"width": 1920, "height": 1080})
    for seat, name in enumerate(names[:4]):
        expect(page.locator(".tank .name").nth(seat)).to_have_text(name)

    call = "async ([name, given]) => (await import('/static/board/scripts/names.js'))[name](given)"
    twins = [f"{'x' * 16} {middle} {'y' * 12} {end}" for middle in "ab" for end in "cd"]
    assert len(set(page.evaluate(call, ["shortNames", twins]))) == 4
    seats = [{"id": each} for each in (16, 0, 8, 1, 7, 15)]
    given = page.evaluate(call, ["creatures", {"seats": seats}])
    assert len({each["name"] for each in given}) == 6
    assert page.evaluate(call, ["creatures", {"seats": seats[::-1]}]) == given[::-1]
