"""The named opponents that a table offers, easiest first."""

from typing import NamedTuple


class Opponent(NamedTuple):
    bot: str
    name: str
    level: str
    blurb: str


OPPONENTS = (
    Opponent("random", "Bubbles", "Very easy", "Flips cards anywhere, just for fun."),
    Opponent("greedy", "Snap", "Medium", "Grabs the biggest stack in sight."),
)
DEFAULT_OPPONENT = OPPONENTS[0]
