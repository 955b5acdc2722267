"""Jobs that arrive together are done together, so that many tables cost few commits and queries."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Generic, TypeVar

COMPANY = 3

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")


class Batches(Generic[Job, Outcome]):
    def __init__(
        self, thread: Executor, do: Callable[[list[Job]], Sequence[Outcome]], gather_seconds: float = 0
    ) -> None:
        """`do` runs in the thread. After a batch that had company, the next gathers for that long."""
        self._thread, self._do, self._gather_seconds = thread, do, gather_seconds
        self._waiting: list[tuple[Job, asyncio.Future[Outcome]]] = []
        self._worker: asyncio.Task[None] | None = None

    def add(self, job: Job) -> asyncio.Future[Outcome]:
        """It goes ahead whether or not anybody waits for it."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        self._worker = self._worker or asyncio.create_task(self._do_all())
        return done

    async def finish(self) -> None:
        if self._worker:
            await self._worker

    async def _do_all(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting, began = self._waiting, [], loop.time()
            try:
                outcomes = await loop.run_in_executor(self._thread, self._do, [job for job, _ in batch])
            except Exception as error:
                for _, done in batch:
                    if not done.cancelled():
                        done.set_exception(error)
            else:
                for (_, done), outcome in zip(batch, outcomes, strict=True):
                    if not done.cancelled():
                        done.set_result(outcome)
            if len(batch) + len(self._waiting) >= COMPANY:
                await asyncio.sleep(began + self._gather_seconds - loop.time())
        self._worker = None
