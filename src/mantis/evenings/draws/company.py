"""Who shares a table: a tabu search over the whole evening, which swaps two seats of one round at a time.

A pair's second meeting costs 1, its third 2 more, and so on. Starts and tables of an unusual size are counted
likewise for each player. The seating that is kept is the best by `_Cost`.
"""

from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mantis.evenings.draws import grids, order
from mantis.evenings.draws.past import Past

Whole = NDArray[np.int64]

# In numbers looked at, with `_STEP` more for each swap. All of it takes about a second.
_WORK = 50_000_000
_STEP = 12_000
_SWAPS_A_SEAT = 60
_SEATS_TRIED = 32
_SWAPS_A_SPELL = 40
_BARRED = 1 << 40


class _Cost(NamedTuple):
    """In the order of the aims: no gain in a later one makes up for a loss in an earlier."""

    starts: int
    meetings: int
    most_meetings: int
    unusual: int
    most_unusual: int


class _Worth(NamedTuple):
    """What each cost weighs in the choice of a swap."""

    starts: int
    meetings: int
    unusual: int

    def of(self, cost: _Cost) -> int:
        return self.starts * cost.starts + self.meetings * cost.meetings + self.unusual * cost.unusual


# Spell after spell. To roam, the search must let go of an aim now and then.
_SPELLS = (_Worth(16, 8, 0), _Worth(800, 8, 0), _Worth(16, 8, 8), _Worth(800, 8, 1))


def drawn(sizes: list[int], usual: int, rounds: int, past: Past, chance: Random) -> list[list[list[int]]]:
    """Each round's tables. Players are numbered as in `past`."""
    room = _Room(sizes, usual, past)
    seatings = [_Seating(room, room.dealt(rounds, chance))]
    if grid := grids.rounds_of(sizes, rounds):
        tables = order.in_order([row[first:end] for row in grid for first, end in room.spans], past.places)
        seatings.append(_Seating(room, np.concatenate(tables).reshape(rounds, -1)))
    best = min(seatings, key=lambda each: each.cost)
    players, cost = best.players.copy(), best.cost
    walker = min(seatings, key=lambda each: _SPELLS[0].of(each.cost))
    work = _WORK
    for step in range(_SWAPS_A_SEAT * players.size if len(sizes) > 1 else 0):
        if work < 0 or not (done := walker.improve(step, cost, chance)):
            break
        work -= done
        if walker.cost < cost:
            players, cost = walker.players.copy(), walker.cost
    return [[row[first:end] for first, end in room.spans] for row in players.tolist()]


class _Room:
    """The seats of one round, table after table, and what their players bring from earlier rounds."""

    def __init__(self, sizes: list[int], usual: int, past: Past) -> None:
        self.spans = list(pairwise([0, *accumulate(sizes)]))
        seats = [(seat, first, end) for first, end in self.spans for seat in range(first, end)]
        self.table = np.repeat(np.arange(len(sizes)), sizes)
        self.firsts = np.array([first for first, _ in self.spans])
        self.others = np.repeat(sizes, sizes) - 1
        # A small table is filled up with the seat itself: nobody has met themselves.
        self.neighbours = np.array(
            [[*range(first, end), *[seat] * (sizes[0] - end + first)] for seat, first, end in seats]
        ).T
        self.meetings = np.array(past.meetings, np.int64)
        starts = [seat == first for seat, first, _ in seats]
        unusual = [end - first != usual and sizes[0] != sizes[-1] for _, first, end in seats]
        # A row for each thing that is shared: which seats give it, and how often each player has had it.
        self.gives = np.array([starts, unusual], np.int64)
        self.had = np.array([[places[0] for places in past.places], past.unusual], np.int64)

    def dealt(self, rounds: int, chance: Random) -> Whole:
        """At random, except that the starts, and then the unusual tables, go to those with the fewest."""
        had, seats = self.had.copy(), range(len(self.table))
        players = np.empty((rounds, len(seats)), np.int64)
        for row in players:
            queue, free = list(seats), sorted(seats, key=lambda _: chance.random())
            for gives, counts in zip(self.gives.tolist(), had.tolist(), strict=True):
                queue = sorted(queue, key=lambda player: (counts[player], chance.random()))
                given = [seat for seat in free if gives[seat]]
                row[given], queue = queue[: len(given)], queue[len(given) :]
                free = [seat for seat in free if not gives[seat]]
            row[free] = queue
            had[:, row] += self.gives
        return players


class _Seating:
    """The player in each seat of each round."""

    def __init__(self, room: _Room, players: Whole) -> None:
        self.room, self.players = room, players
        self.meetings, self.had = room.meetings.copy(), room.had.copy()
        for row in players:
            self.had[:, row] += room.gives
            for first, end in room.spans:
                self._count(row[first:end], 1)
        self.cost = self._cost(_pairs(self.meetings) // 2)
        self._rests_until = np.zeros_like(players)

    def improve(self, step: int, record: _Cost, chance: Random) -> int:
        """Make the best swap that moves somebody badly seated. Gives the work done: 0 if nobody is."""
        room, players, meetings = self.room, self.players, self.meetings
        count = players.shape[1]
        company = players[:, room.neighbours]
        again = meetings.take(players[:, None] * count + company).sum(axis=1) - room.others
        worth = _SPELLS[step // _SWAPS_A_SPELL % len(_SPELLS)]
        too_many = self.had > self.had.min(axis=1, keepdims=True) + 1
        overdue = too_many[:, players] * room.gives[:, None]
        troubled = np.flatnonzero(again + overdue[0] + overdue[1] * (worth.unusual or not again.any()))
        if not len(troubled):
            return 0
        if len(troubled) > _SEATS_TRIED:
            spread = np.arange(_SEATS_TRIED) * len(troubled) // _SEATS_TRIED
            troubled = troubled.take(spread + int(chance.random() * len(troubled)), mode="wrap")
        rounds, seats = np.divmod(troubled, count)

        # From here on, a row is a troubled seat, and a column is a seat to swap it with.
        movers, partners = players[rounds, seats], players[rounds]
        between = meetings.take(movers[:, None] * count + partners)
        going = np.add.reduceat(between, room.firsts, axis=1)[:, room.table]
        coming = meetings.take(company[rounds, :, seats][:, :, None] * count + partners[:, None]).sum(axis=1)
        # Both sums count the two themselves, who change places and so do not meet.
        themselves = between * (1 + len(room.neighbours) - room.others[seats][:, None])
        met = going + coming - themselves - again[rounds] - again[rounds, seats][:, None]
        met *= room.table != room.table[seats][:, None]
        gained = room.gives[:, None] - room.gives[:, seats, None]
        starts, unusual = gained * (self.had[:, movers, None] - self.had[:, partners] + gained)

        change = worth.starts * starts + worth.meetings * met + worth.unusual * unusual
        rests = self._rests_until > step
        resting = rests[rounds] | rests[rounds, seats][:, None]
        change[resting & (change >= worth.of(record) - worth.of(self.cost))] += _BARRED
        change[(room.table == room.table[seats][:, None]) & (starts >= 0)] = 2 * _BARRED
        equals = np.flatnonzero(change == change.min())
        row, other = divmod(int(equals[int(chance.random() * len(equals))]), count)
        self._swap(rounds[row], seats[row], other)
        self._rests_until[rounds[row], [seats[row], other]] = step + 2 + int(chance.random() * 5)
        self.cost = self._cost(self.cost.meetings + int(met[row, other]))
        return int(_STEP + company.size + change.size * len(room.neighbours))

    def _cost(self, meetings: int) -> _Cost:
        starts, unusual = self.had
        return _Cost(_pairs(starts), meetings, int(self.meetings.max()), _pairs(unusual), int(unusual.max()))

    def _swap(self, round: int, one: int, other: int) -> None:
        room, row = self.room, self.players[round]
        tables = [row[slice(*room.spans[room.table[seat]])] for seat in (one, other)]
        for table in tables:
            self._count(table, -1)
        gained = room.gives[:, other] - room.gives[:, one]
        self.had[:, row[one]] += gained
        self.had[:, row[other]] -= gained
        row[one], row[other] = row[other], row[one]
        for table in tables:
            self._count(table, 1)

    def _count(self, table: Whole, meetings: int) -> None:
        self.meetings[table[:, None], table] += meetings
        self.meetings[table, table] = 0


def _pairs(counts: Whole) -> int:
    return int((counts * (counts - 1) // 2).sum())
