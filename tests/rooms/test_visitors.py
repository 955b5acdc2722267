"""Somebody's own bot at a table: it plays as a bot, and the people never depend on it."""

import pytest

from mantis.bots.opponents import bots_in
from mantis.rooms import commands, opening, saving
from mantis.rooms.autoplay import VISITOR_SECONDS
from mantis.rooms.codes import Ticket
from mantis.rooms.refusals import NotAllowed, NotNow
from mantis.rooms.rights import Sender
from mantis.rooms.room import Room
from tests.rooms.sitting import arrive, ask, open_table, seen, shown

pytestmark = pytest.mark.anyio


async def visit(table):
    sender = Sender()
    await table.obey(sender, commands.visit, "Robo")
    return sender.ticket.token(), await arrive(table, sender.ticket.token())


@pytest.fixture
async def visited(hall):
    """Two people and a visiting bot, whose turn it is."""
    table = await open_table(hall, 2, "lobby")
    await arrive(table, 0, 1)
    robo, socket = await visit(table)
    await ask(table, 0, commands.configure, {"first": 2, "goal": 20})
    await ask(table, 0, commands.start)
    return table, robo, socket


async def finish(table, hall):
    for seat in 0, 1:
        await ask(table, seat, commands.call_stand_in, seat)
    await hall.clock.wait(200)
    assert table.room.stage == "over"
    for seat in 0, 1:
        await ask(table, seat, commands.dismiss_stand_in, seat)


async def test_its_moves_are_a_bots_and_the_game_is_unrated(visited):
    table, robo, _ = visited
    await ask(table, robo, commands.move, 0, 2)
    assert [move["by"] for move in seen(table)["moves"]] == ["bot"]
    assert (shown(table, "bot"), seen(table)["practice"]) == ([None, None, "visitor"], "bots")
    assert saving.game_row(table.room, 0).bots == [2]


async def test_it_never_hosts_or_leads_even_when_the_people_are_gone(hall):
    table = await open_table(hall, 2, "lobby")
    robo, _ = await visit(table)
    table.unwatch(await arrive(table, 0))
    await arrive(table, 1)
    await hall.clock.wait(100)
    assert shown(table, "leads") == [True, True, False]
    with pytest.raises(NotNow):
        await ask(table, 0, commands.make_host, 2)
    for command, *details in [(commands.start,), (commands.call_stand_in, 0), (commands.remove, 0)]:
        with pytest.raises(NotAllowed):
            await ask(table, robo, command, *details)


@pytest.mark.parametrize("dies", [True, False])
async def test_a_stand_in_takes_over_from_a_silent_one_until_it_connects_again(hall, visited, dies):
    table, robo, socket = visited
    if dies:
        table.unwatch(socket)
    await hall.clock.wait(VISITOR_SECONDS - 1)
    assert (seen(table)["moves"], shown(table, "replaceable")[2]) == ([], dies)
    await hall.clock.wait(1)
    assert [move["by"] for move in seen(table)["moves"]] == ["stand-in"]
    assert shown(table, "stand_in")[2]
    await arrive(table, robo)
    assert shown(table, "stand_in")[2] != dies


@pytest.mark.parametrize("then", ["rematch", "lobby"])
async def test_one_that_leaves_in_a_game_is_gone_after_it(hall, visited, then):
    table, robo, _ = visited
    await ask(table, robo, commands.remove, 2)
    await finish(table, hall)
    assert seen(table)["rematch"]["without"] == [2]
    await ask(table, 0, *((commands.rematch, [2]) if then == "rematch" else (commands.back_to_lobby,)))
    assert [seat.id for seat in table.room.everyone] == [0, 1]


async def test_a_late_one_is_dealt_into_the_next_game_under_a_free_name(hall):
    table = await open_table(hall, 2, "over")
    await visit(table)
    await visit(table)
    assert [seat["name"] for seat in seen(table)["waiting"]] == ["Robo", "Robo 2"]
    await ask(table, 0, commands.rematch)
    assert shown(table, "bot") == [None, None, "visitor", "visitor"]


async def test_a_record_still_knows_it_for_a_bot_and_a_built_in_one_replays_its_seat(visited):
    room = visited[0].room
    record = {**room.game.to_record(), "bots": [seat.bot for seat in room.seats]}
    assert bots_in(record) == [None, None, "visitor"]
    retry = opening.for_a_retry(Room("CODE", "uid", "owner"), Ticket(), record, 0, 0, 0, None)
    assert [seat.bot for seat in retry.seats] == [None, "expert", "expert"]
