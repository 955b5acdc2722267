"""A live table. It takes one change at a time, and has each saved before anyone sees it.

Other processes may hold the same table. A save fails if one of them was first, and the change is tried anew.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec

from mantis.access.secrecy import digest
from mantis.core.errors import MantisError, NotFound
from mantis.core.movers import By
from mantis.rooms import autoplay, commands, play, public, saving
from mantis.rooms.away_and_idle import Presence
from mantis.rooms.clock import Alarm, Clock
from mantis.rooms.rights import Ask, Sender
from mantis.rooms.room import Room, Seat
from mantis.rooms.sharing import Sharing
from mantis.rooms.store import Store
from mantis.rooms.watcher import Audience, Watcher
from mantis.storage import meters
from mantis.storage.folder import StorageError
from mantis.storage.rooms.rows import Found
from mantis.words.messages.tables import Tables

RETRY_SECONDS = 2
RECEIPTS_KEPT = 24

Change = Callable[[Room], Room]
Details = ParamSpec("Details")
log = logging.getLogger(__name__)


class Table:
    def __init__(
        self, room: Room, found: Found, store: Store, clock: Clock, on_finish: Callable[[], object]
    ) -> None:
        self.room, self._stamp = room, found.stamp
        self.closed = False
        self.last_used = clock.now()
        self._store, self._clock, self._on_finish = store, clock, on_finish
        self._audience, self._presence, self._autoplay = Audience(), Presence(), autoplay.Autoplay()
        self._framer, self._lock = public.Framer(), asyncio.Lock()
        self._trouble: str | None = None
        self._alarm: Alarm | None = None
        self._moving: asyncio.Task[None] | None = None
        self.sharing = Sharing(room.code, store, self.catch_up)
        self.sharing.learn(found.reports, room, self._presence, clock.now())
        self._publish()

    @property
    def asleep(self) -> bool:
        return not (self._audience.watchers or self._alarm or self._moving or self._lock.locked())

    @property
    def spare(self) -> bool:
        """Nothing is lost if this process leaves it to the others."""
        return self.sharing.better_held and not (self._audience.watchers or self._lock.locked())

    def frame(self) -> str:
        """The public room as JSON, the same for everyone."""
        return self._render() if self.room.settings.timer else self._audience.frame

    async def obey(
        self,
        sender: Sender,
        command: Callable[Concatenate[Ask, Details], Room],
        *details: Details.args,
        **options: Details.kwargs,
    ) -> Room:
        """Carry out one of `commands`, unless its ticket shows that it has been already."""
        return await self.change(self._obeying(sender, lambda ask: command(ask, *details, **options)))

    async def move(self, sender: Sender, turn: int, target: int, round_seen: int | None) -> Room:
        """Cheaper than `obey`, for a caller that is never cancelled halfway."""
        return await self._change(
            self._obeying(sender, lambda ask: commands.move(ask, turn, target, round_seen))
        )

    async def change(self, change: Change) -> Room:
        # Shielded, so that a request that is dropped halfway cannot leave memory behind the disk.
        return await asyncio.shield(self._change(change))

    async def catch_up(self) -> None:
        """With what other processes have done."""
        async with self._lock:
            if not self.closed:
                await self._look()

    async def abandon(self, sender: Sender | None = None) -> None:
        async with self._lock:
            last = commands.abandon(self._ask(sender)) if sender else self.room
            if self._store.shared:
                self.sharing.let_go(last.closed_by)
            await self._store.delete(self.room.code)
            self._close(last)

    def stop(self) -> None:
        """Leave memory. The saved room is untouched."""
        self.closed = True
        self._set_alarm()
        self._audience.dismiss()

    def watch(self) -> Watcher:
        watcher = self._audience.admit(self.frame())
        self._report()
        return watcher

    async def identify(self, watcher: Watcher, tokens: Iterable[str]) -> None:
        """A connection says which seats it holds."""
        watcher.token_hashes = set(map(digest, tokens))
        self._publish()
        try:
            await self.change(lambda room: play.arrive(room, watcher.token_hashes))
        except StorageError as error:
            log.warning("%s", error)

    def hear(self, watcher: Watcher) -> None:
        """Somebody has touched the screen behind this connection."""
        seats = [seat for seat in self.room.people if seat.token_hash in watcher.token_hashes]
        self._hear(seats)
        if any(seat.id in self._presence.attendance.idle for seat in seats):
            self._publish()

    def unwatch(self, watcher: Watcher) -> None:
        self._audience.watchers.discard(watcher)
        self.last_used = self._clock.now()
        if watcher.token_hashes:
            self._publish()
        else:
            self._report()

    def _hear(self, seats: list[Seat]) -> None:
        self._presence.hear(seats, self._clock.now())
        if self._store.shared:
            self.sharing.hear(seats)
            self._report()

    def _ask(self, sender: Sender) -> Ask:
        return Ask(self.room, self._presence.attendance, sender, self._clock.now())

    def _obeying(self, sender: Sender, command: Callable[[Ask], Room]) -> Change:
        ticket = sender.ticket

        def change(room: Room) -> Room:
            if ticket.repeatable and ticket.id in room.receipts:
                return room
            ask = self._ask(sender)
            changed = command(ask)
            if seat := ask.holder:
                self._hear([seat])
            if not ticket.repeatable:
                return changed
            return replace(changed, receipts=(*room.receipts, ticket.id)[-RECEIPTS_KEPT:])

        return change

    async def _change(self, change: Change) -> Room:
        async with self._lock:
            # Nothing is refused, or found to be done already, on the word of an old copy.
            sure = not self._store.shared
            while not self.closed:
                try:
                    room = change(self.room)
                except MantisError:
                    if sure or not await self._was_behind():
                        raise
                else:
                    if room == self.room:
                        if sure or not await self._was_behind():
                            return self.room
                    elif await self._save(room):
                        return self.room
                    else:
                        await self._look()
                sure = True
            raise NotFound(Tables.closed())

    async def _save(self, room: Room) -> bool:
        before, today = self.room, self._clock.calendar()
        room = room.but(version=before.version + 1)
        ended = room.stage == "over" and before.stage != "over"
        finished = saving.game_row(room, today) if ended else None
        try:
            stamp = await self._store.save(saving.room_row(room, today), finished, self._stamp)
        except StorageError:
            # A commit whose answer was lost may have been made.
            if self._store.shared:
                self.sharing.refresh()
            raise
        if stamp is None:
            return False
        self.room, self._stamp, self._trouble = room, stamp, None
        if len(room.moved_by) > len(before.moved_by):
            meters.moves.labels(room.moved_by[-1]).inc()
        self._publish()
        if ended:
            self._on_finish()
        return True

    async def _was_behind(self) -> bool:
        with suppress(StorageError):
            return await self._look()
        return False

    async def _look(self) -> bool:
        """Whether the store had anything new."""
        found = await self._store.look(self.room.code)
        learnt = self.sharing.learn(found.reports, self.room, self._presence, self._clock.now())
        if changed := found.stamp != self._stamp:
            self._take(found)
        if not self.closed:
            self._publish()
        return changed or learnt

    def _take(self, found: Found) -> None:
        room = None
        with suppress(NotFound):
            room = found.row and saving.read_room(found.row)
        # A later table may have the same code.
        if room and (self._stamp is None or (room.uid == self.room.uid and room.version > self.room.version)):
            self.room, self._stamp, self._trouble = room, found.stamp, None
        else:
            self._close(replace(self.room, closed_by=self.sharing.closed_by))

    def _close(self, last: Room) -> None:
        self.room, self.closed = last, True
        self._publish()
        self.stop()

    def _publish(self) -> None:
        now = self._clock.now()
        self._presence.update(self.room, self._audience.token_hashes | self.sharing.token_hashes, now)
        self._autoplay.update(self.room, self._presence.attendance, now)
        self._audience.show(self._render())
        self._set_alarm()
        self._report()

    def _report(self) -> None:
        if self._store.shared and self._stamp is not None and not self.closed:
            self.sharing.report(self.room, self._audience, self._presence)

    def _render(self) -> str:
        seconds_left = self._autoplay.seconds_left(self._clock.now())
        return self._framer.frame(
            self.room, self._presence.attendance, seconds_left, self._trouble, self.closed
        )

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        due, attendance_changes = self._autoplay.due, self._presence.next_change
        if self.closed or self._moving:
            return
        if due and due.when <= (attendance_changes or due.when):
            wait = max(due.when - self._clock.now(), RETRY_SECONDS * bool(self._trouble))
            self._alarm = self._clock.call_later(wait, lambda: self._begin_moving(due.by))
        elif attendance_changes:
            self._alarm = self._clock.call_later(attendance_changes - self._clock.now(), self._publish)

    def _begin_moving(self, by: By) -> None:
        self._alarm = None
        self._moving = asyncio.create_task(self._move(self.room, by))

    async def _move(self, seen: Room, by: By) -> None:
        try:
            await self.change(await autoplay.choose(seen, self._presence.attendance, by))
        except StorageError as error:
            self._trouble = str(Tables.paused(why=error.line))
        except Exception:
            if not self.closed:
                log.exception("a table could not carry on")
                self._trouble = str(Tables.fault())
        self._moving = None
        self._publish()
