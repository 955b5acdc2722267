"""Sharing a simulation's games out in batches, among threads, processes or someone else's executor."""

import os
import pickle
import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cached_property
from types import ModuleType
from typing import Self

from mantis.bots.watchdog import BotPool, Silence, checked_seconds
from mantis.core.errors import MantisError, quoted
from mantis.lab import plain_games
from mantis.lab.entrants import Lineup, whole_number
from mantis.lab.statistics import Tally

MAX_WORKERS = 1024
# An executor does not say how many workers it has.
EXECUTOR_WORKERS = 32
# Long enough to hide the cost of handing a batch over, and short enough for progress and Ctrl-C.
BATCH_SECONDS = 0.1
_MAX_BATCH_DECKS = 2**20


def engine_for(lineup: Lineup) -> ModuleType:
    """The module whose `play_games` and `play_game` serve this lineup."""
    if not lineup.compiled:
        return plain_games
    from mantis.lab import kernel

    return kernel


def play_batch(lineup: Lineup, numbers: range) -> tuple[Tally, float]:
    """What a worker runs. It also gives the seconds that it took."""
    started = time.perf_counter()
    return engine_for(lineup).play_games(lineup, numbers), time.perf_counter() - started


class Workers:
    """Threads for compiled bots, which run without the GIL, and processes for Python ones."""

    def __init__(self, count: int | None, executor: Executor | None, move_seconds: float) -> None:
        if executor is not None and not callable(getattr(executor, "submit", None)):
            raise MantisError(f"the executor must be a concurrent.futures.Executor, not {quoted(executor)}")
        if count is None:
            count = _cores() if executor is None else EXECUTOR_WORKERS
        self.count = whole_number("the number of workers", count, 1, MAX_WORKERS)
        self._executor, self._move_seconds = executor, checked_seconds(move_seconds)
        self._closing = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._closing.close()

    def warm_up(self, lineup: Lineup) -> None:
        """Plays no games, but starts workers, compiles, and finds out whether the bots can be loaded."""
        copies = 1
        if not (self._executor or lineup.compiled):
            _check_portable(lineup)
            copies = min(self.count, _cores())
        for batch in [self._submit(lineup, range(0)) for _ in range(copies)]:
            self._result(batch, lineup)

    def tallies(self, lineup: Lineup, games: int) -> Generator[Tally, None, None]:
        """Each batch's tally. They come in order, so a run that is cut short is simply a shorter run."""
        pending: deque[Future[tuple[Tally, float]]] = deque()
        start, decks = 0, 1
        try:
            while start < games or pending:
                while start < games and len(pending) < 2 * self.count:
                    # Batches shrink towards the end, so that the workers finish together.
                    share = max((games - start) // (lineup.seats * self.count), decks // 16, 1)
                    stop = min(games, start + lineup.seats * min(decks, share))
                    pending.append(self._submit(lineup, range(start, stop)))
                    start = stop
                tally, seconds = self._result(pending.popleft(), lineup)
                growth = min(16, BATCH_SECONDS / max(seconds, 1e-9))
                decks = min(_MAX_BATCH_DECKS, max(1, int(tally.games / lineup.seats * growth)))
                yield tally
        finally:
            # The pools made here drop their own batches as they close.
            for batch in pending if self._executor else ():
                batch.cancel()

    def _submit(self, lineup: Lineup, numbers: range) -> Future[tuple[Tally, float]]:
        if self._executor or lineup.compiled:
            return (self._executor or self._threads).submit(play_batch, lineup, numbers)
        try:
            return self._processes.submit(play_batch, lineup, numbers)
        except BrokenExecutor as error:
            raise _lost_worker(lineup) from error

    def _result(self, batch: Future[tuple[Tally, float]], lineup: Lineup) -> tuple[Tally, float]:
        try:
            return batch.result() if self._executor or lineup.compiled else self._processes.result(batch)
        except BrokenExecutor as error:
            raise _lost_worker(lineup) from error
        except Silence as silence:
            raise plain_games.blame(lineup, silence) from None

    @cached_property
    def _threads(self) -> Executor:
        pool = ThreadPoolExecutor(self.count)
        self._closing.callback(pool.shutdown, wait=False, cancel_futures=True)
        return pool

    @cached_property
    def _processes(self) -> BotPool:
        return self._closing.enter_context(closing(BotPool(self.count, self._move_seconds)))


def _check_portable(lineup: Lineup) -> None:
    for entrant in lineup.entrants:
        try:
            pickle.dumps(entrant)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise MantisError(
                f"the bot {entrant.name} cannot be sent to a worker process ({error}): define it at the top "
                "level of a file, or pass executor=ThreadPoolExecutor(1) to play it in this process"
            ) from None


def _lost_worker(lineup: Lineup) -> MantisError:
    names = ", ".join(dict.fromkeys(entrant.name for entrant in lineup.entrants))
    return MantisError(
        f"a worker process died while playing {names}: a bot may have crashed it or run out of memory. "
        'From Python, the script must keep its work under `if __name__ == "__main__":`, and a bot\'s class '
        "must be in a file"
    )


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
