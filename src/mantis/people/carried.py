"""Games that were played in a pocket, away from any server. They are a person's own, and no club's."""

import datetime
import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from mantis.access.secrecy import digest
from mantis.bots.opponents import OPPONENTS
from mantis.bots.registry import check_bot_name
from mantis.core.errors import MantisError, RecordError
from mantis.core.game import Game
from mantis.core.movers import FOR_SOMEBODY, movers_in
from mantis.core.names import free_name
from mantis.core.story import LONE_PLAYER
from mantis.people import games, visitors
from mantis.people.games import CARRIED, Played
from mantis.storage import tables
from mantis.storage.club_ids import NO_CLUB
from mantis.words.messages.people import Carrying
from mantis.words.messages.rules import BadRecord
from mantis.words.messages.tables import Play


def checked(
    person: str, record: Mapping[str, Any], seat: int, played_on: datetime.date, asked_coach: Collection[int]
) -> Played:
    """It is played through by the rules. Its names are dropped, since a forgetting could not find them."""
    game = Game.from_record(record)
    if not game.over:
        raise MantisError(Play.not_over())
    bots = record.get("bots")
    if not isinstance(bots, list) or len(bots) != len(game.players):
        raise RecordError(BadRecord.bots())
    for bot in bots:
        if bot is not None:
            check_bot_name(bot)
    if seat >= len(bots) or bots[seat]:
        raise MantisError(Carrying.not_a_person(seat=seat))
    plain = game.to_record()
    return Played(
        person=person,
        # No two shuffles are alike, so a game needs no other name.
        source=CARRIED + digest(json.dumps([plain["deck"], plain["moves"]]))[:32],
        club=NO_CLUB,
        played_on=played_on,
        record={**plain, "players": _nameless(bots, seat)},
        seat=seat,
        bots=bots,
        moved_by=[
            "bot" if bots[move.seat] else by if by in FOR_SOMEBODY else "player"
            for move, by in zip(game.moves, movers_in(record), strict=True)
        ],
        asked_coach=[n for n, move in enumerate(game.moves) if move.seat == seat and n in asked_coach],
        replay_from=None,
    )


def _nameless(bots: Sequence[str | None], own: int) -> list[str]:
    names: list[str] = []
    for seat, bot in enumerate(bots):
        if bot:
            names.append(free_name(next((each.name for each in OPPONENTS if each.bot == bot), bot), names))
        else:
            names.append(LONE_PLAYER if seat == own else f"Player {seat + 1}")
    return names


def is_home(db: sa.Connection, played: Played) -> bool:
    """A seat is one person's, even if the device has changed hands since an answer was lost."""
    kept = tables.games.c
    same = (kept.source == played.source) & ((kept.seat == played.seat) | (kept.person == played.person))
    return db.scalar(sa.select(kept.id).where(same).limit(1)) is not None


def keep(db: sa.Connection, played: Played) -> bool:
    """Says whether it is new."""
    if is_home(db, played):
        return False
    games.keep(db, [played])
    visitors.drop_oldest_games(db, played.person)
    return True


def latest(db: sa.Connection, person: str, most: int) -> list[Played]:
    kept = tables.games
    query = kept.select().where(kept.c.person == person, games.IS_CARRIED).order_by(kept.c.id.desc())
    return [Played(**row._asdict()) for row in db.execute(query.limit(most))]
