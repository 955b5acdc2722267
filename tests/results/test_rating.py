import itertools
import random
import statistics
from dataclasses import replace

import pytest

from benchmarks import leagues
from mantis.results.periods import ALL_TIME
from mantis.results.ratings import model, outcomes
from mantis.results.result import Result, Seat, SeatKind
from tests.results.helpers import day, result

# Every way in which two to six players can tie: each is level with the one before, or behind.
TIES = [
    list(itertools.accumulate(drops, initial=0))
    for seats in range(2, 7)
    for drops in itertools.product((0, 1), repeat=seats - 1)
]
WAYS_TO_ENTER = {
    "counts": lambda name, behind: Seat(name, 9 - behind),
    "a tie broken by the tanks": lambda name, behind: Seat(name, min(9 - behind, 8), won=not behind),
    "only the winner": lambda name, behind: Seat(name, won=not behind),
    "ranks": lambda name, behind: Seat(name, place=behind + 1),
    "a count missing": lambda name, behind: Seat(name, None if name[-1] == "1" else 9 - behind, not behind),
    "a guest": lambda name, behind: Seat(
        name, 9 - behind, kind=SeatKind.GUEST if name[-1] == "1" else SeatKind.PLAYER
    ),
}


@pytest.mark.parametrize("way", WAYS_TO_ENTER)
def test_a_better_place_rates_higher_and_an_equal_place_equally(ledger, way):
    assert len(TIES) == 62
    entered = [
        Result.checked(day(1), [WAYS_TO_ENTER[way](f"{number}-{n}", each) for n, each in enumerate(pattern)])
        for number, pattern in enumerate(TIES)
    ]
    for each in entered:
        ledger.add(each)
    rows = {row.name: row for row in ledger.standings()}
    for each in entered:
        placed = [(place, rows[seat.name]) for place, seat in each.placed if seat.kind is SeatKind.PLAYER]
        assert all(row.average_place == place for place, row in placed)
        for (place, row), (next_place, next_row) in itertools.pairwise(placed):
            assert row.rating.mu == next_row.rating.mu if place == next_place else row.rank < next_row.rank


def test_counts_that_contradict_the_places_are_ignored():
    rating = leagues.outcomes([([1, 2, 3, 4], [1, 2, 2, 4], [5, 9, 0, 7])]).fit().points
    assert rating[1] > rating[2] == rating[3] > rating[4]


def test_a_close_second_rates_higher_than_a_distant_one(ledger):
    ledger.add(result("Ana=10 Ben=9 Cy=0"))
    ledger.add(result("Ana=10 Dee=2 Cy=0"))
    assert [row.name for row in ledger.standings()] == ["Ana", "Ben", "Dee", "Cy"]


def test_beating_the_strong_counts_for_more(ledger):
    for words in ["Ace=10 Dud=2"] * 8 + ["Zed=10 Ace=2", "Ben=10 Dud=2"]:
        ledger.add(result(words))
    assert [row.name for row in ledger.standings() if row.played == 1] == ["Zed", "Ben"]


def test_matches_are_read_in_the_order_of_play(ledger):
    first = result("Ana=10 Ben=2")
    for number in (3, 1, 2, 1):
        ledger.add(replace(first, played_on=day(number)))
    with ledger.database.reading() as db:
        assert outcomes.fetch(db, ALL_TIME).timeline().match_ids.tolist() == [2, 4, 3, 1]


def test_players_past_the_limit_are_rated_nearly_as_if_within_it(monkeypatch):
    regulars = [([1, 2, 3], [1, 2, 3], [10, 5, 2])] * 40
    history = leagues.outcomes([*regulars, ([4, 1], [1, 2], [10, 2]), ([5, 3], [2, 1], [2, 10])])
    within = history.fit()
    monkeypatch.setattr(model, "MOST_FITTED_TOGETHER", 3)
    past = history.fit()
    assert past.points == pytest.approx(within.points, abs=10)
    assert past.rating(4).sigma == pytest.approx(within.rating(4).sigma, abs=15)
    assert past.led_by(1) == within.led_by(1) == {2, 3, 5}


@pytest.fixture(scope="module")
def games_of():
    """A pool of real games for a first player who slips this often, which can be dealt out many times."""
    generator, others = random.Random(2), [leagues.ORDINARY_SLIPS] * (leagues.PEOPLE - 1)
    pools = {slips: leagues.league([slips, *others], 600, generator) for slips in (0, 0.8)}

    def deal(slips, matches):
        dealt = []
        for people, *ending in generator.choices(pools[slips], k=matches):
            # Any of the ordinary players could have had any of their seats.
            swapped = [0, 1, *generator.sample(leagues.EVERYONE[1:], leagues.PEOPLE - 1)]
            dealt.append(([swapped[person] for person in people], *ending))
        return dealt

    return deal


@pytest.mark.long
def test_equal_players_are_rarely_told_apart(games_of):
    generator = random.Random(3)
    endings = [ending for _, *ending in games_of(0, 600)]
    fits = []
    for _ in range(200):
        games = generator.choices(endings, k=200)
        matches = [(generator.sample(leagues.EVERYONE, len(ending[0])), *ending) for ending in games]
        fits.append(leagues.outcomes(matches).fit())
    assert statistics.fmean(map(leagues.outside_range, fits)) <= 0.05
    assert statistics.fmean(map(leagues.pairs_told_apart, fits)) <= 0.05


@pytest.mark.long
def test_a_stronger_player_is_found(games_of):
    fits = [leagues.outcomes(games_of(0, 300)).fit() for _ in range(40)]
    assert statistics.fmean(map(leagues.first_is_clear, fits)) >= 0.85


@pytest.mark.long
def test_somebody_who_improves_rises_however_long_they_were_weak(games_of):
    past = games_of(0.8, 3000)
    points = leagues.outcomes(past).fit().points
    assert min(points, key=points.get) == 1
    assert all(leagues.first_is_top(leagues.outcomes(past + games_of(0, 400)).fit()) for _ in range(5))
