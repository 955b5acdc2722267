"""Who is at a table, and who is keeping it waiting.

None of this is in the room. It follows from the connections, so any process with the table works it out.
"""

from collections.abc import Iterable, Set
from dataclasses import dataclass, replace

from mantis.rooms.clock import Stopwatch
from mantis.rooms.room import Room, Seat, Stage

# How long a table waits for somebody before the others may go on without them. A host leaves the lobby
# to send the link, and then waits there for friends.
PATIENCE_SECONDS: dict[Stage, float] = {"lobby": 90, "playing": 30, "over": 30}
# Outside the lobby, a lost connection is given less.
AWAY_SECONDS = 20


@dataclass(frozen=True)
class Attendance:
    """Sets of seats' ids."""

    away: frozenset[int] = frozenset()
    """They have no connection."""
    gone: frozenset[int] = frozenset()
    """Away for longer than a passing hitch."""
    idle: frozenset[int] = frozenset()
    """They kept the table waiting or had a stand-in, and have done nothing since."""
    unhurried: bool = False
    """People take their time, so the table never goes on without one of them."""

    def present(self, room: Room) -> list[Seat]:
        return [seat for seat in room.people if seat.id not in self.away]

    def misses(self, seat: Seat) -> bool:
        return seat.id in self.away and (seat.visiting or not self.unhurried)

    def sits_out(self, seat: Seat) -> bool:
        return self.misses(seat) or seat.stand_in


class Presence:
    def __init__(self) -> None:
        self.attendance = Attendance()
        self.next_change: float | None = None
        """When time alone will change the attendance."""
        self._away_since: dict[int, float] = {}
        self._heard: dict[int, float] = {}
        self._idle: set[int] = set()
        self._facts: object = None
        self._present: set[int] = set()
        self._stood_in: set[int] = set()
        self._wait, self._company = Stopwatch(), Stopwatch()

    def hear(self, seats: Iterable[Seat], now: float) -> None:
        """These people did something themselves. A connection alone is no sign of life."""
        for seat in seats:
            self._heard[seat.id] = now
            self._idle.discard(seat.id)

    def follow(self, idle: frozenset[int], gone: frozenset[int]) -> None:
        """Take the word of a process that has had the table for longer."""
        self._idle, self.attendance = set(idle), replace(self.attendance, gone=gone)
        self._facts = None

    def update(self, room: Room, token_hashes: Set[str], now: float) -> None:
        if (facts := (room.seats, room.waiting, token_hashes)) != self._facts:
            self._facts = facts
            self._count_heads(room, token_hashes, now)
        away = frozenset(self._away_since)
        self._idle |= self._stood_in
        gone_at, idle_at = self._deadlines(room, self._present, now)
        if unhurried := room.settings.take_your_time:
            self._idle, idle_at = set(), {}
            # Between games, the others may still deal without the host.
            if room.stage == "playing":
                self.attendance, gone_at = Attendance(), {}
        self._idle |= {each for each, when in idle_at.items() if when <= now}
        gone = away & (self.attendance.gone | {each for each, when in gone_at.items() if when <= now})
        self.attendance = Attendance(away, gone, frozenset(self._idle), unhurried)
        self.next_change = min(
            (at for at in (*gone_at.values(), *idle_at.values()) if at > now), default=None
        )

    def _count_heads(self, room: Room, token_hashes: Set[str], now: float) -> None:
        ids = {seat.id for seat in room.people}
        away = [each.id for each in room.callers if each.live and each.token_hash not in token_hashes]
        self._away_since = {each: self._away_since.get(each, now) for each in away}
        self._heard = {each: when for each, when in self._heard.items() if each in ids}
        self._present, self._stood_in = (
            ids.difference(away),
            {each.id for each in room.people if each.stand_in},
        )
        self._idle &= ids

    def _deadlines(
        self, room: Room, present: set[int], now: float
    ) -> tuple[dict[int, float], dict[int, float]]:
        """When seats become gone, and idle. Time stands still while nobody is there to be kept waiting."""
        mover, stage = room.mover, room.stage
        awaited = mover.id if mover else room.host_id
        patience, watched = PATIENCE_SECONDS[stage], bool(present - {awaited})
        wait = self._wait.since(
            (room.round, room.game and room.game.turn, room.seats_made, awaited, watched), now
        )
        company = self._company.since(bool(present), now)
        start, grace = (wait, patience) if stage == "lobby" else (company, AWAY_SECONDS)
        gone_at = {each: max(since, start) + grace for each, since in self._away_since.items() if present}
        if awaited is None or room.seat(awaited).bot or not watched:
            return gone_at, {}
        return gone_at, {awaited: max(wait, self._heard.get(awaited, wait)) + patience}
