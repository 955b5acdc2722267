import json

import pytest

from mantis import MantisError
from mantis.people.merging import merge_players, rename_player
from mantis.results import seasons as module
from mantis.results.periods import Period
from mantis.results.seasons import Seasons
from mantis.transfer.exporting import export
from tests.results.helpers import bring_in, day, result

SPRING = Period(day(10), day(20))


def champions(ledger, today=21):
    return Seasons(ledger, day(today)).named("SPRING").champions_names


@pytest.fixture
def seasons(ledger):
    """Ana wins the season on its last day. Ben wins either side of it."""
    for on in (9, 21):
        ledger.add(result("Ben=15 Ana=0", on))
    ledger.add(result("Ana=15 Ben=9", 20))
    Seasons(ledger, day(1)).add("Spring", SPRING)
    return Seasons(ledger, day(21))


def test_the_champion_is_whoever_tops_its_own_table_once_its_last_day_is_over(ledger, seasons):
    assert champions(ledger, today=20) == []
    with pytest.raises(MantisError, match="no champion until its last day"):
        Seasons(ledger, day(20)).crown(Seasons(ledger, day(20)).named("Spring"))
    assert champions(ledger) == ["Ana"]


def test_a_tie_is_shared_and_an_empty_season_waits_for_its_matches(ledger):
    Seasons(ledger, day(21)).add("Spring", SPRING)
    assert champions(ledger) == []
    ledger.add(result("Ana=15 Ben=9", 10))
    ledger.add(result("Ben=15 Ana=9", 11))
    assert champions(ledger) == ["Ana", "Ben"]


def test_the_record_outlasts_corrections_until_an_organiser_crowns_again(ledger, seasons):
    assert champions(ledger) == ["Ana"]
    ledger.delete(3)
    assert champions(ledger) == ["Ana"]
    with pytest.raises(MantisError, match="no rated matches"):
        seasons.crown(seasons.named("Spring"))
    ledger.restore(3)
    ledger.edit(3, result("Ana=9 Ben=15", 20))
    assert champions(ledger) == ["Ana"]
    seasons.crown(seasons.named("Spring"))
    assert champions(ledger) == ["Ben"]


def test_the_record_follows_a_rename_and_a_merge(ledger, seasons):
    assert champions(ledger) == ["Ana"]
    rename_player(ledger, ledger.player("Ana").id, "Anna")
    assert champions(ledger) == ["Anna"]
    ledger.add(result("Annie=15 Ben=1", 30))
    merge_players(ledger, ledger.player("Anna").id, ledger.player("Annie").id)
    assert champions(ledger) == ["Annie"]


def test_new_dates_find_the_champion_afresh_and_a_new_name_does_not(ledger, seasons):
    spring = seasons.named("Spring")
    ledger.delete(3)
    assert seasons.change(spring, "Easter", SPRING).champions_names == ["Ana"]
    assert seasons.change(spring, "Easter", Period(day(9), day(20))).champions_names == ["Ben"]
    seasons.delete(spring)
    assert seasons.all() == []
    assert len(ledger.matches()) == 2


@pytest.mark.parametrize(
    ("name", "first", "last", "why"),
    [
        ("spring ", "2026-01-01", "2026-01-02", "already a season"),
        ("2026", "2026-01-01", "2026-01-02", "already means a stretch of days"),
        ("Week", "2026-01-01", "2026-01-02", "already means a stretch of days"),
        (" ", "2026-01-01", "2026-01-02", "blank"),
        ("x" * 41, "2026-01-01", "2026-01-02", "longer than 40"),
        ("Summer", "2026-01-02", "2026-01-01", "before it starts"),
        ("Summer", "", "2026-01-01", "needs a first and a last day"),
        ("One too many", "2026-01-01", "2026-01-02", "already 1 seasons"),
    ],
)
def test_refusals_name_their_cause(seasons, monkeypatch, name, first, last, why):
    if "many" in name:
        monkeypatch.setattr(module, "MAX_SEASONS", 1)
    with pytest.raises(MantisError, match=why):
        seasons.add(name, seasons.days(first, last))
    assert len(seasons.all()) == 1


def test_an_export_carries_the_record_and_not_just_the_table(ledger, seasons, other):
    assert champions(ledger) == ["Ana"]
    ledger.edit(3, result("Ana=9 Ben=15", 20))
    other.add(result("Cy=15 Dee=1"))
    data = export(ledger, "json")
    assert bring_in(other, data, preview=True).others == 1
    assert Seasons(other, day(21)).all() == []
    assert "The file brings 1 new season." in map(str, bring_in(other, data).notes)
    assert champions(other) == ["Ana"]
    again = bring_in(other, data)
    assert (again.others, again.skipped) == (0, [])


def test_a_bad_season_in_a_file_is_left_out_alone(ledger, seasons):
    document = json.loads(export(ledger, "json"))
    good = document["seasons"][0]
    document["seasons"] = [7, {**good, "until": "2026-02-01"}, {**good, "name": "Old", "champions": [None]}]
    report = bring_in(ledger, json.dumps(document))
    assert [str(each.where) for each in report.skipped] == ["season 1", "season 2"]
    assert "other dates" in str(report.skipped[1].why)
    assert seasons.named("Old").champions_names == ["a former player"]
