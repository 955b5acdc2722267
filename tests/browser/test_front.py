"""The front page, the ladder and the end of a game, as a child meets them."""

import re

import pytest
from playwright.sync_api import expect

from mantis import Game
from mantis.results import Ledger
from tests.browser.harness import SMALL_PHONE, axe_violations, keep_screenshot
from tests.browser.playing import play_to_the_end, room_of, sit_at
from tests.games import NAMES, before_the_end, plant, played
from tests.results.helpers import result

# A radio group is one control, as it is for a keyboard.
CONTROLS = "main :is(a, button, select, summary, input:not([type=radio]), [role=radiogroup]):visible"


def picture(page, name):
    """Something to tap that shows this picture."""
    return page.locator(f':is(button, a, summary):has(use[href="#{name}"]):visible')


def tap(page, name):
    expect(picture(page, name).first).to_be_in_viewport(ratio=0.9)
    picture(page, name).first.tap()


def test_by_pictures_alone_a_child_picks_a_creature_beats_the_first_bot_and_starts_the_next(server, device):
    page = device(SMALL_PHONE, has_touch=True)
    page.add_init_script("localStorage['mantis.pace'] = 0")
    page.goto(server.owner_link)
    tap(page, "creature-fish")
    tap(page, "creature-whale")
    expect(page.locator('#who > summary use[href="#creature-whale"]')).to_be_visible()
    tap(page, "icon-play")
    # She only ever taps the whale, and the cards are shuffled, so it may take a few games.
    for _ in range(30):
        play_to_the_end(page, lambda page: tap(page, "creature-whale"))
        if page.locator('#winners use[href="#creature-whale"]').count():
            break
        tap(page, "icon-again")
        expect(page.locator("#ending")).to_be_hidden()
    expect(page.locator("#confetti")).to_be_visible()
    expect(page.locator('.sticker:has(use[href="#creature-random"])')).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#ending .primary:visible")).to_have_count(1)
    expect(page.locator("#ending")).not_to_have_class(re.compile("settling"))
    assert page.evaluate("document.getAnimations().length") == 0
    assert axe_violations(page) == []
    keep_screenshot("child-won", page.screenshot)
    tap(page, "icon-play")
    page.wait_for_selector('.ready .tank use[href="#creature-casual"]')
    assert [seat["bot"] for seat in room_of(page, server)["seats"]] == [None, "casual", "random"]
    tap(page, "icon-home")
    expect(page.locator('#ladder label:has(use[href="#icon-crown"]) input')).to_have_value("random")
    expect(page.locator("#ladder :checked")).to_have_value("casual")
    keep_screenshot("child-front", page.screenshot)


def test_the_front_page_stays_small_whatever_has_been_played(server, device):
    with Ledger(server.folder) as ledger:
        ledger.add(result("Ana=10 Ben=3 Cy=2 Dee=1"))
    for code, moves in {"CDCDC": 5, "FGFGF": 9, "HJHJH": None, "KMKMK": 3}.items():
        plant(server.folder, played(Game.new(NAMES, seed=1), moves), code)
    page = device((320, 454))
    page.goto(server.owner_link)
    for main in ("#resume", "#play-now"):
        expect(page.locator(main)).to_be_in_viewport(ratio=1)
    assert axe_violations(page) == []
    assert page.locator(CONTROLS).count() <= 10
    assert page.locator(".primary:visible").count() == 1
    assert len(page.inner_text("main").split()) <= 50
    page.get_by_role("radio", name="Tally").check()
    page.click("#play-now")
    expect(page.locator(".tank .name")).to_contain_text(["Tally", "Snap"])


@pytest.mark.parametrize(("seat", "mood"), [(0, "glad"), (1, "calm")])
def test_the_ending_is_kind_and_outlasts_a_tapping_finger(server, device, seat, mood):
    game, last_move = before_the_end(NAMES[:3])
    code, mover = plant(server.folder, game), device()
    page = device(SMALL_PHONE, has_touch=True) if seat else mover
    page.set_viewport_size({"width": 320, "height": 568})
    page.clock.install()
    sit_at(page, server, code, [seat])
    if seat:
        sit_at(mover, server, code, [0])
    mover.click(f'.ready .tank[data-seat="{last_move}"]')
    page.wait_for_selector(".settling[open]")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 0.5)
    for button in page.locator("#ending :is(button, a, summary):visible").all():
        box = button.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.clock.run_for(2000)
    expect(page.locator("#ending[open]")).to_have_attribute("data-mood", mood)
    assert room_of(page, server)["round"] == 1
    page.clock.resume()
    expect(page.locator(".placed small")).to_have_text([re.compile("[!.]$")] * 3)
    assert not re.search("rating|count", page.inner_text("#ending"))
    assert page.is_visible("#confetti") == (mood == "glad")
    page.get_by_label("Look at the table").click()
    expect(page.locator("#ending")).to_be_hidden()


def test_a_households_standings_lead_with_wins(server, page):
    with Ledger(server.folder) as ledger:
        for words in ("Ana=10 Ben=9 Cy=2", "Ana=10 Ben=9 Cy=1", "Ben=10 Cy=3 Ana=2", "Ana=10 Cy=4 Ben=1"):
            ledger.add(result(words))
    page.get_by_role("link", name="Standings").click()
    expect(page.locator(".by-wins li")).to_have_text(
        [
            "Ana 3 wins 4 games Ahead of Ben, 3–1 Ahead of Cy, 3–1",
            "Ben 1 win 4 games Ahead of Cy, 3–1",
            "Cy 0 wins 4 games",
        ],
        use_inner_text=True,
    )
    assert "±" not in page.inner_text("main")
    page.get_by_text("Ratings and other numbers").click()
    assert "±" in page.inner_text("main")
