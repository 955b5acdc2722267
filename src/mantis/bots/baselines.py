"""The three yardsticks. Their behaviour never changes."""

import random

from mantis.core.facts import turn_of
from mantis.core.game import View


class SeededBot:
    def __init__(self, seed: int | None = None) -> None:
        self.random = random.Random(seed)


class RandomBot(SeededBot):
    """Any seat, uniformly."""

    def choose(self, view: View) -> int:
        turn_of(view)
        return self.random.randrange(len(view.tanks))


class Scorer(SeededBot):
    """Always scores."""

    def choose(self, view: View) -> int:
        seat, _ = turn_of(view)
        return seat


class Greedy(SeededBot):
    """The most cards gained now, with no memory."""

    def choose(self, view: View) -> int:
        return self.random.choice(greedy_choices(view))


def greedy_choices(view: View) -> list[int]:
    """The seats that `greedy` likes equally: the highest gain, then its own tank, then the larger tank."""
    mover, back = turn_of(view)
    merits = []
    for seat, tank in enumerate(view.tanks):
        own = seat == mover
        gain = 0
        for colour in back:
            # A miss on one's own tank still gains the card.
            if own or colour in tank:
                gain += tank.get(colour, 0) + 1
        merits.append((gain, own, sum(tank.values())))
    best = max(merits)
    return [seat for seat, merit in enumerate(merits) if merit == best]
