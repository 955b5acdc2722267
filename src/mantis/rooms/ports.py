"""What a table needs from outside: the time, and somewhere to be saved."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from mantis.storage.room_rows import GameRow, RoomRow


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        return time.time()

    def call_later(self, seconds: float, ring: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, ring)


class Store(Protocol):
    """Writes return once they are durable, or raise `StorageError`."""

    async def save(self, room: RoomRow, finished: GameRow | None = None) -> None: ...
    async def delete(self, code: str) -> None: ...
    async def expire(self, before: float) -> None: ...
    async def load(self, code: str) -> RoomRow | None: ...
    async def count(self) -> int: ...
    async def recent(self, stages: list[str], opened_by: list[str] | None, most: int) -> list[RoomRow]: ...
    async def record(self, uid: str, round: int) -> str | None: ...
