"""Finds the games that a suggestion of head starts goes by."""

import json
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from mantis.bots.opponents import VISITOR, bots_in
from mantis.coach import head_starts
from mantis.coach.head_starts import RECENT_GAMES, Costs, KnownBot, PastGame, PastSeat
from mantis.core.errors import MantisError
from mantis.core.game import Game
from mantis.core.rules import Rules
from mantis.results import history, players
from mantis.results.ledger import Ledger
from mantis.results.players import Player
from mantis.results.result import Result
from mantis.storage.tables import COUNTED, matches, records, seats

Record = Mapping[str, Any]
# A coach or a stand-in hides how somebody plays, but a bot across the table does not.
_TELLING = sa.or_(COUNTED, sa.and_(~matches.c.deleted, matches.c.unrated == "bots"))


class Sitter(NamedTuple):
    name: str
    bot: str | None = None
    is_player: bool = True
    """Whether the club's matches under this name are theirs."""
    player: int | None = None
    """Whom a table took them to be, under whatever name."""


def suggest(
    line_up: Sequence[Sitter], rules: Rules, goal: int, ledger: Ledger | None, here: Sequence[Record] = ()
) -> list[int]:
    """`here` are the latest games at their table, which are all that is known of a guest."""
    ids, recent = _recent(ledger, line_up) if ledger else ({}, [])
    everyone = [_bot(each.bot) or ids.get(each) or each.name or object() for each in line_up]
    by_name = {each.name: who for each, who in zip(line_up, everyone, strict=True)}
    past = [_of_record(record, [by_name.get(name, name) for name in record["players"]]) for record in here]
    decks = [record["deck"] for record in here]
    past += [
        _of_result(result, record) for result, record in recent if not record or record["deck"] not in decks
    ]
    return head_starts.suggest(everyone, rules, goal, past)


def suggest_after(result: Result, ledger: Ledger) -> list[int]:
    """For the same seats to play again."""
    line_up = [Sitter(seat.name, is_player=seat.player_id is not None) for seat in result.seats]
    return suggest(line_up, result.rules, result.goal, ledger)


def _recent(
    ledger: Ledger, line_up: Sequence[Sitter]
) -> tuple[dict[Sitter, int], list[tuple[Result, Record | None]]]:
    """The players' ids, and their latest matches."""
    with ledger.database.reading() as db:
        named = (each for each in line_up if each.is_player and not each.bot)
        ids = {each: player.id for each in named if (player := _player(db, each))}
        found: dict[int, Result] = {}
        for player_id in ids.values():
            theirs = matches.c.id.in_(sa.select(seats.c.match_id).where(seats.c.player_id == player_id))
            found |= {m.id: m.result for m in history.latest(db, _TELLING, theirs, limit=RECENT_GAMES)}
        on_screen = sa.select(records.c.match_id, records.c.record).where(records.c.match_id.in_(found))
        kept = {match_id: json.loads(text) for match_id, text in db.execute(on_screen)}
    return ids, [(result, kept.get(match_id)) for match_id, result in found.items()]


def _player(db: sa.Connection, sitter: Sitter) -> Player | None:
    # A name that cannot be one, or a player who has been forgotten, has no matches.
    with suppress(MantisError):
        return players.successor(db, sitter.player) if sitter.player else players.find(db, sitter.name)
    return None


def _of_result(result: Result, record: Record | None) -> PastGame:
    sat = [seat.player_id or object() for seat in result.seats]
    # After a correction, a record's seats may no longer be the match's.
    if record and [seat.score for seat in result.seats] == list(_judged(record)[0].scores):
        return _of_record(record, sat)
    past = [PastSeat(who, seat.head_start, seat.won) for who, seat in zip(sat, result.seats, strict=True)]
    return PastGame(result.rules, result.goal, past)


def _of_record(record: Record, sat: Sequence[Hashable]) -> PastGame:
    game, costs = _judged(record)
    past = [
        PastSeat(_bot(bot) or sat[seat], game.head_starts[seat], seat in game.winners, costs[seat])
        for seat, bot in enumerate(bots_in(record))
    ]
    return PastGame(game.rules, game.goal, past)


def _bot(bot: str | None) -> KnownBot | None:
    return KnownBot(bot) if bot and bot != VISITOR else None


def _judged(record: Record) -> tuple[Game, list[list[Costs]]]:
    # With no names, which must not outlast a person who is forgotten.
    return _judged_once(json.dumps({**record, "players": list("ABCDEF"[: len(record["players"])])}))


@lru_cache(maxsize=512)
def _judged_once(record: str) -> tuple[Game, list[list[Costs]]]:
    game = Game.from_record(json.loads(record))
    return game, head_starts.costs_by_seat(game)
