"""The sea creatures that people pick to stand for them."""

from typing import Literal, get_args

Creature = Literal["fish", "crab", "turtle", "octopus", "whale", "penguin", "snail", "jellyfish"]
CREATURES: tuple[Creature, ...] = get_args(Creature)
