"""A live table: it takes one change at a time, saves it, tells everyone, and keeps the game moving."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from mantis.bots import make_bot
from mantis.rooms import play
from mantis.rooms.codes import digest
from mantis.rooms.ports import Alarm, Clock, Store
from mantis.rooms.public import public_room
from mantis.rooms.refusals import NotFound, TooMany
from mantis.rooms.room import Room, Seat
from mantis.rooms.watcher import Watcher
from mantis.storage.folder import StorageError
from mantis.storage.room_rows import GameRow, RoomRow

HOST_GRACE_SECONDS = 20
RETRY_SECONDS = 2
MAX_WATCHERS = 100
STAND_IN_BOT = "greedy"

Change = Callable[[Room], Room]
Duty = Callable[[], Awaitable[object]]
log = logging.getLogger(__name__)


class Table:
    def __init__(self, room: Room, store: Store, clock: Clock, on_finish: Callable[[], object]) -> None:
        self.room = room
        self.watchers: set[Watcher] = set()
        self.closed = False
        self.last_used = clock.now()
        self._store, self._clock, self._on_finish = store, clock, on_finish
        self._lock = asyncio.Lock()
        self._away_since: dict[int, float] = {}
        self._turn_began = clock.now()
        self._trouble: str | None = None
        self._alarm: Alarm | None = None
        self._duty: asyncio.Task[None] | None = None
        self._frame = ""
        self._publish()

    @property
    def idle(self) -> bool:
        return not (self.watchers or self._alarm or self._duty or self._lock.locked())

    def is_away(self, seat: Seat) -> bool:
        return seat.id in self._away_since

    def frame(self) -> str:
        """The public room as JSON, the same for everyone."""
        return self._frame if self._deadline() is None else self._render()

    async def change(self, change: Change) -> Room:
        # Shielded, so that a request that is dropped halfway cannot leave memory behind the disk.
        return await asyncio.shield(self._change(change))

    async def move(self, token: str | None, turn: int, target: int, round_seen: int | None = None) -> None:
        def change(room: Room) -> Room:
            seat = room.seat_of(token)
            room = play.move(room, seat, turn, target, round_seen)
            if seat.stand_in or self.is_away(seat):
                return room.with_seat(seat.id, stand_in=False, live=seat.live and not self.is_away(seat))
            return room

        await self.change(change)

    async def abandon(self) -> None:
        async with self._lock:
            await self._store.delete(self.room.code)
            self.closed = True
            self._publish()
        self.stop()

    def stop(self) -> None:
        """Leave memory. The saved room is untouched."""
        self.closed = True
        self._set_alarm()
        for watcher in self.watchers:
            watcher.end()

    def watch(self) -> Watcher:
        if len(self.watchers) >= MAX_WATCHERS:
            raise TooMany(f"this table already has {MAX_WATCHERS} connections")
        watcher = Watcher()
        self.watchers.add(watcher)
        watcher.send(self.frame())
        return watcher

    async def identify(self, watcher: Watcher, tokens: Iterable[str]) -> None:
        """A connection says which seats it holds. They are present, and their stand-ins step down."""
        watcher.token_hashes = set(map(digest, tokens))

        def arrive(room: Room) -> Room:
            for seat in room.people:
                if seat.token_hash in watcher.token_hashes:
                    room = room.with_seat(seat.id, live=True, stand_in=False)
            return room

        self._publish()
        try:
            await self.change(arrive)
        except StorageError as error:
            log.warning("table %s: %s", self.room.code, error)

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.last_used = self._clock.now()
        if watcher.token_hashes:
            self._publish()

    async def _change(self, change: Change) -> Room:
        async with self._lock:
            if self.closed:
                raise NotFound("this table has been closed")
            before = self.room
            room = change(before)
            if room == before:
                return before
            room, now = replace(room, version=before.version + 1), self._clock.now()
            finished = _game_row(room, now) if room.stage == "over" and before.stage != "over" else None
            await self._store.save(
                RoomRow(room.code, room.stage, room.opened_by, now, room.dumps()), finished
            )
            self.room, self.last_used, self._trouble = room, now, None
            if room.game is not before.game or room.settings.timer != before.settings.timer:
                self._turn_began = now
            self._publish()
            if finished:
                self._on_finish()
            return room

    def _publish(self) -> None:
        now, was_deserted = self._clock.now(), self._deserted()
        held = set().union(*(watcher.token_hashes for watcher in self.watchers))
        self._away_since = {
            seat.id: self._away_since.get(seat.id, now)
            for seat in self.room.people
            if seat.live and seat.token_hash not in held
        }
        if was_deserted and not self._deserted():
            # Time stood still while nobody was here, so the first one back takes nobody's turn or place.
            self._turn_began = now
            self._away_since = dict.fromkeys(self._away_since, now)
        frame = self._render()
        if frame != self._frame:
            self._frame = frame
            for watcher in self.watchers:
                watcher.send(frame)
        self._set_alarm()

    def _render(self) -> str:
        deadline = self._deadline()
        live: dict[str, Any] = {
            "seconds_left": None if deadline is None else round(max(0, deadline - self._clock.now()), 1),
            "trouble": self._trouble,
            "closed": self.closed,
        }
        return json.dumps(public_room(self.room, self._away_since) | live, separators=(",", ":"))

    def _deserted(self) -> bool:
        return all(map(self.is_away, self.room.people))

    def _deadline(self) -> float | None:
        """When the turn timer runs out for the person to move."""
        mover, timer = self.room.mover, self.room.settings.timer
        if timer is None or mover is None or mover.bot or mover.stand_in or self._deserted():
            return None
        return self._turn_began + timer

    def _next_duty(self) -> tuple[float, Duty] | None:
        """The next thing that the table does by itself, and when."""
        room, mover = self.room, self.room.mover
        duties: list[tuple[float, Duty]] = []
        if mover and (mover.bot or (mover.stand_in and not self._deserted())):
            duties.append((self._turn_began + room.settings.pace, self._move_for_the_mover))
        if (deadline := self._deadline()) is not None:
            duties.append((deadline, self._move_for_the_mover))
        if room.host_id in self._away_since and not self._deserted():
            duties.append((self._away_since[room.host_id] + HOST_GRACE_SECONDS, self._find_a_new_host))
        return min(duties, key=lambda duty: duty[0], default=None)

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if self.closed or self._duty or not (upcoming := self._next_duty()):
            return
        when, duty = upcoming

        def ring() -> None:
            self._alarm = None
            self._duty = asyncio.create_task(self._perform(duty))

        self._alarm = self._clock.call_later(
            max(when - self._clock.now(), RETRY_SECONDS * bool(self._trouble)), ring
        )

    async def _perform(self, duty: Duty) -> None:
        try:
            await duty()
        except StorageError as error:
            self._trouble = f"The game is paused: {error}. It carries on when there is room to save."
        except Exception:
            if not self.closed:
                log.exception("table %s could not carry on", self.room.code)
                self._trouble = "The game is paused by a fault on the server. It keeps trying."
        self._duty = None
        self._publish()

    async def _move_for_the_mover(self) -> None:
        game, seat = self.room.game, self.room.mover
        if game is None or seat is None:
            return
        view = game.view()
        target = await asyncio.to_thread(lambda: make_bot(seat.bot or STAND_IN_BOT).choose(view))

        def change(room: Room) -> Room:
            # The person may have moved, or come back, while the bot thought.
            if room.game is not game or room.seat(seat.id).stand_in != seat.stand_in:
                return room
            if not seat.bot:
                room = replace(room, unrated=room.unrated or "stand-in")
                room = room.with_seat(seat.id, stand_in=seat.stand_in or self.is_away(seat))
            return play.move(room, seat, game.turn, target)

        await self.change(change)

    async def _find_a_new_host(self) -> None:
        def change(room: Room) -> Room:
            present = [seat for seat in room.people if not self.is_away(seat)]
            return (
                replace(room, host_id=present[0].id) if present and room.host_id in self._away_since else room
            )

        await self.change(change)


def _game_row(room: Room, now: float) -> GameRow:
    assert room.game is not None
    bots = [number for number, seat in enumerate(room.seats) if seat.bot]
    return GameRow(
        room.uid, room.round, json.dumps(room.game.to_record()), bots, room.unrated, date.fromtimestamp(now)
    )
