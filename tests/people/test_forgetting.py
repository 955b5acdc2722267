import re
from pathlib import Path

import pytest

from mantis.evenings import reading
from mantis.people.merging import rename_player
from mantis.results.arrivals import GAME_SOURCE
from mantis.results.export_sections import Outgoing
from mantis.transfer.exporting import export
from tests.people.house import Table
from tests.reading import plain
from tests.results.helpers import bring_in, result, story

SAMPLES = Path(__file__).parent.parent / "samples"


def ratings(house):
    return {row.name: row.rating for row in house.ledger.standings()}


def test_a_name_goes_from_every_file_and_others_matches_stay_whole(house):
    ledger, club = house.ledger, house.services.clubs.add("Chess")
    her, ben = house.in_club(house.member(), club).claims("Zebedee"), house.member().claims("Ben")
    her.claims("Zebedee", club.prefix).records("Zebedee=15 Cy=2", f"{club.prefix}/results/new")
    her.records("Zebedee=10 Ben=7 Cy=3")
    ledger.edit(ledger.add(result("Zebedee=15 Ben=1")), result("Di=15 Ben=1"))
    played = her.table("Zebedee", "Ben").finish()
    rename_player(ledger, ledger.player("Zebedee").id, "Zebulon")
    Table(ben, played.send("POST", "/retries", browser=ben, turn=1, seat=1, pace=0).json()).finish()
    going_on = her.table("Zebulon", "Ben", start=True)

    data = her.get("/me/data").json()
    assert [(each["names"], len(each["matches"])) for each in data["results"]] == [
        (["Zebulon", "Zebedee"], 2),
        (["Zebedee"], 1),
    ]
    assert her.post("/me/forget", data={"person": her.person}).status_code == 422
    assert b"zebulon" in house.stored().lower()
    person = her.person
    her.forgets()

    for trace in ("zebedee", "zebulon", person):
        assert trace.encode() not in house.stored().lower()
    assert story(ledger)[0] == "2026-01-01 Guest 10 (guest), Ben 7, Cy 3"
    assert list(ledger.game_of(3).players) == house.games(ben)[0].record["players"] == ["Guest", "Ben"]
    assert going_on.finish().seats() == ["Guest", "Ben"]
    assert {row.name: row.played for row in ledger.standings()} == {"Ben": 4, "Cy": 1, "Di": 1}
    assert her.get("/me/data").status_code == 401


def test_a_player_who_is_only_them_goes_and_one_with_other_matches_waits_for_an_organiser(house):
    house.ledger.add(result("Cy=15 Ben=1"))
    table, visitors = house.member().table("Ben"), {name: house.visitor() for name in ("Zebedee", "Cy")}
    for name, visitor in visitors.items():
        table.sit(visitor, name)
    table.finish()
    before = ratings(house)
    for visitor in visitors.values():
        visitor.forgets()
    assert b"zebedee" not in house.stored().lower()
    assert house.ledger.game_of(2).players == ("Ben", "Guest", "Cy")
    assert ratings(house) == {name: before[name] for name in ("Ben", "Cy")}
    assert "Cy has asked to be forgotten" in plain(house.owner().get("/results"))


@pytest.mark.parametrize("by_organiser", [False, True])
def test_the_name_stays_on_no_page_as_no_author_or_guest_and_on_no_old_phone(house, by_organiser):
    her, ben, owner = house.member().claims("Zebedee"), house.member().claims("Ben"), house.owner()
    entering, idle, guest = (
        house.member().called("Zebedee"),
        house.member().called("zebedee"),
        house.visitor(),
    )
    entering.records("Ben=15 Cy=3")
    her.records("Zebedee=10 Ben=7 Cy=2")
    table = ben.table("Ben")
    table.sit(guest, "Zebedee")
    table.sit(her, "Zebedee")
    assert table.finish().seats() == ["Ben", "Zebedee 2 (guest)", "Zebedee"]
    before = ratings(house)
    if by_organiser:
        owner.post("/results/players/1/forget", data={"sure": "on"}).raise_for_status()
    else:
        her.forgets()
    assert ratings(house) == {name: before[name] for name in ("Ben", "Cy")}
    assert b"zebedee" not in house.stored().lower()
    pages = ["/", "/me", "/me/data", "/results", "/results/matches", "/results/new", "/results/players/2"]
    for page in [*pages, *(f"/results/matches/{n}" for n in (1, 2, 3)), table.path]:
        for browser in (her, entering, idle, guest, ben, owner):
            assert "zebedee" not in browser.get(page).text.lower(), page


def test_a_guest_who_is_forgotten_takes_nothing_from_the_player_whose_name_they_used(house):
    anna, guest = house.member().claims("Anna"), house.visitor()
    anna.table("Anna", "Ben").finish()
    table = house.member().table("Ben")
    table.sit(guest, "Anna")
    table.finish()
    guest.forgets()
    assert [house.ledger.game_of(n).players for n in (1, 2)] == [("Anna", "Ben"), ("Ben", "Guest")]
    assert house.games(anna)[0].record["players"] == ["Anna", "Ben"]


def test_an_organiser_forgets_somebodys_player_in_that_club_alone(house):
    chess, school = (house.services.clubs.add(name) for name in ("Chess", "School"))
    anna = house.in_club(house.in_club(house.visitor(), chess), school)
    for club in (chess, school):
        anna.claims("Anna", club.prefix).table("Anna", "Ben", prefix=club.prefix).finish()
    organiser = house.in_club(house.visitor(), chess, "organiser")
    organiser.post(f"{chess.prefix}/results/players/1/forget", data={"sure": "on"}).raise_for_status()
    assert [house.services.clubs.ledger(club).game_of(1).players[0] for club in (chess, school)] == [
        "Guest",
        "Anna",
    ]
    assert [game.club for game in house.games(anna)] == [school.id]


def test_claiming_somebody_and_being_forgotten_erases_them_only_if_an_organiser_agrees(house):
    ledger, owner, path = house.ledger, house.owner(), "/results/players/1/leaving"
    house.member().table("Zebedee", "Ben").finish()
    before = story(ledger)
    for answer in ({}, {"forget": 1}):
        member = house.member().claims("Zebedee")
        assert "will be asked" in member.get("/me/forget").text
        member.forgets()
        assert (story(ledger), ledger.game_of(1).players) == (before, ("Zebedee", "Ben"))
        assert member.get("/me/data").status_code == 401
        assert ["asked to be forgotten" in each.get("/results").text for each in (owner, member)] == [
            True,
            False,
        ]
        assert "asked to be forgotten" in owner.get("/club").text
        assert member.post(path, data=answer).status_code == 403
        after = owner.post(path, data=answer).raise_for_status().text
        assert "asked to be forgotten" not in after
        assert ("is now “Guest”" if answer else "the player stays") in after
        assert owner.post(path, data={"forget": 1}).status_code == 409
    assert b"zebedee" not in house.stored().lower()
    assert [row.name for row in ledger.standings()] == ["Ben"]


def test_matches_imported_after_a_claim_wait_too_but_later_and_own_ones_do_not(house):
    squatter, cy = house.member().claims("Anna"), house.member()
    bring_in(house.ledger, b"date,Anna,Ben\n2026-01-01,15,3\n")
    cy.records("Cy=15 Ben=1")
    cy.claims("Cy")
    house.member().records("Cy=15 Ben=2")
    squatter.forgets()
    cy.forgets()
    assert {row.name for row in house.ledger.standings()} == {"Anna", "Ben"}


@pytest.mark.parametrize("name", ["wide.csv", "long.csv", "bgstats-export.json", "bgg-plays.xml"])
def test_an_old_file_neither_doubles_their_matches_nor_seats_them_again(house, name):
    ledger, files = house.ledger, [(SAMPLES / name).read_bytes()]
    bring_in(ledger, files[0])
    files += [export(ledger, "csv"), export(ledger, "json")]
    for row in ledger.standings()[:2]:
        house.owner().claims(row.name).forgets()
    before = story(ledger)
    for data in files:
        report = bring_in(ledger, data)
        assert (report.added, report.updated, story(ledger)) == (0, 0, before)


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_old_export_never_brings_them_back(house, form):
    ledger, owner = house.ledger, house.owner()
    house.member().table("Zebedee", "Ben").finish()
    ledger.edit(ledger.add(result("Di=15 Ben=1")), result("Zebedee=15 Ben=1"))
    rename_player(ledger, ledger.player("Zebedee").id, "Zebulon")
    evening = owner.post("/results/evenings", data={"name": "Night"}, follow_redirects=False).headers[
        "location"
    ]
    owner.post(f"{evening}/entrants", data={"names": "Zebulon,Ben,Cy"})
    old = export(ledger, form)
    assert form == "csv" or b'"name": "Zebulon", "guest": false' in old
    owner.post(f"/results/players/{ledger.player('Zebulon').id}/forget", data={"sure": "on"})
    # Another copy of the club has played one more game, and has another evening.
    with ledger.database.reading() as db:
        game, night = Outgoing(db).match(1), reading.get(db, 1).uid
    newer = old.replace(game.encode(), b"0" * 36).replace(night.encode(), b"another")
    newer = newer.replace(GAME_SOURCE.encode(), b"elsewhere:")
    newer = newer.replace(str(ledger.match(1).result.played_on).encode(), b"2020-01-01")
    reports = [bring_in(ledger, data, near={None: "replace"}) for data in (old, newer)]
    assert [(report.added, report.new_players) for report in reports] == [(0, []), (1, [])]
    assert not re.search(b"zebedee|zebulon", house.stored().lower())


def test_an_organiser_has_a_player_with_no_device_forgotten(house):
    owner, ben, sure = house.owner(), house.member(), {"sure": "on"}
    ben.records("Zebedee=15 Ben=1")
    ben.claims("Ben").table("Ben", "Zebedee").finish()
    hers = f"/results/players/{house.ledger.player('Zebedee').id}"
    assert [f"{hers}/forget" in each.get(hers).text for each in (owner, ben)] == [True, False]
    assert ben.post(f"{hers}/forget", data=sure).status_code == 403
    assert owner.post(f"{hers}/forget").status_code == 422
    assert "is now “Guest”" in owner.post(f"{hers}/forget", data=sure).text
    assert b"zebedee" not in house.stored().lower()
    assert {row.name: row.played for row in house.ledger.standings()} == {"Ben": 2}
