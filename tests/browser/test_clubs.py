from playwright.sync_api import expect

from tests.browser.harness import axe_violations, keep_screenshot

NARROW = (320, 640)
NAME = "St Bartholomew’s Primary Games Afternoon"


def check(page, name):
    assert page.evaluate("document.documentElement.scrollWidth") <= NARROW[0]
    assert axe_violations(page) == []
    keep_screenshot(f"clubs-{name}", lambda: page.screenshot(full_page=True))


def test_an_owner_founds_a_club_whose_member_plays_and_whose_season_has_a_champion(server, device, cli):
    owner, member = device(NARROW, timezone_id="Asia/Tokyo"), device(NARROW)
    owner.goto(server.owner_link)
    owner.click("#more summary")
    owner.get_by_role("link", name="household link").click()
    owner.get_by_role("link", name="second group").click()
    expect(owner.get_by_label("Time zone")).to_have_value("Asia/Tokyo")
    owner.get_by_label("Name", exact=True).fill(NAME)
    check(owner, "found")
    owner.get_by_role("button", name="Found the club").click()
    owner.locator("#member").get_by_text("Replace the link").click()
    owner.locator("#member").get_by_role("button", name="Yes, replace it").click()
    expect(owner.get_by_text("Here is the new link")).to_be_visible()
    owner.locator("#member summary").first.click()
    check(owner, "manage")

    member.goto(owner.locator("#member code").inner_text())
    expect(member.get_by_role("navigation", name="Club")).to_have_text(f"Results go to {NAME}")
    member.get_by_role("button", name="Game night").click()
    expect(member.locator("#lobby").get_by_text(NAME)).to_be_visible()
    keep_screenshot("clubs-table", member.screenshot)

    cli("record", "Maximiliana Featherstonehaugh=15", "Ben=3", "--date", "2026-01-05", "--club", NAME)
    owner.get_by_role("link", name="Seasons").click()
    for label, typed in {"Name": "Winter term", "First day": "2026-01-01", "Last day": "2026-01-31"}.items():
        owner.get_by_label(label).fill(typed)
    owner.get_by_role("button", name="Add the season").click()
    expect(owner.get_by_text("Champion:")).to_contain_text("Maximiliana")
    check(owner, "seasons")
    owner.get_by_role("link", name="Standings").first.click()
    check(owner, "standings")
    owner.get_by_label("Period").select_option("Winter term")
    expect(owner.get_by_role("heading", name="Winter term", level=2)).to_be_visible()
    check(owner, "season")

    owner.get_by_role("link", name="Play", exact=True).click()
    expect(owner.get_by_role("link", name="Resume")).to_have_count(1)
    check(owner, "front")
    owner.get_by_role("link", name="Switch").click()
    owner.get_by_role("link", name="Home", exact=True).click()
    expect(owner.get_by_role("navigation", name="Club")).to_contain_text("Results go to Home")
    expect(owner.get_by_role("link", name="Resume")).to_have_count(0)
