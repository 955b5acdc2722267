import datetime
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mantis.core.rules import Rules
from mantis.evenings.evening import Entrant, Evening, Sitting
from mantis.evenings.points import points_of, ranking
from mantis.results.result import Match, Result, Seat

DAY = datetime.date(2026, 5, 14)


def result(counts):
    checked = Result.checked(DAY, [Seat(name, count) for name, count in counts.items()])
    return replace(checked, seats=tuple(seat._replace(player_id=ord(seat.name[0])) for seat in checked.seats))


def ranked(*rounds, final=None):
    """A round is a list of tables, and a table is its counts by name."""
    played = [*rounds, *([[final]] if final else [])]
    people = {name: Entrant(ord(name), name, ord(name), True) for r in played for t in r for name in t}
    sittings = tuple(
        Sitting(round, number, tuple(map(people.get, counts)), Match(1, result(counts), False, False))
        for round, tables in enumerate(played, 1)
        for number, counts in enumerate(tables, 1)
    )
    plan = Rules.STANDARD, None, 4, len(rounds), len(played), False
    rows = ranking(Evening(1, "uid", "code", "Friday", DAY, *plan, tuple(people.values()), sittings))
    return {row.entrant.name: row for row in rows}


@pytest.mark.parametrize(
    ("counts", "points"),
    [
        ([10, 5, 1], [12, 6, 0]),
        ([10, 5, 3, 1], [12, 8, 4, 0]),
        ([10, 7, 7, 3], [12, 6, 6, 0]),
        ([10, 8, 6, 4, 2], [12, 9, 6, 3, 0]),
        ([9, 9, 1], [9, 9, 0]),
    ],
)
def test_points_follow_the_places(counts, points):
    assert points_of(result(dict(zip("ABCDEF", counts, strict=False)))) == points


@given(st.lists(st.integers(0, 9), min_size=2, max_size=6))
def test_every_table_gives_six_on_average(counts):
    assert sum(points_of(result(dict(zip("ABCDEF", counts, strict=False))))) == 6 * len(counts)


def test_a_missed_round_is_worth_less_than_an_average_game_and_more_than_last_place():
    rows = ranked([{"A": 10, "B": 5, "C": 1}], [{"B": 10, "D": 5, "C": 1}])
    assert {name: row.points for name, row in rows.items()} == {"B": 18, "A": 16, "D": 10, "C": 0}


def test_wins_part_equal_points():
    rows = ranked([{"C": 10, "A": 9, "B": 1}], [{"B": 10, "A": 9, "C": 0}])
    assert [(name, row.points, row.rank) for name, row in rows.items()] == [
        ("B", 12, 1),
        ("C", 12, 2),
        ("A", 12, 3),
    ]


def test_stronger_opponents_come_before_cards():
    rows = ranked([{"A": 14, "B": 5, "C": 1}, {"D": 10, "E": 5, "F": 1}], [{"E": 10, "F": 5, "B": 2, "C": 1}])
    assert rows["A"].points == rows["D"].points
    assert rows["D"].rank < rows["A"].rank


def test_those_whom_nothing_parts_share_a_rank():
    rows = ranked([{"A": 10, "B": 5, "C": 1}, {"D": 10, "E": 5, "F": 1}])
    assert [row.rank for row in rows.values()] == [1, 1, 3, 3, 5, 5]


def test_the_final_decides_the_top_and_the_rounds_part_its_ties():
    rows = ranked([{"A": 10, "B": 5, "C": 3, "D": 1}], final={"A": 4, "B": 4, "D": 10})
    assert list(rows) == ["D", "A", "B", "C"]
    assert rows["D"].points == 0
