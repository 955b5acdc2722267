"""A limit on wrong guesses at codes and keys."""

import ipaddress
from functools import lru_cache

from starlette.requests import HTTPConnection

from mantis.rooms.refusals import TooMany
from mantis.web.server.rates import MINUTE, RateLimit
from mantis.words import Kind

MAX_WRONG_GUESSES = 60
_IPV6_PREFIX = 56


class Guesses:
    """Only different guesses count, so a forgotten tab that retries one old code locks nobody out."""

    def __init__(self, refusal: Kind) -> None:
        self._refusal, self.rate = refusal, RateLimit(MAX_WRONG_GUESSES, MINUTE)
        self.locks = True
        """If not, guesses are only counted, so that one pupil cannot lock a school out of its links."""

    def spent(self, connection: HTTPConnection) -> bool:
        return self.rate.is_spent(address_of(connection))

    def check(self, connection: HTTPConnection) -> None:
        """Right guesses are refused too, or the refusals would tell them from wrong ones."""
        if self.locks and self.spent(connection):
            raise TooMany(self._refusal())

    def wrong(self, connection: HTTPConnection, guess: str) -> None:
        self.check(connection)
        self.rate.take(address_of(connection), guess)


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
