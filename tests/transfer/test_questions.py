"""A sheet is read rightly or asked about, however it is laid out and whatever its language."""

import csv
import io
import random
import shlex

import pytest
from typer.testing import CliRunner

from mantis import MantisError
from mantis.cli import app
from mantis.results import Ledger
from mantis.results.date_parsing import Calendar
from mantis.transfer.formats.reading import Question
from mantis.transfer.formats.roles import Role
from tests.results.helpers import SAMPLES, bring_in, story, workbook

DUELS = ["Ana 15, Ben 9", "Cy 16, Ana 4"]
THREES = ["Ana 10, Cy 6, Ben 4", "Eli 11, Fay 7, Dee 3"]
READ = {
    "unknown words": ("Dydd,Un,Dau,Sgor un,Sgor dau|@,Ana,Ben,15,9|@,Cy,Ana,16,4", DUELS),
    "scores in another order": (
        "Date,Player,Opponent,Opponent score,Score|@,Ana,Ben,9,15|@,Cy,Ana,4,16",
        DUELS,
    ),
    "home and away": ("Date,Home,Home pts,Away pts,Away|@,Ana,15,9,Ben|@,Ana,4,16,Cy", DUELS),
    "one heading twice": ("Date,Name,Score,Name,Score|@,Ana,15,Ben,9|@,Cy,16,Ana,4", DUELS),
    "an empty seat": ("Date,P1,S1,P2,S2,P3,S3,P4,S4|@,Ana,15,Ben,9,-,-,,|@,Cy,16,Ana,4,,,,", DUELS),
    "a result in one cell": ("Date,Player 1,Player 2,Result|@,Ana,Ben,15-9|@,Ana,Cy,4:16", DUELS),
    "a winner and a score": ("Date,Winner,Loser,Score|@,Ana,Ben,15-9|@,Cy,Ana,16-4", DUELS),
    "winning and losing": (
        "Date,Winner,Loser,Losing score,Winning score|@,Ana,Ben,9,15|@,Cy,Ana,4,16",
        DUELS,
    ),
    "no scores": ("Date,Winner,Loser|@,Ana,Ben", ["Ana (won), Ben"]),
    "several losers": ("Date,Winner,Others|@,Ana,Ben & Cy", ["Ana (won), Ben, Cy"]),
    "scores among the names": ("Date,Players|@,Ana 15 / Ben 9|@,Cy (16) & Ana (4)", DUELS),
    "lists with no spaces": ('Datum,Spieler,Punkte|@,"Ana,Ben","15,9"|@,"Cy,Ana","16,4"', DUELS),
    "each side": (
        "No,Date,Player,Opponent,For,Against|1,@,Ana,Ben,15,9|2,@,Ben,Ana,9,15|3,@,Cy,Ana,16,4|4,@,Ana,Cy,4,16",
        DUELS,
    ),
    "each side's own score": (
        "Date,Player,Opponent,Score|@,Ana,Ben,15|@,Cy,Ana,16|@,Ben,Ana,9|@,Ana,Cy,4",
        DUELS,
    ),
    "each side's outcome": (
        "Date,Player,Opponent,Result|@,Ana,Ben,W|@,Ben,Ana,L|@,Ana,Cy,L",
        ["Ana (won), Ben", "Cy (won), Ana"],
    ),
    "a rematch with one result": (
        "Date,Player 1,Player 2,Score 1,Score 2|@,Ana,Ben,15,9|@,Ben,Ana,9,15|@,Cy,Ana,16,4|@,Cy,Ana,16,4",
        [DUELS[0], DUELS[0], DUELS[1], DUELS[1]],
    ),
    "tables in an unknown language": (
        "Dydd,Bwrdd,Enw,Sgor|@,1,Ana,10|@,1,Ben,4|@,1,Cy,6|@,2,Dee,3|@,2,Eli,11|@,2,Fay,7",
        THREES,
    ),
    "ages in an unknown language": ("Dydd,Enw,Sgor,Oed|@,Ana,15,7|@,Ben,9,8|@,Ana,4,7|@,Cy,16,6", DUELS),
    "a poor player who counts up": ("Date,Ana,Ben|@,15,1|@,15,2", ["Ana 15, Ben 1", "Ana 15, Ben 2"]),
    "a table and no round": (
        "Date,Table,Player,Score|@,A,Ana,15|@,A,Ben,9|@,B,Cy,16|@,B,Dee,4|@,A,Ben,15|@,A,Ana,2|@,B,Cy,15|@,B,Dee,0",
        ["Ana 15, Ben 9", "Cy 16, Dee 4", "Ben 15, Ana 2", "Cy 15, Dee 0"],
    ),
    "places": ("Date,Player,Place|@,Ana,2nd|@,Ben,1st|@,Cy,3rd", ["Ben (won), Ana, Cy"]),
    "a host": ("Date,Host,Ana,Ben,Cy|@,Ben,15,9,|@,Gran,4,,16", DUELS),
    "a winner without her accent": ("Date,Lucía,Ben,Winner|@,8,8,Lucia", ["Lucía 8 (won), Ben 8"]),
    "two who differ by an accent": ("Date,Lucía,Lucia,Winner|@,8,8,Lucia", ["Lucia 8 (won), Lucía 8"]),
    "other players further down": ("Date,Ana,Ben|@,15,9||Date,Cy,Ana|@,16,4", DUELS),
    "the first players again": (
        "Date,Ana,Ben|@,15,9|,Cy,Ana|@,16,4|Date,Ana,Ben|@,15,9",
        [*DUELS, DUELS[0]],
    ),
    "a form's questions": (
        "When?,What was Ana's score?,What was Ben's score?,What was Cy's score?|@,15,9,|@,4,,16",
        DUELS,
    ),
    "a form's grid": ("Date,Scores [Ana],Scores [Ben],Scores [Cy]|@,15,9,|@,4,,16", DUELS),
    "a winner by seat": ("Date,P1,P2,Winner|@,Ana,Ben,1|@,Ana,Cy,2", ["Ana (won), Ben", "Cy (won), Ana"]),
    "one against another": ("Date,Players,Score|@,Ana vs Ben,15-9|@,Ana v Cy,4-16", DUELS),
    "Mantis with an aside": ("Date,Game,Ana,Ben|@,Mantis (cards),15,9|@,Uno,15,2", DUELS[:1]),
    "first and last names": ("Date,First name,Last name,Score|@,Ana,Ruiz,15|@,Ben,Ruiz,9", DUELS[:1]),
    "names by place": (
        "Date,1st place,2nd place,3rd place|@,Cy,Ben,Ana|@,Ana,Cy,",
        ["Cy (won), Ben, Ana", "Ana (won), Cy"],
    ),
    "names by turn": (
        "Date,1st,2nd,Winner|@,Ana,Ben,Ben|@,Ana,Ben,Ana",
        ["Ben (won), Ana", "Ana (won), Ben"],
    ),
    "two Anas": ("Date,Ana,Ana B,Ana Ruiz|@,10,4,6", ["Ana 10, Ana Ruiz 6, Ana B 4"]),
    "a player called Nan": ("Date,Player,Score|@,Nan,15|@,Ben,9", ["Nan 15, Ben 9"]),
}
# Each with what is in doubt, and the matches that its likeliest answer gives.
ASKED = {
    "places under names": ("Date,Ana,Ben,Cy|@,2,1,3|@,1,3,2", "doesn't end with 2, 1 and 3", None),
    "running wins": (
        "Date,Ana,Ben,Cy,Ana wins,Ben wins|@,10,4,6,2,0",
        "'Ana wins' doesn't look like",
        THREES[:1],
    ),
    "a third column in games for two": ("Date,Ana,Ben,Left|@,15,9,3|@,4,16,7", "'Left' doesn't look", None),
    "the lowest": ("Date,Ana,Ben,Cy,Low|@,10,9,2,2|@,3,11,5,3|@,12,4,6,4", "'Low' doesn't look", None),
    "places that count up": ("Date,Ana,Ben,Cy|@,2,1,3|@,1,2,3", "doesn't end with 2, 1 and 3", None),
    "a third who never wins": ("Date,Winner,2nd,3rd|@,Ana,Ben,Cy|@,Ben,Ana,Cy", "more than one way", None),
    "wins and losses": ("Date,Ana,Ben|@,1,0|@,0,1", "doesn't end with", ["Ana (won), Ben", "Ben (won), Ana"]),
    "places called points": ("Date,Name,Points|@,Ana,2|@,Ben,1", "doesn't end with", ["Ben (won), Ana"]),
    "minutes": ("Date,Ana,Ben,Cy,Munudau|@,15,9,,20|@,4,,16,18", "reached the goal", DUELS),
    "a margin": ("Date,Ana,Ben,Gap|@,10,4,6|@,7,10,3|@,10,2,8", "'Gap' doesn't look like", None),
    "who dealt": ("Date,Ana,Ben,Deliwr|@,10,4,2|@,7,10,1|@,10,2,1", "'Deliwr' doesn't look like", None),
    "names or players": ("Dydd,Un,Dau,Tri,Pedwar|@,Ana,Ben,15,9|@,Cy,Ana,16,4", "more than one way", None),
    "two dates": ("Date,Date entered,Ana,Ben|@,2026-06-02,15,9", "different dates", DUELS[:1]),
    "a player called Sum": ("Date,Ana,Ben,Sum|@,2,3,10|@,4,0,11", "doesn't end with", None),
}


def sheet(text):
    return text.replace("|", "\n").replace("@", "2026-05-14")


def line_ups(ledger):
    return [match.partition(" ")[2] for match in story(ledger)]


def asked(ledger, contents, **options):
    with pytest.raises(Question) as raised:
        bring_in(ledger, contents, **options)
    return raised.value


@pytest.mark.parametrize("name", READ)
def test_a_layout_is_read(ledger, name):
    text, matches = READ[name]
    assert (bring_in(ledger, sheet(text)).skipped, line_ups(ledger)) == ([], matches)


@pytest.mark.parametrize("name", ASKED)
def test_doubt_saves_nothing_and_every_answer_settles_it(new_ledger, ledger, name):
    text, doubt, likeliest = ASKED[name]
    question = asked(ledger, sheet(text))
    assert (doubt in str(question), story(ledger)) == (True, [])
    stories = []
    for answer in question.answers:
        with new_ledger() as fresh:
            bring_in(fresh, sheet(text), columns=answer.columns)
            stories.append(story(fresh))
            assert likeliest is None or len(stories) > 1 or line_ups(fresh) == likeliest
    assert len(set(map(repr, stories))) == len(stories) > 1


def saved_another_way(text, generator):
    rows = list(csv.reader(text.splitlines(), delimiter=";" if ";" in text else ","))
    case = generator.choice([str, str.upper, str.lower])
    rows[0] = list(map(case, rows[0]))
    spelling = generator.choice(["2026-05-{}", "{}.05.2026", "5/{}/2026", "{} May 2026"])
    for day in ("14", "21"):
        rows = [[cell.replace(f"2026-05-{day}", spelling.format(day)) for cell in row] for row in rows]
    rows = generator.choice([[], [["Mantis at home"]], [["Our games", "since 2026"], []]]) + rows
    if generator.random() < 0.3:
        rows = [each for row in rows for each in (row, [])]
    if generator.random() < 0.2:
        return workbook(Scores=rows)
    csv.writer(file := io.StringIO(), delimiter=generator.choice(",;\t|")).writerows(rows)
    return file.getvalue().encode(generator.choice(["utf-8", "utf-8-sig", "utf-16"]))


@pytest.mark.parametrize("path", sorted((SAMPLES / "faults").glob("*.csv")), ids=lambda path: path.stem)
def test_a_file_saved_another_way_holds_the_same_matches(ledger, path):
    text, generator = path.read_text(encoding="utf-8"), random.Random(path.name)
    added = bring_in(ledger, text).added
    for _ in range(25):
        again = bring_in(ledger, saved_another_way(text, generator), preview=True)
        assert (again.added, again.already_there, again.skipped) == (0, added, [])


def test_a_forms_matches_are_dated_by_the_day_of_play(ledger):
    bring_in(ledger, (SAMPLES / "faults/form-timestamp.csv").read_bytes())
    assert [match[:10] for match in story(ledger)] == ["2026-05-14", "2026-05-21"]


def test_text_that_is_not_unicode_is_shown_as_it_would_read(ledger):
    data = sheet("Date,Zoë,Ben|@,15,9").encode("cp1252")
    offered = {answer.options["encoding"]: answer.shows for answer in asked(ledger, data).answers}
    assert (offered["cp1252"], offered["cp1251"]) == ("Zoë", "Zoл")
    bring_in(ledger, data, encoding="cp1252")
    assert line_ups(ledger) == ["Zoë 15, Ben 9"]


@pytest.mark.parametrize(
    "dates", [("30 Dec", "14 Jan"), ("30/12", "14/1"), ("30.12.", "14.1."), ("Dec-30", "Jan-14")]
)
def test_dates_with_no_year_get_a_question_and_run_on_past_new_year(ledger, dates):
    text = "Date,Ana,Ben\n" + "".join(f"{date},15,9\n" for date in dates)
    assert "has no year" in str(asked(ledger, text))
    bring_in(ledger, text, year=2024)
    assert [match[:10] for match in story(ledger)] == ["2024-12-30", "2025-01-14"]


@pytest.mark.parametrize(
    ("months", "years"),
    [
        ("Sep Nov Feb", "445"),
        ("Oct Mar", "45"),
        ("Jan Aug", "44"),
        ("Mar Feb Sep", "443"),
        ("Dec Jan Dec", "454"),
    ],
)
def test_a_break_over_the_winter_is_past_new_year(months, years):
    texts = [f"14 {month}" for month in months.split()]
    assert [day.year for day in map(Calendar(texts, year=2024).read, texts)] == [2020 + int(n) for n in years]


def test_a_word_beside_a_winner_is_not_taken_for_a_loser(ledger):
    assert "not clear" in str(asked(ledger, sheet("Date,Winner,Colour|@,Ana,Red|@,Ben,Blue")))


def test_ordinals_under_names_are_offered_as_places(ledger):
    [answer] = asked(ledger, sheet("Date,Ana,Ben,Cy|@,2nd,1st,3rd")).answers
    assert answer.shows == "1. Ben, 2. Ana, 3. Cy"


def test_a_reading_with_one_player_is_not_offered(ledger):
    question = asked(ledger, sheet("Date,Gold,Silver|@,Ana,Ben"))
    assert ("not clear" in str(question), question.answers) == (True, [])


def test_a_club_remembers_its_choice_for_those_headings(ledger, other):
    how = {"columns": {"Biscuits": Role.NOTHING}, "day_first": True, "fill_down": True}
    first, later = (
        "Date,Ana,Ben,Biscuits\n1/2/2026,15,9,3",
        "BISCUITS,Cy,Date,Ana,Ben\n4,3,3/4/2026,10,2\n5,10,,2,2",
    )
    bring_in(ledger, first, preview=True, **how)
    asked(ledger, later)
    bring_in(ledger, first, **how)
    assert "as you chose" in str(bring_in(ledger, later).notes[0])
    assert story(ledger)[1:] == ["2026-04-03 Ana 10, Cy 3, Ben 2", "2026-04-03 Cy 10, Ana 2, Ben 2"]
    asked(other, later)


def test_the_file_and_a_new_choice_come_before_a_habit(ledger):
    text = "Date,Ana,Ben,Cy\n1/2/2026,10,9,3\n"
    bring_in(ledger, text, day_first=True, fill_down=True, players=("Ana", "Ben", "Cy"))
    assert bring_in(ledger, text + "1/13/2026,10,2,2").added == 2
    assert len(bring_in(ledger, text + ",10,0,0", fill_down=False).skipped) == 1
    assert "doesn't end with" in str(asked(ledger, "Date,Ana,Ben,Cy\n2026-03-03,1,2,3"))


def test_an_unusual_choice_is_not_asked_about_again(ledger):
    bring_in(ledger, sheet("Date,Ana,Ben|@,4,2"), players=("Ana", "Ben"))
    assert bring_in(ledger, sheet("Date,Ana,Ben|@,4,2|@,0,3")).added == 1


def test_the_command_gives_the_options_that_settle_it(data_folder, tmp_path):
    def run(*words):
        return CliRunner().invoke(app, ["import", str(file), *words], catch_exceptions=False)

    (file := tmp_path / "scores.csv").write_text(sheet("Date,Ana,D'Arcy,Munudau|@,15,9,20|@,4,16,18"))
    with pytest.raises(MantisError, match="Nothing was imported") as raised:
        run()
    shows, options = str(raised.value).splitlines()[2:4]
    run(*shlex.split(options))
    with Ledger(data_folder) as ledger:
        assert (shows.strip(), line_ups(ledger)) == (
            "Ana 15, D'Arcy 9",
            ["Ana 15, D'Arcy 9", "D'Arcy 16, Ana 4"],
        )
    for words, cause in (
        ("--column Zed=name", "no column 'Zed'"),
        ("--column Ana=cook", "'cook' is no role"),
    ):
        with pytest.raises(MantisError, match=cause):
            run(*words.split())
