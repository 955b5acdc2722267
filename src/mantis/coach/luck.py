"""Luck: what chance did to everyone's winning chances, less what it would have done on average.

So each kind averages exactly zero, however the players choose and however wrong the network may be.
"""

import numpy as np

from mantis.bots.expert import in_turn_order, outcomes
from mantis.bots.network import Chances, shipped_weights, winning_chances
from mantis.core.cards import BACKS, COLOURS, DECK
from mantis.core.facts import Move, turn_of
from mantis.core.game import View
from mantis.core.position import Position

_IN_DECK = np.array([[(colour, back) in DECK for colour in COLOURS] for back in BACKS], float)


def before_the_deal(opening: View) -> tuple[Chances, Chances]:
    """Each seat's chance over the opening tanks handed round the table, and its luck in the tank it got."""
    position = Position.of(opening)
    tanks = position.tanks
    deals = [position._replace(tanks=tanks[shift:] + tanks[:shift]) for shift in range(len(tanks))]
    chances = winning_chances(shipped_weights(opening.rules, len(tanks)), deals)
    return chances.mean(axis=0), chances[0] - chances.mean(axis=0)


def luck_of_the_back(view: View) -> Chances:
    """Against all the backs that could have been on top, each played as well as it can be."""
    mover, shown = turn_of(view)
    position = Position.of(view)
    faces = np.flatnonzero(position.supply).tolist()
    cards = _next_card(view, position)[:, faces]
    # [back, target, seat], each already multiplied by the chance of that back.
    shares = np.einsum("bf,fts->bts", cards, outcomes(position, faces))
    order = np.array(in_turn_order(position))
    at_best = shares[np.arange(len(BACKS)), order[shares[:, order, mover].argmax(axis=1)]]
    back = BACKS.index(tuple(shown))
    luck: Chances = at_best[back] / cards[back].sum() - at_best.sum(axis=0)
    return luck


def luck_of_the_face(view: View, move: Move) -> Chances:
    """Against the other colours that the card could have been, in the tank that was chosen."""
    odds = {colour: chance for colour, chance in (view.odds or {}).items() if chance}
    chances = outcomes(Position.of(view), map(COLOURS.index, odds))[:, move.target]
    luck: Chances = chances[list(odds).index(move.card.face)] - np.array(list(odds.values())) @ chances
    return luck


def _next_card(view: View, position: Position) -> Chances:
    """[back, face]: each card's chance of being on top, before its back is seen."""
    unflipped = _IN_DECK.copy()
    for move in view.moves:
        unflipped[BACKS.index(move.card.back), COLOURS.index(move.card.face)] = 0
    in_pile = np.array(position.supply) / np.maximum(unflipped.sum(axis=0), 1)
    chances: Chances = unflipped * in_pile / view.draw_pile
    return chances
