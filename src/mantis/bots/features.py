"""How a position is shown to the network: each fact picks one row of the weights.

Seats are counted from the player about to move. All seven colours pick from the same rows, so swapping
colours changes nothing. A seat is shown the cards it still needs, so one network serves every goal.
"""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from mantis.core.cards import CARDS_PER_COLOUR, COLOURS, DECK
from mantis.core.rules import MAX_GOAL, MAX_SEATS

Counts = NDArray[np.integer]

_heights = np.arange(CARDS_PER_COLOUR + 1)[:, None]
_piles = np.arange(len(DECK))

HEIGHT_LEVELS, REACH_LEVELS, SUPPLY_LEVELS, SHARE_LEVELS, PILE_LEVELS = 12, 6, 16, 16, 32
# By height and need: how near a hit on that stack comes to winning. The top level wins; 0 is no stack.
REACH_LEVEL = np.clip(_heights - np.arange(MAX_GOAL + 1) + REACH_LEVELS, 0, REACH_LEVELS - 1) * (_heights > 0)
# By supply and pile: how likely a colour is to come next. Its fair share, one in seven, is level 6.
SHARE_LEVEL = np.minimum(6 * len(COLOURS) * _heights // np.maximum(_piles, 1), SHARE_LEVELS - 1)
# A short pile is shown exactly, since it settles who has the last turn.
PILE_LEVEL = np.where(_piles < 18, _piles, np.minimum(18 + (_piles - 18) // 6, PILE_LEVELS - 1))

# The facts about one colour, then those about the whole table: (how many scales, levels in each).
SCALES = (
    (MAX_SEATS, HEIGHT_LEVELS),
    (MAX_SEATS, REACH_LEVELS),
    (1, SUPPLY_LEVELS),
    (1, SHARE_LEVELS),
    (MAX_SEATS, MAX_GOAL),
    (1, PILE_LEVELS),
    (MAX_SEATS + 1, 1),
)
HEIGHT, REACH, SUPPLY, SHARE, NEED, PILE, ROLE, FEATURE_ROWS = accumulate(
    (scales * levels for scales, levels in SCALES), initial=0
)


def colour_rows(tanks: Counts, needs: Counts, supply: Counts, steals_score: bool) -> Counts:
    """[position, colour, fact], from tanks [position, seat, colour], needs and supply."""
    seats = np.arange(needs.shape[1])[:, None]
    # Where a steal scores, anyone's stack can win the game for anyone.
    in_reach = tanks.max(axis=1, keepdims=True) if steals_score else tanks
    facts = (
        HEIGHT + HEIGHT_LEVELS * seats + np.minimum(tanks, HEIGHT_LEVELS - 1),
        REACH + REACH_LEVELS * seats + REACH_LEVEL[in_reach, needs[:, :, None]],
        np.int64(SUPPLY) + supply[:, None],
        SHARE + SHARE_LEVEL[supply, supply.sum(axis=1, keepdims=True)][:, None],
    )
    return np.concatenate(facts, axis=1).transpose(0, 2, 1)


def table_rows(needs: Counts, supply: Counts, role: Counts | int = 0) -> Counts:
    """[position, fact]. The role is 0, except in a challenger's network, where it is 1 + its own seat."""
    seats = np.arange(needs.shape[1])
    return np.column_stack(
        (
            NEED + MAX_GOAL * seats + needs - 1,
            PILE + PILE_LEVEL[supply.sum(axis=1)],
            np.full(len(needs), ROLE) + role,
        )
    )
