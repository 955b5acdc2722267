"""One human stays one person, under one name, whichever way they come in."""

import re

import pytest

from mantis.words.format.languages import CATALOGUES
from tests.reading import plain
from tests.results.helpers import result
from tests.server import key_of
from tools.languages import read


def names(ledger):
    return {row.name for row in ledger.standings()}


def own_name(browser):
    return browser.get("/me/data").json()["name"]


@pytest.mark.parametrize(
    "first",
    [lambda phone: phone, lambda phone: phone.called("benjamin"), lambda phone: phone.claims("Benjamin")],
    ids=["unnamed", "typed", "tapped"],
)
def test_the_household_link_and_then_a_personal_link_make_one_benjamin(house, first):
    tablet, phone = house.member().claims("Benjamin"), first(house.member())
    phone.records("Benjamin=15 Cy=3")
    page = phone.opens(tablet.link()).text
    assert (phone.person, "/me/switch" in page, "has been asked" in page) == (tablet.person, False, False)
    for browser, count in ((phone, 4), (tablet, 5)):
        mended = browser.records(f"Benjamin=15 Cy={count}", "/results/matches/1/edit")
        assert "Entered by Benjamin," in plain(mended.raise_for_status())


def test_a_personal_link_leaves_somebody_else_on_that_phone_alone(house):
    ben, phone = house.member().claims("Ben"), house.member().called("Mum")
    phone.records("Mum=15 Cy=3")
    assert "/me/switch" in phone.opens(ben.link()).text
    assert ben.get("/results/matches/1/edit").status_code == 403


def test_renaming_oneself_renames_the_player(house):
    ana = house.member().claims("Ana")
    ana.records("Ana=15 Ben=3")
    ana.renames("Anna").raise_for_status()
    assert names(house.ledger) == {"Anna", "Ben"}
    assert "Entered by Anna," in plain(ana.get("/results/matches/1"))
    assert "already called ben" in plain(ana.renames("ben"))
    house.owner().post("/results/players/1/rename", data={"name": "Annie"})
    assert own_name(ana) == "Annie"


@pytest.mark.parametrize("name", ["Guest", "guest 2", "You", "Gast", "invitée 3"])
def test_nobody_can_be_renamed_what_mantis_calls_the_nameless(house, name):
    ana, owner = house.member().claims("Ana"), house.owner()
    ana.headers["accept-language"] = owner.headers["accept-language"] = "de" if name == "Gast" else "fr"
    assert ana.renames(name).status_code == 422
    assert owner.post("/results/players/1/rename", data={"name": name}).status_code == 422
    assert house.ledger.player(1).name == own_name(ana) == "Ana"


@pytest.mark.parametrize("before", [None, "Cy"])
@pytest.mark.parametrize("by_organiser", [False, True])
def test_taking_back_a_wrong_this_is_me_takes_back_the_name(house, before, by_organiser):
    house.ledger.add(result("Ben=15 Cy=3"))
    phone = house.member().called(before) if before else house.member()
    assert phone.claims("Ben").table({"unnamed": True}).seats() == ["Ben"]
    (house.owner() if by_organiser else phone).post("/results/players/1/release").raise_for_status()
    assert own_name(phone) == before
    assert phone.claims("Cy").table({"unnamed": True}).seats() == ["Cy"]


def test_taking_it_back_asks_first_and_locks_nobody_out(house):
    anna, path = house.member().claims("Anna"), "/results/players/1/release"
    for page in ("/me", "/results/players/1"):
        assert re.search(f'This is not me…</summary>\\s*<form[^>]*"{path}"', anna.get(page).text)
    house.owner().post("/household")
    assert "first open the link" in anna.post(path).text
    assert anna.get("/results/new").status_code == 200
    house.let_in(anna, key_of(house.folder)).post(path).raise_for_status()
    assert (own_name(anna), anna.get("/results/new").status_code) == (None, 200)


def test_a_rename_tells_nothing_of_another_club(house):
    chess, school = (house.services.clubs.add(name) for name in ("Chess", "School"))
    at_chess, at_school = map(house.services.clubs.ledger, (chess, school))
    ana = house.in_club(house.in_club(house.visitor(), chess), school)
    for club in (chess, school):
        ana.claims("Ana", club.prefix).records("Ana=15 Ben=1", f"{club.prefix}/results/new")
    at_school.add(result("Anna=15 Ben=1"))
    ana.renames("Anna", chess.prefix).raise_for_status()
    assert (names(at_chess), names(at_school)) == ({"Anna", "Ben"}, {"Ana", "Anna", "Ben"})

    organiser = house.in_club(house.visitor(), chess, "organiser")
    assert house.owner().post(f"{chess.prefix}/club", data={"name": "school"}).status_code == 422
    assert (
        "School"
        not in organiser.post(f"{chess.prefix}/club", data={"name": "school"}).raise_for_status().text
    )


def test_a_member_finds_a_match_that_they_deleted(house):
    anna = house.member().claims("Anna")
    anna.records("Anna=15 Ben=3")
    anna.post("/results/matches/1/delete")
    shelf = re.search(r'href="([^"]*)"\s*>Deleted<', anna.get("/results/matches").text)[1]
    assert 'href="/results/matches/1"' in anna.get(shelf).text
    assert "Restored by Anna," in plain(anna.post("/results/matches/1/restore"))


@pytest.mark.parametrize(
    ("language", "words"),
    [("de", "reserv|bürg|platzpass"), ("es", "reserv|aval"), ("fr", "réserv|garant")],
)
def test_no_screen_speaks_of_claims_releases_vouching_or_seat_passes(language, words):
    english = r"claim|releas|vouch|seat.pass"
    # What is said of the databases speaks of releases of Mantis.
    said = [each for each in read(CATALOGUES / f"{language}.po") if each.id]
    said = [each for each in said if not each.locations[0][0].startswith("words/messages/storage")]
    assert len(said) > 1000
    assert [each.id for each in said if re.search(english, str(each.id), re.IGNORECASE)] == []
    assert [each.string for each in said if re.search(words, str(each.string), re.IGNORECASE)] == []
