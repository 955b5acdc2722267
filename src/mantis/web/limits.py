"""The limits of a public site, and the counting of them. Counts are kept in memory only."""

import threading
import time
from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple

from mantis.rooms.refusals import TooMany
from mantis.words import Kind
from mantis.words.public import Counted, Limited

MINUTE, DAY = 60, 24 * 3600
MOST_TABLES = 100_000
MOST_CLUBS = 20_000
MOST_UPLOAD_BYTES = 10_000_000


Standing = Literal["no cookie", "new", "settled"]


class Caller(NamedTuple):
    address: str
    standing: Standing
    """Each has its own share of an address, so that whoever keeps dropping cookies can't spend them all."""
    visitor: str

    @property
    def opener(self) -> str:
        """What their tables have as `opened_by`."""
        return f"visitor-{self.visitor}"


class Limit(NamedTuple):
    what: Kind
    visitor: int
    address: int
    seconds: float | None
    """What is spent comes back evenly over this time. With None, it comes back when it is let go."""


REQUESTS = Limit(Counted.requests, 3_000, 60_000, MINUTE)
SOCKETS = Limit(Counted.sockets, 30, 1_000, None)
TABLES = Limit(Counted.tables, 100, 3_000, DAY)
GAMES = Limit(Counted.games, 300, 10_000, DAY)
PEOPLE = Limit(Counted.people, 50, 2_000, DAY)
CLUBS = Limit(Counted.clubs, 5, 100, 30 * DAY)
REVIEWS = Limit(Counted.reviews, 300, 10_000, DAY)
ADVICE = Limit(Counted.advice, 5_000, 200_000, DAY)
TRANSFERS = Limit(Counted.transfers, 100, 1_000, DAY)
PASSES = Limit(Counted.passes, 20, 200, MINUTE)
ALL = (REQUESTS, SOCKETS, TABLES, GAMES, PEOPLE, CLUBS, REVIEWS, ADVICE, TRANSFERS, PASSES)


class _Share(NamedTuple):
    limit: Limit
    whose: object
    most: int
    refusal: Kind


class Tally:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now, self._lock = now, threading.Lock()
        self._spent: dict[_Share, tuple[float, float]] = {}
        self.allowed: Counter[Limit] = Counter()
        self.refused: Counter[Limit] = Counter()

    def spend(self, caller: Caller, limit: Limit) -> None:
        """What is refused costs nothing, so one visitor can take no more than their own from an address."""
        with self._lock:
            for share in _shares(caller, limit):
                if self._level(share) + 1 > share.most:
                    self.refused[limit] += 1
                    raise TooMany(share.refusal(what=limit.what(), most=share.most))
            self._add(caller, limit, 1)
            self.allowed[limit] += 1

    def let_go(self, caller: Caller, limit: Limit) -> None:
        with self._lock:
            self._add(caller, limit, -1)

    def tidy(self) -> None:
        """An address is forgotten once all that it spent has come back."""
        with self._lock:
            self._spent = {share: spent for share, spent in self._spent.items() if self._level(share)}

    def _add(self, caller: Caller, limit: Limit, amount: int) -> None:
        for share in _shares(caller, limit):
            self._spent[share] = self._level(share) + amount, self._now()

    def _level(self, share: _Share) -> float:
        (level, then), seconds = self._spent.get(share, (0, 0)), share.limit.seconds
        return max(0, level - (self._now() - then) * share.most / seconds) if seconds else level


def _shares(caller: Caller, limit: Limit) -> list[_Share]:
    shares = [_Share(limit, (caller.address, caller.standing), limit.address, Limited.address)]
    if caller.standing != "no cookie":
        shares.insert(0, _Share(limit, caller.visitor, limit.visitor, Limited.visitor))
    return shares
