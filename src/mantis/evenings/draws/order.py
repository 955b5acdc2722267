"""Who starts at each table, and who follows.

The places are given out one at a time, each as evenly as the company allows. This is an equitable colouring
of the edges between players and tables. The company was chosen with its starts in mind, and those never
come out less even here.
"""

from collections import defaultdict
from collections.abc import Sequence

# Prices are in these parts of one turn at a place, which leaves room below for a tie-break.
_TURN = 60_000


def in_order(tables: list[list[int]], before: list[list[int]]) -> list[list[int]]:
    """Each table from its starter. `before` says how often each player has had each place already."""
    smallest, largest = min(map(len, tables)), max(map(len, tables))
    # From the outside in, so that those who start can be given the last places too.
    common = sorted(range(smallest), key=lambda place: min(place, smallest - 1 - place))
    extra = list(range(smallest, largest))
    # The first way makes every place even in most evenings. The second always gives the best starts.
    ways = (_shared(tables, before, extra, common), _shared(tables, before, [0, *extra], common[1:]))
    return min(ways, key=lambda way: _unevenness(way, before))


def _unevenness(tables: list[list[int]], before: list[list[int]]) -> tuple[int, int]:
    """Of the starts, and of the other places."""
    starts, *others = (sum(count**2 for count in place) for place in zip(*_had(tables, before), strict=True))
    return starts, sum(others)


def _shared(
    company: list[list[int]], before: list[list[int]], urgent: list[int], common: list[int]
) -> list[list[int]]:
    """The `urgent` places go to those who have had them least, whatever that leaves of the `common` ones."""
    tables, places, smallest = [table.copy() for table in company], urgent + common, min(map(len, company))
    for done, place in enumerate(places):
        left, had = places[done:], _had(tables, before)
        prices = []
        for counts, earlier in zip(had, before, strict=True):
            # Their share of this place may be rounded either way, and their places so far say which.
            whole, part = divmod(sum(counts[each] for each in left), len(left))
            due = _TURN * whole + _TURN // 2 * bool(part) if place in common else 0
            settled = [earlier[each] if each in left else count for each, count in enumerate(counts)]
            lateness = sum(count * (2 * each + 1 - smallest) for each, count in enumerate(settled))
            prices.append(_TURN * earlier[place] - due + (lateness if 2 * place >= smallest else -lateness))
        _give(place, left, tables, prices)
    return tables


def _had(tables: list[list[int]], before: list[list[int]]) -> list[list[int]]:
    had = [counts.copy() for counts in before]
    for table in tables:
        for place, player in enumerate(table):
            had[player][place] += 1
    return had


def _give(place: int, among: Sequence[int], tables: list[list[int]], prices: list[int]) -> None:
    """At each table, give `place` to one of those in the places `among`, at the least price in all.

    A player's price rises by a turn with each that they get. A table may take over somebody who has the place
    at another, which then chooses again, and so on down a chain. That makes the total the least possible.
    """
    holds: defaultdict[int, list[int]] = defaultdict(list)
    for number in (number for number, table in enumerate(tables) if place < len(table)):
        reached_at: dict[int, int] = {}
        queue, cheapest, player = [number], min(prices), -1
        for at in queue:
            for each in (tables[at][seat] for seat in among if seat < len(tables[at])):
                if each not in reached_at:
                    reached_at[each] = at
                    queue += holds[each]
                    if player < 0 or prices[each] < prices[player]:
                        player = each
            if prices[player] == cheapest:
                break
        prices[player] += _TURN
        while True:
            at = reached_at[player]
            table = tables[at]
            seat, former = table.index(player), table[place]
            table[place], table[seat] = player, former
            holds[player].append(at)
            if at == number:
                break
            holds[former].remove(at)
            player = former
