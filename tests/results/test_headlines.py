"""A table's headline names whoever is at its top."""

import json
import random
import re
from functools import partial

import pytest
from fastapi.testclient import TestClient

from mantis.results.periods import Period
from mantis.results.seasons import Seasons
from mantis.results.standings import headlines
from mantis.web.app import create_app
from mantis.web.server.site import Site
from tests.reading import plain
from tests.results.helpers import day, result
from tests.server import auth

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli"]


def test_whatever_the_table_the_headline_opens_with_its_top(ledger):
    chance, kinds = random.Random(1), set()
    for on in range(1, 41):
        # Eli comes late and always wins, so a newcomer tops the regulars.
        names = ["Eli"] * (on > 36) + chance.sample(NAMES[:4], 3)
        counts = [10, *(chance.randrange(10) for _ in names[1:])]
        ledger.add(result(" ".join(f"{name}={n}" for name, n in zip(names, counts, strict=True)), on))
        for since in (1, max(1, on - 3)):
            rows = ledger.standings(Period(day(since), day(on)))
            lines = headlines(rows)
            subject = re.split(" (?:is|are|leads|share)", str(lines[0]))[0]
            assert re.split(", | and ", subject) == [row.name for row in rows if row.rank == 1]
            kinds.add(lines[-1].kind.name)
    assert {"verdict.too_early", "verdict.close", "verdict.close_to_regulars"} <= kinds


def test_level_regulars_share_the_lead_behind_a_newcomer(ledger):
    for _ in range(10):
        ledger.add(result("Ana=8 Ben=8 Cy=3"))
    assert list(map(str, headlines(ledger.standings()))) == ["Ana and Ben share the lead."]
    for _ in range(5):
        ledger.add(result("Dee=10 Ana=0 Ben=0"))
    top, regulars = map(str, headlines(ledger.standings()))
    assert top.startswith("Dee is top of the table")
    assert regulars == "Newcomers aside, Ana and Ben share the lead."


@pytest.mark.parametrize("period", ["2026-01", "Winter"])
def test_the_page_the_command_and_its_json_name_the_same_player(ledger, cli, period):
    for _ in range(4):
        ledger.add(result("Ana=10 Cy=5 Ben=0"))
    for words in ("Ana=10 Ben=9 Cy=0", "Ana=0 Ben=9 Cy=10"):
        ledger.add(result(words, rules="direct"))
    assert Seasons(ledger, day(9)).add("Winter", Period(day(1), day(2))).champions_names == ["Ana"]
    app = create_app(ledger.folder, Site(80))
    browser = TestClient(app, "http://127.0.0.1", headers=auth(app.state.services.keys.owner))
    page = plain(browser.get(f"/results?period={period}&rules=direct")).split("<table")[0]
    app.state.services.clubs.close()
    command = partial(
        cli, "standings", "--period", period, "--rules", "direct", MANTIS_DATA=str(ledger.folder)
    )
    for shown in (page, command().stdout):
        assert "Ben is top of the table" in shown
        assert "Champion" not in shown
    assert json.loads(command("--json").stdout)[0]["name"] == "Ben"
