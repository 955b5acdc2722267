"""A whole evening, on an organiser's phone, two players' phones and a projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import HOME_NETWORK_HOST, axe_violations, keep_screenshot
from tests.browser.playing import OUTAGES, play_to_the_end
from tests.browser.pseudo import translatable
from tests.browser.second_club import in_both_clubs
from tests.server import SHORT_GOAL, Server

SMALL_PHONE, PROJECTOR = (320, 568), (1280, 720)
# The earlier in this list, the better they do at every table.
PLAYERS = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Max", "Zoë"]
COUNTS = [10, 8, 6, 4, 2]
pytestmark = pytest.mark.server


@pytest.fixture
def home(data_folder):
    with Server(data_folder, "--public-url", f"http://{HOME_NETWORK_HOST}") as server:
        yield server


def fill_counts(page, order=PLAYERS):
    names = page.locator(".count label:not(.check) bdi").all_inner_texts()
    for name, count in zip(sorted(names, key=order.index), COUNTS, strict=False):
        page.get_by_label(name, exact=True).fill(str(count))
    page.get_by_role("button", name="Save the counts").click()
    page.wait_for_selector("[data-live]", state="attached")


def enter_the_rest(organiser):
    organiser.reload()
    while (links := organiser.locator("#tables").get_by_role("link", name="Enter counts")).count():
        links.first.click()
        organiser.wait_for_selector(".counts")
        fill_counts(organiser)


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def seated(organiser):
    return organiser.locator("#tables .sitters bdi").all_inner_texts()


def points(page, name):
    return page.locator(".evening-ranking tr", has=page.get_by_text(name, exact=True)).locator("b")


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert axe_violations(page) == []


@in_both_clubs
def test_a_table_plays_on_screen_and_its_result_reaches_the_evening(server, page, device):
    page.goto(f"{server.url}/results/evenings")
    page.get_by_label("Name").fill("Friday club")
    page.get_by_label("Goal").fill(str(SHORT_GOAL))
    press(page, "Make the evening")
    page.get_by_label("Type names").fill("Ben, Cy")
    press(page, "Add them")
    ana = device(SMALL_PHONE)
    ana.goto(page.locator('a[href*="/e/"]').first.evaluate("link => link.href"))
    ana.get_by_label("Your name").fill("Ana")
    press(ana, "Join")
    press(page, "Start round 1")
    ana.reload()
    ana.get_by_text("No cards? Play on screen").click()
    press(ana, "All on this device")
    play_to_the_end(ana)
    for each in (page, ana):
        assert translatable(each, ["Ana", "Ben", "Cy", "Friday club", "Otters"]) == []
    ana.locator("#ending").get_by_role("link", name="Back to the evening").click()
    expect(ana.locator(".your-table")).to_have_text("Table 1 is done")
    page.goto(f"{server.url}/results/matches")
    expect(page.locator(".match-list li")).to_have_count(1)


@pytest.mark.slow
def test_thirteen_players_with_a_latecomer_a_leaver_a_correction_and_a_final(home, device):
    organiser, ana, zoe = (device(SMALL_PHONE, expected=OUTAGES) for _ in range(3))
    screen = device(PROJECTOR, expected=OUTAGES)
    organiser.goto(home.owner_link)
    organiser.get_by_role("link", name="Standings").first.click()
    organiser.get_by_role("link", name="Evenings").click()
    organiser.get_by_label("Name").fill("Friday club")
    press(organiser, "Make the evening")
    organiser.get_by_label("Type names").fill(", ".join(PLAYERS[1:13]))
    press(organiser, "Add them")
    link = organiser.inner_text("#evening-link").replace(".test/", f".test:{home.port}/")
    screen.goto(f"{link}/screen")

    ana.goto(link)
    ana.get_by_label("Your name").fill("Ana")
    press(ana, "Join")
    expect(screen.locator("#heading")).to_contain_text("13 here")
    press(organiser, "Start round 1")
    assert sorted(seated(organiser)) == PLAYERS[:13]
    expect(ana.locator(".your-table")).to_have_text(re.compile(r"Table \d, you (start|go \d\w\w)"))
    expect(screen.locator("#heading")).to_contain_text("Still playing: tables 1, 2 and 3")
    for page in (organiser, ana, screen):
        assert_usable(page)

    # Ana's table enters its counts the wrong way round, and Zoë comes late.
    ana.get_by_role("link", name="Enter the counts").click()
    assert_usable(ana)
    fill_counts(ana, PLAYERS[::-1])
    expect(points(ana, "Ana")).to_have_text("0")
    first_round = sorted(seated(organiser))
    zoe.goto(link)
    zoe.get_by_label("Your name").fill("Zoë")
    press(zoe, "Join")
    expect(zoe.locator("#you")).to_contain_text("you play from round 2")
    enter_the_rest(organiser)
    assert sorted(seated(organiser)) == first_round

    home.kill()
    expect(ana.locator("#offline")).to_be_visible()
    home.start()
    press(organiser, "Start round 2")
    assert sorted(seated(organiser)) == PLAYERS
    expect(zoe.locator(".your-table")).to_contain_text("Table")
    expect(ana.locator("#offline")).to_be_hidden()
    enter_the_rest(organiser)

    # Max goes home, and the slip in round 1 is mended on the match's own page.
    organiser.get_by_text("Who is here").click()
    press(organiser, "Has left: Max")
    press(organiser, "Start round 3")
    assert sorted(seated(organiser)) == [name for name in PLAYERS if name != "Max"]
    expect(points(ana, "Ana")).to_have_text("12")
    evening = organiser.url
    organiser.goto(f"{home.url}/results/matches/1/edit")
    names = [name for field in organiser.locator(".entry-name input").all() if (name := field.input_value())]
    for name, count in zip(sorted(names), COUNTS, strict=False):
        organiser.get_by_label(f"Score of {name}", exact=True).fill(str(count))
    press(organiser, "Save changes")
    expect(points(ana, "Ana")).to_have_text("24")
    organiser.goto(evening)
    enter_the_rest(organiser)

    # The final is played on Ana's phone, and files itself.
    best = organiser.locator(".evening-ranking tbody bdi").all_inner_texts()[:4]
    press(organiser, "Start the final")
    assert seated(organiser) == best
    expect(zoe.locator("#you")).to_contain_text("The final is between")
    expect(ana.locator("#you")).to_contain_text("The final")
    ana.get_by_text("No cards? Play on screen").click()
    press(ana, "All on this device")
    play_to_the_end(ana)
    winner = ana.locator("#places .winner .placed > bdi").first.inner_text()
    ana.locator("#ending").get_by_role("link", name="Back to the evening").click()
    press(organiser, "Finish the evening")
    for page in (organiser, ana, zoe, screen):
        expect(page.locator(".evening-winner")).to_contain_text(re.compile(f"{winner} wins|share the win"))
    expect(organiser.locator(".evening-ranking tbody tr")).to_have_count(14)
    assert_usable(organiser)
    organiser.goto(f"{home.url}/results/matches")
    expect(organiser.locator(".match-list li")).to_have_count(3 + 4 + 3 + 1)


def test_eight_tables_fit_the_big_screen_with_whole_names(server, page):
    firsts = ["Maximiliane", "Jean-Baptiste", "Oluwaseun", "Ana", "Bartholomew", "Guadalupe", "Li", "Siobhán"]
    lasts = ["Schwarzenberger", "Ng", "Fernández de la Cruz", "Okafor"]
    page.set_viewport_size({"width": PROJECTOR[0], "height": PROJECTOR[1]})
    page.goto(f"{server.url}/results/evenings")
    page.get_by_label("Name").fill("Year 4")
    press(page, "Make the evening")
    page.get_by_label("Type names").fill(",".join(f"{first} {last}" for first in firsts for last in lasts))
    press(page, "Add them")
    page.get_by_text("Change the evening").click()
    page.get_by_label("Round clock").select_option("20")
    press(page, "Save changes")
    press(page, "Start round 1")
    for _ in range(2):
        page.locator("#tables").get_by_role("link", name="Enter counts").first.click()
        page.wait_for_selector(".counts")
        fill_counts(page, page.locator(".count bdi").all_inner_texts())
    page.get_by_text("Who is here").click()
    press(page, "Has left: Ana Ng")
    page.get_by_role("link", name="Big screen").click()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"1\d:\d\d"))
    expect(page.locator(".sitting:visible")).to_have_count(8)
    expect(page.locator(".sitting .gone")).to_have_count(1)
    assert page.locator("#board bdi").evaluate_all(
        "names => names.every(name => name.scrollWidth <= name.clientWidth)"
    )
    keep_screenshot("big-screen", page.screenshot)
    assert_usable(page)

    page.get_by_role("link", name="Year 4").click()
    page.get_by_text("Change the evening").click()
    press(page, "Finish the evening early")
    page.get_by_role("link", name="Big screen").click()
    expect(page.locator(".podium [data-place='1']")).to_be_in_viewport(ratio=1)
    keep_screenshot("podium", page.screenshot)
    assert_usable(page)
