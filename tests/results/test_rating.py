import random
import statistics

from hypothesis import given
from hypothesis import strategies as st

from benchmarks import leagues
from mantis.results.rating import Rating, rate

SEATS = st.tuples(
    st.builds(Rating, st.sampled_from([900.0, 1000.0, 1033.3]), st.floats(20, 100)), st.integers(1, 3)
)


@given(st.lists(SEATS, min_size=2, max_size=6), st.randoms())
def test_the_order_of_seats_changes_nothing_even_with_ties(seats, generator):
    shuffled = generator.sample(seats, len(seats))
    one, another = (
        dict(zip(each, rate(*zip(*each, strict=True)), strict=True)) for each in (seats, shuffled)
    )
    assert one == another


def test_equal_players_are_rarely_told_apart():
    generator = random.Random(2)
    # Among equals any game could have been anyone's, so a pool of real games can be dealt out many times.
    pool = leagues.league([leagues.ORDINARY_SLIPS] * leagues.PEOPLE, 400, generator)
    finals = []
    for _ in range(60):
        games = generator.choices(pool, k=100)
        matches = [(generator.sample(range(leagues.PEOPLE), len(places)), places) for _, places in games]
        finals.append(leagues.ratings_after(matches))
    assert statistics.fmean(map(leagues.outside_range, finals)) <= 0.05
    assert statistics.fmean(leagues.pairs_told_apart(ratings) > 0 for ratings in finals) <= 0.05


def test_a_stronger_player_rises_to_the_top():
    generator = random.Random(3)
    slips = [0.0, *[leagues.ORDINARY_SLIPS] * (leagues.PEOPLE - 1)]
    finals = [leagues.ratings_after(leagues.league(slips, 150, generator)) for _ in range(8)]
    assert all(map(leagues.first_is_top, finals))
