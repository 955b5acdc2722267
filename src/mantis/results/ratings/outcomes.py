"""Reads the counted matches into arrays, quickly: a commit waits for whoever is reading."""

import datetime
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from mantis.core.rules import MAX_SEATS, Rules
from mantis.results.periods import ALL_TIME, Period
from mantis.results.ratings.model import GUEST, NO_COUNT, Outcomes, Whole
from mantis.results.result import Result, Seat
from mantis.storage.tables import COUNTED, matches, seats


class Timeline(NamedTuple):
    """The outcomes of some matches, with the id and the day of each."""

    outcomes: Outcomes
    match_ids: Whole
    days: "np.ndarray[Any, np.dtype[np.datetime64]]"

    def around(self, match_id: int) -> tuple[Outcomes, Outcomes]:
        """The history just before a match, and just after it."""
        number = self.match_ids.tolist().index(match_id)
        return self.outcomes[:number], self.outcomes[: number + 1]


class Fetched(NamedTuple):
    """Columns as text, which a database hands over many times faster than rows."""

    match_columns: Sequence[str | None]
    seat_columns: Sequence[str | None]

    def timeline(self) -> Timeline:
        ids, dates, unrated = self.match_columns
        match_ids, days = _numbers(ids), np.array((dates or "").split(), "datetime64[D]")
        in_order = np.lexsort((match_ids, days))
        match_ids, days, rated = match_ids[in_order], days[in_order], _numbers(unrated)[in_order] == 0

        where, *columns = map(_numbers, self.seat_columns)
        by_id = np.argsort(match_ids)
        rows = by_id[np.searchsorted(match_ids[by_id], where // MAX_SEATS)]
        grids = np.zeros((len(columns) + 1, len(match_ids), MAX_SEATS), np.int64)
        grids[:, rows, where % MAX_SEATS] = [np.ones_like(where), *columns]
        seated, players, counts, claims = grids
        return Timeline(Outcomes.of(players, _places(seated, counts, claims), counts, rated), match_ids, days)


def fetch(db: sa.Connection, period: Period, rules: Rules | None = None) -> Fetched:
    """Take the `timeline` of this after the transaction has ended."""
    wanted = [COUNTED]
    if period != ALL_TIME:
        wanted.append(matches.c.played_on.between(*period))
    if rules:
        wanted.append(matches.c.rules == rules)
    of_matches = _as_text(
        matches.c.id, matches.c.played_on, sa.case((matches.c.unrated.is_(None), 0), else_=1)
    )
    of_seats = _as_text(
        seats.c.match_id * MAX_SEATS + seats.c.seat,
        sa.func.coalesce(seats.c.player_id, GUEST),
        sa.func.coalesce(seats.c.score, NO_COUNT),
        # The seat's claim to a place, apart from its count.
        sa.case((seats.c.won, 1), else_=-sa.func.coalesce(seats.c.place, 0)),
    )
    # Not a join, which SQLite would make by way of the players, several times slower.
    of_seats = of_seats.where(seats.c.match_id.in_(sa.select(matches.c.id).where(*wanted)))
    return Fetched(db.execute(of_matches.where(*wanted)).one(), db.execute(of_seats).one())


def _as_text(*columns: sa.ColumnElement[Any]) -> "sa.Select[*tuple[Any, ...]]":
    return sa.select(*(sa.func.aggregate_strings(sa.cast(column, sa.Text), " ") for column in columns))


def _numbers(text: str | None) -> Whole:
    return np.fromstring(text or "", np.int64, sep=" ")


def _places(seated: Whole, counts: Whole, claims: Whole) -> Whole:
    """`Result.places` for every match. Where all are counted, it is winners first and then by count."""
    merits = np.where(claims == 1, np.iinfo(np.int64).max, counts)
    places = 1 + sum((merits[:, [seat]] > merits) * seated[:, [seat]] for seat in range(MAX_SEATS))
    places = np.asarray(places * seated)
    # The rest come in few patterns, so each is asked of `Result` once.
    uncounted = (counts == NO_COUNT).any(axis=1)
    patterns = list(map(tuple, np.hstack([seated, counts, claims])[uncounted].tolist()))
    if patterns:
        answers = {pattern: _places_of(pattern) for pattern in set(patterns)}
        places[uncounted] = [answers[pattern] for pattern in patterns]
    return places


def _places_of(pattern: tuple[int, ...]) -> list[int]:
    size = sum(pattern[:MAX_SEATS])
    table = tuple(
        Seat("", None if count == NO_COUNT else count, claim == 1, place=abs(claim) or None)
        for count, claim in zip(pattern[MAX_SEATS:][:size], pattern[2 * MAX_SEATS :], strict=False)
    )
    return Result(datetime.date.min, table).places + [0] * (MAX_SEATS - size)
