import csv
import errno
import io
import json

import pytest

from mantis import MantisError
from mantis.cli.commands.export import command
from mantis.people.merging import rename_player
from mantis.results.result import Result, Seat
from mantis.storage import folder
from mantis.transfer import formats
from mantis.transfer.exporting import export
from mantis.transfer.formats.reading import Options
from tests.results.helpers import (
    SAMPLES,
    bring_in,
    day,
    finished_game,
    result,
    sample,
    story,
    table,
    workbook,
)

AWKWARD_NAMES = ["=1+1", "+Ben", "'=x", '@a, "b"', "-", "Guest"]


@pytest.fixture
def full(ledger):
    bring_in(ledger, sample("bgstats-export.json"))
    bring_in(ledger, sample("wide.csv"))
    ledger.add(result("Ana=8 Ben=8 Date=8", won="Ben", guests="Gran=2", house_goal=12, rules="direct"))
    ledger.add(Result.checked(day(3), [Seat(name, 2 * n) for n, name in enumerate(AWKWARD_NAMES)]))
    ledger.add_game(finished_game(), source_id="table 1", played_on=day(4))
    ledger.add_game(finished_game(["You", "Pip"]), source_id="2", played_on=day(5), bots=[1])
    ledger.add_game(finished_game(seed=3), source_id="3", played_on=day(5), unrated="coach")
    return ledger


def games(ledger):
    return [ledger.game_of(match.id) for shelf in ("rated", "unrated") for match in ledger.matches(shelf)]


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_reads_back_whole(full, other, form):
    exported = export(full, form)
    report = bring_in(other, export(full, form, as_file=True), rules="direct", goal=5)
    assert (report.added, report.skipped) == (12, [])
    assert (table(other), games(other)) == (table(full), games(full))
    assert export(other, form) == exported
    for again in (exported, sample("bgstats-export.json"), sample("wide.csv")):
        assert bring_in(other, again).added == bring_in(full, again).added == 0


def test_the_csv_export_survives_being_saved_as_a_workbook(full, other):
    bring_in(other, workbook(Results=csv.reader(export(full, "csv").decode().splitlines())))
    assert export(other, "csv") == export(full, "csv")


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_empty_export_reads_back(ledger, form):
    assert bring_in(ledger, export(ledger, form)).added == 0


def test_rows_added_to_an_export_by_hand_are_new_matches(ledger):
    ledger.add(result("Ana=10 Ben=2"))
    grown = export(ledger, "csv") + b",2026-01-01,Ana,3\n,2026-01-01,Ben,15\n"
    assert [bring_in(ledger, grown).added for _ in range(2)] == [1, 0]


def test_no_cell_starts_like_a_formula(full):
    cells = [cell for row in csv.reader(export(full, "csv").decode().splitlines()) for cell in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_json_keeps_edits_deletions_and_renames_safe_from_the_next_import(full, other):
    full.edit(4, result("Ana=15 Ben=0"))
    full.delete(5)
    rename_player(full, full.player("Dee").id, "Deirdre")
    assert bring_in(other, export(full, "json")).added == 11
    assert bring_in(other, sample("wide.csv")).added == 0
    assert (story(other), story(other, "deleted")) == (story(full), story(full, "deleted"))


def test_a_damaged_match_in_an_export_is_listed(full, other):
    document = json.loads(export(full, "json"))
    document["matches"][0]["seats"][0]["score"] = "many"
    document["matches"][2]["record"]["moves"].append(0)
    assert [str(where) for where, _ in bring_in(other, json.dumps(document)).skipped] == [
        "match 1",
        "match 3",
    ]


def test_an_export_cut_anywhere_is_refused(ledger):
    ledger.add(result("Ana=10 Zoë=2"))
    ledger.add(result("Ana=10 Zoë=4 Cy=3"))
    for form in ("csv", "json"):
        whole = export(ledger, form, as_file=True).rstrip()
        for size in range(len(whole)):
            with pytest.raises(MantisError):
                formats.read_file(io.BytesIO(whole[:size]), Options())


def test_an_export_of_the_first_release_cut_in_mid_line_is_refused():
    whole = (SAMPLES.parent / "storage/released/1.0.0/export.csv").read_bytes().rstrip()
    for size in range(whole.rindex(b"\n") + 2, len(whole)):
        with pytest.raises(MantisError, match="cut off"):
            formats.read_file(io.BytesIO(whole[:size]), Options())


def test_an_export_may_be_sorted_and_thinned_in_a_spreadsheet(ledger, other):
    bring_in(ledger, sample("long.csv"))
    header, *rows = export(ledger, "csv").decode().splitlines()
    with pytest.raises(MantisError, match='delete its "end" column'):
        bring_in(other, "\n".join([header, *rows[:3]]))
    assert bring_in(other, "\n".join([header.removesuffix(",end"), *rows[:3]])).added == 1
    assert bring_in(other, "\n".join([header, *sorted(rows, reverse=True)])).added == 1


@pytest.mark.parametrize("form", ["csv", "json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_limits_of_other_files_do_not_hold_back_an_export(full, other, monkeypatch, form, encoding):
    limits = {
        "reading.MAX_FILE_BYTES": 1000,
        "reading.MAX_ENTRIES": 3,
        "grids.MAX_ROWS": 3,
        "grids.MAX_CELLS": 20,
    }
    for name, limit in limits.items():
        monkeypatch.setattr(f"mantis.transfer.formats.{name}", limit)
    exported = export(full, form).decode().encode(encoding)
    assert bring_in(other, exported).added == 12
    with pytest.raises(MantisError, match="limit"):
        bring_in(other, sample("wide.csv"))


def test_an_export_past_its_own_limit_is_refused_unread(ledger, tmp_path):
    with (tmp_path / "huge.json").open("w+b") as file:
        file.write(export(ledger, "json"))
        file.truncate(500_000_001)
        with pytest.raises(MantisError, match="limit is 500 MB"):
            formats.read_file(file, Options())


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_goes_in_batch_by_batch_and_tells_how_far_it_is(full, other, monkeypatch, form):
    for module in ("spool", "own"):
        monkeypatch.setattr(f"mantis.transfer.formats.{module}.BATCH", 5)
    monkeypatch.setattr("mantis.transfer.report.MOST_SHOWN", 3)
    bring_in(other, sample("wide.csv"))
    heard = []
    report = bring_in(other, export(full, form), tell=heard.append)
    assert (report.added, report.already_there, len(report.new.shown)) == (8, 4, 3)
    assert (table(other), games(other)) == (table(full), games(full))
    assert [line.facts["done"] for line in heard] == [5, 10, 5, 10, 12, 5, 10, 12]
    assert bring_in(other, export(full, form)).already_there == 12


def test_running_out_of_memory_is_said_plainly(ledger, monkeypatch):
    def fail(*_, **__):
        raise MemoryError

    monkeypatch.setattr("mantis.results.history.add", fail)
    with pytest.raises(MantisError, match="too little free memory"):
        bring_in(ledger, sample("wide.csv"))


def test_a_failed_export_leaves_the_last_one(full, tmp_path, monkeypatch):
    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (file := tmp_path / "results.csv").write_text("the last one")
    monkeypatch.setenv("MANTIS_DATA", str(full.folder))
    monkeypatch.setattr(folder, "sync", fail)
    with pytest.raises(MantisError, match="No space"):
        command(output=file)
    assert file.read_text() == "the last one"


@pytest.mark.parametrize(
    "name",
    ["Total", "end", "2026-05-14", "007", "#REF!", "n/a", "mantis", "1;" * 19],
)
def test_any_name_reads_back_from_csv(ledger, other, name):
    ledger.add(Result.checked(day(1), [Seat(name, 15), Seat("Ana", 2)]))
    bring_in(other, export(ledger, "csv"))
    assert story(other) == story(ledger)


def test_a_record_keeps_who_made_each_move(ledger, other):
    game = finished_game()
    told = {**game.to_record(), "bots": [None] * 3, "by": ["stand-in"] + ["player"] * (game.turn - 1)}
    ledger.add_game(game, source_id="1", played_on=day(1), unrated="stand-in", record=told)
    bring_in(other, export(ledger, "json"))
    assert ledger.record_of(1) == other.record_of(1) == told
