"""How evenly the wins fall in families of bots who take every suggested head start.

python -m benchmarks.families [FAMILIES]

The suggestion is not told which bot anybody is. Each family plays 30 games; twice as many again play only 5.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations, product
from math import sqrt
from statistics import fmean, stdev

from mantis import Game, make_bot
from mantis.coach.head_starts import RECENT_GAMES, PastGame, PastSeat, costs_by_seat, suggest
from mantis.core.rules import Rules

KINDS = ("random", "casual", "greedy", "expert")
MIXES = (
    *combinations(KINDS, 2),
    KINDS,
    ("random", "greedy", "greedy", "greedy"),
    ("random", "random", "casual", "expert"),
    ("casual", "greedy", "expert", "expert"),
)
# With real cards there is no accuracy, and only wins to go by.
WITH_CARDS = (("random", "greedy"), ("random", "greedy", "greedy", "greedy"))
NAMES = ("Ana", "Ben", "Cy", "Dee")
FAMILIES, EARLY, ALL = 200, 5, 30


def play(mix, on_screen, family, games):
    """Each member's share of each game's win. The start goes round the table."""
    names, past, shares = NAMES[: len(mix)], [], []
    goal = Rules.STANDARD.goal(len(mix))
    for number in range(games):
        seed = (family * len(MIXES) + MIXES.index(mix)) * ALL + number
        points = suggest(names, Rules.STANDARD, goal, past[-RECENT_GAMES:])
        game = Game.new(names, seed=seed, first=(family + number) % len(mix), head_starts=points)
        bots = [make_bot(kind, 10 * seed + seat) for seat, kind in enumerate(mix)]
        while not game.over:
            game = game.play(bots[game.to_move].choose(game.view()))
        won = [seat in game.winners for seat in range(len(mix))]
        costs = costs_by_seat(game) if on_screen else [()] * len(mix)
        past.append(PastGame(game.rules, goal, list(map(PastSeat, names, points, won, costs))))
        shares.append([each / sum(won) for each in won])
    return shares


def from_fair(families, games):
    """For each member, the points above a fair share, with a 95% interval over the families."""
    by_member = zip(*(map(fmean, zip(*shares[games], strict=True)) for shares in families), strict=True)
    fair = 1 / len(families[0][0])
    return ", ".join(
        f"{100 * (fmean(each) - fair):+.1f} ± {196 * stdev(each) / sqrt(len(each)):.1f}" for each in by_member
    )


def main(count):
    lengths = [ALL] * count + [EARLY] * 2 * count
    print(f"Points from a fair share of the wins: {len(lengths)} families early, and {count} later")
    with ProcessPoolExecutor() as pool:
        for mix, on_screen in [*product(MIXES, [True]), *product(WITH_CARDS, [False])]:
            families = list(pool.map(partial(play, mix, on_screen), range(len(lengths)), lengths))
            print(", ".join(mix) + ("" if on_screen else ", with real cards"))
            print(f"  games 2 to {EARLY}:  {from_fair(families, slice(1, EARLY))}")
            print(
                f"  games {EARLY + 1} to {ALL}: {from_fair(families[:count], slice(EARLY, ALL))}", flush=True
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else FAMILIES)
