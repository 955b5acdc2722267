import copy
import json
from dataclasses import replace

import pytest

from mantis.people.merging import merge_players, rename_player
from mantis.results import history
from mantis.transfer import exporting
from tests.results.helpers import WIDE, bring_in, result, sample, story, table

BG_STATS = [
    "2026-03-14 Ana 11, Ben 7, Zoë 7",
    "2026-03-14 Ben (won), Ana",
    "2026-03-21 Zoë 10, Guest 6 (guest), Ana 4, Guest 0 (guest)",
]


@pytest.fixture
def export():
    return json.loads(sample("bgstats-export.json"))


def counts(report):
    return report.added, report.already_there, len(report.skipped)


def test_the_bg_stats_sample(ledger):
    report = bring_in(ledger, sample("bgstats-export.json"))
    assert story(ledger) == BG_STATS
    assert {row.name for row in ledger.standings()} == {"Ana", "Ben", "Zoë"}
    assert ["ignored" in str(why) for _, why in report.skipped] == [True]
    assert counts(bring_in(ledger, sample("bgstats-export.json"))) == (0, 3, 1)


def test_the_board_game_geek_sample(ledger):
    report = bring_in(ledger, sample("bgg-plays.xml"))
    assert story(ledger) == [BG_STATS[0], "2026-03-28 Ben 16, Ana 12"]
    assert [str(where) for where, _ in report.skipped] == ["play 90000000", "play 90000003"]
    assert "one page of 240 plays" in str(report.notes[0])
    assert counts(bring_in(ledger, sample("bgg-plays.xml"))) == (0, 2, 2)


def test_a_play_in_both_samples_is_one_match(ledger, other):
    assert [bring_in(ledger, sample(name)).added for name in ("bgstats-export.json", "bgg-plays.xml")] == [
        3,
        1,
    ]
    assert [bring_in(other, sample(name)).added for name in ("bgg-plays.xml", "bgstats-export.json")] == [
        2,
        2,
    ]
    assert table(ledger) == table(other)


def test_other_writers_and_other_games_oddities(ledger, export):
    del export["games"][0]["bggId"]
    export["plays"] += [{"gameRefId": 8, "playerScores": 3, "playDate": "1/2/2026"}, None]
    export["players"].append({"id": 9, "name": ["odd"]})
    for score in export["plays"][1]["playerScores"]:
        score["score"] = 0
    text = json.dumps(export).replace("true", "1").replace("false", "0")
    assert counts(bring_in(ledger, text.encode("utf-16"))) == (3, 0, 1)
    assert story(ledger) == BG_STATS


def test_a_shared_play_is_known_by_its_uuid(ledger, export):
    bring_in(ledger, json.dumps(export))
    play = {
        name: export["plays"][0][name] for name in ("uuid", "playDate", "gameRefId", "playerScores", "bggId")
    }

    def shared(uuid):
        return json.dumps(
            {"games": export["games"], "players": export["players"], "plays": [play | {"uuid": uuid}]}
        )

    assert counts(bring_in(ledger, shared(play["uuid"].upper()))) == (0, 1, 0)
    assert counts(bring_in(ledger, shared("another"))) == (1, 0, 0)


def test_a_correction_at_the_source_is_followed_unless_it_was_edited_here(ledger, other, export):
    later = copy.deepcopy(export)
    later["plays"][0]["playerScores"][1]["score"] = "9"
    later["plays"][0]["modificationDate"] = "2026-04-01 09:00:00"
    for each in (ledger, other):
        bring_in(each, json.dumps(export))
    other.edit(1, result("Ana=11 Ben=2 Zoë=7", on=73))
    assert [bring_in(each, json.dumps(later)).updated for each in (ledger, other)] == [1, 0]
    bring_in(ledger, json.dumps(export))
    bring_in(ledger, sample("bgg-plays.xml"))
    assert story(ledger)[0] == "2026-03-14 Ana 11, Ben 9, Zoë 7"
    assert story(other)[0] == "2026-03-14 Ana 11, Zoë 7, Ben 2"


def test_a_sheet_that_has_grown_adds_only_its_new_rows(ledger):
    bring_in(ledger, sample("wide.csv"))
    grown = sample("wide.csv") + "2026-05-14,4,11,4,8,a third time\n2026-06-01,10,2,2,2,\n"
    assert counts(bring_in(ledger, grown)) == (2, 4, 0)


@pytest.mark.parametrize("name", ["wide.csv", "long.csv", "bgstats-export.json", "bgg-plays.xml"])
def test_importing_again_undoes_nothing(ledger, name):
    bring_in(ledger, sample(name))
    ledger.edit(1, result("Ana=2 Zoë=15", on=9))
    ledger.delete(2)
    rename_player(ledger, ledger.player("Ana").id, "Anastasia")
    ledger.add(result("Zo=10 Anastasia=2"))
    merge_players(ledger, ledger.player("Zoë").id, ledger.player("Zo").id)
    before = story(ledger), table(ledger)
    for text in (sample(name), sample(name).replace("Ana", "Anastasia")):
        assert bring_in(ledger, text).added == 0
        assert (story(ledger), table(ledger)) == before


def test_a_match_recorded_or_corrected_by_hand_too_is_one_match(ledger):
    ledger.add(result("Zoë=0 Ben=6 Ana=10", on=134))
    assert counts(bring_in(ledger, sample("wide.csv"))) == (3, 1, 0)
    ledger.edit(4, result("Ana=15 Zoë=8", on=141))
    assert counts(bring_in(ledger, sample("wide.csv").replace(",9,", ",8,"))) == (0, 4, 0)


def test_a_preview_tells_the_truth_and_saves_nothing(ledger):
    preview = bring_in(ledger, sample("wide.csv"), preview=True)
    assert story(ledger) == []
    # The code covers the new matches, apart from the numbers that their new players get.
    assert replace(bring_in(ledger, sample("wide.csv")), new=[]) == replace(preview, new=[])
    assert preview.added == len(WIDE)
    assert (story(ledger), preview.new_players) == (WIDE, ["Ana", "Ben", "Zoë", "Dee"])


def test_an_import_that_fails_at_the_last_step_leaves_nothing(ledger, monkeypatch):
    add = history.add

    def fail(*arguments, **how):
        add(*arguments, **how)
        raise OSError("the disk is full")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="full"):
        patch.setattr(history, "add", fail)
        bring_in(ledger, sample("wide.csv"))
    assert story(ledger) == []
    assert len(bring_in(ledger, sample("wide.csv")).new_players) == 4


def test_a_new_name_near_another_is_pointed_out_unless_they_met(ledger, other):
    ledger.add(result("Zoë=15 Ana=2"))
    sheet = "Date,Jürgen,Juergen,Zoe,Ana,Anna\n2026-02-01,10,,,3,4\n2026-02-02,,15,3,,"
    notes = [str(note).partition(". ")[0] for note in bring_in(ledger, sheet).notes]
    assert notes == ["Juergen is a new name, but near Jürgen", "Zoe is a new name, but near Zoë"]
    assert bring_in(other, exporting.export(ledger, "json")).notes == []
