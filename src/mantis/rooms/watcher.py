"""The connections to a table."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator

from mantis.rooms.refusals import TooMany
from mantis.words.messages.tables import Tables

OUTBOX_FRAMES = 128
MAX_WATCHERS = 100


class Watcher:
    """The table never waits for a watcher. Each frame is the whole room, so old ones can be dropped."""

    def __init__(self) -> None:
        self.token_hashes: set[str] = set()
        self._outbox: deque[str] = deque(maxlen=OUTBOX_FRAMES)
        self._news = asyncio.Event()
        self._ended = False

    def send(self, frame: str) -> None:
        self._outbox.append(frame)
        self._news.set()

    def end(self) -> None:
        self._ended = True
        self._news.set()

    async def frames(self) -> AsyncIterator[str]:
        while True:
            while self._outbox:
                yield self._outbox.popleft()
            if self._ended:
                return
            self._news.clear()
            await self._news.wait()


class Audience:
    """All the connections to one table."""

    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()
        self.frame = ""

    @property
    def token_hashes(self) -> set[str]:
        return {each for watcher in self.watchers for each in watcher.token_hashes}

    def admit(self, first_frame: str) -> Watcher:
        if len(self.watchers) >= MAX_WATCHERS:
            raise TooMany(Tables.crowded(count=MAX_WATCHERS))
        watcher = Watcher()
        self.watchers.add(watcher)
        watcher.send(first_frame)
        return watcher

    def show(self, frame: str) -> None:
        if frame != self.frame:
            self.frame = frame
            for watcher in self.watchers:
                watcher.send(frame)

    def dismiss(self) -> None:
        for watcher in self.watchers:
            watcher.end()
