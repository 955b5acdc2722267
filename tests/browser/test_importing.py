import datetime
import re

import pytest
from playwright.sync_api import expect

from mantis.results import Ledger
from tests.browser.harness import PHONE, axe_violations
from tests.results.helpers import SAMPLES, result, story
from tests.transfer.test_misreadings import RIGHT


@pytest.fixture
def phone(server, device):
    page = device(PHONE, has_touch=True)
    page.goto(server.owner_link)
    page.goto(f"{server.url}/results/import")
    return page


@pytest.fixture
def choose(phone, tmp_path):
    """Saves the same file again, and chooses it."""

    def choose(text):
        (tmp_path / "scores.csv").write_text(text, encoding="utf-8")
        phone.set_input_files("[name=file]", tmp_path / "scores.csv")

    return choose


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def check_layout(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    assert axe_violations(page) == []


def test_a_year_is_previewed_whole_with_its_columns(server, phone, choose):
    rows = [f"{1 + n % 12}/{1 + n // 12}/2025,{n % 10},10,{n % 7}" for n in range(100)]
    choose("\n".join([f"Date,Ana,{'W' * 40},Biscuits", *rows]))
    button(phone, "1 February 2025").click()
    expect(phone.locator(".match-list li")).to_have_count(100)
    phone.get_by_text("March 2025").click()
    phone.get_by_text("Change what the columns mean").click()
    check_layout(phone)
    phone.get_by_label("Biscuits").select_option("Leave out")
    expect(phone.get_by_text("Left out the column 'Biscuits'")).to_be_visible()
    phone.get_by_label("Ana").select_option("Leave out")
    expect(phone.get_by_text("no scores for two players")).to_be_visible()
    phone.get_by_label("Ana").select_option("player")
    button(phone, "Import 100 matches").click()
    expect(phone.get_by_role("link", name="See the standings")).to_be_visible()
    with Ledger(server.folder) as ledger:
        assert {row.name for row in ledger.standings()} == {"Ana", "W" * 40}
    choose(f"Date,Ana,{'W' * 40},Biscuits,Cy\n1/2/2026,3,10,4,5")
    expect(phone.get_by_text("Left out the column 'Biscuits'")).to_be_visible()
    expect(phone.get_by_text("New players: Cy")).to_be_visible()
    expect(phone.locator(".match-day")).to_have_text("2 Jan 2026")


def test_one_question_after_another(server, phone, tmp_path):
    (tmp_path / "places.csv").write_bytes("Date,Zoë,Ben,Cy\n14 May,2,1,3\n21 May,1,2,3".encode("cp1252"))
    phone.set_input_files("[name=file]", tmp_path / "places.csv")
    button(phone, "Zoë").click()
    button(phone, str(year := datetime.date.today().year - 1)).click()
    expect(phone.locator(".match-list li")).to_have_count(2)
    expect(phone.locator(".go")).to_have_count(0)
    check_layout(phone)
    button(phone, "1. Ben, 2. Zoë, 3. Cy").click()
    button(phone, "Import 2 matches").click()
    expect(phone.get_by_role("heading", name="Imported")).to_be_visible()
    with Ledger(server.folder) as ledger:
        assert story(ledger) == [f"{year}-05-14 Ben (won), Zoë, Cy", f"{year}-05-21 Zoë (won), Ben, Cy"]


def test_a_long_import_says_how_far_it_has_got(phone, choose):
    held = []
    phone.route("**/results/import", lambda route: held.append(route))
    phone.route("**/results/import/progress", lambda route: route.fulfill(body="Step 2 of 3"))
    choose("Date,Ana,Ben\n2026-01-01,15,4\n")
    expect(phone.locator("#progress")).to_contain_text("Reading the file… Step 2 of 3")
    held[0].continue_()
    expect(button(phone, "Import 1 match")).to_be_visible()
    expect(phone.locator("#progress")).not_to_contain_text("Step")


def test_every_file_that_was_once_misread_is_shown_rightly(phone):
    for name, matches in RIGHT.items():
        phone.set_input_files("[name=file]", SAMPLES / "faults" / name)
        expect(phone.locator("#file-name")).to_have_text(name)
        expect(phone.locator(".match-list li")).to_have_count(len(matches))
        shown = re.findall(r"[^\W\d]+\s\d+", phone.locator(".match-list .line-up").first.inner_text())
        assert sorted(each.replace("\xa0", " ") for each in shown) == sorted(matches[0].split(", "))


def test_a_file_that_changes_is_imported_as_previewed_and_can_be_chosen_again(
    server, phone, choose, tmp_path
):
    first = "Date,Ana,Ben\n2026-01-01,15,4\n"
    choose(first)
    expect(button(phone, "Import 1 match")).to_be_visible()
    (tmp_path / "scores.csv").write_text(grown := first + "2026-01-08,2,15\n")
    button(phone, "Import 1 match").click()
    expect(phone.get_by_role("heading", name="Imported")).to_be_visible()
    expect(phone.locator("[name=file]")).to_have_value("")
    choose(grown)
    expect(phone.get_by_text("Already there (1)")).to_be_visible()
    expect(button(phone, "Import 1 match")).to_be_visible()


def test_near_matches_are_chosen_one_by_one(server, phone, choose):
    with Ledger(server.folder) as ledger:
        ledger.add(result("Ana=15", guests="Guest=4"))
        ledger.add(result("Ana=2 Ben=15"))
        choose("Date,Ana,Ben\n2026-01-01,15,4\n2026-01-01,3,15\n")
        phone.get_by_label("Row 2").select_option("replace")
        expect(button(phone, "Update 1 match")).to_be_enabled()
        check_layout(phone)
        phone.get_by_label("For all 2").select_option("add")
        button(phone, "Add 1, update 1").click()
        expect(phone.get_by_role("heading", name="Imported")).to_be_visible()
        assert [match[11:] for match in story(ledger)] == ["Ana 15, Ben 4", "Ben 15, Ana 2", "Ben 15, Ana 3"]
