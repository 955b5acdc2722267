"""Games played in a server's pocket, on their way home."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import SMALL_PHONE, axe_violations, keep_screenshot
from tests.browser.playing import OUTAGES, play_to_the_end
from tests.browser.pocket import FileServer, deal, install, set_up
from tests.pocket.test_carrying import record_of
from tests.server import Server

FINISH = """async (game) => {
    const home = document.querySelector("script[src$='pocket/scripts/home.js']").src;
    (await import(new URL("carrying.js", home))).keepFinished(game);
}"""


@pytest.fixture
def phone(device):
    return lambda: device(SMALL_PHONE, expected=f"{OUTAGES}|net::ERR_|fetching the script")


def add_person(page, server, name, creature=None):
    page.request.post(f"{server.url}/me/add", form={"name": name})
    person = page.request.get(f"{server.url}/api/me").json()["people"][0]["id"]
    if creature:
        page.request.post(f"{server.url}/me/creature", form={"person": person, "creature": creature})
    return person


def finish(page, seed, names=("You", "Player 2"), creature=None, **changes):
    """As if it had just been played."""
    record = record_of(seed, (*names, "Bubbles")) | changes
    page.evaluate(FINISH, {"id": str(seed), "record": record, "asked_coach": [], "creature": creature})


def seats_of(page, server, person=None):
    """The seat that they had in each of their games."""
    if person:
        page.request.post(f"{server.url}/me/switch", form={"person": person})
    return [game["seat"] for game in page.request.get(f"{server.url}/me/data").json()["games"]]


def open_pocket(page, server):
    with page.expect_response("**/api/me"):
        install(page, f"{server.url}/pocket/")
    page.wait_for_function("() => localStorage['mantis.known']")


def expect_waiting(page, count):
    expect(page.locator("#waiting-count")).to_have_text(str(count))


def test_a_game_played_with_the_server_gone_is_later_on_her_page_once(server, phone):
    page = phone()
    page.goto(server.owner_link)
    add_person(page, server, "Ana")
    open_pocket(page, server)
    server.kill()

    install(page, f"{server.url}/pocket/")
    set_up(page, ["expert"] * 2)
    deal(page)
    play_to_the_end(page)
    page.click("#ending:not(.settling) #to-front")
    expect_waiting(page, 1)

    # The server takes the game, but its answer is lost.
    page.route("**/api/me/games", lambda route: (route.fetch(), route.abort()), times=1)
    server.start()
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/api/me/games")):
        page.reload()
    expect_waiting(page, 1)
    assert seats_of(page, server) == [0]
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.goto(f"{server.url}/pocket/", wait_until="commit")
    for tab in tabs:
        expect_waiting(tab, 0)

    page.click("#waiting > summary")
    page.get_by_role("link", name="your page").click()
    expect(page.locator("h1")).to_have_text("Ana")
    expect(page.locator(".glance")).to_contain_text("1 finished game on screen")
    expect(page.locator("#from-pocket li")).to_have_count(1)
    expect(page.locator("[data-sticker=finished][data-won]")).to_be_visible()
    keep_screenshot("pocket-her-page", lambda: page.screenshot(full_page=True))
    assert axe_violations(page) == []
    page.locator("#from-pocket").get_by_role("link", name="Review").click()
    expect(page.locator("#players")).to_contain_text("Prism 2")
    assert "Ana" not in page.request.get(f"{server.url}/results/export.csv").text()


def test_a_shared_tablet_gives_each_their_own_and_the_forgotten_nothing(server, phone):
    page = phone()
    page.goto(server.owner_link)
    cy, ben, ana = (add_person(page, server, *each) for each in [["Cy"], ["Ben", "crab"], ["Ana", "octopus"]])
    open_pocket(page, server)
    page.goto("about:blank")
    page.route("**/api/me", lambda route: route.abort())
    install(page, f"{server.url}/pocket/")
    finish(page, 1, moves=[0])
    finish(page, 2, ("You", "ben"), "octopus")
    finish(page, 3, creature="crab")
    finish(page, 4, ("Cy", "Zoe"), "octopus")
    finish(page, 5, creature="turtle")
    page.goto("about:blank")
    page.unroute("**/api/me")
    page.request.post(f"{server.url}/me/forget", form={"person": cy, "sure": "on"})
    namesake = add_person(page, server, "Cy", "whale")
    page.request.post(f"{server.url}/me/switch", form={"person": ben})

    page.goto(f"{server.url}/me")
    expect(page.locator("#from-pocket li")).to_have_count(2)
    assert [seats_of(page, server, each) for each in (ana, ben, namesake)] == [[0], [1, 0], []]
    open_pocket(page, server)
    expect_waiting(page, 3)
    assert (
        json.loads(page.evaluate("localStorage['mantis.finished.4']"))["record"]["players"][0] == "Player 1"
    )


def test_on_a_public_site_an_app_with_its_own_storage_becomes_her_by_her_link(data_folder, phone):
    with Server(data_folder, "--public") as server:
        safari, app = phone(), phone()
        add_person(safari, server, "Ana", "crab")
        safari.goto(f"{server.url}/me/link")
        open_pocket(app, server)
        finish(app, 1)
        with app.expect_response("**/api/me/games"):
            app.reload()
        expect_waiting(app, 0)
        app.click("#waiting > summary")
        app.get_by_text("Personal link", exact=True).click()
        app.get_by_label("Paste your personal link").fill("nonsense")
        app.get_by_role("button", name="It is mine").click()
        expect(app.locator("#link-refused")).to_contain_text("incomplete")
        finish(app, 2)
        app.get_by_label("Paste your personal link").fill(safari.inner_text("#personal-link"))
        # By key, since a second tap so soon would be taken for part of the first.
        app.get_by_role("button", name="It is mine").press("Enter")
        expect(app.locator("#known-names")).to_have_text("Ana")
        expect(app.locator("#name-plate")).to_have_text("Crab")
        assert seats_of(safari, server) == [0, 0]
        keep_screenshot("pocket-same-person", lambda: app.screenshot(full_page=True))
        assert axe_violations(app) == []


def test_from_a_plain_host_they_are_downloaded_for_mantis_review(tmp_path, phone):
    with FileServer(tmp_path / "site") as host:
        page = phone()
        install(page, host.url)
        expect(page.locator("#waiting")).to_be_hidden()
        finish(page, 1, ("Ana", "Ben"))
        finish(page, 2, ("Ana", "Ben"))
        page.evaluate("localStorage['mantis.finished.3'] = '{\"version\": 1, \"rec'")
        page.reload()
        page.click("#waiting > summary")
        with page.expect_download() as download:
            page.click("#download-games")
        page.get_by_text("Delete them…").click()
        keep_screenshot("pocket-download", lambda: page.screenshot(full_page=True))
        page.click("#delete-games")
        expect(page.locator("#waiting")).to_be_hidden()
        assert not any("/api/" in path for path in host.asked)
    command = [sys.executable, "-m", "mantis", "review", "--json", download.value.path()]
    assert len(subprocess.check_output(command).splitlines()) == 2
