"""What people do to a table: they tap twice, arrive late, wander off and lose their signal."""

import re

import pytest
from playwright.sync_api import expect

from mantis import Game
from tests.browser.harness import PHONE, axe_violations
from tests.browser.playing import OUTAGES, choose, sit_at, sit_down, tap_at, tap_own_tank, wait_for_turn
from tests.games import NAMES, before_the_end, plant, played, token
from tests.web.client import Room


def game_night(page, name="Ana"):
    page.click("text=Game night")
    sit_down(page, name)
    return page.url.rpartition("/")[2]


def double_tap(page, button, outcome):
    """The second tap lands on whatever has come to lie there, once the first's `outcome` shows."""
    button.hover()
    box, now = button.bounding_box(), page.evaluate("Date.now() / 1000")
    tap_at(page, box, now, now)
    page.wait_for_selector(outcome)
    tap_at(page, box, now + 0.25, now + 0.25)


@pytest.mark.slow
def test_a_double_tap_does_one_thing_and_the_lobby_says_what_changes(page, server, device):
    room = Room(server, game_night(page), [])
    ben = device(PHONE)
    ben.goto(page.url)
    expect(ben.get_by_role("button", name="I have a seat code")).to_be_in_viewport()
    sit_down(ben, "Ben")
    for name in NAMES[2:5]:
        room.send("POST", "/seats", name=name)
    expect(page.locator("#lobby-seats bdi")).to_have_count(5)
    page.locator("#lobby").get_by_label("More for Cy").press("Enter")
    double_tap(page, page.get_by_role("button", name="Remove Cy"), "#lobby-seats:not(:has-text('Cy'))")
    page.press("#open-adding", "Enter")
    expect(page.locator("#bot-warning")).to_contain_text("won't count", use_inner_text=True)
    double_tap(page, page.locator("#add-bot"), "#lobby-seats :text('Pebble')")

    page.locator("#lobby").get_by_label("More for Ben").click()
    page.locator("#lobby").get_by_label("Make host: Ben").click()
    expect(page.locator(".toast")).to_have_text("Ben is the host now.")
    expect(ben.locator(".toast")).to_have_text("You are the host now.")
    expect(page.locator("#lobby-seats bdi")).to_have_text(["Ana", "Ben", "Dee", "Eli", "Pebble"])
    choose(ben, "first", "1")
    ben.evaluate("document.querySelector('.toast').remove()")
    double_tap(ben, ben.locator("#start"), ".ready")
    assert (ben.locator(".toast").count(), room.get()["game"]["turn"]) == (0, 0)


def test_a_seat_whose_answers_are_all_lost_is_had_by_asking_again(server, device):
    room = Room.opened(server, "Ana")
    ben = device(PHONE, expected=OUTAGES + "|ERR_FAILED")
    ben.route("**/seats", lambda route: (route.fetch(), route.abort()))
    ben.goto(f"{server.url}/t/{room.code}")
    ben.fill("#sit-name", "Ben")
    ben.click("#sit-button")
    expect(ben.locator("#sit .error")).to_contain_text("Cannot reach")
    assert [seat["away"] for seat in room.get()["seats"]] == [False, True]
    ben.unroute("**/seats")
    ben.reload()
    sit_down(ben, "Ben")
    assert len(room.get()["seats"]) == 2


def test_a_latecomer_is_dealt_in_and_somebody_who_has_gone_is_not(server, device):
    game, last_move = before_the_end(NAMES[:3])
    code = plant(server.folder, game, pace=0.4)
    ana, ben, zoe = device(PHONE), device(PHONE), device(PHONE)
    sit_at(ana, server, code, [0])
    sit_at(ben, server, code, [1])
    zoe.goto(ana.url)
    zoe.click("#ask-to-play")
    zoe.locator("#ask").get_by_label("Your name").fill("Zoe")
    assert axe_violations(zoe) == []
    zoe.keyboard.press("Enter")
    expect(zoe.locator("#watching")).to_contain_text("You will be dealt into the next game.")
    expect(ana.locator(".toast")).to_have_text("Zoe would like to play the next game.")
    ben.close()
    ana.click(f'.ready .tank[data-seat="{last_move}"]')
    expect(ana.locator("#next-game")).to_have_text(
        "Joining the next game: Zoe. Left out of the rematch, and free to join later: Ben."
    )
    expect(ana.locator("#counted")).to_have_text("This game counts in the standings.")
    ana.click("#to-rematch")
    wait_for_turn(zoe, 0)
    assert [seat["name"] for seat in Room(server, code, []).get()["seats"]] == ["Ana", "Cy", "Zoe"]

    zoe.goto(server.url)
    zoe.click("text=Review your last game there")
    expect(zoe.locator("#called-back")).to_be_visible()


def test_a_person_takes_their_seat_on_their_second_device(server, device):
    room = Room.opened(server, "Ana")
    phone, tablet = device(PHONE), device(PHONE)
    phone.goto(table := f"{server.url}/t/{room.code}")
    sit_down(phone, "Ben")
    secret = re.search(r"/me/welcome#(\w+)", phone.request.get(f"{server.url}/me/link").text())[1]
    tablet.request.post(f"{server.url}/me/welcome", form={"secret": secret})
    tablet.goto(table)
    tablet.click("text=Play here as Ben")
    expect(tablet.locator("#watching")).to_be_hidden()
    assert [seat["tenure"] for seat in room.get()["seats"]] == [0, 1]


def test_a_seventh_person_is_told_that_the_table_is_full(server, device):
    page = device(PHONE)
    page.goto(f"{server.url}/t/{Room.opened(server, *NAMES).code}")
    expect(page.locator("#table-full")).to_be_visible()
    expect(page.locator("#sit-button")).to_have_text("Wait for a seat")


def test_the_table_says_who_moved_and_what_follows(server, device):
    game, page = Game.new(NAMES[:2], seed=7), device(PHONE)
    sit_at(page, server, plant(server.folder, game), [0])
    expect(page.locator("#story")).to_contain_text(
        "With two players, the first to 15 cards wins, and a steal earns"
    )
    sit_at(page, server, plant(server.folder, game, "WXWXW", pace=0.4, timer=5), [0])
    told = re.compile(r"Time ran out! Your stand-in .* A bot moved for you, so this game won't count")
    expect(page.locator("#moves .log")).to_contain_text(told)


def test_a_hint_leaves_the_last_move_explained(server, device):
    game = played(Game.new(NAMES[:3], seed=7), 3, "scorer")
    page = device(PHONE)
    sit_at(page, server, plant(server.folder, game), [0])
    expect(page.locator("#hint")).to_contain_text("Glowing stacks", use_inner_text=True)
    expect(page.locator("#story")).to_contain_text("Cy ", use_inner_text=True)
    page.keyboard.press("2")
    expect(page.locator('.tank[data-seat="1"]')).to_be_focused()


def test_blank_names_are_guests_and_enter_does_not_deal(page):
    page.click("text=Set up a game")
    page.click("#add-person")
    page.get_by_label("Remove seat 2").click()
    page.get_by_label("Seat 1: name").fill("Ana")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Seat 2: name")).to_be_focused()
    expect(page.locator("#guest-note")).to_be_visible()
    expect(page.locator("#bot-warning")).to_be_hidden()
    page.click("#deal")
    page.wait_for_selector(".ready")
    seats = page.evaluate("fetch(location.pathname.replace('/t/', '/api/rooms/')).then(r => r.json())")[
        "seats"
    ]
    assert [seat["unnamed"] for seat in seats] == [False, True]


@pytest.mark.slow
def test_resume_on_a_second_phone_offers_to_move_the_game_and_a_closed_table_is_no_dead_end(
    page, server, device
):
    sit_at(page, server, code := plant(server.folder, Game.new(NAMES[:2], seed=7)), [0, 1])
    second = device(PHONE)
    second.goto(server.owner_link)
    second.click("text=Resume")
    expect(second.locator("#watching")).to_contain_text("This game is open on another device.")
    second.click("text=Play here as Ana and Ben")
    expect(page.locator("#watching")).to_be_visible()
    tap_own_tank(second)
    wait_for_turn(page, 1)

    Room(server, code, [server.key]).send("DELETE", "", 0)
    expect(page.get_by_text("This table has closed")).to_be_visible()
    page.keyboard.press("Escape")
    with page.expect_response(f"**/api/rooms/{code}"):
        page.locator("#closed").get_by_text("Front page").click()
    expect(page.locator("#last-table")).to_be_hidden()


@pytest.mark.slow
def test_a_pass_is_no_link_and_the_invitation_comes_once_phones_can_connect(server, device):
    page = device(expected=OUTAGES)
    page.goto(server.owner_link)
    game_night(page)
    expect(page.locator("#lobby .invitation .notice")).to_be_visible()
    server.kill()
    server.options = ("--public-url", "http://gamenight.test")
    server.start()
    expect(page.locator("#lobby .address")).to_contain_text("gamenight.test/t/")
    expect(page.locator("#lobby .invitation .notice")).to_be_hidden()
    page.locator("#lobby").get_by_label("More for Ana").click()
    page.locator("#lobby").get_by_label("Move to another device: Ana").click()
    page.locator("#pass").get_by_text("Copy link").click()
    expect(page.locator("#pass")).to_contain_text("Link copied.")
    assert page.locator("#pass a:visible").count() == 0


@pytest.mark.slow
def test_a_host_who_walks_away_with_her_page_open_is_played_for(server, device):
    code = plant(server.folder, Game.new(NAMES[:3], seed=7), pace=0.4)
    ana, ben = device(PHONE), device(PHONE)
    sit_at(ana, server, code, [0])
    sit_at(ben, server, code, [1])
    expect(ben.locator("#story")).to_have_text("Still waiting for Ana.")
    ben.on("dialog", lambda question: question.accept())
    ben.click("text=Let a bot stand in")
    tap_own_tank(ben)
    ana.click("text=I'm back")
    expect(ben.locator(".toast")).to_have_text("Ana is back as the host.")
    assert Room(server, code, [token(1)]).send("PATCH", "/settings", 0, timer=15).status_code == 403
