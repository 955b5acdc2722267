import pytest

from mantis.rooms import commands
from mantis.rooms.refusals import NotNow
from tests.rooms.sitting import arrive, ask, open_table, seen, shown

pytestmark = pytest.mark.anyio
UNHURRIED, WEEK = {"take_your_time": True}, 7 * 24 * 3600


@pytest.mark.parametrize("leaves", [True, False])
async def test_nobody_is_idle_or_stood_in_for(hall, leaves):
    table = await open_table(hall)
    await ask(table, 0, commands.configure, {"timer": 5})
    await ask(table, 0, commands.configure, UNHURRIED)
    mover, _ = await arrive(table, 0), await arrive(table, 1, 2)
    if leaves:
        table.unwatch(mover)
    await hall.clock.wait(WEEK)
    assert shown(table, "idle") == shown(table, "replaceable") == [False] * 3
    assert (seen(table)["moves"], shown(table, "leads")) == ([], [True, False, False])
    with pytest.raises(NotNow):
        await ask(table, 0, commands.call_stand_in, 1)


async def test_it_ends_stand_ins_and_a_timer_ends_it(hall):
    table = await open_table(hall)
    await ask(table, 0, commands.call_stand_in, 1)
    await ask(table, 0, commands.configure, UNHURRIED)
    assert shown(table, "stand_in") == shown(table, "idle") == [False] * 3
    await ask(table, 0, commands.configure, {"timer": 15})
    assert not table.room.settings.take_your_time


async def test_a_rematch_needs_no_host_and_leaves_nobody_out(hall):
    table = await open_table(hall, stage="over")
    await ask(table, 0, commands.configure, UNHURRIED)
    host, _ = await arrive(table, 0), await arrive(table, 1, 2)
    table.unwatch(host)
    await hall.clock.wait(60)
    assert seen(table)["rematch"]["without"] == []
    await ask(table, 1, commands.rematch)
    assert shown(table, "leads") == [True, False, False]
