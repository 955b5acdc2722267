"""Processes for other people's bots. Nothing short of ending its process is sure to stop a bot that hangs.

Each process keeps a note, in shared memory, of what it is asking a bot to do. Whoever waits reads the notes.
"""

import itertools
import math
import multiprocessing
import os
import signal
import struct
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from mantis.core.errors import MantisError, quoted

_TICK_SECONDS = 0.1
# The process, a count of its steps, the moves that this one is allowed, and a seat, a game and its targets.
_NOTE = struct.Struct("qqqqq128p")

Result = TypeVar("Result")
_note: Any = None
_steps = itertools.count()


class Silence(Exception):
    """A bot took too long. The attributes are as they were given to `mind`."""

    def __init__(self, seconds: float, seat: int, game: int, targets: bytes) -> None:
        super().__init__(f"was stopped after {seconds:g} s without an answer (--move-seconds sets the limit)")
        self.seat, self.game, self.targets = seat, game, targets


def checked_seconds(seconds: float) -> float:
    if isinstance(seconds, int | float) and seconds >= 0:
        return seconds
    raise MantisError(f"the seconds for a move must be a number, or 0 for no limit, not {quoted(seconds)}")


def watch(seat: int = 0, game: int = 0, targets: bytes = b"", *, moves: int = 1) -> None:
    """What follows may take as long as this many moves. Outside a `BotPool`, nobody is watching."""
    if _note is not None:
        _NOTE.pack_into(_note, 0, os.getpid(), next(_steps), moves, seat, game, targets)


class BotPool:
    def __init__(self, count: int, move_seconds: float) -> None:
        # Forking is unsafe beside threads, and Windows allows a pool 61 processes.
        context = multiprocessing.get_context("spawn")
        count = min(count, 61) if sys.platform == "win32" else count
        self._seconds = move_seconds or math.inf
        self._notes = context.RawArray("B", count * _NOTE.size)
        self._lifeline, self._our_end = context.Pipe(duplex=False)
        shared = self._lifeline, self._notes, context.Value("i")
        self._pool = ProcessPoolExecutor(count, context, _start, shared)

    def submit(self, job: Callable[..., Result], *details: Any) -> Future[Result]:
        with _ctrl_c_held():
            return self._pool.submit(_run, job, *details)

    def result(self, job: Future[Result]) -> Result:
        """Raises `Silence` if meanwhile any process's bot takes too long."""
        # Ticks are counted, not timed, so that Ctrl-Z or a closed lid is never a bot's fault.
        ticks: Counter[tuple[Any, ...]] = Counter()
        while not wait([job], _TICK_SECONDS).done:
            ticks = Counter({note: ticks[note] + 1 for note in self._read_notes()})
            for (_, _, moves, *details), count in ticks.items():
                if (count - 1) * _TICK_SECONDS >= moves * self._seconds:
                    raise Silence(moves * self._seconds, *details)
        return job.result()

    def close(self) -> None:
        self._our_end.close()
        # A bot that holds the GIL keeps its process from noticing that.
        busy = {pid for pid, *_ in self._read_notes()}
        for process in multiprocessing.active_children():
            if process.pid in busy:
                process.kill()
        self._pool.shutdown()
        self._lifeline.close()

    def _read_notes(self) -> list[tuple[Any, ...]]:
        return [note for note in _NOTE.iter_unpack(bytes(self._notes)) if any(note)]


def _run(job: Callable[..., Result], *details: Any) -> Result:
    try:
        return job(*details)
    finally:
        _NOTE.pack_into(_note, 0, 0, 0, 0, 0, 0, b"")


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process that is started meanwhile inherits the hold, so Ctrl-C cannot break into its start-up."""
    if sys.platform == "win32":
        yield
        return
    held_before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held_before)


def _start(lifeline: Connection, notes: Any, started: Any) -> None:
    global _note
    with started.get_lock():
        _note = memoryview(notes)[started.value * _NOTE.size :]
        started.value += 1
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a bot prints must not end up among the results.
    os.dup2(2, 1)
    sys.stdout = sys.stderr

    def leave_with_parent() -> None:
        """Even a bot in an endless loop stops when the parent hangs up, or is killed."""
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    threading.Thread(target=leave_with_parent, daemon=True).start()
