"""How everyone ranks."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from mantis.core.names import alphabetical
from mantis.results.ratings.rating import NEWCOMER, PROVISIONAL_MATCHES, Rating
from mantis.words import Line, Listed
from mantis.words.messages.standings import Verdict

if TYPE_CHECKING:
    from mantis.results.ratings.model import Outcomes

_RIVALS_NAMED = 3
# Beyond this many players, wins say more about who came most often.
HOUSEHOLD_SIZE = 12
Column = Literal["rating", "name", "played", "wins", "win_rate", "average_place"]


@dataclass(frozen=True, slots=True)
class Standing:
    """A player's row, from the matches of one period alone."""

    player_id: int
    name: str
    rank: int
    played: int
    wins: int
    chance: float
    average_place: float
    unrated: int
    """How many of those played had a head start."""
    rating: Rating
    # A function, because a large table has far more pairs than anyone asks about.
    leads: Callable[[], set[int]] = field(compare=False, repr=False)
    """The ids of those whom the player leads by more than luck."""
    head_to_head: Callable[[], dict[int, list[int]]] = field(compare=False, repr=False)
    """By opponent's id: how often the player was placed ahead, level and behind."""

    def ahead_of(self, rows: Sequence["Standing"]) -> list[tuple["Standing", int, int]]:
        """Those whom the player has finished ahead of more often than behind, with both counts."""
        records = self.head_to_head()
        met = [(row, records[row.player_id]) for row in rows if row.player_id in records]
        return [(row, ahead, behind) for row, (ahead, _, behind) in met if ahead > behind]

    @property
    def win_rate(self) -> float:
        return self.wins / self.played

    @property
    def provisional(self) -> bool:
        return self.played - self.unrated < PROVISIONAL_MATCHES


class Spot(NamedTuple):
    rank: int
    rating: float


class Movement(NamedTuple):
    """Where a player stood in the all-time table just before a match, if they did, and just after it."""

    seat: int
    player_id: int
    name: str
    before: Spot | None
    after: Spot

    @property
    def change(self) -> float:
        return self.after.rating - (self.before.rating if self.before else NEWCOMER.mu)


def table(outcomes: "Outcomes", names: Mapping[int, str]) -> list[Standing]:
    """Everyone who played, best first."""
    fit = outcomes.fit()
    ranks = spots(fit.points, names)
    rows = [
        Standing(
            each,
            names[each],
            ranks[each].rank,
            *tally,
            fit.rating(each),
            partial(fit.led_by, each),
            partial(outcomes.head_to_head, each),
        )
        for each, tally in outcomes.tallies().items()
        if each in names
    ]
    return sorted(rows, key=lambda row: (row.rank, alphabetical(row.name)))


def spots(ratings: Mapping[int, float], named: Container[int]) -> dict[int, Spot]:
    """Equal ratings share a rank. Somebody who has been forgotten has none."""
    ratings = {player_id: rating for player_id, rating in ratings.items() if player_id in named}
    ranks: dict[float, int] = {}
    for rank, rating in enumerate(sorted(ratings.values(), reverse=True), 1):
        ranks.setdefault(rating, rank)
    return {player_id: Spot(ranks[rating], rating) for player_id, rating in ratings.items()}


def sorted_by(rows: Sequence[Standing], column: Column) -> list[Standing]:
    """Best first. Rows that are equal there keep their order."""
    if column == "name":
        return sorted(rows, key=lambda row: alphabetical(row.name))
    return sorted(rows, key=lambda row: getattr(row, column), reverse=column != "average_place")


def by_wins(rows: Sequence[Standing]) -> list[Standing]:
    """What a household's table leads with. Empty if it has too many players."""
    return sorted_by(rows, "wins") if len(rows) <= HOUSEHOLD_SIZE else []


def headlines(rows: Sequence[Standing]) -> list[Line]:
    """The first always names those at the top of this table. A second says how little that proves yet."""
    if not (judged := verdict(rows)):
        return []
    top = [row for row in rows if row.rank == 1]
    if _contenders(rows) and not any(row.provisional for row in top):
        return [judged]
    if len(top) > 1:
        return [Verdict.top_shared(leaders=_some(top)), judged]
    outwon = any(row.wins > top[0].wins for row in rows)
    return [Verdict.top(leader=top[0].name, outwon=outwon), judged]


def verdict(rows: Sequence[Standing]) -> Line | None:
    """Who leads, and whether by more than luck. A period needs as many matches as all time does."""
    if len(rows) < 2:
        return None
    if not (contenders := _contenders(rows)):
        return Verdict.too_early(count=PROVISIONAL_MATCHES)
    leader, *others = contenders
    top = not any(row.provisional for row in rows if row.rank == 1)
    if leader.rank == others[0].rank:
        leaders = _some([row for row in contenders if row.rank == leader.rank])
        return (Verdict.shared if top else Verdict.shared_by_regulars)(leaders=leaders)
    led = leader.leads()
    if rivals := [row for row in others if row.player_id not in led]:
        return (Verdict.close if top else Verdict.close_to_regulars)(leader=leader.name, rivals=_some(rivals))
    return (Verdict.clear if top else Verdict.clear_of_regulars)(leader=leader.name)


def medallists(rows: Sequence[Standing]) -> set[int]:
    """The ids of those at the top whom the verdict names. A lucky start earns no medal."""
    return {row.player_id for row in _contenders(rows) if row.rank == 1}


def _contenders(rows: Sequence[Standing]) -> list[Standing]:
    settled = [row for row in rows if not row.provisional]
    return settled if len(settled) > 1 else []


def _some(rows: Sequence[Standing]) -> Listed:
    names: list[object] = [row.name for row in rows]
    if len(names) > _RIVALS_NAMED:
        names[_RIVALS_NAMED - 1 :] = [Verdict.others(count=len(names) - _RIVALS_NAMED + 1)]
    return Listed(names)
