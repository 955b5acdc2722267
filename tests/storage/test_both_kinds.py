"""What SQLite and PostgreSQL must do alike. `make test-postgres` runs these on the second."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import sqlalchemy as sa

from mantis.core.errors import NotFound
from mantis.results import Ledger
from mantis.storage.rooms.rows import GameRow, RoomRow
from mantis.storage.rooms.store import RoomStore
from mantis.storage.rooms.writes import AT_ONCE
from mantis.storage.tables import changes, players
from tests.results.helpers import day, finished_game, result


@pytest.fixture
def anyio_backend():
    return "asyncio"


def test_any_text_comes_back_and_sorts_by_code_point(data_folder):
    names = [
        "",
        "\0",
        "\0\2",
        "\1",
        "\1\0",
        "\1\1",
        "\1\2",
        "%s",
        "Zoe",
        "\\x00",
        "a\0b",
        "ana",
        "Émile",
        "🦐",
    ]
    with Ledger(data_folder) as ledger, ledger.database.writing() as db:
        db.execute(players.insert(), [{"id": at, "name": name} for at, name in enumerate(names[::-1])])
        assert db.scalars(sa.select(players.c.name).order_by(players.c.name)).all() == names == sorted(names)
        assert db.scalars(sa.select(players.c.name).where(players.c.name == "a\0b")).all() == ["a\0b"]


def test_numbers_have_64_bits(data_folder):
    with Ledger(data_folder) as ledger:
        match = ledger.add(result("Ana=15 Ben=3"))
        for find in (ledger.match, ledger.player):
            with pytest.raises(NotFound):
                find(2**63 - 1)
        with ledger.database.writing() as db:
            db.execute(changes.update().values(id=2**62, at=1766690000.1234567))
        assert ledger.changes_to(match)[0].at == 1766690000.1234567


def test_those_who_open_a_new_club_and_file_one_game_at_once_file_it_once(data_folder):
    together, game = threading.Barrier(4), finished_game(["Ana", "Ben"])

    def file(number):
        together.wait()
        with Ledger(data_folder, 2) as ledger:
            ledger.add(replace(result("Ana=15 Cy=3"), played_on=day(number + 1)))
            return ledger.add_game(game, source_id="one", played_on=day(1))

    with ThreadPoolExecutor(4) as threads:
        assert len(set(threads.map(file, range(4)))) == 1
    with Ledger(data_folder, 2) as ledger:
        assert {row.name: row.played for row in ledger.standings()} == {"Ana": 5, "Ben": 1, "Cy": 4}


@pytest.mark.anyio
async def test_rooms_come_back_exactly_and_games_wait_in_the_order_of_play(data_folder):
    store = RoomStore(data_folder)
    room = RoomRow("CDFHJ", "lobby", "owner", 1766690000.1234567, r'{"name": "\u00e9 \\ é"}')
    stamp = None
    for uid in "cab":
        stale, stamp = stamp, await store.save(room, GameRow(uid, 1, "{}", [], None, day(1)), stamp)
        late = room._replace(state="late"), GameRow("late", 1, "{}", [], None, day(1))
        assert await store.save(*late, over=stale) is None
    assert await store.load(room.code) == room
    assert [uid for uid, _ in await store.unfiled()] == list("cab")
    await store.close()


@pytest.mark.anyio
async def test_of_many_saves_in_one_commit_only_the_late_ones_fail(data_folder):
    store = RoomStore(data_folder)
    rooms = [RoomRow(f"T{number}", "lobby", "owner", 1, "old") for number in range(2 * AT_ONCE + 1)]
    stamps = await asyncio.gather(*map(store.save, rooms))
    late = [number % 7 == 0 for number in range(len(rooms))]
    moved = [room._replace(stage="playing", changed=2.5, state=f"new {room.code}") for room in rooms]
    saves = (store.save(room, over=stamp + off) for room, stamp, off in zip(moved, stamps, late, strict=True))
    assert [stamp is None for stamp in await asyncio.gather(*saves)] == late
    stored = await asyncio.gather(*(store.load(room.code) for room in rooms))
    assert stored == [old if failed else new for old, new, failed in zip(rooms, moved, late, strict=True)]
    await store.close()
