import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from mantis.cli import app
from mantis.core.errors import MantisError
from mantis.evenings.draws import company, draw
from mantis.evenings.draws.sizes import table_sizes
from tests.evenings.fairness import gap, meetings, place_gaps, repeats, size_gap, tables_of

WHOLE_SEARCH = company._WORK


def assert_fair(count, rounds, size):
    players = range(count)
    drawn = draw(players, rounds, count, size)
    assert len(drawn) == rounds
    for tables in drawn:
        assert sorted(each for table in tables for each in table) == list(players)
        assert list(map(len, tables)) == table_sizes(count, size)
    assert max(place_gaps(players, drawn)) <= 1, (count, rounds, size)


def test_tables_are_of_four_wherever_they_can_be():
    assert [table_sizes(count) for count in (3, 5, 6, 7, 9, 10, 13)] == [
        [3], [5], [3, 3], [4, 3], [5, 4], [4, 3, 3], [5, 4, 4],
    ]  # fmt: skip
    for count in range(3, 201):
        assert sum(size != 4 for size in table_sizes(count)) <= 2
        for size in range(3, 7):
            sizes = table_sizes(count, size)
            assert sum(sizes) == count
            assert 3 <= min(sizes) <= max(sizes) <= min(6, min(sizes) + 1)


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_everybody_plays_and_every_place_is_shared_evenly(short_search, size):
    for count in (*range(3, 27), 199):
        assert_fair(count, 1 + count % 7, size)


@pytest.mark.slow
def test_every_number_of_players_is_drawn_fairly(short_search):
    for count in range(3, 201):
        assert_fair(count, 1 + count * 7 % 12, 4)


@pytest.mark.parametrize(("count", "rounds"), [(16, 5), (24, 4), (15, 5), (20, 5), (32, 8), (200, 5)])
def test_nobody_meets_twice_where_that_is_possible(count, rounds):
    for seed in range(10 if count < 100 else 1):
        assert repeats(draw(range(count), rounds, seed)) == 0


@pytest.mark.parametrize(("count", "fewest"), [(21, 0), (17, 3), (14, 0), (10, 3)])
def test_nobody_meets_again_just_to_share_out_the_unusual_tables(count, fewest):
    one_by_one = []
    for _ in range(3):
        one_by_one += draw(range(count), 1, 1, played=one_by_one)
    for drawn in (draw(range(count), 3, 1), one_by_one):
        assert repeats(drawn) == fewest
        assert max(meetings(drawn).values()) <= 2
        assert place_gaps(range(count), drawn)[0] == 1


@pytest.mark.parametrize(("count", "rounds", "least"), [(13, 4, 1), (22, 5, 1), (41, 6, 1), (21, 3, 2)])
def test_unusual_tables_are_shared_as_evenly_as_the_meetings_allow(count, rounds, least):
    assert size_gap(range(count), draw(range(count), rounds, 1)) == least


@pytest.mark.parametrize(("count", "fewest"), [(21, 0), (17, 3)])
def test_an_evening_that_is_played_has_the_fewest_repeats(night, monkeypatch, count, fewest):
    monkeypatch.setattr(company, "_WORK", WHOLE_SEARCH)
    evening = night(" ".join(f"P{number}" for number in range(count)), rounds=3)
    for _ in range(3):
        evening.play_round()
    assert repeats([evening.names(round) for round in (1, 2, 3)]) == fewest


def test_unavoidable_meetings_are_spread(short_search):
    assert set(meetings(draw(range(16), 10, 1)).values()) == {2}
    assert max(meetings(draw(range(8), 3, 1)).values()) == 2


def test_whoever_starts_one_of_two_rounds_goes_last_in_the_other():
    tables = tables_of(draw(range(16), 2, 3))
    assert sum(table[0] in {other[-1] for other in tables} for table in tables) >= 6


@pytest.mark.parametrize("seed", range(5))
def test_a_redraw_takes_account_of_the_rounds_played(seed):
    played = draw(range(24), 4, seed)[:2]
    here = [*range(2, 24), 24, 25]
    evening = played + draw(here, 2, seed, played=played)
    assert all(sorted(each for table in tables for each in table) == here for tables in evening[2:])
    assert repeats(evening) == 0
    assert gap(range(2, 24), [table[0] for table in tables_of(evening)]) <= 1


def test_an_added_round_is_started_by_those_who_have_not_yet():
    played = draw(range(16), 3, 1)
    evening = played + draw(range(16), 1, 2, played=played)
    assert {table[0] for table in tables_of(evening)} == set(range(16))
    assert max(meetings(evening).values()) <= 2


def test_a_latecomer_is_not_owed_the_starts_of_the_rounds_missed(short_search):
    played = draw(range(11), 12, 1)
    starts = Counter(table[0] for table in tables_of(draw(range(12), 3, 1, played=played)))
    assert starts[11] <= 1


def run(*arguments):
    return CliRunner().invoke(app, ["draw", *arguments], catch_exceptions=False).stdout


def test_a_seed_gives_one_draw_on_every_machine():
    drawn = json.loads(run(*"ABCDEFG", "--rounds", "2", "--seed", "7", "--json"))
    assert drawn == {
        "rounds": [[["D", "A", "F", "B"], ["G", "E", "C"]], [["B", "C", "A", "G"], ["E", "F", "D"]]]
    }
    assert json.loads(run(*"ABCDEFG", "--rounds", "2", "--seed", "8", "--json")) != drawn


def test_the_command_says_how_to_get_its_draw_again():
    printed = run("Ana", "Ben", "Cy", "Dee")
    assert "Round 3\n  Table 1: " in printed
    assert run("Ana", "Ben", "Cy", "Dee", "--seed", printed.split()[-1]) == printed


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["Ana", "Ben"], "3 to 200 players, not 2"),
        ([f"P{number}" for number in range(201)], "3 to 200 players, not 201"),
        (["Ana", "Ben", "ana"], "the same name"),
        ([*"ABC", "--rounds", "0"], "1 to 20 rounds, not 0"),
        ([*"ABC", "--size", "7"], "seats 3 to 6, not 7"),
    ],
)
def test_refusals_name_their_cause(arguments, why):
    with pytest.raises(MantisError, match=why):
        run(*arguments)
