import json

import pytest
from typer.testing import CliRunner

from mantis import MantisError
from mantis.cli import app
from tests.results.helpers import SAMPLES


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


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("record Ana=10 Ben=x", "whole number"),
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
    assert answer("backup", tmp_path / "copy")["files"] == ["results.sqlite3"]
