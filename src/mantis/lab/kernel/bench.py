"""What the game loop is given: who plays, and its working space."""

from typing import Any, NamedTuple

import numpy as np

from mantis.bots.counter import Prices, prices_for
from mantis.lab.chance import DECK_SIZE
from mantis.lab.cribs import CRIB_LINES, Crib, Line
from mantis.lab.entrants import COMPILED_BOTS, Lineup
from mantis.lab.kernel.odds import MEMORY_SIZE
from mantis.lab.kernel.vectors import LANES, aligned

RANDOM, SCORER, GREEDY, COUNTER, EXPERT, CRIB = range(len(COMPILED_BOTS) + 1)
_BOT = np.dtype(
    [
        *((field, np.int32) for field in ("kind", "head_start", "remembers", *Prices._fields)),
        ("lines", np.int32, (CRIB_LINES, len(Line._fields))),
    ]
)


def bots_for(lineup: Lineup) -> Any:
    """A record for each bot: its kind and head start; a counter's memory and prices; a crib's lines."""
    usual = prices_for(lineup.rules, lineup.seats)
    bots = [
        (CRIB, points, False, *usual, entrant.bot.lines)
        if isinstance(entrant.bot, Crib)
        else (COMPILED_BOTS.index(str(entrant.bot)), points, entrant.remembers, *(entrant.prices or usual), 0)
        for entrant, points in zip(lineup.entrants, lineup.head_starts, strict=True)
    ]
    return np.array(bots, _BOT)


class Bench(NamedTuple):
    """A deck in each lane. The last index of every array is the lane, and seats count from the starter."""

    keys: Any  # [0 and 1], behind the shuffle; [2], behind the bots' random choices
    first_games: Any  # [0], the number of the deck's first game, counted from the batch's
    cards: Any  # [depth in the deck]
    odds: Any  # [depth, colour of the back], as `counted_weights` gives them
    memory: Any  # of the cards that are shuffled so far
    tanks: Any  # [seat]
    scores: Any  # [seat]
    movers: Any  # [0], whose move it is with the card in play, or NOBODY
    choices: Any  # [0], the expert's answers
    targets: Any  # [depth], the latest game's moves
    wins: Any  # with this deck: [bot], and then [seat]


def new_bench(seats: int) -> Bench:
    def lanes(*shape: int) -> Any:
        return aligned(np.zeros((*shape, LANES), np.int32))

    return Bench(
        keys=lanes(3),
        first_games=lanes(1),
        cards=lanes(DECK_SIZE),
        odds=lanes(DECK_SIZE, 3),
        memory=lanes(MEMORY_SIZE),
        tanks=lanes(seats),
        scores=lanes(seats),
        movers=lanes(1),
        choices=lanes(1),
        targets=lanes(DECK_SIZE),
        wins=lanes(2 * seats),
    )
