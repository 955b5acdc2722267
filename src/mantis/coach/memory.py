"""How a position looks to someone who remembers no cards, and what they are missing."""

import numpy as np

from mantis.bots.network import shipped_weights, winning_chances
from mantis.core.cards import CARDS_PER_COLOUR, COLOURS, Colour
from mantis.core.facts import turn_of
from mantis.core.game import View
from mantis.core.position import Position
from mantis.words import Line
from mantis.words.messages.amounts import colours
from mantis.words.messages.coach import Counted


def wins_without_memory(view: View) -> list[float]:
    """The mover's winning chance after each choice, by the plain odds and with an evenly mixed pile."""
    mover, back = turn_of(view)
    position, seats = Position.of(view), len(view.tanks)
    # It takes no memory to see that all of a colour are on the table.
    faces = [c for c in back if sum(tank.get(c, 0) for tank in view.tanks) < CARDS_PER_COLOUR]
    outcomes = [position.after(target, COLOURS.index(face)) for face in faces for target in range(seats)]
    # A pile seldom divides by seven, so each colour takes its turn at having the odd cards.
    piles = {
        tuple(
            (view.draw_pile - 1 + (colour + shift) % len(COLOURS)) // len(COLOURS)
            for colour in range(len(COLOURS))
        )
        for shift in range(len(COLOURS))
    }
    weights = shipped_weights(view.rules, seats)
    chances = [winning_chances(weights, [each._replace(supply=pile) for each in outcomes]) for pile in piles]
    wins: list[float] = np.array(chances)[:, :, mover].reshape(-1, seats).mean(axis=0).tolist()
    return wins


def ruled_out(view: View) -> list[Colour]:
    """The colours on the back that the card cannot be."""
    return [colour for colour, chance in (view.odds or {}).items() if not chance]


def already_flipped(view: View, colour: Colour) -> bool:
    """Whether the card with this face and the top card's back has been seen."""
    _, back = turn_of(view)
    return any(move.card == (colour, tuple(back)) for move in view.moves)


def false_match(view: View) -> Line | None:
    """Why a tank that matches the back cannot be hit, if there is such a tank."""
    hopeless = [tank for tank, hit in zip(view.tanks, view.hit_chances(), strict=True) if not hit]
    gone = [colour for colour in ruled_out(view) if any(colour in tank for tank in hopeless)]
    if not gone:
        return None
    flipped = len(gone) == 1 and already_flipped(view, gone[0])
    return Counted.ruled_out(colours=colours(gone, "or"), flipped=flipped)
