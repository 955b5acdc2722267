"""Keeps each game's analysis, and reads a person's back."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import sqlalchemy as sa

from mantis.coach.mistakes import Mistake
from mantis.core.game import Game, View
from mantis.people.games import Played
from mantis.people.progress.analysis import Analysis
from mantis.storage.tables import analyses, decisions, games

# The games whose moves a page looks at. Results against the opponents go back to the first.
MOST_GAMES = 200
_WAITING = ~sa.exists().where(analyses.c.game == games.c.id)


class Judged(NamedTuple):
    cost: float
    random_cost: float
    mistake: Mistake | None


class AnalysedGame(NamedTuple):
    played_on: datetime.date
    finishes: Mapping[str, str] | None
    """None while it waits to be analysed."""
    decisions: Sequence[Judged]


@dataclass(frozen=True)
class OwnMistake:
    """Its fields mean what a `Decision`'s do."""

    id: int
    """Never changes, and is never used again. A table may refer to it as `decisions.id`."""
    game: int
    """The `id` of the `Played`."""
    turn: int
    kind: Mistake
    cost: float
    target: int
    best: int
    lead: float
    record: Mapping[str, Any] = field(repr=False)

    @cached_property
    def view(self) -> View:
        """What its player saw. The game is played again for it, so ask outside a transaction."""
        return Game.from_record({**self.record, "moves": self.record["moves"][: self.turn]}).view()


def waiting(db: sa.Connection, after: int = 0) -> list[int]:
    """The ids of everybody's games that have no analysis, oldest first."""
    return list(db.scalars(sa.select(games.c.id).where(games.c.id > after, _WAITING).order_by(games.c.id)))


def played(db: sa.Connection, game: int) -> Played | None:
    row = db.execute(sa.select(games).where(games.c.id == game)).first()
    return Played(**row._asdict()) if row else None


def keep(db: sa.Connection, game: int, analysis: Analysis) -> None:
    """Once, and not if its person has been forgotten meanwhile."""
    if not db.scalar(sa.select(games.c.id).where(games.c.id == game, _WAITING)):
        return
    db.execute(analyses.insert().values(game=game, finishes=analysis.finishes))
    columns = [column.name for column in decisions.c if column.name not in ("id", "game")]
    for each in analysis.decisions:
        db.execute(decisions.insert(), {"game": game, **{name: getattr(each, name) for name in columns}})


def analysed_games(db: sa.Connection, people: Collection[str], club: int | None = None) -> list[AnalysedGame]:
    """Their games in one club or in all, oldest first."""
    theirs = sa.and_(games.c.person.in_(people), sa.true() if club is None else games.c.club == club)
    rows = db.execute(
        sa.select(games.c.id, games.c.played_on, analyses.c.finishes)
        .join_from(games, analyses, analyses.c.game == games.c.id, isouter=True)
        .where(theirs)
        .order_by(games.c.id)
    ).all()
    since = rows[-MOST_GAMES].id if len(rows) > MOST_GAMES else 0
    judged: dict[int, list[Judged]] = defaultdict(list)
    for game, cost, random_cost, mistake in db.execute(
        sa.select(decisions.c.game, decisions.c.cost, decisions.c.random_cost, decisions.c.mistake)
        .join_from(decisions, games, decisions.c.game == games.c.id)
        .where(theirs, games.c.id >= since)
    ):
        judged[game].append(Judged(cost, random_cost, mistake and Mistake(mistake)))
    return [AnalysedGame(row.played_on, row.finishes, judged[row.id]) for row in rows]


def mistakes_of(
    db: sa.Connection, person: str, kind: Mistake | None = None, most: int | None = None
) -> list[OwnMistake]:
    """A person's mistakes, of one kind or of all. The latest is first."""
    mistake = decisions.c.mistake
    rows = db.execute(
        sa.select(decisions, games.c.record)
        .join_from(decisions, games, decisions.c.game == games.c.id)
        .where(games.c.person == person, mistake.is_not(None) if kind is None else mistake == kind.value)
        .order_by(decisions.c.id.desc())
        .limit(most)
    )
    return [
        OwnMistake(
            row.id,
            row.game,
            row.turn,
            Mistake(row.mistake),
            row.cost,
            row.target,
            row.best,
            row.lead,
            row.record,
        )
        for row in rows
    ]


def people_in(db: sa.Connection, seats: Collection[tuple[str, int]]) -> set[str]:
    """Who sat in these seats, each given as a game's `source` and a seat's number."""
    rows = db.execute(
        sa.select(games.c.person, games.c.source, games.c.seat).where(
            games.c.source.in_([source for source, _ in seats])
        )
    )
    return {person for person, source, seat in rows if (source, seat) in seats}


def decisions_of(db: sa.Connection, person: str) -> list[dict[str, Any]]:
    theirs = sa.select(games.c.played_on, decisions).join_from(
        decisions, games, decisions.c.game == games.c.id
    )
    rows = db.execute(theirs.where(games.c.person == person).order_by(decisions.c.id))
    return [row._asdict() for row in rows]
