"""Small evenings against an exact solver, which shares nothing with the search."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest

from mantis.evenings.draws import draw
from mantis.evenings.draws.sizes import table_sizes
from tests.evenings.fairness import meetings, tables_of

pytestmark = pytest.mark.slow


def cost(rounds):
    """Of the starts, then of the meetings. A second of either costs 1, a third 2 more, and so on."""
    starts = Counter(table[0] for table in tables_of(rounds))
    return tuple(sum(comb(count, 2) for count in counts.values()) for counts in (starts, meetings(rounds)))


def best(count, played, rounds):
    """The least cost of an evening in which that many rounds follow those played."""
    from ortools.sat.python import cp_model

    model, players, sizes = cp_model.CpModel(), range(count), table_sizes(count)
    tables = range(len(sizes) * rounds)
    sits, starts = ([[model.new_bool_var("") for _ in players] for _ in tables] for _ in range(2))
    for table in tables:
        model.add(sum(sits[table]) == sizes[table % len(sizes)])
        model.add_exactly_one(starts[table])
    for player in players:
        for first in tables[:: len(sizes)]:
            model.add_exactly_one(table[player] for table in sits[first : first + len(sizes)])
        for table in tables:
            model.add_implication(starts[table][player], sits[table][player])

    def priced(times):
        price = model.new_int_var(0, 100, "")
        for each in range(1, len(played) + rounds):
            model.add(price >= each * times - comb(each + 1, 2))
        return price

    def together(one, other):
        both = model.new_bool_var("")
        model.add_bool_or(~one, ~other, both)
        return both

    started, met = Counter(table[0] for table in tables_of(played)), meetings(played)
    of_starts = sum(priced(started[each] + sum(table[each] for table in starts)) for each in players)
    of_meetings = sum(
        priced(met[one, other] + sum(together(table[one], table[other]) for table in sits))
        for one, other in combinations(players, 2)
    )
    model.minimize(1000 * of_starts + of_meetings)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.optimize_with_core = 1, True
    assert solver.solve(model) == cp_model.OPTIMAL
    return divmod(round(solver.objective_value), 1000)


@pytest.mark.parametrize(
    ("count", "rounds"), [(6, 4), (7, 3), (7, 4), (8, 3), (9, 3), (10, 3), (11, 3), (14, 3), (17, 2), (21, 3)]
)
def test_a_whole_evening_is_the_best_there_is(count, rounds):
    drawn = draw(range(count), rounds, count)
    # One first round is as good as any other.
    assert cost(drawn) == best(count, drawn[:1], rounds - 1)


@pytest.mark.parametrize("count", [7, 9, 10, 11, 14, 17, 21])
def test_each_added_round_is_the_best_there_is(count):
    played = draw(range(count), 1, count)
    for _ in range(3):
        least = best(count, played, 1)
        played += draw(range(count), 1, count, played=played)
        assert cost(played) == least
