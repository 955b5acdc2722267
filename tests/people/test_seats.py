"""A seat is a person and a player, whatever becomes of their names."""

import pytest

from mantis.people.merging import merge_players, rename_player
from mantis.web.tables import filing
from tests.results.helpers import result


def played(house):
    return {row.name: row.played for row in house.ledger.standings()}


def rename(house, old, new):
    rename_player(house.ledger, house.ledger.player(old).id, new)


def swap(house, one, other):
    for names in (one, "Spare"), (other, one), ("Spare", other):
        rename(house, *names)


def dealt(table):
    table.send("POST", "/start", 0).raise_for_status()
    return table


def again(table):
    table.send("POST", "/rematch", 0).raise_for_status()
    return table.seats()


def forget(house, name):
    house.owner().post(
        f"/results/players/{house.ledger.player(name).id}/forget", data={"sure": "on"}
    ).raise_for_status()
    house.owner().portal.call(filing.catch_up, house.services)


@pytest.fixture
def club(house):
    for words in "Ana=15 Di=3", "Ana=15 Di=3", "Ben=15 Di=3":
        house.ledger.add(result(words))
    return house


def test_a_game_follows_a_swap_of_names_and_the_next_deal_shows_it(club):
    table = dealt(club.member().table("Ana", "Di"))
    swap(club, "Ana", "Ben")
    assert table.finish().seats() == ["Ana", "Di"]
    assert played(club) == {"Ben": 3, "Ana": 1, "Di": 4}
    assert again(table) == ["Ben", "Di"]


def test_two_seats_can_swap_names(club):
    table = dealt(club.member().table("Ana", "Ben"))
    swap(club, "Ana", "Ben")
    assert again(table.finish()) == ["Ben", "Ana"]


def test_a_player_who_is_new_is_known_from_the_next_deal(house):
    table = house.member().table("Ana", "Ben").finish()
    again(table)
    swap(house, "Ana", "Ben")
    assert again(table.finish()) == ["Ben", "Ana"]


def test_a_game_follows_a_merge(club):
    table = dealt(club.member().table("Ben", "Di"))
    merge_players(club.ledger, club.ledger.player("Ben").id, club.ledger.player("Ana").id)
    assert again(table.finish()) == ["Ana", "Di"]
    assert played(club) == {"Ana": 4, "Di": 4}


def test_forgetting_finds_the_seat_by_its_player_and_not_by_its_name(club):
    table = dealt(club.member().table("Ana", "Ben", "Di"))
    swap(club, "Ana", "Ben")
    forget(club, "Ben")
    assert table.finish().seats() == ["Guest", "Ben", "Di"]
    assert played(club)["Ana"] == 2
    assert "Ben" not in played(club)


def test_forgetting_finds_a_seat_whose_player_has_been_merged(club):
    table = dealt(club.member().table("Ben", "Di"))
    merge_players(club.ledger, club.ledger.player("Ben").id, club.ledger.player("Ana").id)
    forget(club, "Ana")
    assert table.finish().seats() == ["Guest", "Di"]


def test_a_former_name_never_shows_the_present_one(club):
    rename(club, "Ana", "Anastasia")
    table = club.member().table("Ben")
    table.sit(club.visitor(), "Ana")
    assert again(table.finish()) == ["Ben", "Ana"]
    assert played(club)["Anastasia"] == 3


@pytest.mark.parametrize("is_hers", [True, False])
def test_renaming_ones_seat_renames_the_person_and_their_player(house, is_hers):
    ana = house.member().claims("Ana") if is_hers else house.member()
    table = ana.table("Ana")
    table.sit(house.visitor(), "Ben")
    table.finish().send("POST", "/lobby", 0)
    table.send("PATCH", "/seats/0", 0, name="Anita").raise_for_status()
    table.finish()
    assert played(house) == {"Anita": 2, "Ben": 2}
    assert ana.table({"unnamed": True}).seats() == ["Anita"]
    assert len(house.games(ana)) == 2


def test_renaming_ones_seat_leaves_a_player_whom_others_have_played(house):
    first = house.member().table("Ana")
    first.sit(ben := house.visitor(), "Ben")
    first.finish()
    table = house.member().table("Cy")
    table.sit(ben, "Ana")
    table.send("PATCH", "/seats/1", 1, ben, name="Oops").raise_for_status()
    assert played(house) == {"Ana": 1, "Ben": 1}


@pytest.mark.parametrize("how", ["getting up", "renaming"])
def test_one_can_sit_down_as_somebody_else(club, how):
    ana = club.member().claims("Ana")
    table = ana.table("Ana")
    if how == "renaming":
        table.send("PATCH", "/seats/0", 0, name="Ben").raise_for_status()
    else:
        table.send("DELETE", "/seats/0", 0)
        table.tokens[0] = table.sit(ana, "Ben").json()["token"]
    table.sit(club.visitor(), "Di")
    table.finish()
    assert played(club) == {"Ana": 2, "Ben": 2, "Di": 4}
    assert club.games(ana) == []


def games_by_name(house):
    with house.services.database.reading() as db:
        query = "SELECT name, count(games.id) FROM people LEFT JOIN games ON person = people.id GROUP BY name"
        return dict(db.exec_driver_sql(query).all())


def test_names_typed_on_a_fresh_phone_each_keep_their_games(house):
    phone = house.member()
    table = phone.table("Ana", "Ben")
    table.sit(phone, "Cy")
    table.finish()
    phone.table("Ben", "Ana").finish()
    assert games_by_name(house) == {None: 0, "Ana": 2, "Ben": 2, "Cy": 1}


def test_friends_names_leave_the_owners_games_her_own(house):
    phone = house.member()
    phone.table({"unnamed": True}, {"bot": "random"}).finish()
    phone.table("Ana", "Ben", "Cy", "Di", "Ed", "Flo")
    assert phone.table({"unnamed": True}).room()["seats"][0]["unnamed"]
    assert len(house.games(phone)) == games_by_name(house)[None] == 1


def test_a_refused_name_is_nobodys(house):
    table, visitor = house.member().table("Ana"), house.visitor()
    assert table.sit(visitor, "ANA").status_code == 409
    table.sit(visitor, "Ana B")
    assert games_by_name(house) == {"Ana": 0, "Ana B": 0}


def test_a_persons_second_device_takes_their_seat_with_no_code(house):
    table, phone, tablet = house.member().table("Ana"), house.visitor(), house.visitor()
    table.sit(phone, "Ben")
    tablet.opens(phone.link())
    for seat, browser in (0, tablet), (1, house.visitor()), (1, house.member()):
        assert table.send("POST", f"/seats/{seat}/resume", browser=browser).status_code in (401, 403)
    assert table.send("POST", "/seats/1/resume", browser=tablet).status_code == 201
    table.finish()
    assert len(house.games(phone)) == 1


def test_a_lost_phone_stops_moving_when_the_link_is_replaced(house):
    lost, tablet = house.member().called("Ana"), house.member()
    tablet.opens(lost.link())
    tables = [dealt(each.table("Ana", {"bot": "random"})) for each in (lost, tablet)]
    tablet.post("/me/link", data={"person": tablet.person}).raise_for_status()
    assert [each.send("POST", "/moves", 0, turn=0, target=0).status_code for each in tables] == [403, 200]
    taken = [tables[0].send("POST", "/seats/0/resume", browser=each).status_code for each in (lost, tablet)]
    assert taken == [401, 201]


def test_a_move_needs_no_main_database(house, monkeypatch):
    table = dealt(house.member().table("Ana", "Ben"))
    for use in "reading", "writing":
        monkeypatch.setattr(house.services.database, use, None)
    assert table.send("POST", "/moves", 0, turn=0, target=0).status_code == 200
