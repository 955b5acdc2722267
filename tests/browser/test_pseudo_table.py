"""The table, the review, the position, the puzzles and progress hold no English, and fit longer words."""

import json

import pytest
from playwright.sync_api import expect

from mantis import Game
from mantis.bots.opponents import OPPONENTS
from tests.browser.playing import add_bot, sit_at
from tests.browser.pseudo import check_pseudo, pseudo_phone
from tests.browser.test_layout import MISFITS, NAMES, OVERFLOW
from tests.games import before_the_end, crowded_game, plant, played, token
from tests.server import Server, auth, eventually

pytestmark = pytest.mark.slow
OWN = [*NAMES, "Great-aunt Mabel", *(opponent.name for opponent in OPPONENTS)]


@pytest.fixture
def server(data_folder):
    with Server(data_folder, "--public-url", "http://192.168.178.123:8765") as running:
        yield running


@pytest.fixture
def phone(server, device):
    page = pseudo_phone(device)
    page.on("dialog", lambda question: question.accept())
    page.goto(server.owner_link)
    return page


def check(page, name):
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
    check_pseudo(page, name, OWN)


def check_table(page, name):
    check(page, name)
    assert page.evaluate(MISFITS) == [], name


def test_the_ways_in(phone, server):
    plant(server.folder, played(Game.new(NAMES, seed=1), 5))
    plant(server.folder, played(Game.new(["You", "Player 2"], seed=1)), "CDCDC")
    for name, path in {"front": "", "setup": "new", "rules": "how-to-play", "refusal": "t/HHHHH"}.items():
        phone.goto(f"{server.url}/{path}")
        check(phone, name)
    phone.goto(server.url)
    phone.click("#invite")
    for seats in (2, 3):
        add_bot(phone)
        expect(phone.locator("#lobby-seats bdi")).to_have_count(seats)
    phone.wait_for_selector("#lobby .qr")
    phone.click("[data-key^=more-] >> visible=true")
    check(phone, "lobby")


@pytest.mark.parametrize("seats", [2, 6])
def test_a_game(phone, server, seats):
    sit_at(phone, server, plant(server.folder, Game.new(NAMES[:seats], seed=1), "CDCDC", timer=600), [0])
    check_table(phone, f"first-{seats}")
    code = plant(server.folder, crowded_game(NAMES[:seats]), odds=True, coach=True)
    sit_at(phone, server, code, [0])
    check_table(phone, f"late-{seats}")
    phone.click("[data-key=coach]")
    phone.wait_for_selector(".best")
    check_table(phone, f"coached-{seats}")


def test_stand_ins_latecomers_and_dialogs(phone, server, device):
    code = plant(server.folder, played(Game.new(NAMES, seed=1), 17), pace=0.1)
    sit_at(phone, server, code, [0])
    for seat in (1, 5):
        server.http.put(f"/api/rooms/{code}/seats/{seat}/stand-in", headers=auth(token(seat)))
    phone.wait_for_selector(".ready")
    check_table(phone, "stand-in")
    late = pseudo_phone(device)
    late.goto(phone.url)
    late.wait_for_selector(".tank")
    check_table(late, "watching")
    late.click("#ask-to-play")
    check(late, "ask")
    for dialog in ("menu", "moves", "people"):
        phone.keyboard.press("Escape")
        phone.click(f".bar [data-opens={dialog}]")
        check(phone, dialog)
    phone.click("[data-key=give_back-3]")
    phone.wait_for_selector("#pass[open]")
    check(phone, "pass")


def test_the_ending_the_review_and_a_position_from_it(phone, server):
    game, last_move = before_the_end(NAMES)
    code = plant(server.folder, game)
    sit_at(phone, server, code, [0])
    phone.click(f'.ready .tank[data-seat="{last_move}"]')
    expect(phone.locator("#places small")).to_have_count(6)
    check(phone, "ending")
    assert phone.eval_on_selector("#ending", OVERFLOW)[0] == 0
    server.http.delete(f"/api/rooms/{code}", headers=auth(token(0)))
    phone.wait_for_selector("#closed")
    check(phone, "closed")

    record = played(Game.new([*NAMES[:4], "Player 5", "You"], seed=2), bot="casual").to_record()
    phone.goto(f"{server.url}/review")
    check(phone, "upload")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    phone.set_input_files("#file", file)
    phone.wait_for_selector("#findings")
    check(phone, "review")
    phone.click("#details summary")
    phone.locator("#sums").scroll_into_view_if_needed()
    check(phone, "details")
    phone.click("#step-through")
    for turn in (len(record["moves"]), 3, 5):
        phone.locator("#turn").fill(str(turn))
        check(phone, f"stepper-{turn}")
    for part in (".deck", ".tank.to-move", "#retry", "#study"):
        expect(phone.locator(part)).to_be_in_viewport(ratio=0.98)
    phone.click("#study")
    phone.click(".study-row.best")
    check(phone, "position")
    phone.click("#edit")
    phone.click("summary")
    check(phone, "position-setting-up")


def test_a_replay_upright_and_sideways(phone, server):
    code = plant(server.folder, played(Game.new(NAMES, seed=1)))
    phone.goto(f"{server.url}/t/{code}/review")
    phone.click("#step-through")
    phone.click("#retry")
    phone.wait_for_selector(".ready")
    check_table(phone, "replay")
    phone.set_viewport_size({"width": 568, "height": 320})
    check_table(phone, "replay-sideways")


def test_puzzles(phone, server):
    phone.goto(f"{server.url}/puzzles")
    check(phone, "puzzles")
    for name in ("2026-03-01", "again-1", "danger-1"):
        phone.goto(f"{server.url}/puzzles/{name}")
        phone.wait_for_selector(".ready")
        check(phone, f"puzzle-{name}")
        for tank in phone.locator(".tank").all():
            if phone.get_attribute("#puzzle", "data-step") != "right":
                tank.click()
                expect(tank.and_(phone.locator(".tried, .best"))).to_be_visible()
                check_table(phone, f"answer-{name}")


def test_progress(phone, server):
    table = {"seats": [{"unnamed": True}, {"bot": "greedy"}], "start": True, "pace": 0, "goal": 5}
    for _ in range(5):
        opened = phone.request.post(f"{server.url}/api/tables", data=table).json()
        path, seat = f"/api/rooms/{opened['code']}", auth(opened["seats"][0]["token"])
        while not (game := server.http.get(path).json()["game"])["over"]:
            server.http.post(f"{path}/moves", json={"turn": game["turn"], "target": 1}, headers=seat)
    eventually(lambda: phone.goto(f"{server.url}/me") and phone.is_visible(".progress figure"))
    # The rest of that page has its own test.
    phone.eval_on_selector(
        ".progress",
        "(it) => it.parentNode.replaceChildren(it, ...document.querySelectorAll('main link'))",
    )
    phone.evaluate("document.title = ''")
    check(phone, "progress")
    phone.goto(f"{server.url}/puzzles")
    check(phone, "own-puzzles")
