"""Simulated leagues: fits the rating's luck, and checks what it can tell, and how honestly.

    python benchmarks/leagues.py

Every match is a whole game under the real rules. A simulated person plays like `greedy`, but on some share
of their turns slips and names a tank at random.
"""

import itertools
import math
import random
import statistics
from collections.abc import Sequence

import numpy as np

import mantis
from mantis.core.rules import MAX_SEATS
from mantis.results.ratings.model import LUCK, Fit, Outcomes
from mantis.results.ratings.rating import NEWCOMER

PEOPLE = 6
TABLE_SIZES = (2, 3, 3, 4, 4, 4, 5, 6)
# Someone who never slips then wins about as often as the best bot does against decent ones.
ORDINARY_SLIPS = 0.4
# A match is the people who played, numbered from 1, their places and their counts.
Match = tuple[Sequence[int], Sequence[int], Sequence[int]]
EVERYONE = range(1, PEOPLE + 1)


def play(slips: Sequence[float], generator: random.Random) -> mantis.Game:
    seats = len(slips)
    game = mantis.Game.new(list("ABCDEF"[:seats]), seed=generator.getrandbits(64))
    greedy = mantis.make_bot("greedy", generator.getrandbits(64))
    while not game.over:
        slipped = generator.random() < slips[game.to_move]
        game = game.play(generator.randrange(seats) if slipped else greedy.choose(game.view()))
    return game


def league(slips: Sequence[float], matches: int, generator: random.Random) -> list[Match]:
    tables = [generator.sample(range(PEOPLE), generator.choice(TABLE_SIZES)) for _ in range(matches)]
    games = [play([slips[person] for person in table], generator) for table in tables]
    return [
        ([person + 1 for person in table], game.places, game.scores)
        for table, game in zip(tables, games, strict=True)
    ]


def outcomes(matches: Sequence[Match]) -> Outcomes:
    grids = np.zeros((3, len(matches), MAX_SEATS), np.int64)
    for number, match in enumerate(matches):
        grids[:, number, : len(match[0])] = match
    return Outcomes.of(*grids)


def surprise(history: Outcomes, luck: float) -> float:
    """The mean squared error of the performances foretold for each ten matches by those before them."""
    errors = []
    for start in range(10, len(history), 10):
        points, following = history[:start].fit(luck).points, history[start : start + 10]
        skills = np.array([points.get(person, NEWCOMER.mu) for person in range(PEOPLE + 1)]) / luck
        foretold = np.ma.array(skills[following.players], mask=following.places == 0)
        errors.append(((foretold.T - foretold.mean(axis=1) - following.performances.T) ** 2).mean())
    return statistics.fmean(errors)


def pairs_told_apart(fit: Fit) -> float:
    return sum(len(fit.led_by(person)) for person in fit.points) / math.comb(PEOPLE, 2)


def anyone_is_clear(fit: Fit) -> bool:
    return any(len(fit.led_by(person)) == PEOPLE - 1 for person in fit.points)


def outside_range(fit: Fit) -> float:
    """Among equals, everyone's true rating is the one that they started with."""
    return statistics.fmean(not each.low <= NEWCOMER.mu <= each.high for each in map(fit.rating, EVERYONE))


def first_is_top(fit: Fit) -> bool:
    return all(fit.rating(1).mu > fit.rating(other).mu for other in EVERYONE[1:])


def first_is_clear(fit: Fit) -> bool:
    return 1 in fit.points and len(fit.led_by(1)) == PEOPLE - 1


def ten_each(leagues: Sequence[list[Match]]) -> list[list[Match]]:
    """Leagues ten times as long, made from the same games."""
    return [
        [match for each in (*leagues, *leagues)[n : n + 10] for match in each] for n in range(len(leagues))
    ]


def main() -> None:
    generator = random.Random(1)
    households = [[generator.uniform(0, 2 * ORDINARY_SLIPS) for _ in range(PEOPLE)] for _ in range(100)]
    mixed = [outcomes(league(slips, 100, generator)) for slips in households]
    print("Squared error of predicted performances in 100 mixed leagues of 100 matches (lower is better)")
    for luck in (150, 200, 250, 300, 400, 500, 700):
        loss = statistics.fmean(surprise(matches, luck) for matches in mixed)
        print(f"  luck {luck:>3}  {loss:.4f}{'  (in use)' if luck == LUCK else ''}")

    one_strong = [0.0, *[ORDINARY_SLIPS] * (PEOPLE - 1)]
    seatings = [[0.0 if seat == turn % 4 else ORDINARY_SLIPS for seat in range(4)] for turn in range(2000)]
    wins = [play(slips, generator).places[slips.index(0.0)] == 1 for slips in seatings]
    print(f"The stronger player wins {statistics.fmean(wins):.0%} of 2,000 four-player games")

    equal = [league([ORDINARY_SLIPS] * PEOPLE, 300, generator) for _ in range(100)]
    unequal = [league(one_strong, 300, generator) for _ in range(100)]
    weak = [league([2 * ORDINARY_SLIPS, *one_strong[1:]], 300, generator) for _ in range(100)]
    measures = [
        ("Equals: ranges that miss the truth", [], equal, outside_range),
        ("Equals: pairs told apart", [], equal, pairs_told_apart),
        ("Equals: somebody is clearly top", [], equal, anyone_is_clear),
        ("The stronger player is top", [], unequal, first_is_top),
        ("The stronger player is clearly top", [], unequal, first_is_clear),
        ("Top, after 300 matches as an equal", equal, unequal, first_is_top),
        ("Top, after 300 matches as the weakest", weak, unequal, first_is_top),
        ("Top, after 3,000 matches as the weakest", ten_each(weak), unequal, first_is_top),
    ]
    lengths = (10, 30, 100, 200, 300)
    print(f"{'100 leagues of six, after this many matches':<44}", *(f"{length:>6}" for length in lengths))
    for title, pasts, leagues, measure in measures:
        histories = list(itertools.zip_longest(pasts, leagues, fillvalue=[]))
        fits = ([outcomes(past + each[:n]).fit() for past, each in histories] for n in lengths)
        print(f"{title:<44}", *(f"{statistics.fmean(map(measure, each)):>6.1%}" for each in fits))


if __name__ == "__main__":
    main()
