"""Stored rooms and their finished games."""

import asyncio
import random
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from json import JSONDecodeError
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from mantis.storage import opening
from mantis.storage.club_ids import VISITORS_CLUBS, is_visitors
from mantis.storage.database import Database
from mantis.storage.days import Days
from mantis.storage.folder import StorageError
from mantis.storage.news import News
from mantis.storage.peers import Peers
from mantis.storage.rooms.batches import Batches
from mantis.storage.rooms.rows import Found, GameKey, GameRow, RoomRow, Within
from mantis.storage.rooms.writes import Hold, Run, Save, Write, games, holders, rooms, write_all
from mantis.storage.statements import AsBytes, AsWritten

# A commit costs as much as several moves, so a busy server waits for more.
GATHER_SECONDS = 0.04

_ROOMS = sa.select(*rooms.c[RoomRow._fields[:-1]], AsBytes(rooms.c.state))
_CODES: sa.BindParameter[list[str]] = sa.bindparam("codes", expanding=True)
_STAMPED = _ROOMS.add_columns(rooms.c.stamp).where(rooms.c.code.in_(_CODES))
_HOLDERS = sa.select(holders).where(holders.c.code.in_(_CODES))
# A visitors' table has its club's number at the start of `opened_by`, and any other has a letter.
_THE_OPERATORS = rooms.c.opened_by >= str(VISITORS_CLUBS.stop)


def _of_club(club: int) -> sa.ColumnElement[bool]:
    return (rooms.c.opened_by >= str(club)) & (rooms.c.opened_by < str(club + 1))


def _among(keys: Sequence[GameKey]) -> sa.ColumnElement[bool]:
    # SQLite uses no index for the pairs alone.
    return games.c.uid.in_([uid for uid, _ in keys]) & sa.tuple_(games.c.uid, games.c.round).in_(keys)


class RoomStore:
    def __init__(self, folder: Path) -> None:
        self._database = Database(opening.home_of(folder), "rooms")
        self.days = Days(self._database)
        # A thread of its own, so that no bot, review or import can keep a move waiting.
        self._thread = ThreadPoolExecutor(1, "rooms")
        self._commits = Batches(self._thread, self._commit, GATHER_SECONDS)
        self._looks = Batches(self._thread, self._look)
        # Stamps need only differ. Asking the system for each would hand the interpreter to another thread.
        self._stamps = random.Random()
        self._peers: Peers | None = None
        self.shared = False

    def share(self, tell: Callable[[News], object]) -> None:
        """Hear of other processes from now on, if the database is one that they can share."""
        loop = asyncio.get_running_loop()

        def pass_on(news: News) -> None:
            # The loop may have closed.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(lambda: self.shared and tell(news))

        if peers := self._database.home.peers():
            self._peers, self.shared = peers, True
            peers.listen(pass_on)

    async def close(self) -> None:
        self.shared = False
        await self._looks.finish()
        await self._commits.finish()
        if self._peers:
            self._peers.close()
        self._thread.shutdown()
        self._database.close()

    async def save(
        self, room: RoomRow, finished: GameRow | None = None, over: int | None = None
    ) -> int | None:
        """A new room, or else one in place of that stamped `over`. Gives its stamp, or None if too late."""
        stamp = self._stamps.getrandbits(62) + 1
        return stamp if await self._commits.add(Save(room, finished, stamp, over)) else None

    async def look(self, code: str) -> Found:
        return await self._looks.add(code)

    def hold(self, code: str, report: str | None) -> asyncio.Future[bool]:
        return self._commits.add(Hold(code, report))

    async def delete(self, code: str) -> None:
        await self._commits.add(Run([rooms.delete().where(rooms.c.code == code)], [code]))

    async def expire(self, before: float) -> None:
        await self._execute(
            rooms.delete().where(rooms.c.changed < before),
            games.delete().where(games.c.filed, games.c.played_on < date.fromtimestamp(before)),
        )

    async def visitors_codes(
        self, most: int, *, club: int | None = None, before: float = 0, sparing: str = ""
    ) -> list[str]:
        """The tables of one visitors' club, or else those of them all that last changed before then."""
        unused = (rooms.c.changed < before) & ~_THE_OPERATORS
        if sparing:
            unused &= ~rooms.c.state.contains(sparing, autoescape=True)
        query = sa.select(rooms.c.code).where(_of_club(club) if club else unused)
        return [code for (code,) in await self._read(query.order_by(rooms.c.changed).limit(most))]

    async def drop_visitors_games(self, *, club: int | None = None, before: float = 0) -> None:
        """The same choice, of finished games that have been filed."""
        old = (games.c.played_on < date.fromtimestamp(before)) & games.c.club.is_not(None)
        await self._execute(games.delete().where(games.c.club == club if club else old))

    async def load(self, code: str) -> RoomRow | None:
        return (await self.look(code)).row

    async def unheld(self, mentioning: str, since: float, most: int) -> list[str]:
        """The codes of games in progress that have changed since then, and that no process has."""
        query = sa.select(rooms.c.code).where(
            rooms.c.changed >= since,
            rooms.c.stage == "playing",
            ~sa.exists().where(holders.c.code == rooms.c.code) if self.shared else sa.true(),
            rooms.c.state.contains(mentioning, autoescape=True),
        )
        return [code for (code,) in await self._read(query.order_by(rooms.c.changed.desc()).limit(most))]

    async def mentioning(self, text: str, most: int, where: Within | float) -> list[RoomRow]:
        """Among some tables, or among those that have changed since a time."""
        if isinstance(where, Within):
            among = sa.or_(_THE_OPERATORS, rooms.c.code.in_(where.codes), *map(_of_club, where.clubs))
        else:
            among = rooms.c.changed >= where
        query = _ROOMS.where(among, rooms.c.state.contains(text, autoescape=True)).limit(most)
        return list(map(_room_row, await self._read(query)))

    async def count(self) -> int:
        return int((await self._read(sa.select(sa.func.count()).select_from(rooms)))[0][0])

    async def recent(self, stages: list[str], opened_by: list[str], most: int) -> list[RoomRow]:
        query = _ROOMS.where(rooms.c.stage.in_(stages), rooms.c.opened_by.in_(opened_by))
        return list(map(_room_row, await self._read(query.order_by(rooms.c.changed.desc()).limit(most))))

    async def record(self, uid: str, round: int) -> str | None:
        rows = await self._read(sa.select(games.c.record).where(games.c.uid == uid, games.c.round == round))
        return rows[0][0] if rows else None

    async def unfiled(self) -> list[GameKey]:
        """The games that the results do not have yet, in the order of play."""
        query = sa.select(games.c.uid, games.c.round).where(games.c.filed == sa.false())
        return [(uid, round) for uid, round in await self._read(query.order_by(AsWritten()))]

    async def games(self, keys: Sequence[GameKey]) -> list[GameRow]:
        query = sa.select(*games.c[GameRow._fields]).where(_among(keys)).order_by(AsWritten())
        try:
            return list(map(GameRow._make, await self._read(query)))
        except JSONDecodeError:
            raise StorageError("a finished game cannot be read") from None

    async def rewrite_games(self, mentioning: str, rewrite: Callable[[str], str], within: Within) -> None:
        query = sa.select(games.c.uid, games.c.round, AsBytes(games.c.record)).where(
            games.c.club.is_(None) | games.c.club.in_(within.clubs) | games.c.uid.in_(within.uids)
        )
        rows = await self._read(query.where(games.c.record.contains(mentioning, autoescape=True)))

        def updates() -> list[sa.Executable]:
            records = ((uid, round, record.decode(errors="replace")) for uid, round, record in rows)
            return [
                games.update().where(games.c.uid == uid, games.c.round == round).values(record=new)
                for uid, round, old in records
                if (new := rewrite(old)) != old
            ]

        await self._execute(*await asyncio.to_thread(updates))

    async def mark_filed(self, keys: Sequence[GameKey], club: int = 0) -> None:
        these = games.update().where(_among(keys))
        await self._execute(these.values(filed=True, club=club if is_visitors(club) else None))

    async def _read(self, query: sa.Executable) -> Sequence[Any]:
        def read() -> Sequence[Any]:
            with self._database.reading() as connection:
                return connection.execute(query).all()

        return await asyncio.get_running_loop().run_in_executor(self._thread, read)

    async def _execute(self, *statements: sa.Executable) -> None:
        await self._commits.add(Run(statements))

    def _commit(self, writes: list[Write]) -> list[bool]:
        with self._database.writing() as db:
            return write_all(db, writes, self._peers)

    def _look(self, codes: list[str]) -> list[Found]:
        found = {code: Found(None, None, []) for code in codes}
        asked = {"codes": list(found)}
        with self._database.reading() as db:
            for *row, stamp in db.execute(_STAMPED, asked):
                found[row[0]] = Found(_room_row(row), stamp, [])
            if self._peers:
                for code, process, report in db.execute(_HOLDERS, asked):
                    if process != self._peers.process:
                        found[code].reports.append(report)
        return [found[code] for code in codes]


def _room_row(row: Any) -> RoomRow:
    return RoomRow._make((*row[:-1], row[-1].decode(errors="replace")))
