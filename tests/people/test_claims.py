import re

import pytest

from mantis.core.errors import MantisError
from mantis.people.merging import merge_players, rename_player
from tests.reading import plain
from tests.results.helpers import result
from tests.server import auth, key_of


def ranked(house):
    return {row.name: row.played for row in house.ledger.standings()}


def test_a_visitor_under_a_claimed_name_is_a_guest_and_an_unclaimed_name_counts(house):
    house.member().claims("Anna")
    table, visitor = house.member().table("Ben"), house.visitor()
    table.sit(visitor, "anna")
    table.sit(house.visitor(), "Cy")
    assert table.finish().seats() == ["Ben", "anna (guest)", "Cy"]
    assert ranked(house) == {"Ben": 1, "Cy": 1}
    assert visitor.post("/results/claims", data={"name": "Cy"}).status_code == 401
    data = visitor.get("/me/data").json()
    assert (len(data["games"]), data["results"]) == (1, [])


def test_the_real_anna_takes_her_name_from_a_guest(house):
    anna, table = house.member().claims("Anna"), house.member().table("Ben")
    table.sit(house.member(), "anna")
    assert table.sit(house.visitor(), "ANNA").status_code == 409
    table.sit(anna, "Anna")
    assert table.finish().seats() == ["Ben", "anna 2 (guest)", "Anna"]
    assert ranked(house) == {"Ben": 1, "Anna": 1}


def test_a_member_vouches_by_setting_up_by_adding_a_player_by_key_or_by_a_tap(house):
    anna, ben, borrowed = house.member().claims("Anna"), house.member(), house.visitor()
    ben.table("Ben", "Anna").finish()
    assert [game.seat for game in house.games(anna)] == [1]
    added, scripted, tapped = (ben.table("Ben") for _ in range(3))
    added.sit(ben, "Anna")
    borrowed.post(
        f"{scripted.path}/seats", json={"name": "Anna"}, headers=auth(key_of(house.services.clubs.folder))
    )
    tapped.sit(borrowed, "Anna")
    for browser in (borrowed, house.visitor()):
        assert tapped.send("POST", "/seats/1/vouch", browser=browser).status_code == 403
    assert tapped.send("POST", "/seats/1/vouch", 1, house.member()).status_code == 403
    tapped.send("POST", "/seats/1/vouch", 0)
    assert added.seats() == scripted.seats() == tapped.seats() == ["Ben", "Anna"]


def test_renaming_a_seat_or_a_later_claim_is_no_way_round(house):
    anna, table, visitor = house.member().claims("Anna"), house.member().table("Ben"), house.visitor()
    table.sit(visitor, "Vi")
    table.sit(house.visitor(), "Cy")
    table.send("PATCH", "/seats/1", 1, visitor, name="Anna")
    house.member().claims("Cy")
    assert table.finish().seats() == ["Ben", "Anna (guest)", "Cy (guest)"]
    assert house.games(anna) == []


def test_a_seat_pass_keeps_the_person_unless_a_visitor_hands_it_out(house):
    anna, host, table = house.member().claims("Anna"), house.visitor(), house.owner().table()
    table.sit(host, "Vi")
    table.sit(anna, "Anna")

    def passed(seat, giver, taker):
        seat_pass = table.send("POST", "/seats/1/pass", seat, giver).json()["seat_pass"]
        table.send("POST", "/claims", browser=taker, seat_pass=seat_pass).raise_for_status()
        return table.seats()[1]

    assert passed(1, anna, house.visitor()) == "Anna"
    assert passed(0, host, host) == "Anna (guest)"
    assert passed(0, host, anna) == "Anna"


def test_a_claim_outlives_the_link_until_it_is_released(house):
    anna, ben, owner = house.member().claims("Anna"), house.member(), house.owner()
    assert "has been asked" in plain(ben.post("/results/claims", data={"name": "anna"}))
    assert "one name here" in plain(anna.post("/results/claims", data={"name": "Cy"}))
    assert ben.post("/results/players/1/release").status_code == 403
    for page in ("/", "/me", "/me/link", "/me/forget", "/results/players/1"):
        text = re.sub("(?s)<script.*?</script>|<[^>]*>", "", plain(anna.get(page).raise_for_status()))
        assert re.findall("(?i).*club.*", text) == []
    owner.post("/household")
    assert [each.get("/results/new").status_code for each in (anna, ben)] == [200, 401]
    assert "Anna" in plain(owner.get("/results/claims"))
    owner.post("/results/players/1/release")
    assert anna.get("/results/new").status_code == 401
    house.member().claims("Anna")


def test_a_claim_follows_renames_and_merges(house):
    ledger = house.ledger
    for words in ("Anna=15 Ben=3", "Annie=15 Cy=3"):
        ledger.add(result(words))
    anna = house.member().claims("Anna")
    house.member().claims("Cy")
    with pytest.raises(MantisError, match="are two people"):
        merge_players(ledger, ledger.player("Anna").id, ledger.player("Cy").id)
    merge_players(ledger, ledger.player("Anna").id, ledger.player("Annie").id)
    rename_player(ledger, ledger.player("Annie").id, "Ann")
    table = anna.table({"unnamed": True})
    table.sit(house.visitor(), "Anna")
    assert table.seats() == ["Ann", "Anna (guest)"]


def test_members_change_what_they_entered_and_the_match_says_who_did(house):
    anna, ben, owner, match = (
        house.member().claims("Anna"),
        house.member(),
        house.owner(),
        "/results/matches/1",
    )
    assert "Entered by Anna," in plain(anna.records("Anna=15 Ben=3"))
    assert {
        ben.post(f"{match}/{action}").status_code for action in ("edit", "delete", "restore", "undo")
    } == {403}
    assert "/edit" not in plain(ben.get(match))
    assert "Corrected by Anna," in plain(anna.records("Anna=15 Ben=4", f"{match}/edit"))
    anna.post(f"{match}/delete")
    assert "Restored by Anna," in plain(anna.post(f"{match}/restore"))
    assert "Deleted by the owner," in plain(owner.post(f"{match}/delete"))
    assert "somebody else deleted" in plain(anna.post(f"{match}/restore"))
    assert "by somebody in the household," in plain(ben.called("anna").records("Cy=15 Di=3"))


def test_a_new_name_near_an_unclaimed_players_is_asked_about(house):
    house.ledger.add(result("Lucía=15 Ben=1"))
    lucia, other = house.member().called("Lucia"), house.member().called("Lucia")
    assert "Did you mean Lucía?" in plain(lucia.get("/me"))
    assert "Did you mean" not in plain(house.member().called("ben").get("/me"))
    assert lucia.claims("Lucía").get("/me/data").json()["name"] == "Lucía"
    assert "Did you mean" not in plain(other.get("/me"))
