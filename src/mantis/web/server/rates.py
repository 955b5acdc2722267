"""The one way to count how often something is done. Counts are kept in memory only."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

MINUTE, DAY = 60, 24 * 3600


@dataclass
class _Count:
    since: float
    level: float = 0
    seen: set[int] = field(default_factory=set)


class RateLimit:
    """Each may have `most` in `seconds`. They come back `evenly`, or else together when that time is up.

    With no `seconds`, they come back only when they are let go.
    """

    def __init__(
        self,
        most: int,
        seconds: float | None,
        now: Callable[[], float] = time.monotonic,
        *,
        evenly: bool = False,
    ) -> None:
        self.most, self._seconds, self._now, self._evenly = most, seconds, now, evenly
        self._counts: dict[Hashable, _Count] = {}
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._counts)

    def is_spent(self, whose: Hashable = None) -> bool:
        with self._lock:
            return self._count(whose).level + 1 > self.most

    def take(self, whose: Hashable = None, what: str | None = None) -> bool:
        """Whether there was one left. The same `what` costs nothing again."""
        with self._lock:
            count = self._counts[whose] = self._count(whose)
            if count.level + 1 > self.most:
                return False
            count.level += hash(what) not in count.seen
            if what is not None:
                count.seen.add(hash(what))
            return True

    def let_go(self, whose: Hashable = None, count: int = 1) -> None:
        with self._lock:
            self._count(whose).level -= count

    def tidy(self) -> None:
        """Somebody is forgotten once all that they took has come back."""
        with self._lock:
            self._counts = {whose: each for whose, each in self._counts.items() if self._count(whose).level}

    def _count(self, whose: Hashable) -> _Count:
        now, count = self._now(), self._counts.get(whose)
        if count and self._seconds and self._evenly:
            count.level -= (now - count.since) * self.most / self._seconds
            count.since = now
        if count is None or count.level <= 0 or (self._seconds and now - count.since >= self._seconds):
            return _Count(now)
        return count
