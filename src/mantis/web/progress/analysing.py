"""Analyses people's finished games in the background."""

import asyncio
import logging
from functools import partial

from mantis.people.games import Played
from mantis.people.progress import store
from mantis.people.progress.analysis import Analysis, analyse
from mantis.storage.folder import StorageError
from mantis.web.server.services import Services

log = logging.getLogger(__name__)


class Analyst:
    """The database alone says what is still to do, so a restart loses nothing and repeats nothing."""

    def __init__(self, shared: Services) -> None:
        self._shared = shared
        self._done = 0
        """The last game that has been tried since the start."""

    async def catch_up(self) -> None:
        """A game at a time, so that a review never queues behind more than one."""
        for game in await asyncio.to_thread(self._waiting):
            try:
                if played := await asyncio.to_thread(self._played, game):
                    analysis = await self._shared.reviews.run(partial(analyse, played), ["analyst"])
                    await asyncio.to_thread(self._keep, game, analysis)
            except StorageError:
                raise
            except Exception:
                log.exception("game %s could not be analysed, and waits for the next start", game)
            self._done = game

    def _waiting(self) -> list[int]:
        with self._shared.database.reading() as db:
            return store.waiting(db, self._done)

    def _played(self, game: int) -> Played | None:
        with self._shared.database.reading() as db:
            return store.played(db, game)

    def _keep(self, game: int, analysis: Analysis) -> None:
        with self._shared.database.writing() as db:
            store.keep(db, game, analysis)
