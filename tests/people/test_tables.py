"""Whose a table is, and what a guest's table may put into the club."""

import json

import pytest

from mantis.rooms import saving
from tests.people.house import Table


def players(house):
    with house.ledger.database.reading() as db:
        return db.exec_driver_sql("SELECT name FROM players ORDER BY name").scalars().all()


def test_a_guests_replay_rates_nobody_and_adds_no_player_whoever_sits_down_afterwards(house):
    real = house.member().table("Ana", "Ben").finish()
    guest = house.visitor()
    replay = Table(guest, guest.post(f"{real.path}/retries", json={"turn": 0, "seat": 0, "pace": 0}).json())
    replay.finish()
    replay.send("POST", "/lobby", 0).raise_for_status()
    replay.send("DELETE", "/seats/1", 0).raise_for_status()
    for name in "Ben", "Nobody":
        replay.sit(guest, name).raise_for_status()
    assert replay.room()["practice"] == "guests"
    assert replay.finish().room()["practice"] == "guests"
    assert replay.send("GET", "/outcome").json() == {"filed": True, "players": []}
    assert players(house) == ["Ana", "Ben"]


def moves_device(table, house):
    code = table.send("POST", "/seats/0/pass", 0).json()["seat_pass"]
    table.send("POST", "/claims", browser=house.member(), seat_pass=code).raise_for_status()


def gets_up(table, _house):
    table.send("DELETE", "/seats/0", 0).raise_for_status()


@pytest.mark.parametrize("change", [moves_device, gets_up])
def test_a_table_stays_its_openers(house, change):
    ana, ben = house.member().called("Ana"), house.member().called("Ben")
    table = ana.table("Ana")
    table.sit(house.visitor(), "Cy")
    change(table, house)
    assert ["data-abandon" in each.get("/").text for each in (ana, ben)] == [True, False]
    assert table.send("PATCH", "/settings", browser=ben, odds=True).status_code in (401, 403)
    table.sit(ben, "Ben")
    assert [seat["name"] for seat in table.room()["seats"] if seat["hosts"]] != ["Ben"]
    assert [each.delete(table.path).status_code for each in (ben, ana)] == [403, 204]


def test_resume_offers_a_game_before_a_newer_lobby(house):
    ana = house.member()
    code = ana.table("Ana", "Ben", start=True).room()["code"]
    ana.table("Ana")
    assert f'id="resume" class="button" href="/t/{code}' in ana.get("/").text


def test_the_opener_hosts_without_a_seat_and_takes_back_one_that_she_moved(house):
    ana = house.member().called("Ana")
    table = ana.table("Ana")
    moves_device(table, house)
    table.send("POST", "/seats/0/resume").raise_for_status()
    gets_up(table, house)
    table.send("PATCH", "/settings", odds=True).raise_for_status()


def test_a_table_that_was_stored_without_its_opener_is_hers_whose_seat_opened_it(house):
    ana = house.member().called("Ana")
    row = ana.portal.call(house.services.store.load, ana.table("Ana", "Ben").room()["code"])
    state = json.loads(row.state)
    del state["opener"]
    assert saving.read_room(row._replace(state=json.dumps(state))).opener == ana.person
