import json

import pytest

from mantis import MantisError
from mantis.transfer.exporting import export
from tests.results.helpers import SAMPLES, bring_in, result, sample, story

SHEET = "Date,Ana,Ben,Cy,Di\n2026-01-01,10,4,3,\n2026-01-01,2,10,5,\n"
CORRECTED = SHEET.replace("10,4,3", "10,6,3")


def outcome(report):
    return report.added, report.already_there, [each.match_id for each in report.near]


@pytest.mark.parametrize(
    "row", ["01,10,6,3,", "01,4,10,3,", "01,10,4,,3", "01,10,4,3,2", "01,10,4,,", "02,10,4,3,", "21,10,4,3,"]
)
def test_a_corrected_row_waits_for_a_choice(ledger, row):
    bring_in(ledger, SHEET)
    before = story(ledger)
    report = bring_in(ledger, SHEET.replace("01,10,4,3,", row))
    assert (outcome(report), story(ledger)) == ((0, 1, [1]), before)
    assert report.to_json()["skipped"] == [
        {"where": "row 2", "why": "it may be match 1, which is already here"}
    ]


@pytest.mark.parametrize(
    "recorded",
    [
        result("Ana=10 Ben=4", guests="Guest=3"),
        result("Ana=10", guests="B=4 C=3"),
        result("Ana Ben Cy", won="Ana"),
    ],
)
def test_a_game_recorded_here_with_less_detail_is_near(ledger, recorded):
    ledger.add(recorded)
    assert outcome(bring_in(ledger, SHEET)) == (1, 0, [1])


def test_other_games_are_not_near(ledger):
    ledger.add(result("Ana=10 Ben=5 Cy=2"))
    ledger.add(result("Ana=10 Ben=4 Cy=3", on=20))
    assert outcome(bring_in(ledger, SHEET)) == (2, 0, [])
    assert outcome(bring_in(ledger, SHEET + "2026-01-01,10,6,3,")) == (1, 2, [])


@pytest.mark.parametrize(("choice", "bens"), [("keep", [4]), ("replace", [6]), ("add", [4, 6])])
@pytest.mark.parametrize("which", [None, 1])
def test_a_choice_is_made_once(ledger, other, choice, bens, which):
    bring_in(ledger, SHEET)
    bring_in(ledger, CORRECTED, near={which: choice})
    bring_in(other, export(ledger, "json"))
    for each in (ledger, other):
        assert [outcome(bring_in(each, text)) for text in (CORRECTED, SHEET)] == [(0, 2, [])] * 2
        won_by_ana = [match for match in story(each) if "Ana 10" in match]
        assert won_by_ana == [f"2026-01-01 Ana 10, Ben {ben}, Cy 3" for ben in bens]


@pytest.mark.parametrize("choice", ["keep", "replace"])
def test_a_choice_about_a_logged_play_lasts(ledger, choice):
    ledger.add(result("Ana=11 Ben=7", on=73, guests="Guest=7"))
    bring_in(ledger, sample("bgstats-export.json"), near={None: choice})
    assert outcome(bring_in(ledger, sample("bgstats-export.json"))) == (0, 3, [])
    assert ("Zoë" in story(ledger)[0]) == (choice == "replace")


def test_a_choice_that_means_nothing_is_said(ledger):
    assert "near match 7" in str(bring_in(ledger, SHEET, near={7: "keep"}).notes[0])
    with pytest.raises(MantisError, match="keep, replace or add"):
        bring_in(ledger, SHEET, near={None: "yes"})


@pytest.mark.parametrize(
    ("name", "misread"),
    [
        ("formula-without-value.xlsx", "Ben=4 Cy=3"),
        ("merged-score.xlsx", "Ana=10 Ben=4"),
        ("mixed-scripts.csv", "Ana=10 Ben=4 Ð˜Ð²Ð°Ð½=3"),
        ("mixed-scripts.csv", "Ã„na=10 BÃ©n=4 Ð˜Ð²Ð°Ð½=3"),
        ("extra-columns.csv", "Tisch=2 Verein=7 Ana=10 Ben=4 Cy=3"),
        ("extra-columns.csv", "Tisch=2 Ana=10 Ben=4 Cy=3"),
    ],
)
def test_a_file_that_the_first_release_misread_adds_nothing(ledger, name, misread):
    ledger.add(result(misread, on=134))
    assert outcome(bring_in(ledger, (SAMPLES / "faults" / name).read_bytes())) == (0, 0, [1])


@pytest.mark.parametrize(
    ("form", "was", "now"), [("csv", "Ben,4", "Ben,6"), ("json", '"score":4', '"score":6')]
)
def test_a_changed_row_of_an_export_is_ignored_aloud_unless_chosen(ledger, form, was, now):
    bring_in(ledger, SHEET)
    changed = export(ledger, form).decode().replace(was, now)
    report = bring_in(ledger, changed, near={None: "add"})
    assert (outcome(report), "was ignored" in str(report.notes[0])) == ((0, 2, [1]), True)
    assert bring_in(ledger, changed, near={1: "replace"}).updated == 1
    assert story(ledger)[0] == "2026-01-01 Ana 10, Ben 6, Cy 3"


def test_only_what_was_previewed_is_imported(ledger):
    code = bring_in(ledger, SHEET, preview=True).code
    assert not bring_in(ledger, SHEET + "2026-01-09,10,0,0,", previewed=code).saved
    assert not bring_in(ledger, SHEET, previewed=code, rules="direct", players=("Ana", "Ben", "Cy")).saved
    ledger.add(result("Ed=15 Flo=2"))
    assert bring_in(ledger, SHEET, previewed=code).saved
    assert not bring_in(ledger, SHEET, previewed=code).saved
    assert len(story(ledger)) == 3


def test_the_command_has_the_pages_powers(cli):
    cli("import", "-", stdin=SHEET)
    shown = cli("import", "-", "--preview", stdin=CORRECTED).stdout
    for said in ("as players: Ana, Ben, Cy", "Ana 10, Ben 4, Cy 3", "Ana 10, Ben 6, Cy 3", "--near 1=keep"):
        assert said in shown
    code = shown.split("--previewed ")[1].split()[0]
    stale = cli("import", "-", "--near", "1=replace", "--previewed", code, stdin=CORRECTED)
    assert (stale.returncode != 0, "nothing was imported" in stale.stderr) == (True, True)
    assert (
        json.loads(cli("import", "-", "--near", "1=replace", "--json", stdin=CORRECTED).stdout)["updated"]
        == 1
    )
    assert "2025-01-09\n    --day-first" in cli("import", "-", stdin="Date,Ana,Ben\n9/1/2025,10,6").stderr
