from playwright.sync_api import expect

from mantis import Game
from tests.browser.harness import SMALL_PHONE, axe_violations, keep_screenshot
from tests.browser.playing import sit_at
from tests.games import NAMES, plant

LOOKS = "async (room) => (await import('/static/board/scripts/names.js')).creatures(room)"


def react(page, words):
    page.click("#open-reactions")
    page.get_by_role("button", name=words).click()


def test_a_reaction_is_seen_and_read_out_unless_it_is_muted(server, device):
    code = plant(server.folder, Game.new(NAMES[:3], seed=1))
    first, second, muted = pages = [device(SMALL_PHONE) for _ in range(3)]
    for seat, page in enumerate(pages):
        sit_at(page, server, code, [seat])
    # So that a bubble stays, however slow the machine.
    for page in pages:
        page.evaluate("() => { const set = setTimeout; setTimeout = (f, ms) => ms === 3000 || set(f, ms) }")
    muted.click("#open-reactions")
    muted.check("#mute-reactions")
    assert axe_violations(muted) == []
    keep_screenshot("reactions", muted.screenshot)
    muted.keyboard.press("Escape")
    react(first, "Wow!")
    expect(second.locator('[data-seat="0"] .reaction [href="#mood-shocked"]')).to_have_count(1)
    expect(second.locator("#announcer")).to_contain_text(f"{NAMES[0]} says: Wow!")
    keep_screenshot("reaction", second.screenshot)
    react(muted, "Oh no!")
    expect(muted.locator('[data-seat="2"] .reaction')).to_have_count(1)
    assert muted.locator(".reaction").count() == 1


def test_twins_are_numbered_and_bots_pull_faces(server, device):
    page = device()
    sit_at(page, server, plant(server.folder, Game.new(NAMES[:2], seed=1)), [0])
    seats = [
        {"id": 0},
        {"id": 1, "bot": "greedy"},
        {"id": 2, "creature": "fish"},
        {"id": 3, "creature": "fish"},
    ]

    def looks(*moves, **game):
        moves = [dict(zip(("seat", "target", "taken"), move, strict=True)) for move in moves]
        return page.evaluate(LOOKS, {"seats": seats, "moves": moves, "game": game})

    assert [(each["name"], each["twin"]) for each in looks()] == [
        ("crab", 0),
        ("greedy", 0),
        ("fish", 1),
        ("fish", 2),
    ]
    moods = {(1, 0, 2): "sly", (0, 1, 2): "shocked", (1, 1, 4): "glad", (1, 1, 2): "calm", (0, 1, 0): "calm"}
    assert {move: looks(move)[1]["mood"] for move in moods} == moods
    assert [looks(over=True, winners=[seat])[1]["mood"] for seat in (1, 0)] == ["proud", "sad"]
