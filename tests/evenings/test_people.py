"""Claimed names at an evening, and being forgotten."""

import pytest

from tests.evenings.pages import hidden, refused


@pytest.fixture
def evening(night):
    return night("Ben Cy", rounds=2)


@pytest.fixture
def anna(evening):
    """Her own phone, on which she has claimed her name."""
    phone = evening.device("member")
    assert phone.post(f"{evening.club.prefix}/results/claims", data={"name": "Anna"}).is_redirect
    phone.get(evening.link)
    return phone


def who(evening):
    return {entrant.name: entrant.kind for entrant in evening.now.entrants[2:]}


def test_a_claimed_name_is_a_guests_on_another_phone_and_moves_no_rating(evening, anna):
    visitor = evening.phone("anna")
    assert "you play as a guest" in visitor.get(evening.link).text
    evening.play_round()
    assert [row.name for row in evening.ledger.standings()] == ["Ben", "Cy"]

    anna.post(f"{evening.link}/join", data={"name": "Anna"})
    assert who(evening) == {"anna 2": "guest", "Anna": "player"}
    assert evening.points() == {"Ben": 12, "Cy": 6, "anna 2": 0}


def test_an_organiser_can_say_that_a_guest_is_the_player(evening, anna):
    evening.phone("Anna")
    evening.change("Anna", "recognise")
    assert who(evening) == {"Anna": "player"}


def test_a_member_takes_her_name_back_from_another_phone(evening, anna):
    evening.add("Anna")
    other = evening.phone("Anna")
    assert anna.post(f"{evening.link}/join", data={"name": "Anna"}).is_redirect
    assert refused(other.post(f"{evening.link}/join", data={"name": "Anna"}), "Another phone")


def test_a_match_says_which_player_entered_it(evening):
    phone = evening.phone("Dee")
    evening.step("round")
    evening.enter(by=phone)
    assert (
        "Dee"
        in evening.owner.get(f"{evening.club.prefix}/results/matches/1").text.partition('id="entered"')[2]
    )


def test_somebody_forgotten_leaves_the_others_points_whole(evening, anna):
    anna.post(f"{evening.link}/join", data={"name": "Anna"})
    evening.play_round()
    [mine] = anna.get("/me/data").json()["results"]
    assert [(each["name"], each["rank"], each["points"]) for each in mine["evenings"]] == [("Friday", 1, 12)]

    person = hidden(anna.get("/me/forget"), "person")
    assert not anna.post("/me/forget", data={"sure": 1, "person": person}).is_error
    assert evening.points() == {"Guest": 12, "Ben": 6, "Cy": 0}
    assert "Anna" not in evening.owner.get(evening.address).text
