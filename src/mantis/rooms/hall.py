"""All the tables of one server: those in memory, and those asleep in the store."""

import asyncio
import json
import uuid
from collections.abc import Callable
from dataclasses import replace

from mantis.core.game import Game
from mantis.rooms.codes import ALPHABET, CODE_LENGTH, as_typed, new_code
from mantis.rooms.ports import Clock, Store
from mantis.rooms.refusals import NotFound, NotNow, TooMany
from mantis.rooms.room import Room, Stage
from mantis.rooms.table import Change, Table

MAX_TABLES = 5000
IDLE_SECONDS = 10 * 60
EXPIRY_DAYS = 30


class Hall:
    def __init__(self, store: Store, clock: Clock, on_finish: Callable[[], object]) -> None:
        self.clock = clock
        self.tables: dict[str, Table] = {}
        self._store, self._on_finish = store, on_finish
        self._opening = asyncio.Lock()
        self._waking = asyncio.Lock()

    async def open(self, opened_by: str, arrange: Change) -> Table:
        """Open a table, arranged and saved in one step."""
        async with self._opening:
            if await self._store.count() >= MAX_TABLES:
                raise TooMany(f"this server already holds {MAX_TABLES} tables: abandon some first")
            code = new_code()
            while code in self.tables or await self._store.load(code):
                code = new_code()
            table = self.tables[code] = self._table(Room(code, uuid.uuid4().hex, opened_by))
        try:
            # A new version makes even an empty table a change to save.
            await table.change(lambda room: replace(arrange(room), version=1))
        except Exception:
            self.tables.pop(code).stop()
            raise
        return table

    async def find(self, typed: str) -> Table:
        code = as_typed(typed)
        if code not in self.tables and len(code) == CODE_LENGTH and set(code) <= set(ALPHABET):
            async with self._waking:
                if code not in self.tables and (row := await self._store.load(code)):
                    self.tables[code] = self._table(Room.loads(row.state))
        table = self.tables.get(code)
        if table is None or table.closed:
            raise NotFound("there is no table with that code: check it, or ask the host for a new one")
        table.last_used = self.clock.now()
        return table

    async def recent(
        self, stages: list[Stage], opened_by: list[str] | None, most: int
    ) -> list[tuple[Room, float]]:
        """Rooms, and when each last changed, newest first."""
        rows = await self._store.recent(list(stages), opened_by, most)
        return [(Room.loads(row.state), row.changed) for row in rows]

    async def finished_game(self, room: Room, round: int | None) -> Game:
        """A game that has ended here: the latest, or the one dealt in `round`."""
        if round in (None, room.round) and room.game is not None:
            if not room.game.over:
                raise NotNow("the game is still going on, and its record shows the whole deck")
            return room.game
        if room.round == 0:
            raise NotNow("no game has been played at this table yet")
        record = await self._store.record(room.uid, round or room.round)
        if record is None:
            raise NotFound("no such game has been played at this table")
        return Game.from_record(json.loads(record))

    async def wake_bots(self) -> None:
        """After a restart, games that were waiting for a bot carry on without being asked."""
        for row in await self._store.recent(["playing"], None, MAX_TABLES):
            if row.changed < self.clock.now() - IDLE_SECONDS:
                return
            await self.find(row.code)

    async def tidy(self) -> None:
        """Idle tables leave memory, and those that nobody has changed for a long time leave the store."""
        now = self.clock.now()
        async with self._waking:
            for code, table in list(self.tables.items()):
                if table.closed or (table.idle and now - table.last_used >= IDLE_SECONDS):
                    self.tables.pop(code).stop()
            await self._store.expire(before=now - EXPIRY_DAYS * 24 * 3600)

    def stop(self) -> None:
        for table in self.tables.values():
            table.stop()

    def _table(self, room: Room) -> Table:
        return Table(room, self._store, self.clock, self._on_finish)
