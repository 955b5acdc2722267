"""Names that read the same are one person, except where release 1.0.0 stored them apart."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mantis import MantisError
from mantis.core.names import clean_name, name_key
from mantis.people.merging import merge_players
from mantis.results import Ledger
from mantis.transfer.exporting import export
from tests import homes
from tests.results.helpers import bring_in, day, finished_game, result, sample

# Written by release 1.0.0, which had imported the sheet.
OLD = Path(__file__).with_name("spellings-1.0.0")
PLAYED = {"D'Arcy": 2, "D’Arcy": 3, "Işıl": 1, "IŞIL": 1, "Ben": 3, "Ben\u2063": 1, "Ghost": 1, "\u3164": 1}
UNSEEN = "\u034f\u115f\u1160\u17b4\u180e\u2061\u2062\u2063\u206f\u2800\u3164\uffa0\U0001d173\U000e0100"


def played(ledger):
    return {row.name: row.played for row in ledger.standings()}


@pytest.fixture
def old(tmp_path):
    with closing(sqlite3.connect(tmp_path / "results.sqlite3")) as database:
        database.executescript((OLD / "results.sql").read_text(encoding="utf-8"))
    homes.load(tmp_path)
    with Ledger(tmp_path) as ledger:
        yield ledger


@pytest.mark.parametrize(
    "spellings",
    [
        "D'Arcy D’Arcy D‘ARCY DʼArcy D`Arcy D´Arcy D＇Arcy",
        "Işıl IŞIL işil",
        "İpek ipek İPEK",
        "Jo-Jo Jo‑Jo Jo–Jo",
    ],
)
def test_names_that_read_the_same_are_one_player(ledger, spellings):
    first, second, *_ = names = spellings.split()
    with pytest.raises(MantisError, match="same player"):
        ledger.add(result(f"{first}=10 {second}=2"))
    for name in names:
        ledger.add(result(f"{name}=10 Ben=2"))
    assert played(ledger) == {first: len(names), "Ben": len(names)}
    assert ledger.player(second).name == first


def test_accents_and_missing_marks_still_matter():
    assert len(set(map(name_key, ["Jurgen", "Jürgen", "Darcy", "D'Arcy", "Işıl", "Isil"]))) == 6


@pytest.mark.parametrize("unseen", UNSEEN, ids=ascii)
def test_what_cannot_be_seen_makes_no_name(unseen):
    assert name_key(f"{unseen}An{unseen}a") == name_key("Ana")
    with pytest.raises(MantisError, match="blank"):
        clean_name(f"{unseen} {unseen}")


def test_nobody_new_is_invisible(ledger):
    for words, guests in [("Ana=10 \u3164=2", ""), ("Ana=10", "\u3164=2")]:
        with pytest.raises(MantisError, match="blank"):
            ledger.add(result(words, guests=guests))
    ledger.add_game(finished_game(["D'Arcy", "D’Arcy", "\u3164"]), source_id="t", played_on=day(1))
    assert played(ledger) == {"D'Arcy": 1}


def test_players_stored_apart_stay_apart_until_merged(old):
    assert played(old) == PLAYED
    assert [old.player(name).name for name in PLAYED] == list(PLAYED)
    assert old.game_of(5).players == ("D'Arcy", "D’Arcy", "\u3164")
    old.add(result("d’arcy=10 d'arcy=2 IŞIL=2"))
    assert played(old) == PLAYED | {"D'Arcy": 3, "D’Arcy": 4, "IŞIL": 2}
    merge_players(old, old.player("IŞIL").id, old.player("Işıl").id)
    assert old.player("IŞIL").name == "Işıl"


@pytest.mark.parametrize("file", ["sheet.csv", "export.json", "export.csv"])
def test_old_imports_are_recognised(old, file):
    report = bring_in(old, (OLD / file).read_bytes())
    assert (report.added, report.skipped, played(old)) == (0, [], PLAYED)


@pytest.mark.parametrize("form", ["json", "csv"])
def test_they_survive_an_old_export_and_a_new_one(ledger, other, form):
    assert bring_in(ledger, (OLD / f"export.{form}").read_bytes()).skipped == []
    assert bring_in(other, export(ledger, form)).skipped == []
    assert played(ledger) == played(other) == PLAYED


def test_two_people_in_a_log_keep_their_spellings(old):
    log = sample("bgstats-export.json").replace('"Ana"', '"D\'Arcy"').replace('"Zoë"', '"D’Arcy"')
    report = bring_in(old, log)
    assert report.added
    assert report.new_players == []


def test_an_export_with_one_spelling_finds_the_player_who_has_another(ledger, other):
    ledger.add(result("D’Arcy=10 Ben=2"))
    other.add(result("D'Arcy=10 Ben=3", on=9))
    bring_in(other, export(ledger, "json"))
    assert played(other) == {"D'Arcy": 2, "Ben": 2}


def test_a_sheet_with_another_spelling_is_recognised_the_second_time(ledger):
    ledger.add(result("D'Arcy=10 Ben=3"))
    sheet = "Date,D’Arcy,Ben\n2026-02-01,10,4\n"
    assert [bring_in(ledger, sheet).added for _ in range(2)] == [1, 0]
