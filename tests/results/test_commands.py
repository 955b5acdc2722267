import json

import pytest
from typer.testing import CliRunner

from mantis import MantisError
from mantis.cli import app
from mantis.cli.results import with_winners
from mantis.results import Ledger
from mantis.results.result import Result, Seat
from tests.results.helpers import SAMPLES, day


def run(line, *more):
    return CliRunner().invoke(app, [*line.split(), *map(str, more)], catch_exceptions=False).stdout


def answer(line, *more):
    return json.loads(run(line, *more, "--json"))


def test_record_and_standings():
    recorded = answer("record Ana=10 Ben=7 Cy=7")
    assert (recorded["id"], recorded["places"]) == (1, {"Ana": 1, "Ben": 2, "Cy": 2})
    assert answer("record ANA=8 ben=8 Cy=2")["places"] == {"Ana": 1, "Ben": 1, "Cy": 3}
    assert answer("record Ana Ben --winner ana --date 2025-03-01")["places"] == {"Ana": 1, "Ben": 2}
    assert answer("record Ana=4 --guest 10 --guest 2")["places"] == {"Ana": 2, "Guest": 1, "Guest 2": 3}
    assert "played to 10" in run("record Ana=10 [bold]B=7")
    best, *_ = rows = answer("standings")
    assert (best["name"], best["played"], best["wins"]) == ("Ana", 5, 4)
    assert [row["rating"] for row in rows] == sorted((row["rating"] for row in rows), reverse=True)
    assert [row["played"] for row in answer("standings --period 2025")] == [1, 1]
    assert answer("standings --rules direct") == []
    assert "[bold]B" in run("standings")


def test_correcting_the_history():
    run("record Ana=8 Ben=8 Cy=2")
    run("record Anna=15 Ben=2")
    assert answer("edit 1 --winner Ben --date 2026-01-02")["places"] == {"Ana": 2, "Ben": 1, "Cy": 3}
    assert answer("edit 1 Ana=10 Ben=8 Cy=2")["date"] == "2026-01-02"
    run("merge Anna Ana")
    run("rename Ben Benjamin")
    run("delete 1")
    assert [match["id"] for match in answer("matches --deleted")] == [1]
    run("restore 1")
    assert "Ana 15, Benjamin 2" in run("matches --player ana")
    assert {row["name"]: row["wins"] for row in answer("standings")} == {"Ana": 2, "Benjamin": 0, "Cy": 0}


def test_the_same_game_twice_is_recorded_with_a_note():
    run("record Ana=10 Ben=7 --guest Gran=2")
    again = run("record ben=7 Ana=10 --guest 2")
    assert "Match 1 has the same day, players and result" in again
    assert "To undo: mantis delete 2" in again
    for different in (
        "Ana=10 Ben=6 --guest 2",
        "Ana=10 Ben=7 --guest 2 --date yesterday",
        "Ana=10 Ben=7 Guest=3",
    ):
        assert answer(f"record {different}")["notes"] == []
    run("delete 2")
    assert "Match 1 has the same" in run("restore 2")


def test_what_is_said_about_names():
    assert answer("record Jürgen=10 Ben=7 Cy=2")["notes"] == ["Jürgen, Ben and Cy are new players."]
    assert answer("record Jurgen=15 Ben=7")["notes"] == ["Jurgen is a new name. Did you mean Jürgen?"]
    assert answer("edit 2 --date yesterday")["notes"] == []
    run("rename Ben Benjamin")
    assert answer("record Ben=15 Cy=3")["notes"] == ["Ben is taken as Benjamin, who used to have that name."]
    assert "Cy is entered as a guest" in run("record Benjamin=15 --guest Cy=4")


def test_guests_get_no_standing_until_made_players():
    run("record Ana=4 guest=10 Guest2=3 --guest Gran=5")
    assert [row["name"] for row in answer("standings")] == ["Ana"]
    for name, reason in (("Ana", "not a guest"), ("guest", "can't be called")):
        with pytest.raises(MantisError, match=reason):
            run(f"edit 1 --player {name}")
    run("edit 1 --player gran")
    assert [row["name"] for row in answer("standings")] == ["Gran", "Ana"]


def test_ranks_outlive_a_correction(data_folder):
    with Ledger(data_folder) as ledger:
        ledger.add(Result.checked(day(1), [Seat(name, place=n) for n, name in enumerate("ABC", 1)]))
    for change in ("--date 2026-02-02", "C B A --winner A"):
        assert answer(f"edit 1 {change}")["places"] == {"A": 1, "B": 2, "C": 3}


def test_the_spelling_decides_between_winners_who_read_the_same():
    assert [seat.won for seat in with_winners([Seat("D'Arcy"), Seat("D’Arcy")], ["D’Arcy"])] == [False, True]


def test_a_missing_count_leaves_the_others_in_order():
    recorded = answer("record Ana=10 Ben=8 Cy=2 Di --winner Ana")
    assert recorded["places"] == {"Ana": 1, "Ben": 2, "Cy": 3, "Di": 3}
    assert "Di has no count" in recorded["notes"][0]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("record Ana=10 Ben=x", "whole number"),
        ("record Ana=10 Ben=7 Cy=", "leave out whoever didn't play"),
        ("record Ana 10 Ben 7", "like Ana=10"),
        ("record Ana=10 Ben=7 --winner Cy", "not one of the players"),
        ("record Ana=10 Ben=7 --date 3/4/2026", "could be"),
        ("delete 99999999999999999999", "no match"),
        ("rename Nobody Somebody", "no player called"),
        ("rename \udcff Somebody", "control character"),
        ("import missing.csv", "missing.csv: No such file"),
        ("import missing.csv --goal 99", "5 to 20"),
        ("export --format pdf", "csv or json"),
    ],
)
def test_refusals(line, reason):
    with pytest.raises(MantisError, match=reason):
        run(line)


def test_an_export_goes_through_a_pipe_in_any_locale(cli, tmp_path):
    assert "Would add 4 matches" in run("import --preview", SAMPLES / "wide.csv")
    assert answer("import", SAMPLES / "wide.csv")["added"] == 4
    exported = cli("export", "--format", "csv", PYTHONUTF8="0", PYTHONIOENCODING="ascii").stdout
    imported = cli("import", "-", "--json", stdin=exported, MANTIS_DATA=str(tmp_path / "new"))
    assert json.loads(imported.stdout)["new_players"] == ["Ana", "Ben", "Zoë", "Dee"]
    assert "main.sqlite3" in answer("backup", tmp_path / "copy")["files"]
