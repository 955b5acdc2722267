"""One player's story: their rating over time, their streaks, and how they fare against each opponent."""

import datetime
import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mantis.core.names import alphabetical
from mantis.results import standings
from mantis.results.players import Player
from mantis.results.ratings.model import Outcomes
from mantis.results.ratings.outcomes import Timeline
from mantis.results.ratings.rating import Rating
from mantis.results.standings import Standing

# Each step is a fit of all history until then, so a longer history or a larger club gets fewer.
_MOST_STEPS, _FEWEST_STEPS = 60, 4
_MATCHES_FITTED = 200_000


class Step(NamedTuple):
    """The rating after this many of the player's matches."""

    played: int
    played_on: datetime.date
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
    streaks: list[Streak]
    """Runs of wins and of matches without one, the current run last."""
    head_to_head: list[HeadToHead]

    def longest_streak(self, *, won: bool) -> int:
        return max((streak.length for streak in self.streaks if streak.won == won), default=0)


def career(player: Player, former_names: list[str], timeline: Timeline, names: Mapping[int, str]) -> Career:
    rows = standings.table(timeline.outcomes, names)
    standing = next((row for row in rows if row.player_id == player.id), None)
    theirs = timeline.outcomes[(timeline.outcomes.players == player.id).any(axis=1)]
    runs = itertools.groupby((theirs.places[theirs.players == player.id] == 1).tolist())
    streaks = [Streak(won, len(list(run))) for won, run in runs]
    steps = _steps(timeline, standing, len(rows)) if standing else []
    return Career(player, former_names, standing, steps, streaks, _head_to_head(theirs, player, names))


def _steps(timeline: Timeline, standing: Standing, players: int) -> list[Step]:
    """Evenly spread from their first match to their last, which has the rating as it is now."""
    theirs = np.flatnonzero((timeline.outcomes.players == standing.player_id).any(axis=1)).tolist()
    affordable = _MATCHES_FITTED // (len(timeline.outcomes) + players**2 // 10)
    count = min(max(affordable, _FEWEST_STEPS), _MOST_STEPS, len(theirs))
    steps = []
    for played in np.linspace(1, len(theirs), count).round().astype(int).tolist():
        match, last = theirs[played - 1], played == len(theirs)
        rating = standing.rating if last else timeline.outcomes[: match + 1].fit().rating(standing.player_id)
        steps.append(Step(played, timeline.days[match].item(), rating))
    return steps


def _head_to_head(theirs: Outcomes, player: Player, names: Mapping[int, str]) -> list[HeadToHead]:
    records = [
        HeadToHead(Player(each, names[each]), *record)
        for each, record in theirs.head_to_head(player.id).items()
        if each in names
    ]
    return sorted(
        records, key=lambda each: (-each.ahead - each.level - each.behind, alphabetical(each.opponent.name))
    )
