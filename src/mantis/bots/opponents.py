"""The named opponents that a table offers, easiest first."""

from typing import NamedTuple


class Opponent(NamedTuple):
    bot: str
    name: str
    level: str
    blurb: str


OPPONENTS = (
    Opponent("random", "Bubbles", "Very easy", "Flips cards anywhere, just for fun."),
    Opponent("casual", "Pebble", "Easy", "Spots a good move about half the time."),
    Opponent("greedy", "Snap", "Medium", "Grabs the biggest stack in sight."),
    Opponent("counter", "Tally", "Hard", "Remembers every card, and watches the scores."),
    Opponent("expert", "Prism", "Expert", "Weighs every choice by its chance of winning."),
)
DEFAULT_OPPONENT = OPPONENTS[1]
