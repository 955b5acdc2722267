"""Carries finished games from the tables into the results."""

import asyncio
import json
import logging

from mantis.core.errors import MantisError
from mantis.core.game import Game
from mantis.results import Ledger
from mantis.storage.room_store import RoomStore

log = logging.getLogger(__name__)


async def file_finished_games(store: RoomStore, ledger: Ledger) -> None:
    """Exactly once: a game is marked after the results have it, and they ignore a second copy."""
    for row in await store.unfiled():
        try:
            await asyncio.to_thread(
                ledger.add_game,
                Game.from_record(json.loads(row.record)),
                source_id=f"table:{row.uid}:{row.round}",
                played_on=row.played_on,
                bots=row.bots,
                unrated=row.unrated,
            )
        except MantisError as error:
            log.warning("a finished game is not in the results yet: %s", error)
        else:
            await store.mark_filed(row)
