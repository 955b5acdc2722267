import datetime
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from fastapi.testclient import TestClient

from mantis.people.merging import rename_player
from mantis.results.double_checks import nearest
from mantis.results.periods import Period
from mantis.results.result import Result, Seat
from mantis.results.seasons import Seasons
from mantis.web.app import create_app
from mantis.web.server.site import Site
from mantis.words import Reader
from mantis.words.format.languages import best_for
from mantis.words.format.pseudo import PSEUDO
from mantis.words.messages.story import Guests
from tests.reading import plain
from tests.results.helpers import day, finished_game, result, story


@pytest.fixture
def phone(ledger):
    """`phone()` is another browser with the household link."""
    app = create_app(ledger.folder, Site(80))

    def open_browser(role="household"):
        shared, browser = app.state.services, TestClient(app, base_url="http://127.0.0.1")
        household = shared.keys.of_link(shared.clubs.get(1).salts["member"])
        browser.get("/", params={"key": shared.keys.owner if role == "owner" else household})
        return browser

    yield open_browser
    app.state.services.clubs.close()


def form(words, **fields):
    for seat, word in enumerate(words.split()):
        fields[f"name{seat}"], _, fields[f"count{seat}"] = word.partition("=")
    return {"date": "2026-01-01", "token": secrets.token_hex(), **fields}


def save(browser, words, **fields):
    return browser.post("/results/new", data=form(words, **fields))


@pytest.mark.parametrize(
    ("words", "how", "question", "answer", "saved"),
    [
        ("Ana=10 Ben=8 Cy=2 Di", {}, "Did Di play?", "blank:3di", "Ana 10, Ben 8, Cy 2, Di"),
        ("Ana=9 Ben=8 Di", {"won0": "on"}, "Did Di play?", "blank:2di", "Ana 9, Ben 8, Di"),
        ("Anna=15 Ben=2", {}, "Did you mean Ana?", "near:anna", "Anna 15, Ben 2"),
        ("Ana=15 Ben=2", {"kind0": "guest"}, "entered as a guest", "guest:ana", "Ana 15 (guest), Ben 2"),
        ("Ana=70 Ben=5", {}, "70 cards, more than a game to 15 can give. Is", "count:70", "Ana 70, Ben 5"),
        ("ben=7 Ana=15", {}, "Match 1 has the same", "same:1", "Ana 15, Ben 7"),
        ("Ana=15 Ben=8", {"saved": "1"}, "already been saved", "same:1", "Ana 15, Ben 8"),
    ],
)
def test_a_check_holds_the_match_until_it_is_answered(ledger, phone, words, how, question, answer, saved):
    ledger.add(result("Ana=15 Ben=7"))
    asked = save(phone(), words, sure="near:somebodyelse", **how)
    assert (asked.status_code, len(story(ledger))) == (422, 1)
    assert question in plain(asked)
    assert f'value="{answer}"' in plain(asked)
    assert question not in plain(save(phone(), words, sure=answer, **how))
    assert story(ledger)[1:] == [f"2026-01-01 {saved}"]


def test_a_winner_with_the_only_count_is_saved_at_once(ledger, phone):
    assert save(phone(), "Ana=10 Ben Cy").status_code == 422
    assert save(phone(), "Ana=10 Ben Cy", won0="on").status_code == 200


def test_who_played_is_asked_before_who_won(phone):
    def question(words, **fields):
        return phone().post("/results/places", data=form(words, **fields)).json()["question"]

    assert [question(words) for words in ("Ana Ben Cy", "Ana=8 Ben Cy", "Ana=8 Ben=3 Cy")] == [
        "winner",
        "winner",
        None,
    ]
    assert question("Ana=8 Ben=3 Cy", tried="1") is None
    assert question("Ana=8 Ben=3 Cy", tried="1", sure="blank:2cy") == "winner"


@pytest.mark.parametrize(
    ("words", "counts"), [("Ana=10 Ben=5 Cy=70", "10 and 70"), ("Ana=101 Ben=5", "101 and 5")]
)
def test_a_refusal_shows_the_counts_at_fault(phone, words, counts):
    assert counts in plain(save(phone(), words))


def test_another_phones_game_with_one_count_different_is_asked_about(ledger, phone):
    mine = phone()
    save(mine, "Ana=10 Ben=7 Cy=3")
    for role, may_correct in (("household", False), ("owner", True)):
        asked = plain(save(phone(role), "Cy=3 Ben=6 Ana=10"))
        assert "Match 1 is the same, except that Ben has 7 cards there." in asked
        assert ("Yes, correct match 1" in asked) == may_correct
    assert len(story(ledger)) == 1
    assert save(mine, "Ana=10 Ben=6 Cy=3").status_code == 200
    assert save(phone(), "Ana=10 Ben=5 Cy=2").status_code == 200
    assert save(phone(), "Ana=10 Ben=7 Di=3").status_code == 200


def test_the_readers_word_for_a_guest_makes_one_unless_it_is_a_players_name(ledger, phone):
    browser, word = phone(), Guests.anybody().worded(Reader(language=best_for([PSEUDO])))
    browser.headers["Accept-Language"] = PSEUDO
    save(browser, f"Ana=15 {word}2=7")
    ledger.add(result(f"Ana=15 {word}=6"))
    save(browser, f"Ana=15 {word}=5")
    assert [line.endswith("(guest)") for line in story(ledger)] == [True, False, False]


def test_ranks_outlive_a_correction(ledger, phone):
    ledger.add(
        Result.checked(day(5), [Seat(name, place=n) for n, name in enumerate(["Ana", "Ben", "Cy"], 1)])
    )
    phone("owner").post("/results/matches/1/edit", data=form("Ana Benno Cy", won0="on", sure="near:benno"))
    corrected = ledger.match(1).result
    assert (corrected.played_on, corrected.places) == (day(1), [1, 2, 3])


def test_phones_that_send_one_game_at_once_record_it_once(ledger, phone):
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda browser: save(browser, "Ana=15 Ben=7"), [phone() for _ in range(6)])
    assert sorted(answer.status_code for answer in answers) == [200] + [422] * 5
    assert len(story(ledger)) == 1


def test_a_form_sent_again_for_want_of_an_answer_is_no_second_game(ledger, phone):
    mine = phone()
    assert [save(mine, "Ana=15 Ben=7", token="t").url.path for _ in "12"] == ["/results/matches/1"] * 2


def test_record_another_does_not_ask_about_a_game_with_only_a_winner(ledger, phone):
    ledger.add(result("Ana Ben", won="Ana"))
    assert save(phone(), "Ana Ben", won0="on", after="1").status_code == 200
    assert "Match 2 has the same" in plain(save(phone(), "Ana Ben", won0="on", after="1"))
    assert save(phone(), "Ana Ben", won1="on").status_code == 200


def test_only_whoever_recorded_a_match_can_undo_it(ledger, phone):
    mine, theirs = phone(), phone()
    assert re.findall(">(Undo|Edit|Delete)<", plain(save(mine, "Ana=15 Ben=7"))) == ["Undo", "Edit"]
    save(theirs, "Ana=15 Ben=2", sure="same:1")
    assert ">Undo<" not in plain(theirs.get("/results/matches/1"))
    assert theirs.post("/results/matches/1/undo").status_code == 403
    again = plain(mine.post("/results/matches/1/undo"))
    assert story(ledger) == ["2026-01-01 Ana 15, Ben 2"]
    assert all(text in again for text in ("The match is undone", 'value="15"', 'value="7"'))


def test_names_are_spoken_of_before_and_after_saving(ledger, phone):
    ledger.add(result("Ana=15 Benny=7"))
    rename_player(ledger, ledger.player("Benny").id, "Ben")
    words = "Benny=10 <i>Zed=2 Guest=3 Ana=0"
    notes = ["Benny is taken as Ben, who used to have that name.", "<i>Zed is a new player."]
    seen = phone().post("/results/places", data=form(words)).json()
    assert (seen["notes"], seen["places"]) == (notes, {"0": 1, "1": 3, "2": 2, "3": 4})
    for markup in (re.sub("</?bdi[^>]*>", "", seen["remarks"]), plain(save(phone(), words))):
        assert all(note.replace("<i>", "&lt;i&gt;") in markup for note in notes)
    assert story(ledger)[1] == "2026-01-01 Ben 10, Guest 3 (guest), <i>Zed 2, Ana 0"


def test_a_correction_does_not_ask_again_what_was_settled(ledger, phone):
    ledger.add(result("Ana=15 Ben=2"))
    ledger.add(result("Anna=10 Cy=3 Di", won="Anna", guests="Ben=2"))
    fields = form("Anna=10 Cy=4 Di Ben=2", won0="on", kind3="guest")
    assert phone("owner").post("/results/matches/2/edit", data=fields).status_code == 200
    assert story(ledger)[1] == "2026-01-01 Anna 10, Cy 4, Ben 2 (guest), Di"


@pytest.mark.parametrize(("today", "notes"), [("2190-01-02", 0), ("2190-01-01", 1)])
def test_the_future_is_the_phones(ledger, phone, today, notes):
    ledger.add(result("Ana=15 Ben=2"))
    seen = phone().post("/results/places", data=form("Ana=15 Ben=7", date="2190-01-02", today=today)).json()
    assert seen["notes"] == ["The date is in the future: check it."] * notes


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(("Jurgen", "Jürgen"), ("Juergen", "Jürgen"), ("Zoe", "Zoë"), ("Anna", "Ana"), ("Bne", "Ben")),
        *(("Chris", "Christopher"), ("Benjamin", "Ben"), ("Ken", None), ("Ada", None), ("C", None)),
    ],
)
def test_near_names(typed, meant):
    assert nearest(typed, ["Jürgen", "Zoë", "Ana", "Ben", "Christopher"]) == meant


def test_a_short_month_names_the_top_of_its_table_and_gives_no_medal(ledger, phone):
    def shown():
        page = plain(phone().get("/results?period=2026-01"))
        return re.search('class="verdict">(.*?)<', page)[1], page.count('data-place="1"')

    ledger.add(result("Ana=10 Ben=9 Cy=0"))
    ledger.add(result("Ana=0 Ben=9 Cy=10"))
    assert ledger.standings()[0].name == "Ben"
    assert shown() == ("Ben is top of the table: places and cards count, not just wins.", 0)
    ledger.add(result("Ana=10 Ben=1 Cy=0"))
    assert shown() == ("Ana is top of the table.", 0)
    for _ in range(7):
        ledger.add(result("Ana=10 Ben=1 Cy=0"))
    assert (shown()[0].startswith(("Ana leads", "Ana is ahead")), shown()[1]) == (True, 1)


def test_a_fresh_form_takes_nothing_from_a_game_on_screen(ledger, phone):
    def offered():
        page = plain(phone().get("/results/new"))
        rules = re.search(r'value="(\w+)"\s+selected', page)[1]
        return rules, re.findall(r'name="(?:name\d|goal)" value="([^"]+)"', page)

    on_screen = finished_game(["Ana", "Ben", "Cy"], rules="direct", goal=5)
    ledger.add_game(on_screen, source_id="t", played_on=day(2), guests=[0])
    assert offered() == ("standard", [])
    ledger.add(result("Ana=12 Dee=3", on=1, house_goal=12))
    assert offered() == ("standard", ["Ana", "Dee", "12"])


def test_names_from_practice_games_are_offered_and_are_not_new(ledger, phone):
    ledger.add(result("Marie-Hélène=10 Éloïse=3 Jurgen=2", unrated="bots"))
    ledger.delete(ledger.add(result("Gone=15 Jürgen=2")))
    ledger.add(result("Jürgen=15 Ben=2"))
    offered = re.findall('data-add="player" value="(.*?)"', plain(phone().get("/results/new")))
    assert offered == ["Ben", "Jürgen", "Éloïse", "Jurgen", "Marie-Hélène"]
    assert "Did you mean Marie-Hélène?" in plain(save(phone(), "Marie-Helene=15 Ben=2"))
    assert "Did you mean Jürgen?" in plain(save(phone(), "Jurgen=15 Ben=2"))
    saved = save(phone(), "Marie-Hélène=10 Éloïse=2 Gone=1")
    assert re.findall(">(.*?) (?:is a|are) new player", plain(saved)) == ["Gone"]


def test_names_are_listed_without_regard_to_accents_or_case(ledger, phone):
    ledger.add(result("Zoe=10 Sofía=1 Łucja=1 Álvaro=1 bea=1 Ana=1"))
    in_order = ["Álvaro", "Ana", "bea", "Łucja", "Sofía"]
    assert (
        re.findall(
            r'<option translate="no" value="\d+">(.*?)<', plain(phone("owner").get("/results/players/1"))
        )
        == in_order
    )
    assert [row.name for row in ledger.standings()] == ["Zoe", *in_order]


def test_a_name_that_is_taken_leads_to_the_merge(ledger, phone):
    ledger.add(result("Juergen=15 Ana=2"))
    ledger.add(result("Jürgen=15 Ana=2"))
    owner = phone("owner")
    refused = plain(owner.post("/results/players/1/rename", data={"name": "jürgen"}))
    link = re.search(r'href="(.*?/merge.*?)"', refused)[1]
    assert (link, owner.get(link).status_code) == ("/results/players/1/merge?into=3", 200)


def test_a_note_is_shown_as_text_and_can_be_corrected_away(ledger, phone):
    ana = phone()
    page = ana.post("/results/new", data=form("Ana=15 Ben=2", note="<b>Tent</b>"))
    for shown in page, ana.get("/results/matches"), ana.get("/results/matches/1/edit"):
        assert "&lt;b&gt;Tent" in shown.text
    assert "at most 140" in ana.post("/results/new", data=form("Ana=15 Ben=3", note="x" * 141)).text
    ana.post("/results/matches/1/edit", data=form("Ana=15 Ben=2", note="")).raise_for_status()
    assert ledger.match(1).result.note == ""


def test_the_standings_open_on_the_running_season(ledger, phone):
    ledger.add(result("Ana=15 Ben=2"))
    today, ana = datetime.date.today(), phone()
    assert "Ana" in plain(ana.get("/results"))
    week = datetime.timedelta(days=7)
    Seasons(ledger, today).add("Now", Period(today - week, today + week))
    ledger.add(replace(result("Cy=15 Dee=2"), played_on=today))
    opened = plain(ana.get("/results"))
    assert ("Cy" in opened, "Ana" in opened) == (True, False)
    assert "Ana" in plain(ana.get("/results?period=all"))
