from playwright.sync_api import expect

from tests.browser.harness import PHONE, axe_violations
from tests.browser.second_club import in_both_clubs

NAME = "Grandma Josephine"


def tap(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


@in_both_clubs
def test_a_claimed_name_goes_with_its_link_and_anybody_else_is_told_they_are_a_guest(server, page, device):
    page.set_viewport_size({"width": 320, "height": 568})
    tap(page, "remember who you are")
    page.get_by_label("Your name").fill(NAME)
    tap(page, "Save")
    tap(page, f"Claim {NAME}")
    expect(page.get_by_text("You have claimed")).to_be_visible()
    assert axe_violations(page) == []
    tap(page, "Use another device")
    link = page.locator("#personal-link").inner_text()
    page.get_by_role("link", name="Back to your page").click()
    page.get_by_label("Another person’s name").fill("Ben")
    tap(page, "Add")
    expect(page.get_by_role("heading", name="Ben")).to_be_visible()
    page.goto(server.url)
    tap(page, "Game night")
    expect(page.locator("#lobby-seats")).to_contain_text("Ben")
    table = page.url.partition("#")[0]

    visitor = device(PHONE)
    visitor.goto(table)
    visitor.locator("#sit-name").fill(NAME.lower())
    tap(visitor, "Sit down")
    expect(visitor.locator("#guests")).to_contain_text("You are a guest")

    grandma = device(PHONE)
    grandma.goto(link)
    tap(grandma, "It is mine")
    expect(grandma.get_by_role("heading", name=NAME)).to_be_visible()
    grandma.goto(table)
    expect(grandma.locator("#sit-name")).to_have_value(NAME)
    tap(grandma, "Sit down")
    expect(page.locator("#lobby-seats li")).to_contain_text(["Ben", f"{NAME.lower()} 2", NAME])

    grandma.get_by_role("button", name=f"Remove {NAME}", exact=True).first.click()
    expect(page.locator("#lobby-seats li")).to_have_count(2)
    visitor.once("dialog", lambda prompt: prompt.accept(NAME))
    tap(visitor, "More for")
    tap(visitor, "Rename")
    expect(page.locator("#guests")).to_contain_text(f"{NAME} is a guest")
    visitor.goto(link)
    tap(visitor, "It is mine")
    expect(visitor.get_by_role("heading", name=NAME)).to_be_visible()
    visitor.goto(table)
    expect(page.locator("#guests")).to_be_hidden()
