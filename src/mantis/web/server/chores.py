"""The one way to do work that nobody is waiting for. Nothing that fails holds up the rest."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from mantis.core.errors import MantisError
from mantis.web.server.rates import RateLimit

USUAL_SECONDS = 30
REST_SECONDS = 25
log = logging.getLogger(__name__)


class Chore(NamedTuple):
    """It is done at the start, whenever `due` is set, and after every so many `seconds`."""

    work: Callable[[], Awaitable[object]]
    due: asyncio.Event | None = None
    seconds: float | None = USUAL_SECONDS

    async def keep_up(self) -> None:
        due = self.due or asyncio.Event()
        while True:
            due.clear()
            with Setbacks().trying(self):
                await self.work()
            with suppress(TimeoutError):
                await asyncio.wait_for(due.wait(), self.seconds)


class Setbacks:
    """The items of a chore that have just failed, and that rest before they are tried again."""

    def __init__(self) -> None:
        self.failures = RateLimit(1, REST_SECONDS)

    def is_resting(self, item: Hashable) -> bool:
        return self.failures.is_spent(item)

    @contextmanager
    def trying(self, item: Hashable) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.failures.take(item)
            log.warning("a chore is put off: %s", error, exc_info=not isinstance(error, MantisError))
