import datetime

import pytest

from mantis import Game, MantisError
from mantis.results.counts import read_count
from mantis.results.date_parsing import read_date
from mantis.results.periods import Period
from mantis.results.result import Result, Seat
from tests.results.helpers import day, finished_game, result


@pytest.mark.parametrize(
    ("words", "how", "places", "goal", "note"),
    [
        ("A=10 B=7 C=7 D=3", {}, [1, 2, 2, 4], 10, None),
        ("A=3 B=14 C=0", {}, [2, 1, 3], 10, None),
        ("A=9 B=7 C=2", {}, [1, 2, 3], 10, "draw pile"),
        ("A=8 B=8 C=2", {}, [1, 1, 3], 10, "draw pile"),
        ("A=8 B=8 C=8 D=2", {"won": "B"}, [2, 1, 2, 4], 10, "draw pile"),
        ("A=10 B=7", {}, [1, 2], 10, "played to 10"),
        ("A=16 B=12", {}, [1, 2], 15, None),
        ("A=12 B=11", {}, [1, 2], 15, "draw pile"),
        ("A=10 B=7", {"house_goal": 15}, [1, 2], 15, "draw pile"),
        ("A=10 B=7", {"rules": "direct"}, [1, 2], 10, None),
        ("A=12 B=11 C=10", {"house_goal": 12}, [1, 2, 3], 12, None),
        ("A B C", {"won": "C"}, [2, 2, 1], 10, None),
        ("A=10 B=4 C", {"won": "A"}, [1, 2, 2], 10, "C has no count"),
        ("A=70 B=7 C=2", {}, [1, 2, 3], 10, "more than a game to 10 can give"),
        ("A=25 B=7 C=2", {}, [1, 2, 3], 10, "check the count"),
        ("A=24 B=7 C=2", {}, [1, 2, 3], 10, None),
        ("A=20 B=7", {}, [1, 2], 15, None),
        ("A=10 B=8 C=2 D", {"won": "A"}, [1, 2, 3, 3], 10, "D has no count"),
        ("A B=4 C=6", {"won": "A"}, [1, 3, 2], 10, None),
        ("A=4", {"guests": "10 4"}, [2, 1, 2], 10, None),
    ],
)
def test_places_goal_and_note(words, how, places, goal, note):
    made = result(words, **how)
    assert (made.places, made.goal) == (places, goal)
    assert [note in each for each in made.notes] == ([True] if note else [])


@pytest.mark.parametrize(
    ("words", "how", "reason"),
    [
        ("A=10 B=11 C=2", {}, "A and B each reached the goal of 10"),
        ("A=15 B=15", {"won": "A"}, "each reached the goal of 15"),
        ("A=12 B=11", {"rules": "direct"}, "each reached the goal of 10"),
        ("A=10 B=-1", {}, "negative"),
        ("A=100 B=6", {}, "106 cards"),
        ("Zoë=10 ZOE\u0308=3", {}, "twice"),
        ("A=10", {}, "2 to 6 players"),
        ("A=10 B=0 C=0 D=0 E=0 F=0 G=0", {}, "2 to 6 players"),
        ("A B", {}, "no result"),
        ("A=10 B=3 C", {}, "no count for C"),
        ("A=10 B=3", {"won": "B"}, "B can't be the winner"),
        ("A=10 B C", {"won": "B"}, "B can't be the winner"),
        ("A=10 B=3", {"house_goal": 4}, "5 to 20"),
        ("A=10 B=3", {"rules": "loose"}, "unknown rules"),
        ("A=10 B=3", {"unrated": "bored"}, "no reason"),
        ("A=10 B=3", {"on": -700_000}, "not between"),
    ],
)
def test_what_cannot_happen_is_refused_with_the_reason(words, how, reason):
    with pytest.raises(MantisError, match=reason):
        result(words, **how)


@pytest.mark.parametrize("seats", range(2, 7))
def test_any_real_game_is_placed_as_the_engine_places_it(seats):
    for seed in range(30):
        game = finished_game(list("ABCDEF"[:seats]), seed, goal=[None, 20][seed % 2])
        assert Result.of_game(game, day(1)).places == game.places


@pytest.mark.parametrize(
    ("scores", "ranks", "places", "kept"),
    [
        ([None] * 3, [1, 2, 3], [1, 2, 3], True),
        ([None] * 4, [3, 2, 1, 2], [4, 2, 1, 2], True),
        ([None] * 4, [1, 2, 3, None], [1, 2, 3, 3], True),
        ([10, None, 4], [1, 2, 3], [1, 2, 3], True),
        ([None] * 3, [1, 2, 2], [1, 2, 2], False),
        ([10, 3, 7], [1, 2, 3], [1, 3, 2], False),
        ([10, 8, 2, None], [1, 2, 2, 2], [1, 2, 3, 3], False),
    ],
)
def test_ranks_are_kept_only_where_the_counts_do_not_settle_the_places(scores, ranks, places, kept):
    seats = [Seat(name, score, place=rank) for name, score, rank in zip("ABCD", scores, ranks, strict=False)]
    made = Result.checked(day(1), seats)
    assert made.places == places
    assert [seat.place for seat in made.seats] == (places if kept else [None] * len(seats))
    assert Result.checked(day(1), made.seats) == made


def test_the_future_starts_after_the_day_of_whoever_records():
    made = result("A=15 B=2", on=5)
    assert [len(made.notes_on(day(today))) for today in (4, 5, 6)] == [1, 0, 0]


@pytest.mark.parametrize(
    ("names", "ranks"),
    [("ABC", [1, 2, 3]), ("CAB", [3, 1, 2]), ("AXC", [1, 2, 3]), ("ABCX", [1, 2, 3, None])],
)
def test_ranks_follow_their_players_through_a_correction(names, ranks):
    old = Result.checked(day(1), [Seat(name, place=rank) for rank, name in enumerate("ABC", 1)])
    assert [seat.place for seat in old.ranking([Seat(name) for name in names])] == ranks


def test_an_unfinished_game_has_no_result():
    with pytest.raises(MantisError, match="not over"):
        Result.of_game(Game.new(["A", "B"]), day(1))


@pytest.mark.parametrize(
    "text",
    [
        "7",
        " 7.0 ",
        "7,0",
        "７",
        "4+3",
        "4 + 3 +",
        "9+0-2",
        "8-1",
        "9 − 1 - 1",
        "=10-3",
        "10-4+1",
        "7E+00",
        "7 cards",
    ],
)
def test_a_count_as_typed(text):
    assert read_count(text, "Ana") == 7


@pytest.mark.parametrize(
    "text", ["7.5", "10-7", "7-10", "2026-05-14", "5-1-26", "seven", "inf", "1e99", "9" * 5000, "#REF!"]
)
def test_what_is_no_count(text):
    with pytest.raises(MantisError, match="whole number"):
        read_count(text, "Ana")


@pytest.mark.parametrize(
    "text",
    [
        *("2026-05-14", "2026/5/14", "20260514", "2026-05-14T23:50:00-08:00", "2026年5月14日", "46156"),
        *("14/05/2026", "5/14/26", "14. 5. 2026", "Thu 14/05/2026 19:30", "14-May-26", "May 14th, 2026"),
        *("Donnerstag, 14. Mai 2026", "14 de mayo de 2026"),
    ],
)
def test_a_date_as_written(text):
    assert read_date(text) == datetime.date(2026, 5, 14)


@pytest.mark.parametrize("month", ["März", "Mrz", "mars", "marzo", "mrt.", "maart", "março", "marts"])
def test_a_month_in_another_language(month):
    assert read_date(f"14 {month} 2026") == datetime.date(2026, 3, 14)


@pytest.mark.parametrize("text", ["May 14", "May 2026", "2026-02-30", "14/05", "soon", "", "3/4/2026"])
def test_a_date_is_never_guessed(text):
    with pytest.raises(MantisError, match="date"):
        read_date(text)


def test_periods():
    assert Period.named("2026-02") == (day(32), day(59))
    assert Period.named("2026") == (day(1), day(365))
    assert Period.named("2026-01-05..") == (day(5), datetime.date.max)
    for name in ("today", "week", "month", "year", "all"):
        assert Period.named(name).since <= datetime.date.today() <= Period.named(name).until
    for name in ("2026-13", "2027..2026", "lately", "0000"):
        with pytest.raises(MantisError, match="period"):
            Period.named(name)
