"""A rule of thumb: price what each of the back's colours would do in each tank, by the counted odds."""

from typing import NamedTuple

from mantis.bots.baselines import SeededBot
from mantis.core.cards import Colour
from mantis.core.facts import turn_of
from mantis.core.game import View
from mantis.core.rules import Rules


class Prices(NamedTuple):
    """What the outcomes of a flip are worth. Whole numbers, so that the compiled twin agrees exactly."""

    scored: int  # each card scored from one's own tank
    kept: int  # a miss, which stays in one's own tank
    stolen: int  # each card stolen
    raid: int  # a successful steal, whatever its size
    gift: int  # the cost of a miss that stays in another's tank
    threat: int  # taking a stack that its owner could win with, or the cost of starting one
    win: int  # reaching the goal


def prices_for(rules: Rules, seats: int) -> Prices:
    """Tuned one price at a time, against tables of `greedy`, of `scorer` and of itself."""
    if rules.steals_score:
        return Prices(scored=100, kept=15, stolen=105, raid=0, gift=10, threat=20, win=200)
    if rules.steals_earn_a_turn(seats):
        return Prices(scored=100, kept=20, stolen=110, raid=100, gift=80, threat=85, win=400)
    return Prices(scored=100, kept=35, stolen=50, raid=0, gift=45, threat=25, win=1400)


class Counter(SeededBot):
    """Takes the tank with the best average price; of equals, the first in turn order from its own."""

    def choose(self, view: View) -> int:
        mover, _ = turn_of(view)
        seats, odds = len(view.tanks), view.odds or {}
        prices = prices_for(view.rules, seats)
        values: dict[int, float] = {
            target: sum(chance * price(view, mover, target, face, prices) for face, chance in odds.items())
            for target in (*range(mover, seats), *range(mover))
        }
        # Rounding errors must not break ties.
        good_enough = max(values.values()) - 1e-6
        return next(target for target, value in values.items() if value > good_enough)


def price(view: View, mover: int, target: int, face: Colour, prices: Prices) -> int:
    """What it is worth to the mover if the card that is flipped into this tank has this face."""
    held = view.tanks[target].get(face, 0)
    taken = held + 1
    wins = view.scores[mover] + taken >= view.goal
    if target == mover:
        return taken * prices.scored + wins * prices.win if held else prices.kept
    owner_needs = view.goal - view.scores[target]
    if not held:
        return -prices.gift - (owner_needs <= 2) * prices.threat
    loot = taken * prices.stolen + prices.raid + (owner_needs <= taken) * prices.threat
    return loot + prices.win if wins and view.rules.steals_score else loot
