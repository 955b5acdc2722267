"""Files that are easily misread give the right result, and whatever is left out of them is reported."""

import datetime
import io
import json
import re
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mantis import MantisError
from mantis.transfer.exporting import export
from mantis.transfer.formats import read_file
from mantis.transfer.formats.reading import Options
from tests.results.helpers import SAMPLES, bring_in, sample, story, workbook

PLAIN = ["Ana 10, Ben 4, Cy 3"]
RIGHT = {
    "formula-without-value.xlsx": PLAIN,
    "merged-score.xlsx": ["Ana 10, Ben 4, Cy 4"],
    "merged-date.xlsx": [*PLAIN, "Ben 11, Cy 6, Ana 2", "Cy 10, Ana 7, Ben 5"],
    "merged-and-error.xls": ["Ana 10, Ben 4, Cy 4"],
    "libreoffice.ods": PLAIN,
    "old-excel.xls": PLAIN,
    "mixed-scripts.csv": ["Ana 10, Ben 4, Иван 3"],
    "newest-first.csv": ["Ana 15, Ben 4", "Ana 15, Ben 5", "Ben 15, Ana 6", "Ben 15, Ana 7"],
    "extra-columns.csv": PLAIN,
    "sides-a-and-b.csv": ["Ana 15, Ben 9", "Ana 15, Cy 6"],
    "player-and-opponent.csv": ["Ana 15, Ben 9", "Dee 15, Cy 6"],
    "round-and-table.csv": ["Ana 10, Cy 6, Ben 4", "Eli 11, Fay 7, Dee 3"],
    "form-timestamp.csv": ["Ana 10, Cy 6, Ben 4", "Ben 11, Cy 7, Ana 3"],
    "lists-in-cells.csv": ["Ana 10, Cy 6, Ben 4", "Ben 15, Ana 9"],
    "winner-and-loser.csv": ["Ana 15, Ben 9", "Cy 16, Ana 4"],
    "hidden-column.xlsx": ["Ana 10, Cy 6, Ben 4", "Ben 11, Cy 7, Ana 3"],
    "strict.xlsx": ["Ana 10, Cy 6, Ben 4"],
    "bgg-joined-pages.xml": ["Ben 15, Ana 4", "Ana 15, Ben 9"],
    "bgg-one-user-two-names.xml": ["Ana 15, Ben 4", "Ana 15, Ben 5"],
    "bgstats-odd-plays.json": [
        "Ana 10, Sam 7, Cy 3",
        "Sam 10, Sam 2 5, Ana 2",
        "Cy (won), Ana, Sam",
        "Ana 10, Cy 6, The dummy hand 4 (guest)",
    ],
}
HEADER = ["Date", "Ana", "Ben", "Cy"]


def fault(name):
    return (SAMPLES / "faults" / name).read_bytes()


def rewritten(name, *changes):
    source = zipfile.ZipFile(io.BytesIO(fault(name)))
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for member in source.namelist():
            data = source.read(member)
            for old, new in changes:
                data = data.replace(old.encode(), new.encode())
            archive.writestr(member, data)
    return file.getvalue()


def line_ups(ledger):
    return [match.partition(" ")[2] for match in story(ledger)]


def notes(report):
    return report.to_json()["notes"]


def skipped(report):
    return [f"{where}: {why}" for where, why in report.skipped]


@pytest.mark.parametrize("name", RIGHT)
def test_the_right_result_once(ledger, name):
    bring_in(ledger, fault(name))
    again = bring_in(ledger, fault(name))
    assert line_ups(ledger) == RIGHT[name]
    assert (again.added, again.updated, again.near) == (0, 0, [])


@given(st.text(st.characters(categories=["Lu", "Ll", "Lo", "So"], min_codepoint=128), min_size=1, max_size=4))
def test_valid_utf_8_is_always_read_as_utf_8(name):
    text = f"Date,Player,Score\n2026-05-14,Ana,10\n2026-05-14,Q{name},4"
    reading = read_file(io.BytesIO(text.encode()), Options())
    assert ([entry.seats[1].name for entry in reading.entries], reading.notes) == ([f"Q{name}"], [])


def test_a_named_encoding_that_does_not_fit_is_refused(ledger):
    with pytest.raises(MantisError, match="not text in utf-8"):
        bring_in(ledger, sample("wide.csv").encode("cp1252"), encoding="utf-8")


@pytest.mark.parametrize("cell", ["=SUM(F2:H2)", "#REF!"])
def test_a_cell_with_no_value_is_never_an_absent_player(ledger, cell):
    report = bring_in(ledger, workbook(Scores=[HEADER, ["2026-05-14", cell, 4, 3]]))
    assert (report.added, f"cell B2 holds '{cell}'" in skipped(report)[0]) == (0, True)


def test_an_error_in_an_old_workbook_is_named(ledger):
    assert "cell B3 holds '#REF!'" in skipped(bring_in(ledger, fault("merged-and-error.xls")))[0]


def test_a_merged_title_is_no_header(ledger):
    book = openpyxl.load_workbook(
        io.BytesIO(workbook(A=[["Ours"], HEADER, [2026], ["2026-05-14", 10, 4, 3]]))
    )
    for cells in ("A1:F1", "A3:D3"):
        book.active.merge_cells(cells)
    book.save(file := io.BytesIO())
    bring_in(ledger, file.getvalue())
    assert line_ups(ledger) == PLAIN


def test_libreoffices_repeats_merges_and_errors(ledger):
    def cell(text="", **how):
        attributes = "".join(f' table:number-{name.replace("_", "-")}="{n}"' for name, n in how.items())
        # LibreOffice gives an error the empty text as its value.
        attributes += ' office:value-type="string"' if text else ""
        attributes += ' office:string-value=""' if text == "#REF!" else ""
        return f"<table:table-cell{attributes}><text:p>{text}</text:p></table:table-cell>"

    covered = "<table:covered-table-cell/>"
    rows = [
        (1, cell("2026-05-15", rows_spanned=3) + cell(10) + cell(2, columns_repeated=2)),
        (1, covered + cell(5, columns_spanned=2) + covered + cell(10) + cell(columns_repeated=16380)),
        (1, covered + cell("#REF!") + cell(1) + cell(2)),
        (1_048_000, cell(columns_repeated=16384)),
    ]
    more = "".join(
        f'<table:table-row table:number-rows-repeated="{n}">{row}</table:table-row>' for n, row in rows
    )
    report = bring_in(ledger, rewritten("libreoffice.ods", ("</table:table>", f"{more}</table:table>")))
    assert line_ups(ledger) == [*PLAIN, "Ana 10, Ben 2, Cy 2", "Cy 10, Ana 5, Ben 5"]
    assert "cell B5" in skipped(report)[0]


@pytest.mark.parametrize(
    "text",
    [
        "Date,Ana,Ben|@ 1:05 PM,15,3|@ 11:00 AM,15,1|@ 12:10 PM,15,2",
        "Date,Time,Ana,Ben|@,21:00,15,3|@,9:30,15,1|@,20:00,15,2",
        "Date,Ana,Ben|46156.9,15,3|46156.7,15,1|46156.8,15,2",
        "Date,Ana,Ben|2026-05-21,15,3|@,15,2|@,15,1",
        "Game,Date,Ana,Ben|3,@,15,3|2,@,15,2|1,@,15,1",
        "Game,Date,Ana,Ben|1,2026-05-21,15,3|1,@,15,1|2,@,15,2",
        "Date,Ana,Ben|@,15,2|2026-05-21,15,3|2026-05-01,15,1",
    ],
)
def test_matches_go_in_the_order_of_play(ledger, text):
    bring_in(ledger, text.replace("|", "\n").replace("@", "2026-05-14"))
    assert line_ups(ledger) == [f"Ana 15, Ben {number}" for number in (1, 2, 3)]


def test_a_workbooks_times_are_kept(ledger):
    rows = [[datetime.datetime(2026, 5, 14, 20, minute), 15, minute] for minute in (2, 1)]
    report = bring_in(ledger, workbook(A=[HEADER[:3], *rows]))
    assert line_ups(ledger) == ["Ana 15, Ben 1", "Ana 15, Ben 2"]
    assert "order of play" in notes(report)[0]


@pytest.mark.parametrize(
    ("contents", "said"),
    [
        (fault("extra-columns.csv"), "columns 'Verein', 'Runde' and 'Tisch'"),
        ("Date,Ana,Ben,Notes,\n2026-05-14,10,4,,fun", "column E"),
        ("Ours\nDate,Ana,Ben\n2026-05-14,10,4\nTotal,10,4\nKept by Ana", "rows 1, 4 and 5"),
        ("Date,Name,Score,Mood\n2026-05-14,Ana,10,up\n2026-05-14,Ben,4,", "column 'Mood'"),
        ("Date,Name,Score\n2026-05-14,Ana,10\n2026-05-14,Ben,4\n2026-05-14,Cy,", "row 4"),
        (sample("bgg-plays.xml").replace('score="12"', 'score="lots"'), "score 'lots' of 'Ana'"),
    ],
)
def test_whatever_is_left_out_is_reported(ledger, contents, said):
    assert f"Left out {'' if said.startswith('row') else 'the '}{said}" in " ".join(
        notes(bring_in(ledger, contents))
    )


def test_a_hidden_sheet_is_reported(ledger):
    rows = [HEADER, ["2026-05-14", 10, 4, 3]]
    book = openpyxl.load_workbook(io.BytesIO(workbook(New=rows, Old=rows)))
    book["Old"].sheet_state = "hidden"
    book.save(file := io.BytesIO())
    report = bring_in(ledger, file.getvalue())
    assert (report.added, notes(report)) == (1, ["Left out the hidden sheet 'Old'."])


def test_a_hidden_column_is_reported(ledger):
    assert "Left out the hidden column 'Gap'." in notes(bring_in(ledger, fault("hidden-column.xlsx")))[0]


def test_a_hidden_column_of_libreoffices_is_reported(ledger):
    shown = '<table:table-column table:number-columns-repeated="3"/>'
    hidden = '<table:table-column table:visibility="collapse"/>'
    content = zipfile.ZipFile(io.BytesIO(fault("libreoffice.ods"))).read("content.xml").decode()
    start = re.search("<table:table [^>]*>", content)[0]
    report = bring_in(ledger, rewritten("libreoffice.ods", (start, start + shown + hidden)))
    assert "hidden column 'Cy'" in notes(report)[0]


def test_a_bg_stats_score_is_one_persons_sum(ledger):
    bring_in(ledger, sample("bgstats-export.json").replace('"score": "11"', '"score": "14-3"', 1))
    assert '"score": "11"' in sample("bgstats-export.json")
    assert line_ups(ledger)[0] == "Ana 11, Ben 7, Zoë 7"


def test_a_play_with_a_quantity_is_listed_as_counted_once(ledger):
    report = bring_in(ledger, fault("bgg-joined-pages.xml").replace(b'quantity="1"', b'quantity="3"', 1))
    assert notes(report) == [
        "This file has 2 of 101 plays: pages 1 and 2. Import the other pages too.",
        "1 play has a quantity above 1, and is counted once: play 90000012.",
    ]


def test_a_count_with_no_heading_may_be_the_winners(ledger):
    report = bring_in(ledger, "Date,Ana,,Cy\n2026-05-14,4,10,3")
    assert skipped(report) == ["row 2: it has a count in a column with no heading"]


def test_a_person_can_say_which_columns_are_players(ledger):
    report = bring_in(ledger, fault("extra-columns.csv"), players=("Ana", "tisch", "Zed"))
    assert line_ups(ledger) == ["Ana 10, Tisch 2"]
    assert report.to_json()["player_columns"] == ["Tisch", "Ana"]
    assert "no column for 'Zed'" in notes(report)[0]


def test_ranks_without_scores_give_places_and_survive_an_export(ledger, new_ledger):
    bring_in(ledger, fault("bgstats-odd-plays.json"))
    assert ledger.match(3).result.places == [1, 2, 3]
    for form in ("csv", "json"):
        with new_ledger() as copy:
            bring_in(copy, export(ledger, form))
            assert copy.match(3).result.places == [1, 2, 3]


def test_namesakes_stay_apart_in_later_files_and_after_a_move(ledger, other):
    document = json.loads(fault("bgstats-odd-plays.json"))
    bring_in(ledger, json.dumps(document))
    bring_in(other, export(ledger, "json"))
    scores = [{"playerRefId": 3, "score": "15"}, {"playerRefId": 1, "score": "2"}]
    document["plays"] = [{"uuid": "5", "gameRefId": 1, "playDate": "2026-06-01", "playerScores": scores}]
    for each in (ledger, other):
        bring_in(each, json.dumps(document))
        assert line_ups(each)[-1] == "Sam 2 15, Ana 2"


def test_a_user_id_is_one_player_across_pages(ledger):
    page = fault("bgg-one-user-two-names.xml").decode()
    for number in (1, 2):
        bring_in(ledger, re.sub(f'<play id="{3 - number}".*', "", page))
    bring_in(ledger, page.replace('play id="', 'play id="1').replace('userid="11"', 'userid="12"'))
    assert [match.split(" 15")[0] for match in line_ups(ledger)] == ["Ana", "Ana", "Ana 2", "Ana 2"]


@pytest.mark.parametrize(
    "reply",
    [
        "Unauthorized. See https://boardgamegeek.com/using_the_xml_api",
        "<html><title>401 Unauthorized</title>",
    ],
)
def test_board_game_geeks_refusal_is_recognised(ledger, reply):
    with pytest.raises(MantisError, match="get a token"):
        bring_in(ledger, reply)


@pytest.mark.parametrize("slip", ["l,2026-06-13,Ana", ",2026-06-13,Ana", "1,2026-06-12,Ana"])
def test_a_slip_in_one_row_does_not_leave_its_match_a_player_short(ledger, slip):
    report = bring_in(ledger, sample("long.csv").replace("1,2026-06-13,Ana", slip))
    assert line_ups(ledger) == ["Ben 12, Ana 5, Dee 0"]
    assert "rows 3-4: row 2 is alone" in skipped(report)[1]


def test_a_word_taken_for_absence_is_reported_with_what_follows(ledger):
    assert notes(bring_in(ledger, "Date,Ana,Ben,Cy,Di\n2026-05-14,#N/A,4,3,2\n2026-05-14,10,4,3,2")) == [
        "Took '#N/A' to mean that somebody didn't play.",
        "1 match (row 2): Nobody reached 10, so the draw pile must have run out.",
    ]


@pytest.mark.parametrize(("flag", "counts"), [("1", "Ana 10, Ben 4, Cy 3"), ("0", "Ben 4, Cy 3, Ana 0")])
def test_a_formula_saved_as_0_is_believed_only_if_it_was_worked_out(ledger, flag, counts):
    changes = ("<v />", "<v>0</v>"), ('fullCalcOnLoad="1', f'fullCalcOnLoad="{flag}')
    bring_in(ledger, rewritten("formula-without-value.xlsx", *changes), players=("Ana", "Ben", "Cy"))
    assert line_ups(ledger) == [counts]
