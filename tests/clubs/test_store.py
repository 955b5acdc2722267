import datetime
import json

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from mantis import MantisError
from mantis.cli import app
from mantis.clubs import store as module
from tests.results.helpers import result
from tests.results.test_commands import answer, run


def names(rows):
    return sorted(row["name"] for row in rows)


def test_every_results_command_keeps_to_its_club(tmp_path):
    run("record Mum=15 Dad=3")
    home = answer("export")
    assert "club" not in home
    run("club add", "Chess Room")
    club = ("--club", "chess ROOM")
    assert answer("record Ana=15 Ben=7", *club)["id"] == 1
    assert "mantis delete 2 --club 'Chess Room'" in run("record Anna=10 Ben=7", *club)
    (sheet := tmp_path / "old.csv").write_text("Date,Cy,Ben\n2026-01-05,15,2\n")
    for line in ("edit 1 Ana=15 Ben=8", "delete 1", "restore 1", "merge Anna Ana", "rename Ben Benji"):
        run(line, *club)
    run("import", sheet, *club)
    run("season add Winter 2026-01-01 2026-01-31", *club)
    assert names(answer("standings", *club)) == ["Ana", "Benji", "Cy"]
    assert names(answer("standings --period winter", *club)) == ["Benji", "Cy"]
    assert "Champion: Cy." in run("standings --period winter", *club)
    assert len(answer("matches", *club)) == 3
    assert answer("export") == home
    assert answer("season list") == []
    with pytest.raises(MantisError, match="no club called"):
        run("record Ana=15 Ben=7 --club Nowhere")


def test_a_terminal_game_goes_to_its_club_even_when_resumed(tmp_path):
    run("club add School")
    save = str(tmp_path / "game.json")
    CliRunner().invoke(app, ["play", "Ana", "Ben", "--seed=1", "--club=school", "--save", save], "score\n")
    CliRunner().invoke(app, ["play", "--resume", save], "score\n" * 200)
    assert (len(answer("matches --club School")), answer("matches")) == (1, [])
    assert "Ana" in run("review 1 --club School")
    with pytest.raises(MantisError, match="no match 1"):
        run("review 1")
    with pytest.raises(MantisError, match="no club called"):
        run("play Ana Ben --club Nowhere")


def test_an_owner_lists_renames_and_replaces():
    links = answer("club add School --zone", "america/new york")["links"]
    assert len(set(links.values())) == 3
    assert answer("club rename school Academy")["time_zone"] == "America/New_York"
    replaced = answer("club links School --replace read-only")["links"]
    assert [link for link in links if links[link] != replaced[link]] == ["reader"]
    assert [club["name"] for club in answer("club list")] == ["Home", "Academy"]
    assert answer("club add School")["path"] == "/clubs/3/"
    assert answer("club links School")["path"] == "/clubs/3/"


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["HOME"], "already a club"),
        ([" "], "blank"),
        (["x" * 41], "longer than 40"),
        (["School", "--zone", "../etc"], "not a time zone"),
        (["School"], "already holds 1 clubs"),
    ],
)
def test_refusals_name_their_cause(monkeypatch, words, why):
    if "holds" in why:
        monkeypatch.setattr(module, "MAX_CLUBS", 1)
    with pytest.raises(MantisError, match=why):
        run("club add", *words)


def test_the_clubs_zone_decides_the_day():
    days = []
    # These two are 25 hours apart, so they never share a day.
    for name, zone in (("East", "Pacific/Kiritimati"), ("West", "Pacific/Pago_Pago")):
        run(f"club add {name} --zone {zone}")
        recorded = answer(f"record Ana=15 Ben=7 --club {name}")
        assert recorded["notes"] == ["Ana and Ben are new players."]
        assert len(answer(f"standings --period today --club {name}")) == 2
        days.append(datetime.date.fromisoformat(recorded["date"]))
    assert days[0] > days[1]


def test_an_export_restores_a_club_into_an_empty_one_only(tmp_path, monkeypatch):
    run("club add School --zone Asia/Tokyo")
    run("record Ana=15 Ben=7 --date 2026-01-05 --club School")
    run("season add Winter 2026-01-01 2026-01-31 --club School")
    run("export --club School -o", file := tmp_path / "school.json")
    run("club add Copy")
    assert "not its name" in run("import --club Copy", file)
    assert answer("club list")[2] == {"name": "Copy", "time_zone": "Asia/Tokyo", "path": "/clubs/3/"}

    monkeypatch.setenv("MANTIS_DATA", str(tmp_path / "elsewhere"))
    run("record Mum=15 Dad=3")
    run("import", file)
    run("club add Empty")
    run("import --preview --club Empty", file)
    assert names(answer("club list")) == ["Empty", "Home"]
    run("import --club Empty", file)
    assert names(answer("club list")) == ["Home", "School"]
    assert answer("export --club Empty") == json.loads(file.read_text())


def test_a_backup_holds_every_club(tmp_path, monkeypatch):
    for name in ("One", "Two"):
        run(f"club add {name}")
        run(f"record Ana=15 Ben=7 --club {name}")
    links = answer("club links One")["links"]
    run("backup", tmp_path / "copy")
    monkeypatch.setenv("MANTIS_DATA", str(tmp_path / "elsewhere"))
    run("database load", tmp_path / "copy")
    assert [len(answer(f"matches --club {name}")) for name in ("One", "Two")] == [1, 1]
    assert answer("club links One")["links"] == links


def test_a_new_club_adds_no_file_schema_or_table(data_folder):
    def layout():
        with clubs.database.reading() as db:
            seen = sa.inspect(db)
            return sorted(data_folder.iterdir()), seen.get_schema_names(), seen.get_table_names()

    with module.Clubs(data_folder) as clubs:
        clubs.ledger(clubs.get(1)).add(result("Ana=15 Ben=3"))
        before = layout()
        clubs.ledger(clubs.add("School")).add(result("Ana=15 Ben=3"))
        assert layout() == before
