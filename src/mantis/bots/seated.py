"""A bot that plays one seat against people, and so must never keep them waiting for good."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import Any, Self

from mantis.bots.limits import LOADING_MOVES
from mantis.bots.loading import BotError, BotMaker, find_bot, play_bot
from mantis.bots.registry import BOT_NAMES, Bot
from mantis.bots.watchdog import BotPool, Result, Silence, checked_seconds, watch
from mantis.core.game import View

# In the process that runs the bots, by the id of their `SeatedBot`.
_makers: dict[int, BotMaker] = {}
_bots: dict[int, Bot] = {}


class SeatedBot:
    """Somebody's own bot gets a process to itself, unless it has no limit, as under a debugger."""

    def __init__(self, spec: str, move_seconds: float) -> None:
        self._spec = spec
        minded = checked_seconds(move_seconds) and spec not in BOT_NAMES
        self._pool = BotPool(1, move_seconds) if minded else None

    def __enter__(self) -> Self:
        try:
            self._ask("while it was being loaded", _load, self._spec)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        if self._pool:
            self._pool.close()

    def begin(self, seed: int | None) -> None:
        """As in the lab, every game gets a new bot."""
        self._ask("while it was being made", _make, seed)

    def choose(self, view: View) -> int:
        return self._ask(f"on move {view.turn + 1}", _choose, self._spec, view)

    def _ask(self, when: str, job: Callable[..., Result], *details: Any) -> Result:
        if self._pool is None:
            return job(id(self), *details)
        try:
            return self._pool.result(self._pool.submit(job, id(self), *details))
        except Silence as silence:
            raise BotError(f"{when}, the bot {self._spec} {silence}") from None
        except BrokenExecutor:
            raise BotError(f"{when}, the bot {self._spec} crashed or ran out of memory") from None


def _load(key: int, spec: str) -> None:
    watch(moves=LOADING_MOVES)
    _makers[key] = find_bot(spec)


def _make(key: int, seed: int | None) -> None:
    watch()
    _bots[key] = _makers[key](seed)


def _choose(key: int, spec: str, view: View) -> int:
    watch()
    # Any game with this view will do to judge the answer.
    return play_bot(_bots[key], spec, view.sample()).moves[-1].target
