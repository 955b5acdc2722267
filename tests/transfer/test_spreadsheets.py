import csv
import datetime
import io
import re
import zipfile

import pytest

from mantis import MantisError
from mantis.results.date_parsing import read_date
from tests.results.helpers import LONG, WIDE, bring_in, day, sample, story, workbook


def rows_of(text):
    return list(csv.reader(text.splitlines()))


def each_row(change):
    return lambda text: "\n".join(",".join(change(n, row)) for n, row in enumerate(rows_of(text)))


def dates_like(form):
    return lambda text: re.sub(
        r"\d{4}-\d\d-\d\d", lambda d: f"{datetime.date.fromisoformat(d[0]):{form}}", text
    )


def as_workbook(text):
    def typed(cell):
        return float(cell) if cell.isdigit() else datetime.date.fromisoformat(cell) if "-" in cell else cell

    rows = [[None, *map(typed, row)] for row in rows_of(text)]
    return workbook(About=[["Our games"]], Scores=[[], *rows], Totals=[["Name", "Score"], ["Ana", 33]])


VARIANTS = {
    "clean": lambda text: text,
    "semicolons": lambda text: "sep=;\n" + text.replace(",", ";"),
    "excel's unicode text": lambda text: text.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "decomposed accents": lambda text: text.replace("ë", "e\u0308").replace("\n", "\r"),
    "titles": lambda text: "Mantis, at home, since 2026\nExported,2026-07-01\n,,\n" + text,
    "empty rows": lambda text: text.replace("\n", "\n,,,\n\n"),
    "totals and a footnote": lambda text: text + "Total,33,28,17\nKept by Ana\n",
    "a repeated header": lambda text: text + text.splitlines()[0],
    "spaces and quotes": each_row(lambda _, row: [f' "{cell} "' for cell in row]),
    "columns backwards": each_row(lambda _, row: row[::-1]),
    "decimal points": lambda text: re.sub(r"(?<=,)(\d+)(?=,|\n)", r"\1.0", text),
    "a rank that is the turn order": each_row(lambda n, row: [*row, str(3 - n % 3) if n else "RANK"]),
    "a duration": each_row(lambda n, row: [*row, "12" if n else "Duration (min)"]),
    "numbered rows": each_row(lambda n, row: [str(n) if n else "Lfd.", *row]),
    "a date heading in Welsh": lambda text: re.sub("(?i)date", "Dyddiad", text),
    "German headings": lambda text: text.replace("match,date,player,score", "PARTIE,DATUM,SPIELER,PUNKTE"),
    "day first": dates_like("%d.%m.%Y"),
    "month first": dates_like("%m/%d/%y 20:15"),
    "month names": dates_like("%d %B %Y"),
    "xlsx": as_workbook,
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize(("name", "matches"), [("wide.csv", WIDE), ("long.csv", LONG)])
def test_a_sheet_as_people_save_it(ledger, name, matches, variant):
    report = bring_in(ledger, VARIANTS[variant](sample(name)))
    assert (story(ledger), report.added, report.skipped) == (matches, len(matches), [])
    again = bring_in(ledger, sample(name))
    assert (again.added, again.already_there) == (0, len(matches))


ONE, TWO = "2026-05-14 Ana 10, Ben 6", "2026-05-14 Ben 15, Ana 2"


@pytest.mark.parametrize(
    ("text", "matches"),
    [
        ("date,Ana,Ben,Cy,winner|@,8,8,-,ben", ["2026-05-14 Ben 8 (won), Ana 8"]),
        ("date,Ana,Ben,Cy,winner|@,x,x,,Ana", ["2026-05-14 Ana (won), Ben"]),
        ('date,players,winner|@,"Ana, Ben & Cy",Cy', ["2026-05-14 Cy (won), Ana, Ben"]),
        ("date,Ana,Guest 1,Guest 2|@,10,3,2", ["2026-05-14 Ana 10, Guest 1 3 (guest), Guest 2 2 (guest)"]),
        ("date,Player 1,Score 1,Player 2,Score 2|@,Ana,10,Ben,6|@,Ben,15,Ana,2", [ONE, TWO]),
        ("date,game,Ana,Ben|@,Mantis,10,6|@,Mantis Falls,3,4|@,Catan,10,9|@,MANTIS,2,15", [ONE, TWO]),
        ("date,name,points|@,Ana,10|@,Ben,6|@,Ana,2|@,Ben,15", [ONE, TWO]),
        ("id,date,name,points|1,@,Ana,10|2,@,Ben,6|3,@,Ana,2|4,@,Ben,15", [ONE, TWO]),
        ("game,date,name,score|1,@,Ana,10|,,Ben,6|2,@,Ana,2|,,Ben,15", [ONE, TWO]),
        ("game,date,name,score|a,@,Ana,10|b,@,Ana,2|a,@,Ben,6|b,@,Ben,15|b,@,Cy,", [ONE, TWO]),
        ("game,date,name,score,won|1,@,Ana,,no|1,@,Ben,,yes", ["2026-05-14 Ben (won), Ana"]),
        ("game,date,name,score,winner|1,@,Ana,8,Ben|1,@,Ben,8,Ben", ["2026-05-14 Ben 8 (won), Ana 8"]),
        ("date,name,points||@,Ana,10||@,Ben,6||@,Ana,2||@,Ben,15", [ONE, TWO]),
        ("date,name,points|@,Ana,10|@,Ben,6||@,Cy,15|@,Dee,2", [ONE, "2026-05-14 Cy 15, Dee 2"]),
        ("Our games|,@,@|Ana,10,2|Ben,6,15|Total,16,17", [ONE, TWO]),
        ("Saved,@|Date,Ana,Ben|@,10,6", [ONE]),
        ("Date,Ana's score,Ana's place,Ben (pts),Game length,# of players|@,10,1,6,12,2", [ONE]),
        ("Date,Doris Day,Min,Max|@,10,6,2", ["2026-05-14 Doris Day 10, Min 6, Max 2"]),
        ("[Date],Оля,太郎|@,10,6", ["2026-05-14 Оля 10, 太郎 6"]),
    ],
)
def test_other_layouts(ledger, text, matches):
    report = bring_in(ledger, text.replace("|", "\n").replace("@", "2026-05-14"))
    assert (story(ledger), report.skipped) == (matches, [])


def test_unusable_rows_are_listed_and_the_rest_are_added(ledger):
    rows = [
        "2026-05-14,10,12,0,",
        "2026-05-14,10,#REF!,0,",
        ",10,2,0,",
        "2026-05-14,10,2,0,Zed",
        "May,10,2,0,",
    ]
    report = bring_in(ledger, "\n".join(["Date,Ana,Ben,Cy,Winner", *rows, "2026-05-15,10,2,0,"]))
    reasons = ["reached the goal", "#REF!", "no date", "'Zed' is not one of", "not a whole date"]
    assert report.added == 1
    assert [str(where) for where, _ in report.skipped] == [f"row {number}" for number in range(2, 7)]
    assert all(reason in str(why) for reason, (_, why) in zip(reasons, report.skipped, strict=True))


def test_day_and_month_are_not_guessed(ledger, other):
    text = "Date,Ana,Ben\n9/1/2025,10,6\n"
    with pytest.raises(MantisError, match=r"'9/1/2025' could be 2025-01-09 or 2025-09-01"):
        bring_in(ledger, text)
    bring_in(ledger, text, day_first=True)
    bring_in(other, text + "9/13/2025,10,6")
    assert (story(ledger)[0][:10], story(other)[0][:10]) == ("2025-01-09", "2025-09-01")


@pytest.mark.parametrize(
    ("contents", "options", "matches"),
    [
        ("Ana,Ben\n10,6", {"date": day(134)}, [ONE]),
        ("Date,Ana,Ben\n2026-05-14,10,6\n,2,15", {"fill_down": True}, [ONE, TWO]),
        ("Date,Ana,Ben,Biscuits\n2026-05-14,10,6,4", {"players": ("ana", "ben")}, [ONE]),
        (
            "Дата;Оля;Ян\n2026-05-14;10;6".encode("cp1251"),
            {"encoding": "windows-1251"},
            ["2026-05-14 Оля 10, Ян 6"],
        ),
        ("Date,Ana,Ben,Cy\n2026-05-14,12,11,0", {"goal": 12}, ["2026-05-14 Ana 12, Ben 11, Cy 0"]),
    ],
)
def test_options_say_what_a_file_does_not(ledger, contents, options, matches):
    bring_in(ledger, contents, **options)
    assert story(ledger) == matches


def test_a_sheet_for_each_year(ledger):
    sheets = {
        f"Y{year}": [["Date", "Ana", "Ben"], [datetime.date(year, 5, 14), 10, 6]] for year in (2025, 2026)
    }
    assert bring_in(ledger, workbook(**sheets)).added == 2


def zipped(name, data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, data)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b" \n", "empty"),
        (lambda: b"0" * 20_000_001, "limit is 20 MB"),
        (lambda: zipped("xl/sheet.xml", b"0" * 50_000_001), "50 MB unpacked"),
        (lambda: zipped("content.xml", b"<a/>"), "not an .xlsx"),
        (lambda: as_workbook(sample("wide.csv"))[:900], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "password-protected"),
        (lambda: b"\x89PNG\r\n\x1a\n\x81\x8d\x8f", "not text in a usual"),
        (lambda: "a," * 1001 + "a", "1,000 columns"),
        (lambda: "Date,Ana,Ben\n" + "2026-05-14,10,6\n" * 50_001, "too many matches"),
        (lambda: sample("wide.csv").replace("first", '"first'), "line 2 .* never closed"),
        (lambda: "Ana,Ben\n10,6", "no dates"),
        (lambda: "2026-05-14,10,6", "no header"),
        (lambda: "Date,Ana,Notes\n2026-05-14,10,fun", "no scores for two players"),
        (lambda: '{"a":' * 100_000, "nested"),
        (lambda: "// ours\n" + sample("bgstats-export.json"), "line 1, column 1"),
        (lambda: sample("bgstats-export.json")[:999], "cut off"),
        (lambda: '{"plays": 3}', "neither"),
        (lambda: '{"format": "mantis-game"}', "mantis replay"),
        (lambda: '{"format": "mantis-results", "version": 2}', "newer"),
        (lambda: '{"format": "mantis-results", "a":' + "[" * 100_000, "nested"),
        (lambda: '{"format": "mantis-results", "a":' + "9" * 5000 + "}", "far too long"),
        (lambda: workbook(A=[["Date"], *[[]] * 6000, [None] * 900 + [1]]), "too many cells"),
        (lambda: sample("bgg-plays.xml")[:999], "cut off"),
        (lambda: "<html></html>", "not BoardGameGeek's"),
        (lambda: "<plays>" + "<a>" * 99, "20 levels"),
        (lambda: '<!DOCTYPE plays [<!ENTITY a "b">]><plays>&a;</plays>', "entities"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(ledger, make, reason):
    with pytest.raises(MantisError, match=reason):
        bring_in(ledger, make())
    assert story(ledger) == []


@pytest.mark.parametrize(
    ("dates", "how", "first"),
    [
        (["03.09.2026"], {}, "2026-09-03"),
        (["Do. 3. 9. 26 19:30", "2026-12-01"], {}, "2026-09-03"),
        (["03.09.2026", "03.14.2026"], {}, "2026-03-09"),
        (["03.09.2026"], {"day_first": False}, "2026-03-09"),
    ],
)
def test_dotted_dates_put_the_day_first_unless_something_says_otherwise(ledger, dates, how, first):
    bring_in(ledger, "Datum;Ana;Ben\n" + "".join(f"{date};15;2\n" for date in dates), **how)
    assert story(ledger)[0] == f"{first} Ana 15, Ben 2"


def test_dots_say_nothing_about_a_date_with_slashes(ledger):
    assert str(read_date("03.09.2026")) == "2026-09-03"
    with pytest.raises(MantisError, match="can't be told apart"):
        bring_in(ledger, "Datum;Ana;Ben\n03.09.2026;15;2\n4/9/2026;15;2")
