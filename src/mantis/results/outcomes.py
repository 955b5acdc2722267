"""Keeps every player's rating after every match, so that reading the standings rates nothing.

A change works out again all that was played from that match on, which is what makes the standings
depend on the final history alone.
"""

import datetime
from collections.abc import Iterator

import sqlalchemy as sa

from mantis.core.rules import Rules
from mantis.results import history
from mantis.results.rating import NEWCOMER, Rating, rate
from mantis.results.result import Match
from mantis.results.tables import insert_many, matches, outcomes


def _rating_columns(rules: Rules | None) -> tuple[sa.Column[float], sa.Column[float]]:
    return (outcomes.c.rules_mu, outcomes.c.rules_sigma) if rules else (outcomes.c.mu, outcomes.c.sigma)


def last_rating(
    db: sa.Connection, player_id: int, rules: Rules | None, *conditions: sa.ColumnElement[bool]
) -> Rating:
    """A player's rating after the last of their matches that meets the conditions."""
    query = (
        sa.select(*_rating_columns(rules))
        .where(
            outcomes.c.player_id == player_id, *conditions, *([outcomes.c.rules == rules] if rules else [])
        )
        .order_by(outcomes.c.played_on.desc(), outcomes.c.match_id.desc())
    )
    row = db.execute(query.limit(1)).first()
    return Rating(*row) if row else NEWCOMER


def before(played_on: datetime.date, match_id: int) -> sa.ColumnElement[bool]:
    return sa.tuple_(outcomes.c.played_on, outcomes.c.match_id) < (played_on, match_id)


def rate_from(db: sa.Connection, played_on: datetime.date = datetime.date.min, match_id: int = 0) -> None:
    db.execute(outcomes.delete().where(~before(played_on, match_id)))
    ratings = _RunningRatings(db)
    later = sa.tuple_(matches.c.played_on, matches.c.id) >= (played_on, match_id)
    rows = [row for match in history.read(db, history.RATED, later) for row in ratings.after(match)]
    insert_many(db, outcomes, rows)


class _RunningRatings:
    """Ratings over all matches (under the key None), and over each rule set's."""

    def __init__(self, db: sa.Connection) -> None:
        self._db = db
        self._ratings: dict[tuple[int, Rules | None], Rating] = {}

    def after(self, match: Match) -> Iterator[tuple[object, ...]]:
        """Rate a match, and give its rows of `outcomes`."""
        result, places = match.result, match.result.places
        ids = [seat.player_id for seat in result.seats]
        overall = [self._rating(player_id, None) for player_id in ids]
        in_rules = [self._rating(player_id, result.rules) for player_id in ids]
        new_overall = rate(overall, places)
        # Most households keep to one rule set, and then the two are the same.
        new_in_rules = new_overall if in_rules == overall else rate(in_rules, places)
        day, chance = result.played_on.isoformat(), places.count(1) / len(places)
        for player_id, place, rating, own in zip(ids, places, new_overall, new_in_rules, strict=True):
            if player_id is not None:
                self._ratings[player_id, None], self._ratings[player_id, result.rules] = rating, own
                yield day, match.id, player_id, result.rules.value, place, chance, *rating, *own

    def _rating(self, player_id: int | None, rules: Rules | None) -> Rating:
        # A guest is a stranger every time.
        if player_id is None:
            return NEWCOMER
        if (player_id, rules) not in self._ratings:
            self._ratings[player_id, rules] = last_rating(self._db, player_id, rules)
        return self._ratings[player_id, rules]
