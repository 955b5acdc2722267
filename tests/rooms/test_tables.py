"""A table's moves, timers and limits, and the hall that keeps it."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing

import pytest

from mantis import Game
from mantis.core.errors import NotFound
from mantis.rooms import commands, play, seating
from mantis.rooms import hall as hall_module
from mantis.rooms.clock import Clock
from mantis.rooms.hall import EXPIRY_SECONDS, UNUSED_SECONDS, Hall
from mantis.rooms.refusals import NotAllowed, NotNow, TooMany
from mantis.rooms.table import RETRY_SECONDS
from mantis.rooms.watcher import MAX_WATCHERS, OUTBOX_FRAMES
from mantis.storage.folder import StorageError
from tests.games import NAMES, room_with
from tests.rooms.sitting import arrive, ask, open_table, seen, shown

pytestmark = pytest.mark.anyio


async def test_others_see_a_seat_go_and_come_back(hall):
    table = await open_table(hall)
    table.unwatch(await arrive(table, 1))
    assert shown(table, "away") == [False, True, False]
    await arrive(table, 1)
    assert shown(table, "away") == [False] * 3


async def test_a_ghost_or_second_tab_neither_locks_nor_loses_a_seat(hall):
    table = await open_table(hall)
    ghost = await arrive(table, 0)
    await arrive(table, 0)
    table.unwatch(ghost)
    assert shown(table, "away") == [False] * 3
    await ask(table, 0, commands.move, 0, 0)
    assert table.room.game.turn == 1


async def test_a_seat_that_plays_over_http_alone_has_not_left(hall):
    table = await open_table(hall)
    await arrive(table, 1)
    await hall.clock.wait(3600)
    assert (shown(table, "away"), seen(table)["host"]) == ([False] * 3, 0)
    table.unwatch(await arrive(table, 0))
    await ask(table, 0, commands.move, 0, 0)
    assert shown(table, "away") == [False] * 3


async def test_the_first_one_back_after_an_outage_takes_nobodys_place(hall):
    table = await open_table(hall, seats=2, timer=15)
    for watcher in [await arrive(table, seat) for seat in range(2)]:
        table.unwatch(watcher)
    await hall.clock.wait(300)
    await arrive(table, 1)
    await hall.clock.wait(5)
    assert (seen(table)["host"], table.room.game.turn) == (0, 0)


async def test_a_bot_stands_in_until_the_player_returns(hall):
    table = await open_table(hall)
    table.unwatch(await arrive(table, 0))
    await ask(table, 1, commands.call_stand_in, 0)
    await hall.clock.wait(1)
    assert (table.room.game.turn, table.room.unrated) == (1, "stand-in")
    await arrive(table, 0)
    await ask(table, 1, commands.move, 1, 1)
    await ask(table, 2, commands.move, 2, 2)
    await hall.clock.wait(100)
    assert table.room.game.turn == 3


async def test_the_timer_moves_once_for_the_slow_and_stands_in_for_the_absent(hall):
    table = await open_table(hall, timer=15)
    table.unwatch(await arrive(table, 1))
    await hall.clock.wait(14)
    assert (table.room.game.turn, seen(table)["seconds_left"]) == (0, 1)
    await hall.clock.wait(16)
    assert (table.room.game.turn, shown(table, "stand_in")) == (2, [False, True, False])


async def test_two_requests_for_one_turn_make_one_move(hall):
    table = await open_table(hall, seats=2)
    assert table.room.game.play(1).to_move == 0, "the first move must earn the extra turn"
    results = await asyncio.gather(
        *(ask(table, 0, commands.move, 0, 1) for _ in range(2)), return_exceptions=True
    )
    assert [isinstance(result, NotNow) for result in results] == [False, True]
    assert table.room.game.turn == 1


async def test_a_bot_that_cannot_save_says_so_and_tries_again(hall, store, monkeypatch):
    async def refuse(*_):
        raise StorageError("the disk is full")

    table = await open_table(hall, bots=[0])
    with monkeypatch.context() as disk:
        disk.setattr(store, "save", refuse)
        await hall.clock.wait(10)
        assert table.room.game.turn == 0
        assert "the disk is full" in seen(table)["trouble"]
    await hall.clock.wait(RETRY_SECONDS)
    assert (table.room.game.turn, seen(table)["trouble"]) == (1, None)


async def test_a_watcher_that_never_reads_holds_only_the_latest_frames(hall):
    table = await open_table(hall)
    stuck = table.watch()
    for number in range(OUTBOX_FRAMES + 20):
        await table.change(lambda room, odds=number % 2 == 0: play.configure(room, {"odds": odds}))
    stuck.end()
    frames = [frame async for frame in stuck.frames()]
    assert (len(frames), frames[-1]) == (OUTBOX_FRAMES, table.frame())


async def test_idle_tables_leave_memory_and_abandoned_ones_expire(hall):
    idle, watched = await open_table(hall), await open_table(hall)
    watched.watch()
    await hall.clock.wait(UNUSED_SECONDS)
    await hall.tidy()
    assert list(hall.tables) == [watched.room.code]
    assert (await hall.find(idle.room.code.lower())).room == idle.room
    await hall.clock.wait(UNUSED_SECONDS)
    await hall.tidy()
    await hall.expire(hall.clock.calendar())
    with pytest.raises(NotFound):
        await hall.find(idle.room.code)


async def test_bots_carry_on_after_a_restart_without_being_asked(hall, store):
    await open_table(hall, bots=[0, 1, 2])
    hall.stop()
    restarted = Hall(store, hall.clock, on_finish=lambda: None)
    await restarted.wake_bots()
    await hall.clock.wait(100)
    [key] = await store.unfiled()
    assert Game.from_record(json.loads((await store.games([key]))[0].record)).over


async def test_tables_and_watchers_have_limits(hall):
    hall.most_tables = 1
    table = await open_table(hall)
    with pytest.raises(TooMany, match="1 tables"):
        await open_table(hall)
    for _ in range(MAX_WATCHERS):
        table.watch()
    with pytest.raises(TooMany, match="connections"):
        table.watch()


async def test_a_seat_pass_expires():
    room = seating.offer_pass(room_with(Game.new(NAMES)), 1, "CDFHJK", now=0)
    assert seating.seat_for_pass(room, "cdf hjk", seating.PASS_SECONDS - 1).name == "Ben"
    with pytest.raises(NotAllowed):
        seating.seat_for_pass(room, "CDFHJK", seating.PASS_SECONDS)


async def test_each_move_says_who_made_it(hall):
    table = await open_table(hall, seats=4, bots=[1], timer=15)
    await ask(table, 3, commands.call_stand_in, 3)
    await ask(table, 0, commands.move, 0, 0)
    await hall.clock.wait(1 + 15 + 1)
    assert [move["by"] for move in seen(table)["moves"]] == ["player", "bot", "timer", "stand-in"]


async def test_setting_the_clock_moves_no_timer(monkeypatch):
    clock, real = Clock(), time.time
    before = clock.now()
    for hours in (-1, 1):
        monkeypatch.setattr(time, "time", lambda hours=hours: real() + 3600 * hours)
        assert 0 <= clock.now() - before < 1800
        assert clock.calendar() - before == pytest.approx(3600 * hours, abs=1800)


async def test_a_full_server_makes_room_by_dropping_old_tables(hall, store, monkeypatch):
    monkeypatch.setattr(hall_module, "MAX_TABLES", 1)
    old = (await open_table(hall)).room.code
    hall.clock.time += EXPIRY_SECONDS + 1
    await open_table(Hall(store, hall.clock, on_finish=lambda: None))
    assert await store.load(old) is None


@pytest.mark.parametrize(
    "damage",
    [
        "substr(state, 1, 200)",
        "'[]'",
        "CAST(x'fffe' AS TEXT)",
        "json_set(state, '$.seats', json('[]'))",
        "json_set(state, '$.game.moves', json('[9]'))",
        "json_set(state, '$.settings.rules', 'other')",
    ],
)
@pytest.mark.sqlite
async def test_an_unreadable_table_hurts_no_other(hall, store, data_folder, damage):
    good, bad = [(await open_table(hall, bots=[0, 1, 2])).room.code for _ in range(2)]
    hall.stop()
    with closing(sqlite3.connect(data_folder / "rooms.sqlite3")) as database, database:
        database.execute(f"UPDATE rooms SET state = {damage}, changed = changed + 1 WHERE code = ?", [bad])
    restarted = Hall(store, hall.clock, on_finish=lambda: None)
    await restarted.wake_bots()
    assert list(restarted.tables) == [good]
    assert [room.code for room, _ in await restarted.recent(["playing"], ["owner"], 9)] == [good]
    with pytest.raises(NotFound, match="cannot be read"):
        await restarted.find(bad)
