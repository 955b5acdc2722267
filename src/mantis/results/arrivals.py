"""Matches on their way into a ledger, which takes each once."""

import datetime
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from mantis.core.errors import NotFound
from mantis.core.game import Game
from mantis.core.names import name_key
from mantis.results import changes, history, players
from mantis.results.changes import Hand
from mantis.results.fingerprints import Fingerprint
from mantis.results.history import Provenance
from mantis.results.players import Roster
from mantis.results.result import Result, Seat, SeatKind
from mantis.storage.tables import sources

GAME_SOURCE = "game:"


class Finished(NamedTuple):
    """What `Ledger.add_game` is told."""

    game: Game
    source_id: str
    played_on: datetime.date
    bots: Collection[int]
    guests: Collection[int]
    unrated: str | None
    record: Mapping[str, object] | None
    players: Sequence[int | None] = ()
    """By seat, the player whom the table took it to be, who may since have been renamed or forgotten."""

    def arrival(self, db: sa.Connection) -> tuple[Result, Provenance]:
        result = Result.of_game(self.game, self.played_on, self.bots, self.unrated)
        seated = list(result.seats)
        for number in set(self.guests) - set(self.bots):
            seated[number] = seated[number]._replace(kind=SeatKind.GUEST)
        for number, player_id in enumerate(self.players):
            if player_id:
                seated[number] = _as_they_are_now(db, seated[number], player_id)
        kept = Provenance((GAME_SOURCE + self.source_id,), history.record_text(self.game, self.record))
        return replace(result, seats=tuple(seated)), kept


def _as_they_are_now(db: sa.Connection, seat: Seat, player_id: int) -> Seat:
    with suppress(NotFound):
        player = players.successor(db, player_id)
        if seat.kind is not SeatKind.PLAYER:
            return seat._replace(guest_id=player.id)
        # The roster chooses between two spellings.
        return seat if name_key(seat.name) == name_key(player.name) else seat._replace(name=player.name)
    return seat._replace(kind=SeatKind.GUEST, guest_id=player_id)


def add_once(
    db: sa.Connection, arrivals: Sequence[tuple[Result, Provenance]], by: Hand | None = None
) -> list[int]:
    """Gives their ids. Each has one source at most, and one whose source is known is not added again."""
    keys = [kept.sources[0] if kept.sources else None for _, kept in arrivals]
    query = sa.select(sources.c.key, sources.c.match_id).where(
        sources.c.key.in_([key for key in keys if key])
    )
    ids: dict[str | None, int] = dict(db.execute(query).all())
    roster, new = Roster(db), {}
    for key, (result, kept) in zip(keys, arrivals, strict=True):
        if key not in ids:
            # A game that has been played can't be refused, even if two of its names have been merged.
            seated = roster.seat(roster.with_misfits_as_guests(result) if kept.record else result)
            new[key] = seated, kept._replace(origin=Fingerprint.of(result))
    for key, match_id in zip(new, history.add(db, list(new.values())), strict=True):
        ids[key] = match_id
        if by:
            changes.note(db, match_id, "entered", by)
    return [ids[key] for key in keys]
