import json
import re

from mantis.transfer.exporting import export
from tests.evenings.pages import EIGHT, refused
from tests.results.helpers import bring_in


def plan(evening, **fields):
    return evening.owner.post(f"{evening.address}/plan", data={"name": "Friday", **fields})


def part(evening, name):
    page = evening.device().get(f"{evening.link}/screen").text
    return re.search(f'<ol class="{name}".*?</ol>', page, re.DOTALL)[0]


def test_it_shows_the_top_places_unless_all_are_wanted_and_ends_on_a_podium(night):
    evening = night(EIGHT)
    evening.play_round()
    assert part(evening, "leaders").count("<li>") == 4
    evening.change("Ana", "leave")
    assert "has left" in part(evening, "leaders")
    plan(evening, shows_all="on")
    assert part(evening, "leaders").count("<li>") == 8
    evening.step("finish")
    assert re.search(r'data-place="1".*Ana', part(evening, "podium"), re.DOTALL)
    assert "Hal" not in part(evening, "podium")


def test_the_clock_runs_while_a_table_plays_and_goes_into_an_export(night):
    evening = night("Ana Ben Cy")
    assert refused(plan(evening, minutes=-1), "round clock")
    plan(evening, minutes=20, shows_all="on")
    assert evening.now.seconds_left is None
    evening.step("round")
    assert 900 < evening.now.seconds_left <= 1200
    assert 'role="timer"' in evening.device().get(f"{evening.link}/screen").text
    evening.enter([10, 4, 2])
    assert evening.now.seconds_left is None

    clubs = evening.owner.app.state.services.clubs
    other = clubs.ledger(clubs.add("With a clock"))
    bring_in(other, export(evening.ledger, "json"))
    [carried] = json.loads(export(other, "json"))["evenings"]
    assert (carried["minutes"], carried["shows_all"]) == (20, True)


def test_every_page_leads_back(night):
    evening = night("Ana Ben Cy")
    ana = evening.phone("Ana")
    ana.headers["Accept"] = "text/html"
    evening.play_round()
    rules = re.search(r'href="(/how-to-play[^"]*)"', ana.get(evening.link).text)[1]
    for path in rules, evening.table(), evening.table(9), f"{evening.link}/screen", f"{evening.link}/print":
        assert f'href="{evening.link}"' in ana.get(path).text, path
    for path in f"{evening.address}/screen", f"{evening.club.prefix}/results/matches/1":
        assert f'href="{evening.address}"' in evening.owner.get(path).text
    assert "Back to the evening" not in ana.get("/how-to-play?from=//example.org/e/abc").text
