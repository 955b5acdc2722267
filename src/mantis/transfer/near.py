"""Entries that are nearly a match that is already here. Only a person can say whether they are one game."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from mantis.core.errors import MantisError, quoted
from mantis.core.names import name_key
from mantis.results.result import Result, SeatKind
from mantis.words import Line
from mantis.words.messages.importing import Choosing

# An entry is compared with this many of its day's matches, since a file may give thousands one date.
MOST_COMPARED = 200
_UNKNOWN = "?"


class Choice(StrEnum):
    KEEP = "keep"
    REPLACE = "replace"
    ADD = "add"

    @classmethod
    def named(cls, word: str) -> "Choice":
        try:
            return cls(word.strip().lower())
        except ValueError:
            raise MantisError(Choosing.unknown(choice=quoted(word))) from None


class Near(NamedTuple):
    where: Line
    in_file: Result
    match_id: int
    here: Result
    choice: Choice | None
    same_id: bool = False
    """A changed row of an export, which can't be a different game."""


class _Mark(NamedTuple):
    """A seat, as far as it tells one match from another. A guest could be anybody, and is ""."""

    who: str
    score: int | None
    won: bool


def pairs(
    entries: Mapping[int, Result],
    matches: Mapping[int, Result],
    recognised: Collection[int],
    player_ids: Mapping[str, int],
) -> dict[int, int]:
    """Pair entries with the matches that they may be, the likeliest first and each once."""

    def marks(result: Result) -> list[_Mark]:
        keys = (name_key(seat.name) if seat.kind is SeatKind.PLAYER else "" for seat in result.seats)
        return [
            _Mark(str(player_ids.get(key, key and _UNKNOWN + key)), seat.score, seat.won)
            for key, seat in zip(keys, result.seats, strict=True)
        ]

    ours = {match_id: marks(result) for match_id, result in matches.items()} if entries else {}
    by_day, by_seats = dict[object, list[int]](), dict[object, list[int]]()
    for match_id, seats in ours.items():
        by_day.setdefault(matches[match_id].played_on, []).append(match_id)
        if all(seat.score is not None for seat in seats):
            by_seats.setdefault(frozenset(seats), []).append(match_id)

    def candidates(number: int) -> Iterator[tuple[int, int, int]]:
        day, seats = entries[number].played_on, marks(entries[number])
        for match_id in by_day.get(day, [])[:MOST_COMPARED]:
            if (slips := _slips(seats, ours[match_id])) is not None:
                yield slips, number, match_id
        # Counts recur by chance, so another date needs more: midnight, or a gap among this file's matches.
        for match_id in by_seats.get(frozenset(seats), [])[-MOST_COMPARED:]:
            in_a_gap = match_id - 1 in recognised or match_id + 1 in recognised
            if abs((matches[match_id].played_on - day).days) <= (366 if in_a_gap else 1):
                yield 2, number, match_id

    paired, taken = dict[int, int](), set[int]()
    for _, number, match_id in sorted(itertools.chain.from_iterable(map(candidates, entries))):
        if number not in paired and match_id not in taken:
            paired[number] = match_id
            taken.add(match_id)
    return paired


def _slips(one: Sequence[_Mark], other: Sequence[_Mark]) -> int | None:
    """0 if the two agree, 1 if one slip would explain the rest, and otherwise None."""
    left, right = [seat for seat in one if seat not in other], [seat for seat in other if seat not in one]
    for seat in list(left):
        if twin := next((each for each in right if _agree(seat, each)), None):
            left.remove(seat)
            right.remove(twin)
    if not left or not right:
        return 1 if left or right else 0
    same_counts = Counter(seat.score for seat in left) == Counter(seat.score for seat in right)
    if Counter(seat.who for seat in left) == Counter(seat.who for seat in right):
        # One count is wrong, or two are in each other's columns.
        return 1 if len(left) == 1 or (len(left) == 2 and same_counts) else None
    # The same counts under other names are chance if the table was another, of people who are known here.
    is_linked = len(left) < len(one) or all(seat.who.startswith(_UNKNOWN) for seat in left)
    return 1 if same_counts and is_linked and all(seat.score is not None for seat in left) else None


def _agree(one: _Mark, other: _Mark) -> bool:
    same_person = one.who == other.who or "" in (one.who, other.who)
    return same_person and (
        one.won == other.won if None in (one.score, other.score) else one.score == other.score
    )
