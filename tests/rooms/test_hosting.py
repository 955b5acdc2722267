"""People wander off, arrive late and come back, and the table always has a way on."""

import pytest

from mantis.access.roles import Role
from mantis.rooms import commands, opening
from mantis.rooms.away_and_idle import AWAY_SECONDS, PATIENCE_SECONDS
from mantis.rooms.codes import Ticket
from mantis.rooms.hall import Hall
from mantis.rooms.refusals import NotAllowed, NotNow
from mantis.rooms.rights import Sender
from mantis.rooms.room import EVENING
from mantis.rooms.seating import MAX_WAITING
from tests.games import token
from tests.rooms.sitting import arrive, ask, ask_to_play, open_table, seen, shown

pytestmark = pytest.mark.anyio


async def everyone_at(table):
    return [await arrive(table, seat) for seat in range(len(table.room.seats))]


async def play_out(table):
    while mover := table.room.mover:
        await ask(table, mover.id, commands.move, table.room.game.turn, table.room.game.to_move)


async def test_a_host_who_is_gone_is_stood_in_for_and_has_the_table_back(hall):
    table = await open_table(hall)
    ana, ben, _ = await everyone_at(table)
    table.unwatch(ben)
    table.unwatch(ana)
    await hall.clock.wait(AWAY_SECONDS - 1)
    assert (seen(table)["host"], shown(table, "leads")) == (0, [True, False, False])
    await hall.clock.wait(1)
    assert seen(table)["host"] == 2
    await ask(table, 2, commands.offer_pass, 0)
    await arrive(table, 0)
    assert (seen(table)["host"], shown(table, "leads")) == (0, [True, False, False])


async def test_a_host_who_idles_with_her_page_open_stalls_nobody(hall):
    table = await open_table(hall)
    ana, *_ = await everyone_at(table)
    await hall.clock.wait(PATIENCE_SECONDS["playing"] - 1)
    for command, detail in ((commands.call_stand_in, 0), (commands.configure, {"timer": 60})):
        with pytest.raises(NotAllowed):
            await ask(table, 1, command, detail)
    await hall.clock.wait(1)
    await ask(table, 1, commands.configure, {"timer": 60})
    await ask(table, 2, commands.call_stand_in, 0)
    await hall.clock.wait(1)
    assert table.room.game.turn == 1
    # Thinking too long costs her neither her seat nor the table.
    with pytest.raises(NotAllowed):
        await ask(table, 1, commands.offer_pass, 0)
    with pytest.raises(NotAllowed):
        await table.abandon(Sender(token(1)))
    await ask(table, 0, commands.dismiss_stand_in, 0)
    table.hear(ana)
    assert shown(table, "leads") == [True, False, False]


async def test_touching_the_screen_is_a_sign_of_life_and_reconnecting_is_not(hall):
    table = await open_table(hall)
    ana, *_ = await everyone_at(table)
    await hall.clock.wait(20)
    table.hear(ana)
    await hall.clock.wait(20)
    assert not shown(table, "idle")[0]
    await arrive(table, 0)
    await hall.clock.wait(10)
    assert shown(table, "idle")[0]


async def test_after_the_host_picks_a_stand_in_the_others_can_rematch_or_change_players(hall):
    for way_on in (commands.rematch, commands.back_to_lobby):
        table = await open_table(hall)
        await everyone_at(table)
        await ask(table, 0, commands.call_stand_in, 0)
        while mover := table.room.mover:
            if mover.id:
                await ask(table, mover.id, commands.move, table.room.game.turn, mover.id)
            await hall.clock.wait(1)
        await ask(table, 1, way_on)
        if table.room.stage == "lobby":
            await ask(table, 2, commands.start)
        assert (table.room.round, shown(table, "stand_in")) == (2, [False] * 3)


async def test_a_host_who_leaves_the_lobby_to_send_the_link_keeps_it(hall):
    table = await open_table(hall, seats=2, stage="lobby")
    ana, _ = await everyone_at(table)
    table.unwatch(ana)
    for name in ("Cy", "Dee"):
        await hall.clock.wait(PATIENCE_SECONDS["lobby"] - 1)
        await arrive(table, await ask_to_play(table, name))
        assert (seen(table)["host"], seen(table)["missed_host"]) == (0, None)
    await hall.clock.wait(PATIENCE_SECONDS["lobby"])
    assert all(shown(table, "leads"))
    table.hear(await arrive(table, 0))
    assert (seen(table)["host"], shown(table, "leads")) == (0, [True, False, False, False])


async def test_friends_who_sit_before_the_opener_has_given_her_name_cannot_deal(hall):
    ticket = Ticket()
    table = await hall.open(
        "household", ticket, lambda room: opening.for_a_game(room, ticket, [opening.Place(None, None)], {})
    )
    await hall.clock.wait(3600)
    friends = [Sender(role=Role.MEMBER), Sender()]
    for friend, name in zip(friends, ("Dad", "Cy"), strict=True):
        await table.obey(friend, commands.sit, name)
    for friend in friends:
        with pytest.raises(NotAllowed):
            await table.obey(Sender(friend.ticket.token(), friend.role), commands.start)
    await ask(table, ticket.token(), commands.rename, 0, "Mum")
    assert (await ask(table, ticket.token(), commands.start)).game.players == ("Mum", "Dad", "Cy")


async def test_a_latecomer_is_seen_to_wait_and_is_dealt_into_the_rematch(hall):
    table = await open_table(hall)
    zoe, ghost = [await ask_to_play(table, name) for name in ("Zoe", "Ghost")]
    await arrive(table, zoe)
    assert [(seat["name"], seat["away"]) for seat in seen(table)["waiting"]] == [
        ("Zoe", False),
        ("Ghost", True),
    ]
    with pytest.raises(NotNow, match="already at the table"):
        await ask_to_play(table, "zoe")
    await play_out(table)
    assert seen(table)["rematch"] == {"starter": 1, "joining": [3], "without": []}
    assert (await ask(table, 0, commands.rematch)).game.players == ("Ana", "Ben", "Cy", "Zoe")
    assert (await ask(table, ghost, commands.remove, 4)).waiting == ()


async def test_a_rematch_leaves_out_whoever_has_gone_until_they_are_back(hall):
    table = await open_table(hall, stage="over")
    _, ben, _ = await everyone_at(table)
    table.unwatch(ben)
    assert seen(table)["rematch"] == {"starter": 2, "joining": [], "without": [1]}
    game = (await ask(table, 0, commands.rematch, [1])).game
    assert (game.players, game.first, game.goal) == (("Ana", "Cy"), 1, 15)
    await arrive(table, 1)
    await play_out(table)
    assert (await ask(table, 0, commands.rematch)).game.players == ("Ana", "Cy", "Ben")


async def test_a_game_can_be_called_off_by_its_players_and_leaves_no_result(hall, store):
    table = await open_table(hall, stage="over")
    await ask(table, 0, commands.rematch)
    await everyone_at(table)
    await arrive(table, zoe := await ask_to_play(table, "Zoe"))
    await ask(table, 0, commands.call_stand_in, 0)
    with pytest.raises(NotNow):
        await ask(table, 1, commands.back_to_lobby)
    with pytest.raises(NotAllowed):
        await ask(table, zoe, commands.back_to_lobby, call_off=True)
    room = await ask(table, 1, commands.back_to_lobby, call_off=True)
    assert (room.stage, len(room.seats), len(await store.unfiled())) == ("lobby", 4, 1)
    assert (await hall.finished_record(room, None))["players"] == ["Ana", "Ben", "Cy"]


async def test_a_seventh_person_waits_for_the_first_free_seat(hall):
    table = await open_table(hall, seats=6, stage="lobby")
    for number in range(MAX_WAITING):
        await ask_to_play(table, f"Late {number}")
    with pytest.raises(NotNow, match="already waiting"):
        await ask_to_play(table, "One more")
    await ask(table, 0, commands.remove, 3)
    assert shown(table, "name") == ["Ana", "Ben", "Cy", "Eli", "Fay", "Late 0"]


async def test_a_seat_whose_pass_was_claimed_unheard_is_away(hall):
    table = await open_table(hall)
    await everyone_at(table)
    host = Sender(token(0))
    await table.obey(host, commands.offer_pass, 0)
    await table.obey(Sender(), commands.claim, host.ticket.seat_pass)
    await hall.clock.wait(AWAY_SECONDS)
    assert (shown(table, "away"), seen(table)["host"]) == ([True, False, False], 1)


@pytest.mark.parametrize("caller", [0, 1])
async def test_a_chosen_stand_in_outlasts_a_reconnect_and_a_restart(hall, store, caller):
    table = await open_table(hall)
    _, ben, _ = await everyone_at(table)
    await ask(table, caller, commands.call_stand_in, 1)
    table.unwatch(ben)
    await arrive(table, 1)
    hall.stop()
    table = await Hall(store, hall.clock, on_finish=lambda: None).find(table.room.code)
    await arrive(table, 1)
    assert shown(table, "stand_in") == [False, True, False]


@pytest.mark.parametrize("came", [(), (0, 1)], ids=["never came", "closed their phones"])
async def test_the_last_player_at_an_evenings_table_plays_it_out(hall, came):
    ticket, places = Ticket(), [opening.Place(name) for name in ("Ana", "Ben", "Cy")]
    table = await hall.open(
        EVENING, ticket, lambda room: opening.for_a_game(room, ticket, places, {"goal": 5}, start=True)
    )
    last = ticket.token(2)
    await arrive(table, last)
    table.unwatch(await arrive(table, *map(ticket.token, came)))
    while mover := table.room.mover:
        turn = table.room.game.turn
        if mover.id == 2:
            await ask(table, last, commands.move, turn, 2)
            continue
        await hall.clock.wait(30)
        if not mover.stand_in:
            await ask(table, last, commands.call_stand_in, mover.id)
        else:
            assert table.room.game.turn > turn
    assert table.room.stage == "over"


async def rematch_without_cy(hall):
    table = await open_table(hall, stage="over")
    await ask(table, 0, commands.rematch, [2])
    return table


async def test_somebody_back_just_after_a_rematch_began_has_it_dealt_again(hall):
    table = await rematch_without_cy(hall)
    starter, zoe = table.room.mover.id, await ask_to_play(table, "Zoe")
    await ask(table, starter, commands.move, 0, 0)
    assert seen(table)["still_in_time"] == [2]
    for other in (zoe, 0):
        with pytest.raises(NotNow):
            await ask(table, other, commands.deal_in)
    room = await ask(table, 2, commands.deal_in)
    assert (list(room.game.players), room.game.turn, room.mover.id) == (["Ana", "Ben", "Cy"], 0, starter)
    assert (room.last_finished, room.still_in_time) == (1, [])


async def test_a_rematch_that_has_gone_round_the_table_is_not_dealt_again(hall):
    table = await rematch_without_cy(hall)
    for turn in range(3):
        await ask(table, table.room.mover.id, commands.move, turn, table.room.game.to_move)
    with pytest.raises(NotNow, match="under way"):
        await ask(table, 2, commands.deal_in)
