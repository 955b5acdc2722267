import pytest

from mantis.rooms import commands
from mantis.rooms.refusals import NotAllowed, NotNow, TooMany
from tests.rooms.sitting import ask, ask_to_play, open_table, shown

pytestmark = pytest.mark.anyio


def pictures(table):
    return [each and each["picture"] for each in shown(table, "reaction")]


async def test_each_seat_has_its_own_limit(hall):
    table = await open_table(hall)
    await ask(table, 0, commands.react, "glad")
    await ask(table, 1, commands.react, "sad")
    with pytest.raises(TooMany):
        await ask(table, 0, commands.react, "proud")
    assert pictures(table) == ["glad", "sad", None]
    await hall.clock.wait(commands.REACTION_SECONDS)
    await ask(table, 0, commands.react, "proud")
    table.stop()
    assert pictures(await hall.find(table.room.code)) == ["proud", "sad", None]


async def test_only_players_react(hall):
    table = await open_table(hall)
    with pytest.raises(NotAllowed):
        await ask(table, "a watcher", commands.react, "glad")
    with pytest.raises(NotNow):
        await ask(table, await ask_to_play(table, "Zed"), commands.react, "glad")
