"""One player's story: their rating over time, their streaks, and how they fare against each opponent."""

import datetime
import itertools
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from mantis.results import players, standings, tables
from mantis.results.players import Player
from mantis.results.rating import Rating
from mantis.results.standings import Standing
from mantis.results.tables import outcomes


class Step(NamedTuple):
    played_on: datetime.date
    won: bool
    rating: Rating


class Streak(NamedTuple):
    won: bool
    length: int


class HeadToHead(NamedTuple):
    """How often the player was placed ahead of an opponent, level with them and behind them."""

    opponent: Player
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True, slots=True)
class Career:
    player: Player
    former_names: list[str]
    standing: Standing | None
    steps: list[Step]
    head_to_head: list[HeadToHead]

    @property
    def streaks(self) -> list[Streak]:
        """Runs of wins and of matches without one, the current run last."""
        runs = itertools.groupby(step.won for step in self.steps)
        return [Streak(won, len(list(run))) for won, run in runs]

    def longest_streak(self, *, won: bool) -> int:
        return max((streak.length for streak in self.streaks if streak.won == won), default=0)


def career(db: sa.Connection, player: Player) -> Career:
    standing = next((row for row in standings.table(db) if row.player_id == player.id), None)
    query = (
        sa.select(*outcomes.c["played_on", "place", "mu", "sigma"])
        .where(outcomes.c.player_id == player.id)
        .order_by(outcomes.c.played_on, outcomes.c.match_id)
    )
    steps = [Step(day, place == 1, Rating(mu, sigma)) for day, place, mu, sigma in db.execute(query)]
    return Career(player, players.former_names(db, player), standing, steps, _head_to_head(db, player))


def _head_to_head(db: sa.Connection, player: Player) -> list[HeadToHead]:
    mine, theirs = outcomes.c, outcomes.alias().c
    query = (
        sa.select(
            tables.players,
            sa.func.count().filter(mine.place < theirs.place),
            sa.func.count().filter(mine.place == theirs.place),
            sa.func.count().filter(mine.place > theirs.place),
        )
        .where(mine.player_id == player.id, theirs.player_id != player.id)
        .where(theirs.played_on == mine.played_on, theirs.match_id == mine.match_id)
        .where(tables.players.c.id == theirs.player_id)
        .group_by(tables.players.c.id)
        .order_by(sa.func.count().desc(), tables.players.c.name)
    )
    return [HeadToHead(Player(player_id, name), *counts) for player_id, name, *counts in db.execute(query)]
