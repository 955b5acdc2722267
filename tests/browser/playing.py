"""Playing at the table as a person does."""

import json

from playwright.sync_api import expect

from tests.games import token

OUTAGES = r"status of 4\d\d|WebSocket|ERR_(CONNECTION|INTERNET|EMPTY|NETWORK|SOCKET)"
READY_OR_OVER = ".felt.ready, #ending[open]"


def sit_at(page, server, code, seats):
    """Open a planted room, holding these seats."""
    held = json.dumps([{"id": seat, "tenure": 0, "token": token(seat)} for seat in seats])
    page.goto(f"{server.url}/static/shared/icons/icon.svg")
    page.evaluate("([code, held]) => localStorage.setItem(`mantis.seats.${code}`, held)", [code, held])
    page.goto(f"{server.url}/t/{code}")
    page.wait_for_selector(".tank")


def sit_down(page, name):
    page.fill("#sit-name", name)
    page.click("#sit-button")
    expect(page.locator("#lobby-seats li", has_text=name)).to_contain_text("this device")


def add_bot(page):
    # By key, since a second tap so soon would be taken for part of the first.
    page.press("#open-adding:visible", "Enter")
    page.press("#add-bot", "Enter")
    expect(page.locator("#adding")).to_be_hidden()


def choose(page, setting, value):
    page.click(".bar [data-opens=menu]")
    page.select_option(f"#menu [name={setting}]", value)
    page.keyboard.press("Escape")


def arrange(page, name, action):
    """Use one of the controls that are folded under a seat in the lobby."""
    page.locator("#lobby").get_by_label(f"More for {name}", exact=True).click()
    page.locator("#lobby").get_by_label(action, exact=True).click()


def turn_shown(page):
    return int(page.get_attribute("#felt", "data-turn"))


def wait_for_turn(page, turn):
    page.wait_for_selector(f'#felt[data-turn="{turn}"]')


def tap_own_tank(page):
    page.click('.ready .tank[data-action="score"]')


def tap_at(page, box, pressed, released):
    """A tap in the middle of a box, whose events carry these times, in seconds."""
    where = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session = page.context.new_cdp_session(page)
    for kind, time in (("mousePressed", pressed), ("mouseReleased", released)):
        event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": time}
        session.send("Input.dispatchMouseEvent", event | where)


def play_to_the_end(page, move=tap_own_tank):
    while page.wait_for_selector(READY_OR_OVER) and not page.is_visible("#ending"):
        turn = turn_shown(page)
        move(page)
        page.wait_for_selector(f'#felt:not([data-turn="{turn}"])')


def room_of(page, server):
    return server.http.get(f"/api/rooms/{page.url.rpartition('/')[2]}").json()
