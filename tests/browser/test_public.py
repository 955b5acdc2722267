"""A public site on a small phone, for people who arrive with no key."""

import pytest
from playwright.sync_api import expect

from mantis.bots.opponents import OPPONENTS
from tests.browser.harness import SMALL_PHONE, axe_violations, keep_screenshot
from tests.browser.playing import sit_down, tap_own_tank, wait_for_turn
from tests.browser.pseudo import check_pseudo, pseudo_phone
from tests.ports import spare_port
from tests.server import Server


@pytest.fixture
def site(data_folder):
    port = spare_port()
    with Server(data_folder, "--public", "--public-url", f"http://localhost:{port}", port=port) as server:
        yield server


def check(page, name):
    keep_screenshot(f"public-{name}", lambda: page.screenshot(full_page=True))
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE[0]
    assert axe_violations(page) == []


@pytest.mark.slow
def test_a_visitor_plays_at_once_and_invites_a_friend(site, device):
    ana, ben = device(SMALL_PHONE), device(SMALL_PHONE)
    ana.goto(site.url)
    check(ana, "front")
    ana.click("#play-now")
    wait_for_turn(ana, 0)
    ana.goto(site.url)
    expect(ana.get_by_role("link", name="Resume")).to_have_count(1)
    ana.click("#invite")
    sit_down(ana, "Ana")
    check(ana, "lobby")
    expect(ana.locator(".to-invite b")).to_be_in_viewport(ratio=1)
    ana.click("#to-invite")
    expect(ana.locator("#lobby .qr")).to_be_in_viewport(ratio=1)
    ben.goto(site.url)
    expect(ben.get_by_role("link", name="Resume")).to_have_count(0)
    ben.click("#more summary")
    ben.get_by_label("Table code").press_sequentially(ana.inner_text("#lobby .big-code").lower())
    ben.get_by_role("button", name="Join").click()
    sit_down(ben, "Ben")
    ana.click("#start")
    ben.wait_for_selector(".tank")
    tap_own_tank(ana if site.http.get(f"/api/rooms/{ana.url[-12:]}").json()["first"] == 0 else ben)
    wait_for_turn(ben, 1)
    check(ben, "table")


@pytest.mark.slow
def test_a_visitor_founds_a_club_and_the_operator_removes_it(site, device):
    ana, operator = device(SMALL_PHONE), device(SMALL_PHONE)
    ana.goto(site.url)
    ana.click("#more summary")
    ana.get_by_role("link", name="Keep score").click()
    ana.get_by_label("Name", exact=True).fill("Hill School")
    check(ana, "found")
    ana.get_by_role("button", name="Found the club").click()
    expect(ana.get_by_text("Your club is ready")).to_be_visible()
    check(ana, "founded")

    operator.goto(site.owner_link)
    operator.click("#more summary")
    operator.get_by_role("link", name="Your public site").click()
    operator.get_by_text("The clubs most lately used").click()
    expect(operator.get_by_role("link", name="Hill School")).to_be_visible()
    check(operator, "site")
    operator.get_by_label("Its number or link").fill(ana.url)
    operator.get_by_label("for good").check()
    operator.get_by_role("button", name="Remove the club").click()
    expect(operator.get_by_text("It has been removed.")).to_be_visible()
    assert ana.reload().status == 401
    check(ana, "removed")
    ana.get_by_role("link", name="What this site stores").click()
    check(ana, "privacy")


@pytest.mark.slow
def test_its_pages_are_translatable_and_fit(site, device):
    page = pseudo_phone(device)

    def read(name, path=None):
        if path:
            page.goto(site.url + path)
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        check_pseudo(page, f"public-{name}", ["Chess", *(each.name for each in OPPONENTS)])

    for name, path in {"front": "/", "privacy": "/privacy", "no-club": "/results", "found": "/clubs"}.items():
        read(name, path)
    page.fill("[name=name]", "Chess")
    page.click("main form button")
    page.wait_for_url("**/club?founded*")
    read("founded")
    read("clubs", "/clubs")
    page.goto(site.owner_link)
    read("site", "/site")
