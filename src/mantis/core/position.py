"""What lies on the table, with no deck behind it, and the one rule that moves it on."""

import operator
from collections.abc import Mapping
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from mantis.core import placement
from mantis.core.cards import CARDS_PER_COLOUR, COLOURS, Colour
from mantis.core.facts import Facts, turn_of
from mantis.core.rules import Rules

Counts = tuple[int, ...]
"""A number for each colour, in the order of `COLOURS`."""
Tank = Mapping[Colour, int]


class Position(NamedTuple):
    """A table just before the next back is seen. Colours are indexes into `COLOURS`."""

    rules: Rules
    goal: int
    mover: int
    scores: tuple[int, ...]
    tanks: tuple[Counts, ...]
    supply: Counts
    """The cards of each colour in the draw pile."""
    face_down: Counts = (0,) * len(COLOURS)
    """Scored cards that nobody counted. If there are any, their colours and the supply are a guess."""

    def after(self, target: int, face: int) -> "Position":
        """The move rule: the mover flips a card of this colour into the tank of seat `target`."""
        rules, goal, mover, scores, before, supply, face_down = self
        if not supply[face] and face_down[face]:
            # The guess was wrong: this card was in the pile, so another is in a score pile.
            other = supply.index(max(supply))
            supply = _added(_added(supply, face, 1), other, -1)
            face_down = _added(_added(face_down, face, -1), other, 1)
        tanks = list(before)
        held = tanks[target][face]
        next_mover = (mover + 1) % len(scores)
        if not held:
            tanks[target] = _added(tanks[target], face, 1)
        else:
            tanks[target] = _added(tanks[target], face, -held)
            if target == mover or rules.steals_score:
                scores = _added(scores, mover, held + 1)
            else:
                tanks[mover] = _added(tanks[mover], face, held + 1)
                if rules.steals_earn_a_turn(len(scores)):
                    next_mover = mover
        return Position(rules, goal, next_mover, scores, tuple(tanks), _added(supply, face, -1), face_down)

    def may_come(self, face: int) -> bool:
        """Whether the pile can hold this colour, however a guess at it falls."""
        return bool(self.supply[face] or self.face_down[face])

    @property
    def over(self) -> bool:
        return max(self.scores) >= self.goal or not any(self.supply)

    def winners(self) -> list[int]:
        """Empty while the game goes on."""
        return placement.winners(self.scores, [sum(tank) for tank in self.tanks]) if self.over else []

    @classmethod
    def of(cls, view: Facts) -> "Position":
        """The pile holds what has not been seen, less any score piles that were there before the counting."""
        mover, _ = turn_of(view)
        flipped = [move.card.face for move in view.moves]
        unseen = tuple(
            CARDS_PER_COLOUR - flipped.count(colour) - sum(tank.get(colour, 0) for tank in view.opening_tanks)
            for colour in COLOURS
        )
        known = cls(view.rules, view.goal, mover, tuple(view.scores), tuple(map(counts, view.tanks)), unseen)
        if view.counted:
            return known
        face_down = _face_down(unseen, sum(unseen) - view.draw_pile)
        return known._replace(supply=tuple(map(operator.sub, unseen, face_down)), face_down=face_down)


def counts(tank: Tank) -> Counts:
    return tuple(tank.get(colour, 0) for colour in COLOURS)


def by_colour(tank: Counts) -> dict[Colour, int]:
    """A new dict of the colours that the tank holds."""
    return _by_colour(tank).copy()


# Every view spells out every tank, and most have not changed since the last.
@lru_cache(maxsize=4096)
def _by_colour(tank: Counts) -> dict[Colour, int]:
    return {colour: count for colour, count in zip(COLOURS, tank, strict=True) if count}


def _added(numbers: tuple[int, ...], index: int, cards: int) -> tuple[int, ...]:
    changed = list(numbers)
    changed[index] += cards
    return tuple(changed)


def _face_down(unseen: Counts, cards: int) -> Counts:
    """A guess at which of the unseen cards are in score piles: all colours in turn."""
    guess, colours = [0] * len(COLOURS), cycle(range(len(COLOURS)))
    for _ in range(cards):
        guess[next(colour for colour in colours if guess[colour] < unseen[colour])] += 1
    return tuple(guess)
