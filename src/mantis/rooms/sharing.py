"""What the processes that hold one table tell each other of the people connected to them."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Iterable

import msgspec

from mantis.rooms.away_and_idle import Presence
from mantis.rooms.room import Room, Seat
from mantis.rooms.store import Store
from mantis.rooms.watcher import Audience
from mantis.storage.folder import StorageError

RETRY_SECONDS = 1


class PeerReport(msgspec.Struct, frozen=True):
    place: float
    """The order in which they took the table up. The first has watched longest, so says who is idle."""
    watched: bool = False
    token_hashes: frozenset[str] = frozenset()
    heard: frozenset[tuple[int, int]] = frozenset()
    """Seats' ids, each with a number that changes at every sign of life."""
    idle: frozenset[int] = frozenset()
    gone: frozenset[int] = frozenset()
    closed_by: int | None = None


_READER = msgspec.json.Decoder(PeerReport)


class Sharing:
    def __init__(self, code: str, store: Store, catch_up: Callable[[], Awaitable[object]]) -> None:
        self.token_hashes: frozenset[str] = frozenset()
        """Of the seats that are connected to the others."""
        self.closed_by: int | None = None
        self._code, self._store, self._catch_up = code, store, catch_up
        self._others: list[PeerReport] = []
        self._place = 0.0
        self._heard: dict[int, int] = {}
        self._told: PeerReport | None = None
        self._behind = False
        self._refreshing: asyncio.Task[None] | None = None

    @property
    def better_held(self) -> bool:
        """Whether another process would keep the table, if this one has no connection to it."""
        return any(other.watched or other.place < self._place for other in self._others)

    def hear(self, seats: Iterable[Seat]) -> None:
        for seat in seats:
            self._heard[seat.id] = random.getrandbits(32)

    def learn(self, reports: list[str], room: Room, presence: Presence, now: float) -> bool:
        """Whether the others had anything new to say."""
        read = sorted(map(_READER.decode, reports), key=lambda each: each.place)
        self.closed_by = next((each.closed_by for each in read if each.closed_by is not None), None)
        before, others = self._others, [each for each in read if each.closed_by is None]
        self._place = self._place or (others[-1].place if others else 0) + 1 + random.random()
        if others == before:
            return False
        self._others = others
        self.token_hashes = frozenset(each for other in others for each in other.token_hashes)
        signs = {sign for other in others for sign in other.heard}.difference(
            *(each.heard for each in before)
        )
        heard = {seat_id for seat_id, _ in signs}
        presence.hear([seat for seat in room.people if seat.id in heard], now)
        if others and others[0].place < self._place and others[:1] != before[:1]:
            presence.follow(others[0].idle, others[0].gone)
        return True

    def report(self, room: Room, audience: Audience, presence: Presence) -> None:
        """It is written only when it changes, so a table that nobody else holds pays nothing a move."""
        self._place = self._place or 1 + random.random()
        report = PeerReport(
            self._place,
            bool(audience.watchers),
            frozenset(audience.token_hashes.intersection(seat.token_hash for seat in room.callers)),
            frozenset(self._heard.items() if self._others else ()),
            presence.attendance.idle,
            presence.attendance.gone,
        )
        if report != self._told:
            self._tell(report)

    def let_go(self, closed_by: int | None = None) -> None:
        self._tell(None if closed_by is None else PeerReport(self._place, closed_by=closed_by))

    def refresh(self, *, report_lost: bool = False) -> None:
        """Catch up soon, and keep trying while the database is away."""
        self._behind, self._told = True, None if report_lost else self._told
        self._refreshing = self._refreshing or asyncio.create_task(self._refresh())

    def _tell(self, report: PeerReport | None) -> None:
        def check(written: asyncio.Future[bool]) -> None:
            if not written.cancelled() and written.exception() and report:
                written.get_loop().call_later(RETRY_SECONDS, lambda: self.refresh(report_lost=True))

        self._told = report
        text = msgspec.json.encode(report).decode() if report else None
        self._store.hold(self._code, text).add_done_callback(check)

    async def _refresh(self) -> None:
        try:
            while self._behind:
                self._behind = False
                try:
                    await self._catch_up()
                except StorageError:
                    self._behind = True
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._refreshing = None
