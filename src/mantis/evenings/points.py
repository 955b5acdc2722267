"""An evening's ranking.

A game gives 12 points times the share of the others at its table whom a player finished ahead of, a shared
place counting half. So a table of any size gives 12 for a win, 0 for last place, and 6 on average.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from mantis.core.names import alphabetical
from mantis.evenings.evening import Entrant, Evening
from mantis.results.result import Result

WIN = 12
# Less than an average game, so that it never pays to sit out, and enough to keep a latecomer in the running.
MISSED = 4
PODIUM, TOP_PLACES = 3, 8


class Played(NamedTuple):
    """One player's game."""

    place: int
    points: Fraction
    cards: int
    opponents: list[Entrant]


@dataclass
class Row:
    entrant: Entrant
    games: dict[int, Played] = field(default_factory=dict)
    """By round, without the final."""
    missed: list[int] = field(default_factory=list)
    opposition: Fraction = Fraction()
    """The average points of those whom they have played."""
    final_place: int | None = None
    rank: int = 0

    @property
    def points(self) -> Fraction:
        return sum((game.points for game in self.games.values()), Fraction(MISSED * len(self.missed)))

    @property
    def wins(self) -> int:
        return sum(game.place == 1 for game in self.games.values())

    @property
    def cards(self) -> int:
        return sum(game.cards for game in self.games.values())


def points_of(result: Result) -> list[Fraction]:
    places = result.places
    halves = (sum((other > place) + (other >= place) for other in places) - 1 for place in places)
    return [Fraction(WIN * each, 2 * (len(places) - 1)) for each in halves]


def ranking(evening: Evening) -> list[Row]:
    """Everyone who has a result or a bye, best first. Those whom no tie-break parts share a rank."""
    rows: dict[Entrant, Row] = {}
    rounds = range(1, min(evening.begun, evening.rounds) + 1)
    for round in rounds:
        for entrant, game in _games(evening, round):
            rows.setdefault(entrant, Row(entrant)).games[round] = game
        for entrant in (
            each for sitting in evening.tables(round) if sitting.bye for each in sitting.entrants
        ):
            if entrant.here:
                rows.setdefault(entrant, Row(entrant))
    for entrant, game in _games(evening, evening.rounds + 1):
        rows.setdefault(entrant, Row(entrant)).final_place = game.place
    over = [round for round in rounds if round < evening.begun or evening.finished or not evening.playing]
    for row in rows.values():
        row.missed = [round for round in over if round not in row.games]
    points = {entrant: row.points for entrant, row in rows.items()}
    for row in rows.values():
        met = [points[opponent] for game in row.games.values() for opponent in game.opponents]
        row.opposition = sum(met, Fraction()) / (len(met) or 1)

    merits = {
        entrant: (
            not row.final_place,
            row.final_place,
            -points[entrant],
            -row.wins,
            -row.opposition,
            -row.cards,
        )
        for entrant, row in rows.items()
    }
    ranked = sorted(rows.values(), key=lambda row: (merits[row.entrant], alphabetical(row.entrant.name)))
    ranks: dict[object, int] = {}
    for position, row in enumerate(ranked, 1):
        row.rank = ranks.setdefault(merits[row.entrant], position)
    return ranked


def top_places(rows: list[Row]) -> list[Row]:
    """The podium, and at most the better half, so that nobody is shown as coming last of many."""
    return [row for row in rows if row.rank <= max(PODIUM, min(TOP_PLACES, len(rows) // 2))]


def _games(evening: Evening, round: int) -> Iterator[tuple[Entrant, Played]]:
    """A correction may say that somebody played at a table who was drawn at another, or at none."""
    entrants = {entrant.who: entrant for entrant in evening.entrants}
    for result in (sitting.match.result for sitting in evening.tables(round) if sitting.match):
        seats = {
            entrants[seat.who]: number for number, seat in enumerate(result.seats) if seat.who in entrants
        }
        places, points = result.places, points_of(result)
        for entrant, number in seats.items():
            others = [other for other in seats if other is not entrant]
            yield entrant, Played(places[number], points[number], result.seats[number].score or 0, others)
