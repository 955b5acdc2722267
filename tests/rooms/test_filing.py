"""Finished games that reach the results together."""

import pytest

from mantis.clubs.store import Clubs
from mantis.results import capacity
from mantis.rooms.saving import Filing, write_record
from mantis.storage.rooms.rows import GameRow, RoomRow
from mantis.web.tables.filing import AT_ONCE, file_finished_games
from tests.results.helpers import day, finished_game
from tests.server import visitors_club

pytestmark = pytest.mark.anyio


@pytest.fixture
def clubs(data_folder):
    with Clubs(data_folder) as clubs:
        yield clubs


async def finish(store, uid, club, **damage):
    record = write_record(finished_game(["Ana", uid]).to_record() | damage, Filing(club=club.id))
    await store.save(RoomRow(uid, "over", "owner", 0, "{}"), GameRow(uid, 1, record, [], None, day(1)))


async def file(store, clubs):
    return await file_finished_games(store, clubs)


def opponents(clubs, club):
    ledger = clubs.ledger(club)
    count = max(row.played for row in ledger.standings())
    return [ledger.match(number + 1).result.seats[1].name for number in range(count)]


async def test_each_goes_to_its_own_club_in_order_and_once(store, clubs):
    both, names = (clubs.named(None), clubs.add("School")), [f"Kid {n}" for n in range(AT_ONCE + 5)]
    # As after a kill between filing a game and marking it.
    clubs.ledger(both[0]).add_game(
        finished_game(["Ana", "Kid 0"]), source_id="table:Kid 0:1", played_on=day(1)
    )
    for number, name in enumerate(names):
        await finish(store, name, both[number % 2])
    assert (await file(store, clubs), await store.unfiled()) == (len(names), [])
    assert [opponents(clubs, club) for club in both] == [names[::2], names[1::2]]


async def test_a_damaged_game_waits_alone(store, clubs):
    club = clubs.named(None)
    await finish(store, "Ben", club)
    await finish(store, "Cy", club, deck=[])
    await finish(store, "Dee", club)
    assert [await file(store, clubs), await file(store, clubs)] == [2, 0]
    assert (opponents(clubs, club), await store.unfiled()) == (["Ben", "Dee"], [("Cy", 1)])


async def test_a_club_that_is_nearly_full_takes_those_that_fit(store, clubs, monkeypatch):
    monkeypatch.setattr(capacity, "ALL", [capacity.ALL[0]._replace(most=2)])
    club = visitors_club(clubs, "School", None, today=1)
    for name in ("Ben", "Cy", "Dee"):
        await finish(store, name, club)
    await file(store, clubs)
    assert (opponents(clubs, club), await store.unfiled()) == (["Ben", "Cy"], [])
