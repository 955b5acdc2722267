"""What one choice would do, in facts that can be checked against the cards."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from mantis.core.cards import COLOURS, Colour
from mantis.core.game import View
from mantis.core.odds import hit_chance
from mantis.core.position import Position

TALL_STACK = 3


class Threat(NamedTuple):
    """One hit on the `colour` stack in the tank of `owner` would take `rival` to the goal."""

    rival: int
    owner: int
    colour: Colour


def threats_to(seat: int, position: Position) -> set[Threat]:
    seats = range(len(position.tanks))
    return {
        Threat(rival, owner, colour)
        for rival in seats
        if rival != seat and not position.over
        # Where a steal scores, a stack in any tank can win the game for anyone.
        for owner in (seats if position.rules.steals_score else [rival])
        for face, (colour, height) in enumerate(zip(COLOURS, position.tanks[owner], strict=True))
        if height and position.may_come(face) and position.scores[rival] + height + 1 >= position.goal
    }


class Prospect:
    """The top card, flipped into the tank of `target`."""

    def __init__(self, view: View, position: Position, target: int) -> None:
        self.target, self.mover, self.own = target, position.mover, target == position.mover
        self.before, self.tank = position, view.tanks[target]
        self.odds = {colour: chance for colour, chance in (view.odds or {}).items() if chance}
        self.after = {colour: position.after(target, COLOURS.index(colour)) for colour in self.odds}
        self.hits = [colour for colour in self.odds if colour in self.tank]
        self.hit = self.chance_of(self.hits)
        self.winning = [colour for colour, after in self.after.items() if after.winners() == [self.mover]]
        self.tallest = max(self.hits, key=self.tank.__getitem__, default=None)
        self.height = self.tank[self.tallest] if self.tallest else 0
        """Of the tallest stack that the card could hit."""

    def chance_of(self, faces: Iterable[Colour]) -> float:
        return hit_chance(dict.fromkeys(faces, 1), self.odds)

    @cached_property
    def threats(self) -> dict[Colour, set[Threat]]:
        """Those that stand after each face."""
        return {colour: threats_to(self.mover, after) for colour, after in self.after.items()}

    @property
    def danger(self) -> float:
        """How many threats stand afterwards, on average."""
        return sum(self.odds[colour] * len(threats) for colour, threats in self.threats.items())

    def takes_a_threat(self, face: Colour, rival: int) -> bool:
        """Whether the stack that this face hits was one that could win for the rival."""
        return Threat(rival, self.target, face) in threats_to(self.mover, self.before)

    def makes_a_threat(self, face: Colour, rival: int) -> bool:
        """Whether this face, left by a miss, could win for the rival."""
        return Threat(rival, self.target, face) in self.threats[face]
