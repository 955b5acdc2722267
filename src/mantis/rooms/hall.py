"""All the tables of one server: those in memory, and those asleep in the store."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mantis.access.secrecy import digest
from mantis.core.errors import NotFound
from mantis.rooms import saving
from mantis.rooms.clock import Clock
from mantis.rooms.codes import Ticket, as_typed, is_code, is_pass
from mantis.rooms.refusals import NotNow, TooMany
from mantis.rooms.room import Room, Stage
from mantis.rooms.seating import PASS_SECONDS
from mantis.rooms.store import Store
from mantis.rooms.table import Change, Table
from mantis.storage.club_ids import FIRST_CLUB
from mantis.storage.folder import StorageError
from mantis.storage.news import News
from mantis.storage.rooms.rows import Found, RoomRow, Within
from mantis.words.messages.tables import Play, Tables

MAX_TABLES = 5000
UNUSED_SECONDS = 10 * 60
# Longer than a request takes, so that none is left holding a table that has gone from memory.
SPARE_SECONDS = 30
EXPIRY_DAYS = 30
EXPIRY_SECONDS = EXPIRY_DAYS * 24 * 3600
STAGES: list[Stage] = ["lobby", "playing", "over"]
_NOTHING = Found(None, None, [])


class Hall:
    def __init__(self, store: Store, clock: Clock, on_finish: Callable[[], object]) -> None:
        self.clock, self.most_tables = clock, MAX_TABLES
        self._counted: int | None = None
        self.tables: dict[str, Table] = {}
        self._store, self._on_finish = store, on_finish
        self._opening = asyncio.Lock()
        self.bots_unattended = asyncio.Event()
        """Set when `wake_bots` may have work."""

    def share(self) -> None:
        """Keep in step with any other processes that have the same store."""
        self._store.share(self._hear)

    async def open(self, opened_by: str, ticket: Ticket, arrange: Change, club: int = FIRST_CLUB) -> Table:
        """Open a table, arranged and saved in one step. A ticket that has opened one gets the same."""

        def arranged(room: Room) -> Room:
            # A new version makes even an empty table a change to save.
            return room if room.version else replace(arrange(room), uid=ticket.id, version=1)

        while True:
            async with self._opening:
                table = await self._table_for(opened_by, ticket, club)
            try:
                await table.change(arranged)
            except Exception:
                if not table.room.version:
                    table.stop()
                    self.tables.pop(table.room.code, None)
                raise
            # Another process may just have given the code to somebody else.
            if table.room.uid == ticket.id:
                return table

    async def keep_latest(self, opened_by: str, most: int, club: int) -> None:
        """Close all but the latest tables of one opener."""
        for row in (await self._store.recent(list(STAGES), [saving.opener_in(club, opened_by)], MAX_TABLES))[
            most:
        ]:
            with suppress(NotFound):
                await (await self.find(row.code)).abandon()

    async def find(self, typed: str) -> Table:
        code = as_typed(typed)
        if self._store.shared and (table := self._open_table(code)):
            # The sender may have come from a process whose news has yet to arrive.
            with suppress(StorageError):
                await table.catch_up()
        if not self._open_table(code) and is_code(code):
            found = await self._store.look(code)
            if found.row and not self._open_table(code):
                self._take_up(saving.read_room(found.row), found)
        if (table := self._open_table(code)) is None:
            raise NotFound(Tables.unknown())
        table.last_used = self.clock.now()
        return table

    async def code_for_pass(self, typed: str) -> str | None:
        """The table that made a seat pass, for somebody who has only the pass."""
        if not is_pass(seat_pass := as_typed(typed)):
            return None
        since = self.clock.calendar() - PASS_SECONDS
        return next((row.code for row in await self._store.mentioning(digest(seat_pass), 1, since)), None)

    async def recent(
        self, stages: list[Stage], opened_by: list[str], most: int, club: int = FIRST_CLUB
    ) -> list[tuple[Room, float]]:
        """One club's rooms, and when each last changed, newest first."""
        rooms = []
        for row in await self._store.recent(
            list(stages), [saving.opener_in(club, each) for each in opened_by], most
        ):
            with suppress(NotFound):
                rooms.append((saving.read_room(row), row.changed))
        return rooms

    async def unhurried(self, people: Collection[str], within: Within) -> list[Room]:
        """The tables at which any of them take their time, the longest unchanged first."""
        rooms = []
        rows = await self._store.mentioning(saving.UNHURRIED, MAX_TABLES, within)
        for row in sorted(rows, key=lambda each: each.changed):
            if any(person in row.state for person in people):
                with suppress(NotFound):
                    rooms.append(saving.read_room(row))
        return rooms

    async def finished_record(self, room: Room, round: int | None) -> dict[str, Any]:
        """The record of a game that has ended here: the latest, or the one dealt in `round`."""
        if round in (None, room.round) and room.game is not None:
            if not room.game.over:
                raise NotNow(Play.record_hidden())
            return saving.record_of(room)
        if room.round == 0:
            raise NotNow(Play.none_yet())
        return await self.kept_record(room.uid, round or room.last_finished or room.round)

    async def kept_record(self, uid: str, round: int) -> dict[str, Any]:
        """A finished game outlasts its table."""
        text = await self._store.record(uid, round)
        if text is None:
            raise NotFound(Play.no_such_game())
        return saving.read_record(text)[0]

    async def rewrite(
        self, mentioning: str, change: Change, rewrite_game: Callable[[str], str], within: Within
    ) -> None:
        """Change every table, and then every finished game, whose saved form holds that text."""

        def is_changed(row: RoomRow) -> bool:
            room = saving.read_room(row)
            return change(room) is not room

        for row in await self._store.mentioning(mentioning, MAX_TABLES, within):
            with suppress(NotFound):
                if await asyncio.to_thread(is_changed, row):
                    await (await self.find(row.code)).change(change)
        await self._store.rewrite_games(mentioning, rewrite_game, within)

    async def wake_bots(self) -> None:
        """When their process has ended, games with a bot carry on without being asked."""
        since = self.clock.calendar() - UNUSED_SECONDS
        for code in await self._store.unheld(saving.HAS_A_BOT, since, MAX_TABLES):
            with suppress(NotFound):
                await self.find(code)

    async def tidy(self) -> None:
        """Tables leave memory if they are asleep, or another process's."""
        now, self._counted = self.clock.now(), None
        for code, table in list(self.tables.items()):
            unused = now - table.last_used
            if (
                table.closed
                or (table.asleep and unused >= UNUSED_SECONDS)
                or (table.spare and unused >= SPARE_SECONDS)
            ):
                self.tables.pop(code).stop()
                if self._store.shared:
                    table.sharing.let_go()

    async def expire(self, before: float) -> None:
        """Tables that last changed before then leave the store."""
        await self._store.expire(before)

    def stop(self) -> None:
        for table in self.tables.values():
            table.stop()

    def _hear(self, news: News) -> None:
        for code in self.tables if news.missed else news.changed:
            if table := self._open_table(code):
                table.sharing.refresh(report_lost=news.missed)
        if news.somebody_left:
            self.bots_unattended.set()
            # It may have left a game unfiled.
            self._on_finish()

    def _open_table(self, code: str) -> Table | None:
        table = self.tables.get(code)
        return None if table is None or table.closed else table

    async def _table_for(self, opened_by: str, ticket: Ticket, club: int) -> Table:
        for code in ticket.codes():
            if not self._open_table(code) and not await self._store.load(code):
                break
            with suppress(NotFound):
                if (table := await self.find(code)).room.uid == ticket.id:
                    return table
        await self._make_room()
        # A request for that code may have found another process's new table meanwhile.
        return self._open_table(code) or self._take_up(Room(code, ticket.id, opened_by, club=club), _NOTHING)

    async def _make_room(self) -> None:
        """Counting takes long on a large site, so the count is carried on until the next tidying."""
        count = self._counted
        if count is None or count >= self.most_tables:
            count = await self._store.count()
        if count >= self.most_tables:
            await self.expire(min(self.clock.now(), self.clock.calendar()) - EXPIRY_SECONDS)
            if (count := await self._store.count()) >= self.most_tables:
                raise TooMany(Tables.too_many(count=self.most_tables))
        self._counted = count + 1

    def _take_up(self, room: Room, found: Found) -> Table:
        table = self.tables[room.code] = Table(room, found, self._store, self.clock, self._on_finish)
        if self._store.shared and found.row:
            # News that came while it was being read found no table.
            table.sharing.refresh()
        return table
