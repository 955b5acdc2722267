"""One connection to a table."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator

OUTBOX_FRAMES = 128


class Watcher:
    """The table never waits for a watcher. Each frame is the whole room, so old ones can be dropped."""

    def __init__(self) -> None:
        self.token_hashes: set[str] = set()
        self._outbox: deque[str] = deque(maxlen=OUTBOX_FRAMES)
        self._waiting = asyncio.Event()
        self._ended = False

    def send(self, frame: str) -> None:
        self._outbox.append(frame)
        self._waiting.set()

    def end(self) -> None:
        self._ended = True
        self._waiting.set()

    async def frames(self) -> AsyncIterator[str]:
        while True:
            while self._outbox:
                yield self._outbox.popleft()
            if self._ended:
                return
            self._waiting.clear()
            await self._waiting.wait()
