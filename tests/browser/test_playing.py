"""Whole games in the browser, and how the table takes a touch."""

import json

import pytest
from playwright.sync_api import expect

from mantis import Game
from tests.browser.harness import PHONE, axe_violations
from tests.browser.playing import (
    play_to_the_end,
    room_of,
    sit_at,
    tap_at,
    tap_own_tank,
    turn_shown,
    wait_for_turn,
)
from tests.browser.second_club import in_both_clubs
from tests.games import NAMES, plant

FASTEST = "0.4"


def deal(page, *names, goal="5"):
    page.click("text=Set up a game")
    page.wait_for_selector("#line-up li")
    page.click("#add-person")
    page.get_by_label("Remove seat 2").click()
    for number, name in enumerate(names, start=1):
        if number > 2:
            page.click("#add-person")
        page.get_by_label(f"Seat {number}: name").fill(name)
    page.click("#how summary")
    page.select_option("[name=goal]", goal)
    page.select_option("[name=pace]", FASTEST)
    assert axe_violations(page) == []
    page.click("text=Deal the cards")
    page.wait_for_selector(".ready")


@in_both_clubs
def test_a_newcomer_finishes_a_game_against_bots(page, server):
    assert page.url == f"{server.url}/"
    assert axe_violations(page) == []
    page.click("text=Play now")
    expect(page.locator("#hint")).to_contain_text("Tap your tank to score")
    page.get_by_role("switch", name="Odds").click()
    expect(page.locator('[data-action="score"] .tag')).to_contain_text("in 3")
    assert axe_violations(page) == []
    page.get_by_role("button", name="Settings").click()
    page.select_option("#menu [name=pace]", FASTEST)
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    play_to_the_end(page)
    assert axe_violations(page) == []
    page.click("#about-game summary")
    with page.expect_download() as download:
        page.click("text=Download record")
    game = Game.from_record(json.loads(download.value.path().read_bytes()))
    assert page.locator("#places .winner .placed > bdi").all_inner_texts() == [
        game.players[seat] for seat in game.winners
    ]
    assert page.locator(".side .log li").count() == game.turn + 1
    page.click("#to-rematch")
    expect(page.locator("#ending")).to_be_hidden()
    page.wait_for_selector(".ready")
    assert room_of(page, server)["moves"][0]["seat"] == 1


def test_people_share_a_device_and_their_names_stay_text(page, server):
    names = ["<img src=x>", "李雷 🦐", "مريم"]
    deal(page, *names)
    assert page.locator(".tank .name").all_inner_texts() == names
    tap_own_tank(page)
    expect(page.locator("#headline")).to_have_text("李雷 🦐's turn")
    play_to_the_end(page)
    assert page.locator("img").count() == 0
    page.goto(f"{server.url}/new")
    expect(page.get_by_label("Seat 2: name")).to_have_value(names[1])
    page.get_by_label("Seat 3: name").fill("李雷🦐")
    page.click("text=Deal the cards")
    expect(page.locator("#problem")).to_contain_text("already at the table")


@pytest.mark.slow
def test_a_whole_game_by_keyboard_alone(page):
    def tab_to(selector):
        for _ in range(40):
            if page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reached {selector}")

    def move(page):
        if turn_shown(page) == 0:
            tab_to('[data-action="score"]')
            page.keyboard.press("ArrowRight")
            assert (
                page.locator(":focus")
                .get_attribute("aria-label")
                .startswith("Steal from Bubbles, 0 of 10 scored. Tank:")
            )
        page.keyboard.press("Enter")

    page.evaluate(f"localStorage.setItem('mantis.pace', {FASTEST})")
    tab_to("#play-now")
    page.keyboard.press("Enter")
    play_to_the_end(page, move)
    expect(page.locator("#announcer")).to_contain_text(page.inner_text("#ending-title"))
    tab_to("#to-rematch")
    page.keyboard.press("Enter")
    expect(page.locator("#ending")).to_be_hidden()


@pytest.mark.slow
def test_two_taps_make_one_move_when_the_first_earns_the_extra_turn(server, device):
    game = Game.new(NAMES[:2], seed=7)
    assert game.play(1).to_move == 0
    for code, motion in (("TXTXC", "no-preference"), ("TXTXD", "reduce")):
        page = device(PHONE, reduced_motion=motion, has_touch=True)
        sit_at(page, server, plant(server.folder, game, code, pace=0.4), [0, 1])
        page.wait_for_selector(".ready")
        # Timed inside the page, where a busy test machine cannot stretch the gap.
        page.eval_on_selector(
            '.tank[data-seat="1"]', "tank => { tank.click(); setTimeout(() => tank.click(), 80); }"
        )
        expect(page.locator("#headline")).to_have_text("Ana goes again!")
        page.wait_for_selector(".ready")
        assert room_of(page, server)["game"]["turn"] == 1
    play_to_the_end(page)
    assert max(room_of(page, server)["game"]["scores"]) >= 15


def test_stray_touches_make_no_move(server, device):
    page = device(reduced_motion="no-preference")
    sit_at(page, server, plant(server.folder, Game.new(NAMES[:3], seed=7), pace=3), [0, 1, 2])
    page.hover('.ready .tank[data-seat="1"]')
    box = page.locator('.tank[data-seat="1"]').bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + 30, box["y"] + 30)
    page.mouse.up()
    now = page.evaluate("Date.now() / 1000")
    tap_at(page, box, now - 1.7, now)
    assert room_of(page, server)["game"]["turn"] == 0

    page.click('.tank[data-seat="1"]')
    page.wait_for_selector(".flier")
    page.mouse.down()
    wait_for_turn(page, 1)
    page.wait_for_selector(".ready")
    page.mouse.up()
    page.click('.ready .tank[data-seat="2"]')
    wait_for_turn(page, 2)
    assert [move["target"] for move in room_of(page, server)["moves"]] == [1, 2]


def test_reduced_motion_moves_nothing(server, device):
    page = device()
    sit_at(page, server, plant(server.folder, Game.new(NAMES[:2], seed=7)), [0, 1])
    page.evaluate("() => { Element.prototype.animate = () => console.error('something moved'); }")
    page.click('.ready .tank[data-seat="1"]')
    wait_for_turn(page, 1)
    assert page.evaluate("document.getAnimations().length") == 0


def test_another_browser_with_the_key_resumes_a_game_and_can_abandon_it(page, server, device):
    deal(page, "Ana", "Ben")
    tap_own_tank(page)
    wait_for_turn(page, 1)
    page.reload()
    expect(page.locator("#headline")).to_have_text("Ben's turn")
    page.close()
    fresh = device()
    fresh.goto(server.owner_link)
    fresh.click("text=Resume")
    tap_own_tank(fresh)
    wait_for_turn(fresh, 2)
    fresh.goto(server.url)
    assert axe_violations(fresh) == []
    fresh.on("dialog", lambda question: question.accept())
    fresh.click("#more summary")
    fresh.click("text=Abandon")
    expect(fresh.locator("#resume")).to_have_count(0)


def test_the_other_pages_are_accessible_and_fit_a_phone(server, device):
    page = device(PHONE)
    for path in ("/", "/how-to-play", "/t/XXXXX", f"/?key={server.key}", "/new", "/household"):
        page.goto(server.url + path)
        assert axe_violations(page) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0], path


def test_each_reader_at_a_table_has_their_own_language_and_may_switch(server, device):
    code = plant(server.folder, Game.new(NAMES[:3], seed=7))
    ana, ben = device(locale="de-AT"), device(locale="fr-FR")
    sit_at(ana, server, code, [0])
    sit_at(ben, server, code, [1])
    expect(ana.locator("#headline")).to_contain_text("Du bist dran")
    expect(ben.locator("#headline")).to_contain_text("Ana")
    assert "Du bist dran" not in ben.content()
    ana.click("[data-opens=menu]")
    ana.select_option("#menu .language select", label="English")
    expect(ana.locator("#headline")).to_have_text("Your turn!")
    for page, language in ((ana, "en"), (ben, "fr")):
        page.goto(f"{server.url}/how-to-play")
        assert page.get_attribute("html", "lang") == language
