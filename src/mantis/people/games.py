"""Each person's finished games on screen, kept for as long as the person is."""

import datetime
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa

from mantis.storage.tables import games, people

CARRIED = "pocket:"
"""How the `source` of a game begins, if it was played away from any server."""
IS_CARRIED = games.c.source.startswith(CARRIED)


@dataclass(frozen=True)
class Played:
    """One game, as one person had it. It holds only what everybody at that table saw by its end."""

    person: str
    source: str
    """Names the game, and is the same for all who sat in it."""
    club: int
    played_on: datetime.date
    record: dict[str, Any]
    """Its names change when somebody is forgotten, so keep no copy of them."""
    seat: int
    bots: list[str | None]
    """By seat: a built-in bot's name, `visitor`, or None for a person."""
    moved_by: list[str | None]
    """By turn: `player`, `bot`, `timer` or `stand-in`. None before a replay began."""
    asked_coach: list[int]
    """The turns of this seat at which the coach was asked."""
    replay_from: int | None
    """The turn at which a replay took up another game."""
    id: int = 0
    """Rises with every game that is kept."""


def keep(db: sa.Connection, played: Iterable[Played]) -> None:
    """Once for each person and game, and not for somebody who has been forgotten meanwhile."""
    for each in played:
        kept = sa.exists().where(games.c.person == each.person, games.c.source == each.source)
        if db.scalar(sa.select(people.c.id).where(people.c.id == each.person, ~kept)):
            db.execute(games.insert().values({k: v for k, v in asdict(each).items() if k != "id"}))


def games_of(db: sa.Connection, person: str | None, after: int = 0, most: int | None = None) -> list[Played]:
    """A person's games, or with None everybody's, whose `id` is above `after`. The oldest is first."""
    query = sa.select(games).where(games.c.id > after).order_by(games.c.id).limit(most)
    if person is not None:
        query = query.where(games.c.person == person)
    return [Played(**row._asdict()) for row in db.execute(query)]


def count(db: sa.Connection, person: str) -> int:
    return db.scalar(sa.select(sa.func.count()).select_from(games).where(games.c.person == person)) or 0
