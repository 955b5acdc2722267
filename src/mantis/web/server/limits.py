"""The limits of a public site, each a rate for a visitor and one for an address."""

import time
from collections import Counter
from collections.abc import Callable, Hashable
from typing import Literal, NamedTuple

from mantis.rooms.refusals import TooMany
from mantis.web.server.rates import DAY, MINUTE, RateLimit
from mantis.words import Kind
from mantis.words.messages.public import Counted, Limited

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


class Usage:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self.rates: dict[Limit, tuple[RateLimit, ...]] = {}
        self.allowed: Counter[Limit] = Counter()
        self.refused: Counter[Limit] = Counter()

    def spend(self, caller: Caller, limit: Limit) -> None:
        """What is refused costs nothing, so one visitor can take no more than their own from an address."""
        shares = self._shares(caller, limit)
        for taken, (rate, whose, refusal) in enumerate(shares):
            if not rate.take(whose):
                for earlier, theirs, _ in shares[:taken]:
                    earlier.let_go(theirs)
                self.refused[limit] += 1
                raise TooMany(refusal(what=limit.what(), most=rate.most))
        self.allowed[limit] += 1

    def let_go(self, caller: Caller, limit: Limit) -> None:
        for rate, whose, _ in self._shares(caller, limit):
            rate.let_go(whose)

    def tidy(self) -> None:
        for rates in list(self.rates.values()):
            for rate in rates:
                rate.tidy()

    def _shares(self, caller: Caller, limit: Limit) -> list[tuple[RateLimit, Hashable, Kind]]:
        new = (
            RateLimit(most, limit.seconds, self._now, evenly=True) for most in (limit.visitor, limit.address)
        )
        visitors, addresses = self.rates.get(limit) or self.rates.setdefault(limit, tuple(new))
        own = [] if caller.standing == "no cookie" else [(visitors, caller.visitor, Limited.visitor)]
        return [*own, (addresses, (caller.address, caller.standing), Limited.address)]
