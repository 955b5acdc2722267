import re

from mantis.people import creatures
from mantis.results import players
from tests.people.house import Browser

UNNAMED = {"unnamed": True}


def picks(browser: Browser, creature, **form):
    browser.post("/me/creature", data={"creature": creature, **form}).raise_for_status()
    return browser


def named(browser, name, creature):
    return picks(browser.called(name), creature, person=browser.person)


def at(table):
    return [seat["creature"] for seat in table.room()["seats"]]


def in_standings(house):
    with house.ledger.database.reading() as db:
        names = players.present_names(db)
        return {names.get(each): creature for each, creature in creatures.of_players(db).items()}


def on_the_switch(browser):
    switch = re.search(r'switcher".*?</form>', browser.get("/").text, re.S)[0]
    return dict(re.findall(r'aria-pressed="(\w+)">.*?#creature-(\w+)', switch))


def test_two_children_with_no_names_share_a_tablet(house):
    tablet = picks(house.member(), "crab")
    first = tablet.person
    picks(tablet, "whale")
    assert on_the_switch(tablet) == {"true": "whale", "false": "crab"}
    assert 'value="crab"' not in tablet.get("/").text
    assert at(tablet.table(UNNAMED, {"bot": "random"})) == ["whale", None]
    tablet.post("/me/switch", data={"person": first})
    assert at(tablet.table("Mum", UNNAMED, UNNAMED, UNNAMED)) == [None, "crab", "whale", None]
    assert tablet.get("/me/data").json()["creature"] == "crab"


def test_only_a_real_creature_and_only_for_somebody_here(house):
    ann, other = named(house.member(), "Ann", "crab"), house.member()
    assert ann.post("/me/creature", data={"creature": "dragon"}).status_code == 422
    assert other.post("/me/creature", data={"creature": "fish", "person": ann.person}).status_code == 403
    assert ann.get("/me/data").json()["creature"] == "crab"


def test_it_follows_her_to_tables_and_standings_until_she_is_forgotten(house):
    ann, bo = named(house.member(), "Ann", "crab"), named(house.member(), "Bo", "crab").claims("Bo")
    table = ann.table("Ann")
    table.sit(bo, "Bo")
    assert at(table.finish()) == ["crab", "crab"]
    picks(bo, "snail", person=bo.person).renames("Bob")
    assert in_standings(house) == {"Ann": "crab", "Bob": "snail"}
    assert ann.get("/results").text.count('<use href="#creature-snail"') >= 1
    table.send("POST", "/rematch", 0)
    assert at(table) == ["crab", "snail"]
    ann.forgets()
    assert at(table) == [None, "snail"]
    assert in_standings(house) == {"Bob": "snail"}


def test_a_guest_under_her_name_does_not_get_her_creature(house):
    named(house.member(), "Ann", "crab").claims("Ann")
    table = house.member().table("Bo")
    table.sit(house.visitor(), "Ann")
    assert at(table) == [None, None]


def test_a_parents_link_does_not_swallow_a_child_who_has_no_name(house):
    tablet = picks(house.member(), "crab")
    tablet.opens(named(house.member(), "Mum", "whale").link())
    assert on_the_switch(tablet) == {"true": "whale", "false": "crab"}
