"""Evenings in exports."""

import json

import pytest

from mantis.evenings import reading
from mantis.evenings.points import ranking
from mantis.transfer.exporting import export
from tests.evenings.pages import EIGHT
from tests.results.helpers import bring_in, result


@pytest.fixture
def evening(night):
    played = night(f"{EIGHT} Guest")
    played.phone("Ana")
    played.play_round()
    played.change("Ben", "leave")
    played.play_round()
    played.add("Ivy")
    played.ledger.delete(4)
    return played


def test_an_evening_comes_whole_into_a_club_with_other_matches_and_only_once(evening):
    exported = export(evening.ledger, "json")
    assert evening.now.code.encode() not in exported
    assert evening.now.entrants[0].keeper.encode() not in exported

    clubs = evening.owner.app.state.services.clubs
    other = clubs.ledger(clubs.add("Another club"))
    other.add(result("Zed=10 Ana=2"))
    for _ in range(2):
        assert bring_in(other, exported).skipped == []
    assert json.loads(export(other, "json"))["evenings"] == json.loads(exported)["evenings"]
    other.restore(5)
    evening.ledger.restore(4)
    with other.database.reading() as db:
        rows = ranking(reading.get(db, 1))
    assert [(row.entrant.name, row.points) for row in rows] == list(evening.points().items())


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        ({"begun": 9}, "begun: 9"),
        ({"rounds": 2}, "drawn: 3"),
        ({"players": []}, "not listed"),
        ({"draw": [[{"players": [0, 0, 1]}]], "begun": 1}, "twice"),
        ({"table_size": 10**18}, "3 to 6"),
    ],
)
def test_a_damaged_evening_is_left_out_and_named(evening, damage, why):
    document = json.loads(export(evening.ledger, "json"))
    document["evenings"][0] |= {"id": "another", **damage}
    [skipped] = bring_in(evening.ledger, json.dumps(document)).skipped
    assert (str(skipped.where), why in str(skipped.why)) == ("evening 1", True)
    with evening.ledger.database.reading() as db:
        assert len(reading.listed(db)) == 1
