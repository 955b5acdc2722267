"""How everyone ranks."""

from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from mantis.core.names import name_key
from mantis.core.rules import Rules
from mantis.results.outcomes import last_rating
from mantis.results.periods import ALL_TIME, Period
from mantis.results.rating import PROVISIONAL_MATCHES, Rating
from mantis.results.result import listed
from mantis.results.tables import outcomes, players

_RIVALS_NAMED = 3


@dataclass(frozen=True, slots=True)
class Standing:
    """The counts are the period's. The rating is as it stood when the period ended."""

    player_id: int
    name: str
    played: int
    wins: int
    chance: float
    average_place: float
    rating: Rating
    change: float
    provisional: bool

    @property
    def win_rate(self) -> float:
        return self.wins / self.played


def table(db: sa.Connection, period: Period = ALL_TIME, rules: Rules | None = None) -> list[Standing]:
    """Everyone who played a rated match in the period, best first."""
    by_its_end = outcomes.c.played_on <= period.until
    during = outcomes.c.played_on >= period.since
    query = (
        sa.select(
            outcomes.c.player_id,
            sa.func.count().filter(during),
            sa.func.count().filter(during, outcomes.c.place == 1),
            sa.func.avg(outcomes.c.chance).filter(during),
            sa.func.avg(outcomes.c.place).filter(during),
            sa.func.count(),
        )
        .where(by_its_end, *([outcomes.c.rules == rules] if rules else []))
        .group_by(outcomes.c.player_id)
    )
    names: dict[int, str] = dict(db.execute(players.select()).all())
    rows = []
    for player_id, played, wins, chance, place, ever_played in db.execute(query).all():
        if played:
            rating = last_rating(db, player_id, rules, by_its_end)
            change = rating.mu - last_rating(db, player_id, rules, ~during).mu
            provisional = ever_played < PROVISIONAL_MATCHES
            rows.append(
                Standing(
                    player_id, names[player_id], played, wins, chance, place, rating, change, provisional
                )
            )
    return sorted(rows, key=lambda row: (-row.rating.mu, name_key(row.name)))


def ranked(rows: Sequence[Standing]) -> list[tuple[int, Standing]]:
    """Each row with its rank. Equal ratings share one."""
    ranks: dict[float, int] = {}
    return [(ranks.setdefault(row.rating.mu, number), row) for number, row in enumerate(rows, 1)]


def verdict(rows: Sequence[Standing]) -> str | None:
    """Whether the lead among established players is more than luck, in a sentence."""
    if len(rows) < 2:
        return None
    established = [row for row in rows if not row.provisional]
    if len(established) < 2:
        return f"Too early to say who is best: a rating is provisional for {PROVISIONAL_MATCHES} matches."
    leader, *others = established
    rivals = [row.name for row in others if not leader.rating.clearly_above(row.rating)]
    name = leader.name if leader is rows[0] else f"Newcomers aside, {leader.name}"
    if not rivals:
        return f"{name} is ahead by more than luck would explain."
    if len(rivals) > _RIVALS_NAMED:
        rivals[_RIVALS_NAMED - 1 :] = [f"{len(rivals) - _RIVALS_NAMED + 1} others"]
    return f"{name} leads, but the gap to {listed(rivals)} could be luck."
