"""What progress.html shows, on a person's own page and on a club's page of a player."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa
from fastapi import Request

from mantis.bots.opponents import Opponent
from mantis.people.progress import store
from mantis.people.progress.report import (
    ENOUGH_GAMES,
    OPPONENTS_ACCURACY,
    Point,
    ProgressReport,
    report,
)
from mantis.people.progress.stickers import next_rung, stickers_of
from mantis.people.store import Person
from mantis.results import Ledger
from mantis.results.arrivals import GAME_SOURCE
from mantis.results.claims import Claims
from mantis.storage.tables import seats, sources
from mantis.web.people.asking import person_of
from mantis.web.server.services import services


class Chart(NamedTuple):
    """Positions are percentages, so that one drawing fits any screen."""

    line: str
    band: str

    @classmethod
    def of(cls, points: Sequence[Point]) -> "Chart":
        def trace(margins: int) -> list[str]:
            heights = (point.accuracy.value + margins * point.accuracy.margin for point in points)
            return [
                f"{100 * number / (len(points) - 1):.1f},{100 - min(100, max(0, height)):.1f}"
                for number, height in enumerate(heights)
            ]

        return cls(" ".join(trace(0)), " ".join([*trace(1), *reversed(trace(-1))]))


class Progress(NamedTuple):
    report: ProgressReport
    chart: Chart | None
    mine: bool
    """Whether it is the reader's own."""
    stickers: frozenset[str]
    levels: dict[str, int] = OPPONENTS_ACCURACY
    enough_games: int = ENOUGH_GAMES

    @property
    def rung(self) -> Opponent:
        return next_rung(self.stickers)


def of_person(request: Request, person: Person) -> Progress:
    """From all their games."""
    return _progress(request, {person.id}, None)


def of_player(request: Request, ledger: Ledger, player_id: int) -> Progress | None:
    """From this club's games alone. Until the name is claimed, it is whoever has played under it."""
    with ledger.database.reading() as db:
        claimant = Claims(db).people.get(player_id)
        who = {claimant} if claimant else store.people_in(db, _latest_seats(db, player_id))
    progress = _progress(request, who, ledger.club)
    return progress if progress.report.games else None


def _latest_seats(db: sa.Connection, player_id: int) -> set[tuple[str, int]]:
    rows = db.execute(
        sa.select(sources.c.key, seats.c.seat)
        .join(seats, seats.c.match_id == sources.c.match_id)
        .where(seats.c.player_id == player_id, sources.c.key.startswith(GAME_SOURCE))
        .order_by(seats.c.match_id.desc())
        .limit(store.MOST_GAMES)
    )
    return {(key.removeprefix(GAME_SOURCE), seat) for key, seat in rows}


def _progress(request: Request, people: Collection[str], club: int | None) -> Progress:
    with services(request).database.reading() as db:
        games = store.analysed_games(db, people, club)
    stickers = stickers_of(services(request).database, people, club)
    facts, reader = report(games), person_of(request)
    chart = Chart.of(facts.points) if len(facts.points) > 1 else None
    return Progress(facts, chart, mine=reader is not None and reader.id in people, stickers=stickers)
