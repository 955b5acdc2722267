"""The top of a person's page: how they stand, real cards included, and whether they are improving."""

from collections.abc import Sequence
from typing import NamedTuple

from fastapi import Request

from mantis.clubs.club import Club
from mantis.evenings.points import WIN, points_of
from mantis.people.progress.trend import MOST_GAMES, Trend, placing, trend
from mantis.results.periods import ALL_TIME
from mantis.results.result import Result
from mantis.results.seasons import Season, Seasons, running
from mantis.results.standings import Standing, by_wins
from mantis.web.people.membership import InClub
from mantis.web.server.services import services


class Place(NamedTuple):
    """In the table that a club's standings open on."""

    club: Club
    season: Season | None
    row: Standing
    rank: int
    among: int


class Glance(NamedTuple):
    places: list[Place]
    trend: Trend
    """Of their finishes, which are all that is known of a game with real cards."""


def glance(request: Request, clubs: Sequence[InClub]) -> Glance:
    places, finishes = [], []
    for club, player in ((each.club, each.player) for each in clubs if each.player):
        ledger = services(request).clubs.ledger(club)
        latest = reversed(ledger.matches(player=player, limit=MOST_GAMES))
        level = (each.result for each in latest if not any(seat.head_start for seat in each.result.seats))
        finishes += [(result.played_on, _share_beaten(result, player.id)) for result in level]
        season = running(Seasons(ledger, club.today()).all(), club.today())
        for period in dict.fromkeys([season, None]):
            rows = ledger.standings(period.days if period else ALL_TIME)
            if row := next((each for each in rows if each.player_id == player.id), None):
                wins = [each.wins for each in by_wins(rows)] if club.is_household else []
                rank = wins.index(row.wins) + 1 if wins else row.rank
                places.append(Place(club, period, row, rank, len(rows)))
                break
    return Glance(places, trend([share for _, share in sorted(finishes, key=lambda each: each[0])], placing))


def _share_beaten(result: Result, player_id: int) -> float:
    seat = [each.player_id for each in result.seats].index(player_id)
    return float(points_of(result)[seat] / WIN)
