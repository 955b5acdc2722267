"""Several devices at one table, on an origin that is not a secure context."""

import re

import pytest
from playwright.sync_api import expect

from mantis import Game
from tests.browser.harness import DESKTOP, HOME_NETWORK_HOST, PHONE, TABLET, axe_violations
from tests.browser.playing import OUTAGES, arrange, choose, sit_at, sit_down, tap_own_tank, wait_for_turn
from tests.games import NAMES, plant, played
from tests.ports import spare_port
from tests.server import Server, eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def home(data_folder):
    port = spare_port()
    address = f"http://{HOME_NETWORK_HOST}:{port}"
    with Server(data_folder, "--public-url", address, port=port) as server:
        server.address = address
        yield server


def test_three_devices_play_through_a_kill_and_a_spell_offline(home, device):
    ana, ben, cy = pages = [device(size, expected=OUTAGES) for size in (DESKTOP, PHONE, TABLET)]
    ana.goto(f"{home.address}/?key={home.key}")
    assert ana.evaluate("isSecureContext") is False
    ana.click("text=Game night")
    sit_down(ana, "Ana")
    code = ana.inner_text("#lobby .big-code")
    ben.goto(home.address)
    ben.get_by_label("Table code").fill(code.lower())
    ben.get_by_role("button", name="Join").click()
    sit_down(ben, "Ben")
    cy.goto(f"http://{ana.inner_text('#lobby .address')}")
    sit_down(cy, "Cy")
    expect(ben.locator("#start")).to_be_hidden()
    arrange(ana, "Cy", "Move Cy up")
    expect(ben.locator("#lobby-seats bdi")).to_have_text(["Ana", "Cy", "Ben"])
    choose(ana, "pace", "0.4")
    assert axe_violations(ana) == axe_violations(ben) == []
    ana.click("#start")
    television = device(expected=OUTAGES)
    television.goto(f"{home.address}/t/{code}/tv")

    def position():
        return home.http.get(f"/api/rooms/{code}").json()["game"]

    def move():
        game = position()
        mover = [ana, cy, ben][game["to_move"]]
        wait_for_turn(mover, game["turn"])
        tap_own_tank(mover)
        wait_for_turn(mover, game["turn"] + 1)

    wait_for_turn(ana, 0)
    move()
    home.kill()
    expect(ben.locator("#offline")).to_be_visible()
    home.start()
    for page in pages:
        expect(page.locator("#offline")).to_be_hidden()
    while position()["to_move"] != 0:
        move()
    ben.context.set_offline(True)
    expect(ben.locator("#offline")).to_be_visible()
    move()
    move()
    ben.context.set_offline(False)
    while not position()["over"]:
        move()

    for page in [*pages, television]:
        placed = page.locator("#ending[open] #places :is(b, bdi)")
        expect(placed).to_have_count(9)
        assert placed.all_inner_texts() == ana.locator("#places :is(b, bdi)").all_inner_texts()
    assert not re.search("rating|count", ana.inner_text("#ending"))
    assert axe_violations(television) == []
    ana.click("#to-rematch")
    for page in pages:
        wait_for_turn(page, 0)
    move()


def test_a_socket_that_dies_while_looking_open_is_noticed(server, device):
    code = plant(server.folder, Game.new(NAMES[:3], seed=7))
    ana, ben = device(), device(PHONE, expected=OUTAGES)
    line = {"dead": False, "sockets": []}

    def relay(socket):
        if not line["dead"]:
            far_end = socket.connect_to_server()
            far_end.on_close(lambda *_: None)
            socket.on_message(lambda message: line["dead"] or far_end.send(message))
            line["sockets"].append(far_end)

    ben.route_web_socket("**/live", relay)
    sit_at(ana, server, code, [0])
    sit_at(ben, server, code, [1])
    # Asked through the browser, since the relay runs only during its calls.
    eventually(lambda: ben.request.get(f"{server.url}/api/rooms/{code}").json()["seats"][1]["connected"])
    line["dead"] = True
    line["sockets"][-1].close()
    expect(ana.locator('.tank[data-seat="1"]')).to_have_accessible_name(re.compile("Away"))
    tap_own_tank(ana)
    expect(ben.locator("#offline")).to_be_visible()
    ana.on(
        "dialog", lambda question: "for Ben, this game won't count" in question.message and question.accept()
    )
    ana.click("text=Let a bot stand in")
    wait_for_turn(ana, 2)
    line["dead"] = False
    expect(ben.locator("#offline")).to_be_hidden()
    wait_for_turn(ben, 2)
    expect(ana.locator('.tank[data-seat="1"] .tag')).to_have_text("")


def test_a_seat_survives_a_second_tab_moves_device_and_is_given_back(server, device):
    code = plant(server.folder, Game.new(NAMES[:2], seed=7, first=1))
    host, phone, tablet = device(), device(PHONE), device(TABLET)
    sit_at(host, server, code, [0])
    sit_at(phone, server, code, [1])
    second_tab = phone.context.new_page()
    second_tab.goto(phone.url)
    second_tab.wait_for_selector(".ready")
    second_tab.close()

    phone.click("#open-people")
    assert axe_violations(phone) == []
    phone.get_by_label("Move to another device: Ben").click()
    tablet.goto(f"http://{phone.inner_text('#pass .address')}")
    tablet.wait_for_selector(".ready")
    assert "#" not in tablet.url
    expect(phone.locator("#pass")).to_be_hidden()
    phone.keyboard.press("Escape")

    host.click("#open-people")
    host.get_by_label("Give seat back: Ben").click()
    phone.locator("#watching").get_by_text("I have a seat code").click()
    phone.fill("#claim-pass", host.inner_text("#pass .big-code").lower())
    phone.keyboard.press("Enter")
    tap_own_tank(phone)
    wait_for_turn(tablet, 1)
    expect(tablet.locator("#watching")).to_be_visible()


def test_without_lan_the_invitation_offers_to_let_phones_join(page):
    page.click("text=Game night")
    expect(page.locator("#lobby .invite")).to_contain_text("Let phones join", use_inner_text=True)


def test_a_solo_table_opens_up_and_reading_the_review_is_not_leaving(page, server, device):
    code = plant(server.folder, played(Game.new(["You", "Snap"], seed=1)), bots=[1])
    sit_at(page, server, code, [0])
    ben = device(PHONE)
    ben.goto(page.url)
    expect(ben.locator(".tank .name")).to_have_text(["Player 1", "Snap"])
    page.click("#to-lobby")
    sit_down(page, "Ana")
    sit_down(ben, "Ben")
    expect(ben.locator("#waiting")).to_have_text("Waiting for Ana to start.")
    ben.get_by_role("link", name="Front page").click()
    expect(ben.get_by_text(f"Back to table {code}")).to_be_visible()
    expect(page.locator("#lobby-seats li").last).to_contain_text("away")

    ben.goto(f"{server.url}/t/{code}/review")
    expect(page.locator("#lobby-seats li").last).not_to_contain_text("away")
    page.click("#start")
    ben.click("text=New game: go back!")
    expect(ben.locator("#headline")).to_have_text("Ana's turn")


@pytest.mark.parametrize("arrives", [True, False])
def test_a_move_whose_socket_is_lost_is_made_once(server, device, arrives):
    code = plant(server.folder, Game.new(NAMES[:3], seed=7))
    ana, moves = device(expected=f"{OUTAGES}|409"), []

    def relay(socket):
        far_end = socket.connect_to_server()

        def forward(message):
            if '"move"' in message:
                moves.append(message)
                far_end.on_message(lambda _: None)
                if arrives:
                    far_end.send(message)
                socket.close()
            else:
                far_end.send(message)

        socket.on_message(forward)

    ana.route_web_socket("**/live", relay)
    sit_at(ana, server, code, [0])
    tap_own_tank(ana)
    wait_for_turn(ana, 1)
    assert (len(moves), server.http.get(f"/api/rooms/{code}").json()["game"]["turn"]) == (1, 1)
