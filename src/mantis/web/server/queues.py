"""Heavy work waits its turn fairly, and is dropped if its asker goes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import copy_context
from typing import Any, TypeVar

from mantis.rooms.refusals import NotNow, TooMany
from mantis.words.messages.public import Limited

T = TypeVar("T")
MOST_WAITING = 200
Lane = Sequence[Hashable]
Gone = Callable[[], Awaitable[object]]
# A tree of lanes. Each level is in the order of its turns, and the last holds those who wait.
_Lanes = dict[Hashable, Any]


class Queue:
    """Turns go round the lanes' first parts, such as addresses, and within each of those round the next."""

    def __init__(self, name: str, at_once: int = 1) -> None:
        self._free = at_once
        self._lanes: _Lanes = {}
        # Threads that no table and no other page needs.
        self._threads = ThreadPoolExecutor(at_once, name)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    async def run(self, work: Callable[[], T], lane: Lane, gone: Gone = asyncio.Future) -> T:
        async with self.turn(lane, gone):
            return await asyncio.get_running_loop().run_in_executor(self._threads, copy_context().run, work)

    @asynccontextmanager
    async def turn(self, lane: Lane, gone: Gone) -> AsyncIterator[None]:
        """`gone` returns when the asker has left."""
        if self._free:
            self._free -= 1
        else:
            await self._wait(lane, gone)
        try:
            yield
        finally:
            self._pass_on()

    async def _wait(self, lane: Lane, gone: Gone) -> None:
        waiting = self._lanes
        for part in lane:
            waiting = waiting.setdefault(part, {})
        if len(waiting) >= MOST_WAITING:
            raise TooMany(Limited.busy())
        called: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        waiting[called] = None
        left = asyncio.ensure_future(gone())
        try:
            await asyncio.wait([called, left], return_when=asyncio.FIRST_COMPLETED)
            if left.done():
                raise NotNow(Limited.gone())
        except BaseException:
            if called.done():
                self._pass_on()
            else:
                _take_out(self._lanes, [*lane, called])
            raise
        finally:
            left.cancel()

    def _pass_on(self) -> None:
        if self._lanes:
            _next(self._lanes).set_result(None)
        else:
            self._free += 1


def _next(lanes: _Lanes) -> Any:
    first = next(iter(lanes))
    if (within := lanes.pop(first)) is None:
        return first
    called = _next(within)
    if within:
        lanes[first] = within
    return called


def _take_out(lanes: _Lanes, path: Lane) -> None:
    if within := lanes[path[0]]:
        _take_out(within, path[1:])
    if not within:
        del lanes[path[0]]
