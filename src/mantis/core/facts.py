"""What everyone at the table can know."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple, cast

from mantis.core.cards import Back, Card, Colour
from mantis.core.errors import IllegalMove
from mantis.core.odds import Odds, counted_odds, hit_chance, plain_odds
from mantis.core.rules import Rules
from mantis.words.messages.rules import Illegal


class Move(NamedTuple):
    """A move that was made: `seat` flipped `card` into the tank of `target`."""

    seat: int
    target: int
    card: Card
    taken: int
    """The cards scored or stolen, the flipped one included; 0 for a miss."""


@dataclass(frozen=True)
class Sight:
    """What somebody who has just walked in can see. In JSON it is called a position."""

    turn: int
    over: bool
    to_move: int | None
    scores: list[int]
    draw_pile: int
    tanks: list[dict[Colour, int]]
    back: list[Colour] | None
    winners: list[int]
    places: list[int] | None


_IN_SIGHT = [field.name for field in fields(Sight)]


@dataclass(frozen=True)
class Facts(Sight):
    """The public facts of a game. Its lists and dicts are its own copies."""

    players: tuple[str, ...]
    rules: Rules
    goal: int
    head_starts: list[int]
    """The points in each score that are not cards."""
    first: int
    opening_tanks: list[dict[Colour, int]]
    moves: tuple[Move, ...]
    counted: bool = True
    """False if it began as a position. Then `first`, `opening_tanks` and `moves` start there."""

    @cached_property
    def odds(self) -> Odds | None:
        """The counted odds of the back's three colours; None once the game is over."""
        if self.back is None:
            return None
        flipped = [move.card for move in self.moves]
        return counted_odds(cast(Back, tuple(self.back)), flipped, self.opening_tanks)

    def hit_chances(self, *, counted: bool = True) -> list[float]:
        """Each tank's chance of a hit, by the counted or the plain odds; empty once the game is over."""
        if self.back is None:
            return []
        chances = (counted and self.odds) or plain_odds(cast(Back, tuple(self.back)))
        return [hit_chance(tank, chances) for tank in self.tanks]

    def sight(self) -> Sight:
        return Sight(*(getattr(self, name) for name in _IN_SIGHT))

    def position(self) -> dict[str, Any]:
        """The position, ready for JSON."""
        return vars(self.sight()) | ({"head_starts": self.head_starts} if any(self.head_starts) else {})


def turn_of(view: Facts) -> tuple[int, list[Colour]]:
    """The seat to move and the back that it sees."""
    if view.to_move is None or view.back is None:
        raise IllegalMove(Illegal.no_choice())
    return view.to_move, view.back
