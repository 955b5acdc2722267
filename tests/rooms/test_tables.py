"""Live tables on a clock that the tests turn."""

import asyncio
import json
from dataclasses import dataclass

import pytest

from mantis import Game
from mantis.rooms import hall as hall_module
from mantis.rooms import play, seating
from mantis.rooms.hall import EXPIRY_DAYS, IDLE_SECONDS, Hall
from mantis.rooms.refusals import NotAllowed, NotFound, NotNow, TooMany
from mantis.rooms.table import HOST_GRACE_SECONDS, MAX_WATCHERS, RETRY_SECONDS
from mantis.rooms.watcher import OUTBOX_FRAMES
from mantis.storage.folder import StorageError
from mantis.storage.room_store import RoomStore
from tests.games import NAMES, played, room_with, token

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@dataclass
class Alarm:
    when: float
    ring: object

    def cancel(self):
        self.ring = None


class Clock:
    time = 1.7e9

    def __init__(self):
        self.alarms = []

    def now(self):
        return self.time

    def call_later(self, seconds, ring):
        self.alarms.append(Alarm(self.time + seconds, ring))
        return self.alarms[-1]

    async def wait(self, seconds):
        end = self.time + seconds
        while due := [alarm for alarm in self.alarms if alarm.ring and alarm.when <= end]:
            alarm, running = min(due, key=lambda each: each.when), asyncio.all_tasks()
            self.time, ring = alarm.when, alarm.ring
            alarm.cancel()
            ring()
            await asyncio.gather(*asyncio.all_tasks() - running)
        self.time = end


@pytest.fixture
async def store(data_folder):
    store = RoomStore(data_folder)
    yield store
    await store.close()


@pytest.fixture
def hall(store):
    return Hall(store, Clock(), on_finish=lambda: None)


async def open_table(hall, seats=3, **options):
    game = Game.new(NAMES[:seats], seed=7)
    return await hall.open("owner", lambda room: room_with(game, room.code, pace=1, **options))


async def arrive(table, *seats):
    watcher = table.watch()
    await table.identify(watcher, map(token, seats))
    return watcher


def shown(table, field):
    return [seat[field] for seat in json.loads(table.frame())["seats"]]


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
    await table.move(token(0), 0, 0)
    assert table.room.game.turn == 1


async def test_a_seat_that_plays_over_http_alone_has_not_left(hall):
    table = await open_table(hall)
    await arrive(table, 1)
    await hall.clock.wait(3600)
    assert (shown(table, "away"), table.room.host_id) == ([False] * 3, 0)
    table.unwatch(await arrive(table, 0))
    await table.move(token(0), 0, 0)
    assert shown(table, "away") == [False] * 3


async def test_the_host_leaves_and_someone_present_takes_over(hall):
    table = await open_table(hall)
    host, ben, _ = [await arrive(table, seat) for seat in range(3)]
    table.unwatch(ben)
    table.unwatch(host)
    await hall.clock.wait(HOST_GRACE_SECONDS - 1)
    assert table.room.host_id == 0
    await hall.clock.wait(1)
    assert table.room.host_id == 2


async def test_the_first_one_back_after_an_outage_takes_nobodys_place(hall):
    table = await open_table(hall, seats=2, timer=15)
    for watcher in [await arrive(table, seat) for seat in range(2)]:
        table.unwatch(watcher)
    await hall.clock.wait(300)
    await arrive(table, 1)
    await hall.clock.wait(5)
    assert (table.room.host_id, table.room.game.turn) == (0, 0)


async def test_a_bot_stands_in_until_the_player_returns(hall):
    table = await open_table(hall)
    table.unwatch(await arrive(table, 0))
    await table.change(lambda room: play.stand_in(room, 0))
    await hall.clock.wait(1)
    assert (table.room.game.turn, table.room.unrated) == (1, "stand-in")
    await arrive(table, 0)
    await table.move(token(1), 1, 1)
    await table.move(token(2), 2, 2)
    await hall.clock.wait(100)
    assert table.room.game.turn == 3


async def test_the_timer_moves_once_for_the_slow_and_stands_in_for_the_absent(hall):
    table = await open_table(hall, timer=15)
    table.unwatch(await arrive(table, 1))
    await hall.clock.wait(14)
    assert (table.room.game.turn, json.loads(table.frame())["seconds_left"]) == (0, 1)
    await hall.clock.wait(16)
    assert (table.room.game.turn, shown(table, "stand_in")) == (2, [False, True, False])


async def test_a_stand_in_does_not_stay_for_the_rematch():
    room = room_with(played(Game.new(NAMES, seed=1))).with_seat(1, stand_in=True)
    assert not any(seat.stand_in for seat in play.rematch(room).seats)


async def test_two_requests_for_one_turn_make_one_move(hall):
    table = await open_table(hall, seats=2)
    assert table.room.game.play(1).to_move == 0, "the first move must earn the extra turn"
    results = await asyncio.gather(*(table.move(token(0), 0, 1) for _ in range(2)), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), NotNow]
    assert table.room.game.turn == 1


async def test_a_bot_that_cannot_save_says_so_and_tries_again(hall, store, monkeypatch):
    async def refuse(*_):
        raise StorageError("the disk is full")

    table = await open_table(hall, bots=[0])
    with monkeypatch.context() as disk:
        disk.setattr(store, "save", refuse)
        await hall.clock.wait(10)
        assert table.room.game.turn == 0
        assert "the disk is full" in json.loads(table.frame())["trouble"]
    await hall.clock.wait(RETRY_SECONDS)
    assert (table.room.game.turn, json.loads(table.frame())["trouble"]) == (1, None)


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
    await hall.clock.wait(IDLE_SECONDS)
    await hall.tidy()
    assert list(hall.tables) == [watched.room.code]
    assert (await hall.find(idle.room.code.lower())).room == idle.room
    await hall.clock.wait(EXPIRY_DAYS * 24 * 3600)
    await hall.tidy()
    with pytest.raises(NotFound):
        await hall.find(idle.room.code)


async def test_bots_carry_on_after_a_restart_without_being_asked(hall, store):
    await open_table(hall, bots=[0, 1, 2])
    hall.stop()
    restarted = Hall(store, hall.clock, on_finish=lambda: None)
    await restarted.wake_bots()
    await hall.clock.wait(100)
    [game] = await store.unfiled()
    assert Game.from_record(json.loads(game.record)).over


async def test_tables_and_watchers_have_limits(hall, monkeypatch):
    monkeypatch.setattr(hall_module, "MAX_TABLES", 1)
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
