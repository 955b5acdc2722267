"""One table in two halls, which share a PostgreSQL as two processes would."""

import asyncio
import time

import pytest

from mantis.core.errors import NotFound
from mantis.rooms import commands
from mantis.rooms.codes import Ticket
from mantis.rooms.hall import SPARE_SECONDS, Hall
from mantis.rooms.refusals import NotNow
from mantis.rooms.rights import Sender
from mantis.storage.rooms.store import RoomStore
from tests.games import token
from tests.rooms.sitting import Clock, arrive, ask, open_table, seen, shown

pytestmark = pytest.mark.anyio


class Process(Hall):
    """Each has its own clock, so that a test says whose alarms ring."""

    def __init__(self, folder):
        self.store, self.deaf = RoomStore(folder), False
        super().__init__(self.store, Clock(), on_finish=lambda: None)
        self.share()

    def _hear(self, news):
        if not self.deaf:
            super()._hear(news)

    async def written(self):
        """Writes are made in order, so this waits for all that came before."""
        await self.store.expire(0)

    async def end(self):
        self.stop()
        await self.store.close()


@pytest.fixture
async def halls(postgres, data_folder):
    both = Process(data_folder), Process(data_folder)
    for hall in both:
        await hall.bots_unattended.wait()
        hall.bots_unattended.clear()
    yield both
    for hall in both:
        await hall.end()


async def soon(check):
    deadline = time.monotonic() + 30
    while not check():
        assert time.monotonic() < deadline, "it never happened"
        await asyncio.sleep(0.01)


async def in_both(halls, **options):
    table = await open_table(halls[0], **options)
    await halls[0].written()
    return table, await halls[1].find(table.room.code)


async def test_of_two_moves_for_one_turn_one_is_made(halls):
    tables = await in_both(halls)
    for turn in range(12):
        seat = tables[0].room.game.to_move
        asked = (ask(table, seat, commands.move, turn, target) for target, table in enumerate(tables))
        outcomes = await asyncio.gather(*asked, return_exceptions=True)
        [made] = (target for target, outcome in enumerate(outcomes) if not isinstance(outcome, NotNow))
        assert [[move.target for move in table.room.game.moves[turn:]] for table in tables] == [[made]] * 2


async def test_nothing_is_answered_from_an_old_copy(halls):
    here, there = await in_both(halls)
    await there.catch_up()
    halls[1].deaf = True
    await ask(here, 0, commands.move, 0, 0)
    await ask(there, 1, commands.move, 1, 1)
    await ask(here, 2, commands.move, 2, 2)
    assert (await halls[1].find(here.room.code)).room == here.room


async def test_changes_at_the_same_moment_are_both_kept_and_a_repeated_one_is_made_once(halls):
    here, there = await in_both(halls, stage="lobby")
    twice = Sender(ticket=Ticket(repeatable=True))
    await asyncio.gather(
        here.obey(twice, commands.sit, "Zed"),
        there.obey(twice, commands.sit, "Zed"),
        there.obey(Sender(), commands.sit, "Yan"),
    )
    await soon(lambda: sorted(shown(here, "name")) == ["Ana", "Ben", "Cy", "Yan", "Zed"])


async def test_one_ticket_opens_one_table_and_two_never_share_a_code(halls):
    async def codes(*tickets):
        opening = (
            hall.open("owner", ticket, lambda room: room) for hall, ticket in zip(halls, tickets, strict=True)
        )
        return {table.room.code for table in await asyncio.gather(*opening)}

    class Unlucky(Ticket):
        def codes(self):
            return iter(["CCCCC", "DDDDD"])

    assert len(await codes(*[Ticket()] * 2)) == 1
    assert await codes(Unlucky(), Unlucky()) == {"CCCCC", "DDDDD"}


async def test_a_closed_table_is_closed_everywhere_and_no_old_copy_brings_it_back(halls):
    here, there = await in_both(halls)
    await here.abandon(Sender(token(0)))
    await soon(lambda: there.closed)
    assert (seen(there)["closed"], seen(there)["closed_by"]) == (True, 0)

    here, there = await in_both(halls)
    halls[1].deaf = True
    await here.abandon()
    with pytest.raises(NotFound):
        await ask(there, 0, commands.move, 0, 0)
    assert await halls[0].store.load(here.room.code) is None


async def test_somebody_connected_elsewhere_is_here_until_that_process_ends(halls):
    here, there = await in_both(halls)
    await arrive(here, 0)
    ben = await arrive(there, 1)
    await soon(lambda: shown(here, "connected") == shown(there, "connected") == [True, True, False])
    there.unwatch(ben)
    await soon(lambda: shown(here, "away") == [False, True, False])
    await ask(here, 0, commands.call_stand_in, 1)
    await arrive(there, 1)
    await soon(lambda: shown(here, "stand_in") == shown(here, "away") == [False] * 3)
    await halls[1].end()
    await soon(lambda: shown(here, "away") == [False, True, False])


async def test_a_newcomer_is_told_who_is_idle_and_a_touch_counts_everywhere(halls):
    here = await open_table(halls[0])
    await arrive(here, 1)
    await halls[0].clock.wait(31)
    there = await halls[1].find(here.room.code)
    ana = await arrive(there, 0)
    await soon(lambda: shown(there, "idle") == shown(here, "idle") == [True, False, False])
    there.hear(ana)
    await soon(lambda: shown(there, "idle") == shown(here, "idle") == [False] * 3)
    await halls[0].clock.wait(20)
    there.hear(ana)
    await halls[1].written()
    await here.catch_up()
    await halls[0].clock.wait(20)
    assert shown(here, "idle") == [False] * 3


async def test_bots_in_both_play_one_game(halls):
    here, there = await in_both(halls, bots=[0, 1, 2])
    while not here.room.game.over:
        await asyncio.gather(*(hall.clock.wait(1) for hall in halls))
    await soon(lambda: there.room == here.room)
    assert here.room.version == 1 + here.room.game.turn
    assert len(await halls[0].store.unfiled()) == 1


async def test_bots_are_woken_only_once_their_process_has_ended(halls):
    table, _without_bots = await open_table(halls[0], bots=[0, 1, 2]), await open_table(halls[0])
    await halls[1].wake_bots()
    assert not halls[1].tables
    await halls[0].end()
    await asyncio.wait_for(halls[1].bots_unattended.wait(), 30)
    await halls[1].wake_bots()
    assert list(halls[1].tables) == [table.room.code]


async def test_the_process_that_only_opened_a_table_lets_it_go(halls):
    here, there = await in_both(halls)
    await arrive(there, 0)
    for hall in halls:
        await hall.clock.wait(SPARE_SECONDS)
    # A table is not spare while it catches up, so no news may come between this and the tidying.
    await soon(lambda: here.spare)
    for hall in halls:
        await hall.tidy()
    assert [len(hall.tables) for hall in halls] == [0, 1]
    await soon(lambda: not there.sharing.better_held)
