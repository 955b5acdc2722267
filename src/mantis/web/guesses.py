"""A limit on wrong guesses at codes and keys."""

import ipaddress
import time
from collections.abc import Callable
from functools import lru_cache

from starlette.requests import HTTPConnection

from mantis.rooms.refusals import TooMany
from mantis.words import Kind

MAX_WRONG_GUESSES = 60
WINDOW_SECONDS = 60
_IPV6_PREFIX = 56


class Guesses:
    """Only different guesses count, so a forgotten tab that retries one old code locks nobody out."""

    def __init__(self, refusal: Kind, now: Callable[[], float] = time.monotonic) -> None:
        self._refusal, self._now = refusal, now
        self._wrong: dict[str, dict[int, float]] = {}
        self.locks = True
        """If not, guesses are only counted, so that one pupil cannot lock a school out of its links."""

    def spent(self, connection: HTTPConnection) -> bool:
        return len(self._recent(address_of(connection))) >= MAX_WRONG_GUESSES

    def check(self, connection: HTTPConnection) -> None:
        """Right guesses are refused too, or the refusals would tell them from wrong ones."""
        if self.locks and self.spent(connection):
            raise TooMany(self._refusal())

    def wrong(self, connection: HTTPConnection, guess: str) -> None:
        self.check(connection)
        if not self.spent(connection):
            self._wrong.setdefault(address_of(connection), {}).setdefault(hash(guess), self._now())

    def tidy(self) -> None:
        for address in list(self._wrong):
            self._recent(address)

    def _recent(self, address: str) -> dict[int, float]:
        since = self._now() - WINDOW_SECONDS
        recent = {guess: when for guess, when in self._wrong.pop(address, {}).items() if when > since}
        if recent:
            self._wrong[address] = recent
        return recent


def address_of(connection: HTTPConnection) -> str:
    """Behind a trusted proxy, uvicorn has already put the true one here."""
    return _network(connection.client.host) if connection.client else ""


@lru_cache(maxsize=4096)
def _network(host: str) -> str:
    """One home has a whole IPv6 network to pick from."""
    try:
        address = ipaddress.IPv6Address(host.partition("%")[0])
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((address, _IPV6_PREFIX), strict=False))
