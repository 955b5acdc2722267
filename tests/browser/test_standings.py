import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from mantis.results import Ledger
from mantis.results.result import Result, Seat
from tests.browser.harness import PHONE, axe_violations
from tests.results.helpers import result

# The words of names that are drawn on more than one line.
BROKEN_WORDS = """() => [...document.querySelectorAll("main bdi")].flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/\\w+/g)].filter((word) => {
    const range = document.createRange();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  }).map(String))"""


def names(page):
    return page.locator(".standings tbody th")


# At any hour, one of these is on another day than the server.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_periods_follow_the_phone_and_the_back_button(server, device, zone):
    today = datetime.datetime.now(ZoneInfo(zone)).date()
    with Ledger(server.folder) as ledger:
        ledger.add(result("Old=10 Timer=2", on=-400))
        ledger.add(Result.checked(today, [Seat(zone, 10), Seat("Ben", 2)]))
    todays = [zone, "Ben"]
    page = device(PHONE, timezone_id=zone)
    page.goto(server.owner_link)
    page.goto(f"{server.url}/results")
    page.get_by_label("Period").select_option("today")
    expect(names(page)).to_have_text(todays)
    page.click("#numbers > summary")
    page.get_by_role("link", name="Player", exact=True).click()
    expect(names(page)).to_have_text(sorted(todays))
    page.go_back()
    page.go_back()
    expect(names(page).filter(has_text="Timer")).to_have_count(1)
    expect(page.get_by_label("Period")).to_have_value("all")
    page.goto(f"{server.url}/results?period=today&today=2024-01-01")
    expect(names(page)).to_have_text(todays)


def test_long_names_stay_whole_on_a_phone(server, device):
    with Ledger(server.folder) as ledger:
        match = ledger.add(result("Christopher=10 Alexandrina=4 Bartholomew=2", guests="Gran=3"))
        ledger.add(result("Kit=10 Alexandrina=2"))
        christopher, kit = ledger.player("Christopher").id, ledger.player("Kit").id
    page = device(PHONE)
    page.goto(server.owner_link)
    merging = f"/players/{kit}/merge?into={christopher}"
    for path in ("", "/matches", f"/matches/{match}", f"/players/{christopher}", merging):
        page.goto(f"{server.url}/results{path}")
        assert page.evaluate(BROKEN_WORDS) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0], path
    assert axe_violations(page) == []
    page.get_by_role("button", name="Merge").click()
    expect(page.get_by_role("status")).to_have_text("Kit’s matches are now Christopher’s.")
