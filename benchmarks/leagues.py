"""Simulated leagues: fits the rating's luck, and checks that its 95% range is honest.

    python benchmarks/leagues.py

Every match is a whole game under the real rules. A simulated person plays like `greedy`, but on some share
of their turns slips and names a tank at random.
"""

import itertools
import math
import random
import statistics
from collections.abc import Sequence

import mantis
from mantis.results.rating import LUCK, NEWCOMER, Rating, rate

PEOPLE = 6
TABLE_SIZES = (2, 3, 3, 4, 4, 4, 5, 6)
# Someone who never slips then wins about as often as the best bot does against decent ones.
ORDINARY_SLIPS = 0.4
# A match is the people who played, and their places.
Match = tuple[list[int], list[int]]


def play(slips: Sequence[float], generator: random.Random) -> list[int]:
    seats = len(slips)
    game = mantis.Game.new(list("ABCDEF"[:seats]), seed=generator.getrandbits(64))
    greedy = mantis.make_bot("greedy", generator.getrandbits(64))
    while not game.over:
        slipped = generator.random() < slips[game.to_move]
        game = game.play(generator.randrange(seats) if slipped else greedy.choose(game.view()))
    return game.places


def league(slips: Sequence[float], matches: int, generator: random.Random) -> list[Match]:
    tables = [generator.sample(range(PEOPLE), generator.choice(TABLE_SIZES)) for _ in range(matches)]
    return [(table, play([slips[person] for person in table], generator)) for table in tables]


def ratings_after(matches: Sequence[Match]) -> list[Rating]:
    ratings = [NEWCOMER] * PEOPLE
    for table, places in matches:
        for person, rating in zip(table, rate([ratings[each] for each in table], places), strict=True):
            ratings[person] = rating
    return ratings


def surprise(matches: Sequence[Match], luck: float) -> float:
    """The mean log loss of the model's chance for each match's winner, given the matches before it."""
    ratings, losses = [NEWCOMER] * PEOPLE, []
    for table, places in matches:
        before = [ratings[person] for person in table]
        scale = math.sqrt(sum(rating.sigma**2 + luck**2 for rating in before))
        strengths = [math.exp((rating.mu - NEWCOMER.mu) / scale) for rating in before]
        losses.append(-math.log(strengths[places.index(1)] / sum(strengths)))
        for person, rating in zip(table, rate(before, places, luck), strict=True):
            ratings[person] = rating
    return statistics.fmean(losses)


def pairs_told_apart(ratings: Sequence[Rating]) -> float:
    pairs = itertools.combinations(ratings, 2)
    return statistics.fmean(one.clearly_above(other) or other.clearly_above(one) for one, other in pairs)


def outside_range(ratings: Sequence[Rating]) -> float:
    """Among equals, everyone's true rating is the one that they started with."""
    return statistics.fmean(not rating.low <= NEWCOMER.mu <= rating.high for rating in ratings)


def first_is_top(ratings: Sequence[Rating]) -> bool:
    return all(ratings[0].mu > other.mu for other in ratings[1:])


def first_is_clear(ratings: Sequence[Rating]) -> bool:
    return all(ratings[0].clearly_above(other) for other in ratings[1:])


def main() -> None:
    generator = random.Random(1)
    households = [[generator.uniform(0, 2 * ORDINARY_SLIPS) for _ in range(PEOPLE)] for _ in range(100)]
    mixed = [league(slips, 100, generator) for slips in households]
    print("Log loss of predicted winners in 100 mixed leagues of 100 matches (lower is better)")
    for luck in (50, 75, 100, 125, 150, 200, 300):
        loss = statistics.fmean(surprise(matches, luck) for matches in mixed)
        print(f"  luck {luck:>3}  {loss:.4f}{'  (in use)' if luck == LUCK else ''}")

    one_strong = [0.0, *[ORDINARY_SLIPS] * (PEOPLE - 1)]
    seatings = [[0.0 if seat == turn % 4 else ORDINARY_SLIPS for seat in range(4)] for turn in range(2000)]
    wins = [play(slips, generator)[slips.index(0.0)] == 1 for slips in seatings]
    print(f"The stronger player wins {statistics.fmean(wins):.0%} of 2,000 four-player games")

    equal = [league([ORDINARY_SLIPS] * PEOPLE, 300, generator) for _ in range(100)]
    unequal = [league(one_strong, 300, generator) for _ in range(100)]
    measures = [
        ("Equals: ranges that miss the truth", equal, outside_range),
        ("Equals: pairs told apart", equal, pairs_told_apart),
        ("Equals: leagues with any pair told apart", equal, lambda ratings: pairs_told_apart(ratings) > 0),
        ("The stronger player is top", unequal, first_is_top),
        ("The stronger player is clearly top", unequal, first_is_clear),
    ]
    lengths = (10, 30, 100, 300)
    print(f"{'100 leagues of six, after this many matches':<44}", *(f"{length:>6}" for length in lengths))
    for title, leagues, measure in measures:
        shares = [statistics.fmean(measure(ratings_after(each[:n])) for each in leagues) for n in lengths]
        print(f"{title:<44}", *(f"{share:>6.1%}" for share in shares))


if __name__ == "__main__":
    main()
