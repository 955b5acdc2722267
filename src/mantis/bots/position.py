"""A view boiled down to what matters for looking ahead, with the deck left out."""

from typing import NamedTuple

from mantis.core import placement
from mantis.core.cards import CARDS_PER_COLOUR, COLOURS
from mantis.core.rules import Rules
from mantis.core.view import View


class Position(NamedTuple):
    """A table just before the next back is seen. Colours are indexes into `COLOURS`."""

    rules: Rules
    goal: int
    mover: int
    scores: tuple[int, ...]
    tanks: tuple[tuple[int, ...], ...]
    supply: tuple[int, ...]
    """The cards of each colour in the draw pile: all that were neither dealt nor flipped."""

    @classmethod
    def of(cls, view: View, mover: int) -> "Position":
        flipped = [move.card.face for move in view.moves]
        supply = tuple(
            CARDS_PER_COLOUR - flipped.count(colour) - sum(tank.get(colour, 0) for tank in view.opening_tanks)
            for colour in COLOURS
        )
        tanks = tuple(tuple(tank.get(colour, 0) for colour in COLOURS) for tank in view.tanks)
        return cls(view.rules, view.goal, mover, tuple(view.scores), tanks, supply)

    def after(self, target: int, face: int) -> "Position":
        """What flipping a card of this colour into that tank would lead to."""
        rules, goal, mover, scores, before, supply = self
        tanks = list(before)
        held = tanks[target][face]
        tanks[target] = _added(tanks[target], face, -held if held else 1)
        next_mover = (mover + 1) % len(scores)
        if held and (target == mover or rules.steals_score):
            scores = _added(scores, mover, held + 1)
        elif held:
            tanks[mover] = _added(tanks[mover], face, held + 1)
            if rules.steals_earn_a_turn(len(scores)):
                next_mover = mover
        return Position(rules, goal, next_mover, scores, tuple(tanks), _added(supply, face, -1))

    def winners(self) -> list[int]:
        """Empty while the game goes on."""
        if max(self.scores) < self.goal and any(self.supply):
            return []
        return placement.winners(self.scores, [sum(tank) for tank in self.tanks])


def _added(counts: tuple[int, ...], index: int, cards: int) -> tuple[int, ...]:
    return (*counts[:index], counts[index] + cards, *counts[index + 1 :])
