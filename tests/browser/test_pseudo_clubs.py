"""People, clubs and evenings in the made-up language, with long names on a small phone."""

import pytest

from mantis.bots.opponents import OPPONENTS
from tests.browser.harness import HOME_NETWORK_HOST
from tests.browser.pseudo import check_pseudo, pseudo_phone
from tests.server import Server

LONG, CLUB = "Maximiliana Featherstonehaugh-Cholmondel", "Bartholomäusgrundschulspielenachmittage"
PLAYERS = [LONG, "Wolfeschlegelsteinhausenbergerdorff", "Anna", "Boris", "Cyril", "Dora"]
NAMES = [*PLAYERS, CLUB, "Zoë", "Pebble"]
pytestmark = [pytest.mark.server, pytest.mark.slow]


@pytest.fixture
def home(data_folder):
    with Server(data_folder, "--public-url", f"http://{HOME_NETWORK_HOST}") as server:
        yield server


def check(page, name, address=None):
    if address:
        page.goto(address)
    unfold(page)
    check_pseudo(page, f"clubs-{name}", [*NAMES, *(each.name for each in OPPONENTS)])


def unfold(page):
    page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")


def send(page, action, button="button", **fields):
    """Fills in the form whose address ends so, or with no `action` the only one."""
    unfold(page)
    form = page.locator(f'form[action$="{action}"]' if action else "form").first
    for name, value in fields.items():
        form.locator(f"[name={name}]").fill(value)
    with page.expect_navigation():
        form.locator(button).first.click()


def test_people_and_clubs(home, device, cli):
    owner, member, url = pseudo_phone(device), pseudo_phone(device), home.url
    cli("record", f"{LONG}=15", "Anna=3")
    check(member, "door", url)
    check(member, "wrong-key", f"{url}/?key=wrong")
    check(member, "nobody", f"{url}/me")
    owner.goto(home.owner_link)
    check(owner, "household", f"{url}/household?replaced")
    member.goto(f"{url}/?{owner.inner_text('#household-link').partition('?')[2]}")
    check(owner, "unnamed", f"{url}/club")
    check(owner, "found", f"{url}/clubs")
    send(owner, "#typed", name=CLUB)
    check(owner, "manage")
    owner.goto(f"{url}/clubs")
    send(owner, "#typed", name=CLUB)
    check(owner, "name-taken")

    member.goto(f"{url}/me")
    send(member, "/me/add", name="Anna")
    check(member, "forget-unclaimed", f"{url}/me/forget")
    member.goto(f"{url}/me")
    send(member, "/me/add", name=LONG)
    send(member, "/me/add", name=LONG)
    check(member, "me")
    send(member, "/claims")
    check(member, "claimed")
    check(member, "link", f"{url}/me/link?replaced")
    check(member, "welcome", f"{url}/me/welcome#wrong")
    send(member, "/me/welcome?sent")
    check(member, "wrong-link")
    phone = pseudo_phone(device)
    check(phone, "offered", f"{url}/?key={home.member_key}")
    send(phone, "/claims", f"[value='{LONG}']")
    check(phone, "asked")
    check(owner, "who", f"{url}/results/claims?yes&no&taken-back")
    check(owner, "somebodys", f"{url}/results/players/1")
    check(member, "forget", f"{url}/me/forget")
    member.check("[name=sure]")
    send(member, "/me/forget")
    check(member, "forgotten")
    check(owner, "leaver", f"{url}/results")


def test_an_evening(home, device):
    owner, phone, late = (pseudo_phone(device) for _ in range(3))
    screen = device((1280, 720), locale="en-XA")
    owner.goto(home.owner_link)
    check(owner, "evenings", f"{home.url}/results/evenings")
    owner.select_option("[name=rounds]", "2")
    send(owner, "/evenings", name=CLUB)
    send(owner, "/entrants", names=",".join([*PLAYERS, "Guest"]))
    check(owner, "gathering")
    evening, link = owner.url, f"{home.url}/e/{owner.inner_text('#evening-link').rpartition('/')[2]}"

    def everywhere(stage):
        check(owner, f"{stage}-organiser", evening)
        check(phone, f"{stage}-phone", link)
        check(late, f"{stage}-sheet", f"{link}/print")
        check(screen, f"{stage}-screen", f"{link}/screen")
        check(late, f"{stage}-latecomer", link)

    def enter(round, table, **more):
        owner.goto(f"{link}/rounds/{round}/tables/{table}?from=club")
        counts = ["10", "7", "7", "2"][: owner.locator(".count").count()]
        send(owner, "", **{f"count{seat}": count for seat, count in enumerate(counts)} | more)

    phone.goto(link)
    send(phone, "/join", name=LONG)
    everywhere("before")
    send(owner, "/steps/round")
    send(late, "/join", name="Zoë")
    everywhere("playing")
    # The guest may be at either table.
    for table in (1, 2):
        enter(1, table, count0="", count1="", count2="")
        check(owner, "blank-count")
    enter(1, 1, count1="10")
    check(owner, "tie")
    enter(1, 1)
    enter(1, 2)
    send(owner, "/steps/round")
    send(owner, "/entrants/3", "[value=leave]")
    enter(2, 1)
    enter(2, 2)
    everywhere("played")
    send(owner, "/steps/final")
    enter(3, 1)
    everywhere("final")
    send(owner, "/steps/finish")
    everywhere("over")
    check(owner, "past-evenings", f"{home.url}/results/evenings")
