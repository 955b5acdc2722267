"""The pocket edition, from a plain file server."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mantis import Game
from mantis.web.pocket import pages, release
from tests.browser.harness import (
    HOME_NETWORK_HOST,
    PHONE,
    SMALL_PHONE,
    axe_violations,
    keep_screenshot,
    launch,
)
from tests.browser.playing import play_to_the_end, tap_own_tank, turn_shown, wait_for_turn
from tests.browser.pocket import SUB_PATH, FileServer, deal, install, set_up, shelf_of


@pytest.fixture
def host(tmp_path):
    with FileServer(tmp_path / "site") as files:
        yield files


@pytest.fixture
def page(host, device):
    page = device(SMALL_PHONE, expected=r"status of 404|net::ERR_|fetching the script")
    install(page, host.url)
    return page


def look(page, name):
    keep_screenshot(f"pocket-{name}", page.screenshot)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def play_a_round(page):
    turn = turn_shown(page)
    tap_own_tank(page)
    page.wait_for_selector(f'.felt.ready:not([data-turn="{turn}"])')
    return turn_shown(page)


def test_after_one_visit_four_play_to_the_end_with_no_server_and_a_restarted_browser(driver, host, tmp_path):
    options = {
        "viewport": {"width": PHONE[0], "height": PHONE[1]},
        "reduced_motion": "reduce",
        "locale": "en-GB",
    }
    with launch(driver, tmp_path / "profile", **options) as browser:
        install(browser.new_page(), host.url)
    host.stop()
    assert all(path.startswith(f"/{SUB_PATH}/") for path in host.asked)

    with launch(driver, tmp_path / "profile", **options) as browser:
        page, errors, asked = browser.new_page(), [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: asked.append(request.url))
        install(page, host.url)
        set_up(page, ["expert"] * 3, goal="")
        deal(page)
        play_to_the_end(page)
        look(page, "ending")
        page.click("#ending:not(.settling) #about-game summary")
        with page.expect_download() as download:
            page.click("#to-record")
        record = json.loads(Path(download.value.path()).read_text())
        game = Game.from_record(record)
        assert game.over and record["bots"] == [None, "expert", "expert", "expert"]
        expect(page.locator("#places .winner").first).to_contain_text(f"{max(game.scores)} cards")
        expect(page.locator("#places [data-sticker=finished]")).to_be_visible()
        page.click("#to-front")
        expect(page.locator("[data-sticker=finished][data-won]")).to_be_visible()
        expect(page.locator("#waiting-count")).to_have_text("1")
        assert not errors and all(url.startswith((host.url, "blob:")) for url in asked)


def test_a_family_sets_up_asks_for_a_hint_and_changes_language(page):
    page.click("#name-plate")
    page.get_by_label("Crab").click()
    expect(page.locator("#name-plate")).to_have_text("Crab")
    look(page, "home")
    assert axe_violations(page) == []
    set_up(page, ["greedy"], people=["Ana", "ana"], goal="")
    page.press("#deal", "Enter")
    expect(page.locator("#problem")).to_contain_text("already at the table")
    page.locator("#line-up input").last.fill("Ben")
    page.select_option("[name=rules]", "direct")
    page.locator("#head-starts").get_by_label("Ana").select_option("3")
    look(page, "set-up")
    deal(page)
    record = shelf_of(page)["table"]["room"]["record"]
    assert (record["rules"], record["head_starts"]) == ("direct", [0, 0, 3, 0])
    expect(page.locator('.tank[data-seat="0"] use[href="#creature-crab"]')).to_be_attached()
    page.get_by_role("button", name="Ask the coach").click()
    expect(page.locator("#hint")).to_have_text(
        re.compile(r"^(Score|Steal from \w+|Give this card to \w+)\. That gives the best chance")
    )
    look(page, "hint")
    assert shelf_of(page)["table"]["room"]["asked_coach"] == [0]
    page.click(".bar [data-opens=menu]")
    look(page, "menu")
    page.select_option(".language select", "de")
    expect(page.locator(".felt.ready .tank[data-action=score]")).to_contain_text("Punkten")
    page.goto(page.url.rpartition("/")[0] + "/")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("#resume")).to_be_visible()
    look(page, "home-de")


def test_a_game_outlives_its_tab_and_two_tabs_play_the_same_one(page, host):
    set_up(page, ["counter"] * 2, goal="20")
    deal(page)
    turn, context = play_a_round(page), page.context
    page.close()
    tabs = [context.new_page(), context.new_page()]
    for tab in tabs:
        tab.goto(host.url)
        tab.click("#resume")
        wait_for_turn(tab, turn)
    for tab in tabs:
        tab.wait_for_selector(f'.felt.ready[data-turn="{turn}"]')
    # Both tap at the same turn, if the second has not yet heard.
    for tab in tabs:
        own_tank = f'[data-turn="{turn}"] .tank[data-action=score]'
        tab.evaluate("(tank) => document.querySelector(tank)?.click()", own_tank)
    for tab in tabs:
        tab.wait_for_selector(f'.felt.ready[data-turn="{turn + 3}"]')
    assert shelf_of(tabs[0])["table"]["room"]["record"]["by"] == ["player", "bot", "bot"] * 2


def test_a_release_comes_whole_and_only_between_games(page, host, monkeypatch):
    def release_shown():
        return re.search(r"release-\w+", page.content())[0]

    def look_for_a_release():
        return page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            const coming = registration.installing ?? registration.waiting;
            while (coming && !["activated", "redundant"].includes(coming.state))
                await new Promise((resolve) => coming.addEventListener("statechange", resolve));
            return coming?.state;
        }""")

    old = release_shown()
    set_up(page, ["expert"] * 2, goal="20")
    deal(page)
    turn = play_a_round(page)
    monkeypatch.setattr(pages, "__version__", "99.0")
    files = release.build()
    new = next(iter(files)).partition("/")[0]

    # An upload that has not yet reached the pages.
    for path, content in files.items():
        if not path.endswith(".html"):
            (host.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (host.folder / path).write_bytes(content)
    assert look_for_a_release() == "redundant"

    release.write(host.folder)
    assert look_for_a_release() == "activated"
    host.stop()
    install(page, host.url)
    page.click("#resume")
    wait_for_turn(page, turn)
    play_a_round(page)
    assert release_shown() == old != new

    page.once("dialog", lambda dialog: dialog.accept())
    page.click(".bar [data-opens=menu]")
    page.click("#abandon")
    page.wait_for_selector(f'link[href^="{new}"]', state="attached")
    page.wait_for_selector("#kept[data-state=kept]")
    assert page.evaluate("caches.keys()") == [f"{host.url} {new}"]
    page.click("#play-now")
    page.wait_for_selector(".felt.ready")
    assert release_shown() == new


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }", "won't save"),
        (
            "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
            "is full",
        ),
        ("indexedDB.open('mantis-pocket', 99).onsuccess = (event) => event.target.result.close()", "A newer"),
    ],
)
def test_play_goes_on_when_nothing_can_be_saved(page, fault, message):
    page.add_init_script(fault)
    set_up(page, ["greedy"] * 2, goal="20")
    deal(page)
    expect(page.locator(".toast")).to_contain_text(message)
    turn = play_a_round(page)
    page.reload()
    wait_for_turn(page, turn)


def test_a_damaged_game_is_told_of_and_costs_no_stickers(page):
    shelf_of(page, version=1, creature=None, albums={"": ["random"]}, table={"room": {"record": 7}})
    page.reload()
    expect(page.locator("#trouble")).to_contain_text("damaged")
    expect(page.locator("#ladder [data-won]")).to_have_text("Bubbles")
    expect(page.locator("#ladder :checked")).to_have_value("casual")
    look(page, "damaged")
    page.click("#play-now")
    page.wait_for_selector(".felt.ready")


def test_on_plain_http_it_plays_and_promises_nothing(host, device):
    page = device(SMALL_PHONE)
    page.goto(host.url.replace("127.0.0.1", HOME_NETWORK_HOST))
    expect(page.locator("#kept")).to_contain_text("here it needs the network")
    page.click("#play-now")
    page.wait_for_selector(".felt.ready")


def test_a_server_links_to_its_own_pocket_which_outlives_it(server, device):
    page = device(expected=r"status of 4\d\d|net::ERR_|fetching the script")
    page.goto(f"{server.url}/how-to-play")
    page.get_by_role("link", name="Mantis in your pocket").click()
    page.wait_for_selector("#kept[data-state=kept]")
    server.kill()
    page.goto(f"{server.url}/pocket/")
    page.click("#play-now")
    page.wait_for_selector(".felt.ready")
