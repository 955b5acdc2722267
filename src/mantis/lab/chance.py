"""The lab's randomness. Every number is a hash of the seed and of what it is for.

With no generator to carry along, a game is the same whichever worker plays it, and in whatever order.
The kernel compiles these same functions, so they keep to arithmetic that Python and Numba agree on.
"""

from typing import Any

import numpy as np

from mantis.core.cards import DECK

DECK_SIZE = len(DECK)
MAX_SEED = 2**64 - 1

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_LOW_32 = 0xFFFFFFFF


def random_bits(key: Any, number: Any) -> Any:
    """64 bits: output `number` of the SplitMix64 generator that starts from `key`."""
    bits = np.uint64(key) + (np.uint64(number) + np.uint64(1)) * _STEP
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND
    return bits ^ (bits >> np.uint64(31))


def deck_key(seed: Any, deck_number: Any) -> Any:
    return random_bits(random_bits(seed, 0), deck_number)


def game_key(seed: Any, game_number: Any) -> Any:
    """The 32 bits behind the random choices of one game's compiled bots. They say nothing of its deck."""
    return np.int64(random_bits(random_bits(seed, 1), game_number) >> np.uint64(32))


def move_noise(key: Any, turn: int) -> Any:
    """29 random bits for one move. Only 32-bit arithmetic is used, because that is what lanes have."""
    bits = (key + turn * 0x9E3779B9) & _LOW_32
    bits = ((bits ^ (bits >> 16)) * 0x21F0AAAD) & _LOW_32
    bits = ((bits ^ (bits >> 15)) * 0x735A2D97) & _LOW_32
    return bits >> 3


def below(limit: Any, noise: Any) -> Any:
    """One of the numbers below `limit`, which is at most 8."""
    return (noise * limit) >> 29


def draw(deck: Any, position: int, key: Any) -> Any:
    """One step of a Fisher-Yates shuffle: settles the card at `position`, once those before it are settled."""
    bits = random_bits(key, position) >> np.uint64(8)
    other = position + np.int64((bits * np.uint64(DECK_SIZE - position)) >> np.uint64(56))
    card = deck[other]
    deck[other] = deck[position]
    deck[position] = card
    return card
