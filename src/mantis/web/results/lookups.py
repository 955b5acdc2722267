"""What a request's address refers to."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from fastapi import Depends, HTTPException

from mantis.core.errors import NotFound
from mantis.results import Ledger
from mantis.results.players import Player
from mantis.results.result import Match
from mantis.results.seasons import Seasons
from mantis.web.access.policy import AsReader


# Asking for the key here means that nothing is looked up, or found missing, for a stranger.
def _ledger(visit: AsReader) -> Ledger:
    return visit.ledger


Results = Annotated[Ledger, Depends(_ledger)]


def _seasons(visit: AsReader, ledger: Results) -> Seasons:
    return Seasons(ledger, visit.club.today())


ClubSeasons = Annotated[Seasons, Depends(_seasons)]


@contextmanager
def or_404() -> Iterator[None]:
    try:
        yield
    except NotFound as error:
        raise HTTPException(404, error.line) from None


def _match(match_id: int, ledger: Results) -> Match:
    with or_404():
        return ledger.match(match_id)


def _player(player_id: int, visit: AsReader, ledger: Results) -> Player:
    with or_404():
        player = ledger.player(player_id)
    # Forms too: a page left open from before a merge must not change somebody else.
    if player.id != player_id:
        raise HTTPException(303, headers={"Location": f"{visit.club.prefix}/results/players/{player.id}"})
    return player


MatchById = Annotated[Match, Depends(_match)]
PlayerById = Annotated[Player, Depends(_player)]
