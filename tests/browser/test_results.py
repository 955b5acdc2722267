import pytest
from playwright.sync_api import expect

from mantis.results import Ledger
from tests.browser.harness import PHONE, axe_violations
from tests.browser.pseudo import translatable
from tests.browser.second_club import in_both_clubs
from tests.results.helpers import bring_in, result, story


@pytest.fixture
def phone(server, device):
    page = device(PHONE, has_touch=True)
    page.goto(server.owner_link)
    return page


def check_layout(page):
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    assert translatable(page, ["Ana", "Ben", "Cy", "Zoë", "Otters"]) == []
    assert axe_violations(page) == []


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()
    page.wait_for_load_state()


def enter(page, **counts):
    for name, count in counts.items():
        page.get_by_label(f"Score of {name}").fill(str(count))


@in_both_clubs
def test_record_correct_and_rank_a_match_on_a_phone(server, phone):
    places, ranking = phone.locator("output.medal:visible"), phone.locator(".standings tbody th")
    press(phone, "Standings")
    check_layout(phone)
    press(phone, "Record a match")
    press(phone, "+ Player")
    for seat, name in enumerate(["Ana", "Ben", "Cy"], 1):
        phone.get_by_label(f"Name of player {seat}").fill(name)
    enter(phone, Ana=10, Ben=12, Cy=7)
    expect(phone.get_by_role("alert")).to_contain_text("Ana and Ben each reached the goal")
    enter(phone, Ben=7)
    expect(places).to_have_text(["1", "2", "2"])
    press(phone, "Save match")
    expect(phone.get_by_role("heading", name="Ana won")).to_be_visible()
    check_layout(phone)

    press(phone, "Edit")
    enter(phone, Ana=8, Cy=8)
    expect(phone.get_by_text("Whose tank was larger?")).to_be_visible()
    phone.get_by_role("checkbox", name="Cy").check()
    expect(places).to_have_text(["2", "3", "1"])
    check_layout(phone)
    press(phone, "Save changes")
    expect(phone.get_by_role("heading", name="Cy won")).to_be_visible()
    press(phone, "Standings")
    expect(ranking).to_have_text(["Cy", "Ana", "Ben"])

    # The last line-up is offered; this time only the winner is known.
    press(phone, "Record")
    press(phone, "Remove Cy")
    press(phone, "+ Guest")
    phone.get_by_role("checkbox", name="Ben").check()
    press(phone, "Save match")
    press(phone, "Edit")
    phone.get_by_label("Date").fill("2025-01-01")
    press(phone, "Save changes")
    press(phone, "Delete")
    expect(phone.get_by_text("This match is deleted")).to_be_visible()
    press(phone, "Restore")
    expect(phone.get_by_role("button", name="Delete")).to_be_visible()
    with Ledger(server.folder, server.club) as ledger:
        assert story(ledger)[0] == "2025-01-01 Ben (won), Ana, Guest (guest)"


def test_browse_a_year(server, phone):
    rows = [f"{1 + n % 12}/{1 + n // 12}/2025,{n % 10},10,{n % 7}" for n in range(100)]
    sheet = "\n".join([f"Date,Ana,{'W' * 40},Zoë", *rows]).encode()
    with Ledger(server.folder) as ledger:
        ledger.add(result("Ana=10 Zoë=2"))
        bring_in(ledger, sheet, day_first=False)
    press(phone, "Standings")
    if server.club == 1:
        phone.click("#numbers > summary")
    expect(phone.get_by_text("ahead by more than luck")).to_be_visible()
    check_layout(phone)
    phone.get_by_label("Period").select_option("2026")
    expect(phone.locator(".standings tbody tr")).to_have_count(2)
    phone.get_by_role("link", name="Ana").first.click()
    expect(phone.get_by_role("img", name="Rating over 101 matches")).to_be_visible()
    check_layout(phone)
    press(phone, "See all")
    press(phone, "Older")
    check_layout(phone)
