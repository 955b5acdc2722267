"""Stickers for feats, and the ladder of bots. Nothing is stored: they follow from a person's games."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import groupby

import sqlalchemy as sa

from mantis.bots.opponents import OPPONENTS, Opponent
from mantis.core.cards import COLOURS
from mantis.core.errors import MantisError
from mantis.core.game import Game
from mantis.people.games import Played
from mantis.people.progress.analysis import is_earned, own_turns
from mantis.storage.database import Database
from mantis.storage.tables import games

FEATS = ("finished", "won", "matches", "steal", "score", "rainbow", "comeback")
"""The easiest first. The other stickers are named after the bot that was beaten."""
MANY = 5
"""The matches in a row, the cards at once, and the points behind, that make a feat."""
_REMEMBERED, _READ_AT_ONCE = 50_000, 200
# A finished game never changes, so each is played through once. By its person and its source.
_known: dict[tuple[str, str], frozenset[str]] = {}


def stickers_in(played: Played) -> frozenset[str]:
    game = Game.from_record(played.record)
    return frozenset(_feats(played, game) if is_earned(played, game) else ())


def _feats(played: Played, game: Game) -> Iterator[str]:
    seat, history = played.seat, list(game.history())
    moves = [game.moves[turn] for turn in own_turns(played, game)]
    yield "finished"
    if seat in game.winners:
        yield "won"
        yield from (each.bot for each in OPPONENTS if each.bot in played.bots)
        if any(max(then.scores) - then.scores[seat] >= MANY for then in history):
            yield "comeback"
    if any(hit and len(list(run)) >= MANY for hit, run in groupby(move.taken > 0 for move in moves)):
        yield "matches"
    yield from ("score" if move.target == seat else "steal" for move in moves if move.taken >= MANY)
    if any(len(then.view().tanks[seat]) == len(COLOURS) for then in history):
        yield "rainbow"


def stickers_of(
    database: Database, people: Collection[str], club: int | None = None, but: str = ""
) -> frozenset[str]:
    """From their games in one club or in all, `but` for the game with that source."""
    theirs = sa.select(games.c.id, games.c.person, games.c.source).where(
        games.c.person.in_(people), games.c.source != but, sa.true() if club is None else games.c.club == club
    )
    with database.reading() as db:
        found = {game: _known.get((person, source)) for game, person, source in db.execute(theirs)}
    unknown = [game for game, stickers in found.items() if stickers is None]
    if len(_known) > _REMEMBERED:
        _known.clear()
    for first in range(0, len(unknown), _READ_AT_ONCE):
        # Played through outside the transaction, which a commit would wait for.
        with database.reading() as db:
            some = games.c.id.in_(unknown[first : first + _READ_AT_ONCE])
            rows = db.execute(sa.select(games).where(some)).all()
        for row in rows:
            # A damaged game must not cost her the front page.
            with suppress(MantisError):
                found[row.id] = _known[row.person, row.source] = stickers_in(Played(**row._asdict()))
    return frozenset().union(*filter(None, found.values()))


def next_rung(stickers: Collection[str]) -> Opponent:
    """The bot above the hardest that is beaten. At the top of the ladder, that one again."""
    beaten = [rung for rung, each in enumerate(OPPONENTS) if each.bot in stickers]
    return OPPONENTS[min(max(beaten, default=-1) + 1, len(OPPONENTS) - 1)]
