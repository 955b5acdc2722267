"""A phone that has lost its cookie, as all do when the address changes, gets its person back."""

import re

import pytest

from mantis.web.access.sessions import COOKIE_SECONDS
from tests.reading import plain
from tests.results.helpers import result


def offered(page):
    return re.findall(r'<(?:button name="name"|option translate="no") value="([^"]+)"', page.text)


def in_two_clubs(house):
    chess, school = (house.services.clubs.add(name) for name in ("Chess", "School"))
    anna = house.in_club(house.in_club(house.visitor(), chess), school)
    for club in (school, chess):
        anna.claims("Anna", club.prefix).table("Anna", f"{club.name}mate", prefix=club.prefix).finish()
    return anna, chess, school


def test_it_opens_the_link_taps_its_name_and_is_known_once_an_organiser_agrees(house):
    old, phone, owner = house.member().claims("Anna"), house.member(), house.owner()
    old.table("Anna", "Ben").finish()
    assert offered(phone.get("/")) == offered(phone.get("/me")) == ["Anna", "Ben"]
    assert offered(house.visitor().get("/me")) == offered(old.get("/")) == []
    for _ in range(2):
        asked = plain(phone.post("/results/claims", data={"name": "Anna"}))
    number = re.search(r'you are Anna\. .*"plea">(\d{3})<', asked)[1]
    assert phone.person != old.person
    for page in ("/", "/results", "/club", "/results/claims"):
        assert plain(owner.get(page)).count(f"Anna’s screen shows the number <b>{number}</b>") == 1
    assert "Is this" not in old.get("/results").text + old.get("/").text
    answered = owner.answers(yes=1).history[0].url.path
    assert "now remembers you" in phone.get("/me?asked").text
    assert (phone.person, len(house.games(phone))) == (old.person, 1)
    assert "/me/switch" not in phone.get("/me").text
    assert [each.post(answered, data={"yes": 1}).status_code for each in (phone, owner)] == [403, 422]


def test_a_former_name_typed_on_it_makes_no_second_person(house):
    old, phone = house.member().claims("Benjamin"), house.member()
    old.post("/me/name", data={"name": "Benji", "person": old.person}).raise_for_status()
    phone.post("/me/add", data={"name": "Benjamin"}).raise_for_status()
    phone.claims("Benjamin")
    house.owner().answers(yes=1)
    assert phone.person == old.person
    assert "/me/switch" not in phone.get("/me").text


def test_a_large_club_offers_every_name_too(house):
    for number in range(7):
        house.ledger.add(result(f"A{number}=15 B{number}=1"))
    assert len(offered(house.member().get("/"))) == 14


def test_a_no_gives_it_nothing(house):
    anna, phone = house.member().claims("Anna"), house.member().claims("Anna")
    house.owner().answers(lost=1)
    assert "The answer was no" in phone.get("/me?asked").text
    assert phone.person != anna.person


def test_a_shared_tablet_gets_each_of_its_people_back(house):
    people = {house.member().claims(name).person for name in ("Anna", "Ben")}
    tablet, owner = house.member(), house.owner()
    for name in ("Anna", "Ben"):
        tablet.called(name).claims(name)
        owner.answers(yes=1)
    assert set(re.findall(r'name="person" value="(\w+)"', tablet.get("/me").text)) == people


def test_a_lost_device_is_shut_out_with_its_link_but_the_organisers_own_is_not(house):
    owner, lost = house.owner().claims("Mum"), house.member()
    lost.opens(link := owner.link())
    phone = house.member().claims("Mum")
    owner.answers(yes=1, lost=1)
    assert (lost.get("/results").status_code, lost.opens(link).status_code) == (401, 403)
    assert (phone.person, owner.get("/household").status_code) == (owner.person, 200)


def test_an_organisers_yes_gains_and_spoils_nothing_in_another_club(house):
    anna, chess, school = in_two_clubs(house)
    organiser = house.in_club(house.visitor(), chess, "organiser").claims("Anna", chess.prefix)
    organiser.answers(chess.prefix, yes=1)
    assert organiser.get(f"{school.prefix}/results").status_code == 401
    # Nor does it help to be a member there.
    seen = house.in_club(organiser, school).get("/me").text + organiser.get("/me/data").text
    assert ("Chessmate" in seen, "School" in seen) == (True, False)
    table = house.in_club(house.visitor(), chess).table("Cy", prefix=chess.prefix)
    table.sit(anna, "Anna")
    assert table.seats() == ["Cy", "Anna"]
    organiser.forgets()
    assert "Schoolmate" in anna.get("/me/data").text
    assert [len(house.services.clubs.ledger(club).standings()) for club in (chess, school)] == [1, 2]


def test_a_yes_in_each_club_makes_the_person_whole_again(house):
    _, *clubs = in_two_clubs(house)
    phone = house.visitor()
    for club in clubs:
        house.in_club(phone, club).claims("Anna", club.prefix)
        house.in_club(house.visitor(), club, "organiser").answers(club.prefix, yes=1, lost=1)
    assert len(house.games(phone)) == 2
    assert "/me/switch" not in phone.get("/me").text


@pytest.mark.parametrize("joins_first", [False, True])
def test_an_organiser_who_let_their_own_device_in_cannot_follow_to_another_club(house, joins_first):
    chess, school = (house.services.clubs.add(name) for name in ("Chess", "School"))
    anna = house.in_club(house.visitor(), chess).claims("Anna", chess.prefix).person
    organiser = house.in_club(house.visitor(), chess, "organiser").claims("Anna", chess.prefix)
    organiser.answers(chess.prefix, yes=1)
    phone = house.in_club(house.in_club(house.visitor(), chess), school)
    if joins_first:
        phone.claims("Anna", school.prefix)
    phone.claims("Anna", chess.prefix)
    organiser.answers(chess.prefix, yes=1)
    assert phone.claims("Anna", school.prefix).person == anna
    assert organiser.get(f"{school.prefix}/results").status_code == 401


def test_every_page_renews_the_cookie_that_a_link_gave(house):
    phone = house.member()
    [secret] = phone.cookies.values()
    for page in ("/", "/results"):
        renewed = phone.get(page).headers["set-cookie"]
        assert (secret in renewed, f"Max-Age={COOKIE_SECONDS}" in renewed) == (True, True)
