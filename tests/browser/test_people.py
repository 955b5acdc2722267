from playwright.sync_api import expect

from tests.browser.harness import PHONE, SMALL_PHONE, axe_violations, keep_screenshot
from tests.browser.second_club import in_both_clubs

NAME = "Grandma Josephine"


def tap(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


@in_both_clubs
def test_a_player_goes_with_its_link_and_anybody_else_is_told_they_are_a_guest(server, page, device):
    page.set_viewport_size({"width": 320, "height": 568})
    page.click("#who > summary")
    tap(page, "remember who you are")
    page.get_by_label("Your name").fill(NAME)
    tap(page, "Save")
    tap(page, "This is me")
    expect(page.get_by_text(f"You are {NAME}")).to_be_visible()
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

    tap(grandma, "More for")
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


def check(page, name):
    page.wait_for_load_state()
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE[0]
    assert axe_violations(page) == []
    keep_screenshot(f"people-{name}", lambda: page.screenshot(full_page=True))


def test_a_new_phone_taps_its_name_and_the_old_one_forgets_it_too(server, device, cli):
    cli("record", f"{NAME}=10", "Ben=3", "Cy=2")
    old, new, owner = (device(SMALL_PHONE) for _ in range(3))
    for phone in (old, new):
        phone.goto(f"{server.url}/?key={server.member_key}")
        phone.click("#who > summary")
    check(new, "offered")
    tap(old, NAME)
    old.get_by_text("This is not me").click()
    check(old, "known")
    old.goto(server.url)
    expect(old.locator("#play-now")).to_be_enabled()
    old.evaluate("name => localStorage.setItem('mantis.names', JSON.stringify([name]))", NAME)

    tap(new, NAME)
    number = new.locator(".plea").inner_text()
    check(new, "asked")
    owner.goto(server.owner_link)
    tap(owner, "Standings")
    expect(owner.get_by_text(f"shows the number {number}")).to_be_visible()
    check(owner, "plea")
    tap(owner, "Yes, it is")
    check(owner, "who")
    expect(new.get_by_role("heading", name=NAME)).to_be_visible()
    new.get_by_role("link", name=NAME).click()
    check(new, "player")

    owner.goto(new.url)
    owner.get_by_text("Forget this player").click()
    owner.get_by_label("I know").check()
    tap(owner, f"Forget {NAME}")
    expect(owner.get_by_text("is now “Guest”")).to_be_visible()
    old.reload()
    expect(old.locator("#play-now")).to_be_enabled()
    assert NAME not in old.evaluate("JSON.stringify(localStorage)") + old.content()
