from datetime import UTC, date, datetime

from playwright.sync_api import expect

from mantis.puzzles import shipped
from mantis.puzzles.shipped import Lesson
from tests.browser.harness import axe_violations, keep_screenshot
from tests.server import eventually

SMALL_PHONE = (320, 568)


def tap(page, seat):
    page.click(f".tank[data-seat='{seat}']")


def test_a_newcomer_errs_tries_again_and_goes_on_with_no_key(server, device):
    page = device(SMALL_PHONE)
    page.goto(f"{server.url}/puzzles")
    page.click("#course .primary")
    first, second = (shipped.of_the_lesson(Lesson.SCORE, index).answer for index in (0, 1))
    tap(page, (first + 1) % 3)
    expect(page.locator("#said")).to_contain_text("matches the back")
    expect(page.locator("#next")).to_be_hidden()
    tap(page, first)
    expect(page.locator("#next")).to_be_in_viewport(ratio=1)
    assert axe_violations(page) == []

    page.click("#next")
    page.wait_for_url("**/score-2")
    page.wait_for_selector(".tank")
    page.keyboard.press(str(second + 1))
    page.keyboard.press("Enter")
    expect(page.locator("#next")).to_be_focused()
    page.get_by_role("link", name="Puzzles").click()
    expect(page.locator("#course .primary")).to_contain_text("Steal")
    expect(page.get_by_role("img", name="done")).to_have_count(1)
    assert axe_violations(page) == []


def test_four_tanks_and_the_words_fit_without_scrolling(server, device):
    day = next(
        day for day in shipped.days_before(date(2027, 3, 1)) if len(shipped.of_the_day(day).table.tanks) == 4
    )
    page = device()
    page.goto(f"{server.url}/puzzles/{day}")
    for width, height in (1280, 720), SMALL_PHONE, SMALL_PHONE[::-1]:
        page.set_viewport_size({"width": width, "height": height})
        for part in "#said", "#felt":
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_day_is_the_readers_own_and_the_next_is_one_not_yet_solved(server, device):
    page = device(SMALL_PHONE, timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2027, 2, 28, 20, tzinfo=UTC))
    page.goto(f"{server.url}/puzzles/2027-02-28")
    expect(page.locator("#heading")).to_have_text("Puzzle of 28 Feb")
    tap(page, shipped.of_the_day(date(2027, 2, 28)).answer)
    expect(page.locator("#next")).to_be_visible()

    page.goto(f"{server.url}/puzzles")
    page.get_by_role("link", name="Try it").click()
    with page.expect_request("**/2027-03-01/answers"):
        tap(page, shipped.of_the_day(date(2027, 3, 1)).answer)
    expect(page.locator("#next")).to_have_attribute("href", f"{server.url}/puzzles/2027-02-27")
    page.go_back()
    expect(page.get_by_text("Solved!")).to_be_visible()
    expect(page.get_by_role("link", name="Try it")).to_be_hidden()


def test_ticks_that_the_browser_kept_go_to_its_person(server, device):
    page = device(SMALL_PHONE)
    page.goto(f"{server.url}/how-to-play")
    page.evaluate("""localStorage.setItem("mantis.puzzles", '["score-1", "score-2"]')""")
    page.goto(f"{server.url}/puzzles")
    expect(page.get_by_role("img", name="done")).to_have_count(1)
    eventually(lambda: page.evaluate('localStorage.getItem("mantis.puzzles")') == "[]")
    page.reload()
    expect(page.get_by_role("img", name="done")).to_have_count(1)


def test_a_lesson_turns_the_card_over_and_stays_solved_until_it_is_asked_for_again(server, device):
    page = device((375, 553))
    page.goto(f"{server.url}/puzzles/odds-1")
    expect(page.locator("#heading")).to_contain_text("3 of 11")
    tap(page, shipped.of_the_lesson(Lesson.ODDS, 0).answer)
    for _ in range(2):
        expect(page.locator(".deck .face")).to_be_visible()
        expect(page.locator("#story")).to_contain_text("You")
        expect(page.locator("#next")).to_be_in_viewport(ratio=1)
        keep_screenshot("lesson-solved", page.screenshot)
        page.reload()
    page.goto(f"{page.url}?again")
    expect(page.locator("#headline")).to_have_text("Pick a tank!")


def test_cards_can_be_counted_on_a_short_phone(server, device):
    page = device((375, 553))
    tables = {str(day): shipped.of_the_day(day).table for day in shipped.days_before(date(2027, 3, 1))}
    fullest = sorted(tables, key=lambda day: max(map(len, tables[day].tanks)))
    for seats, day in {len(tables[day].tanks): day for day in fullest}.items():
        page.goto(f"{server.url}/puzzles/{day}")
        expect(page.locator(".tank .count").first).to_be_visible()
        keep_screenshot(f"puzzle-{seats}", page.screenshot)
        sizes = page.locator(".tank .count").evaluate_all(
            "counts => counts.map(count => parseFloat(getComputedStyle(count).fontSize))"
        )
        assert min(sizes) >= 11, seats
