"""The lab's randomness. Every number is a hash of the seed and of what it is for.

With no generator to carry along, a game is the same whichever worker plays it, and in whatever order.
The kernel compiles these same functions, so they keep to arithmetic that Python and Numba agree on.
"""

from typing import Any

import numpy as np

from mantis.core.cards import DECK

DECK_SIZE = len(DECK)

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST, _SECOND = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_SHORT_STEP = 0x9E3779B9
_LOW_32 = 0xFFFFFFFF


def random_bits(key: Any, number: Any) -> Any:
    """64 bits: output `number` of the SplitMix64 generator that starts from `key`."""
    bits = np.uint64(key) + (np.uint64(number) + np.uint64(1)) * _STEP
    bits = (bits ^ (bits >> np.uint64(30))) * _FIRST
    bits = (bits ^ (bits >> np.uint64(27))) * _SECOND
    return bits ^ (bits >> np.uint64(31))


def deck_key(seed: Any, deck_number: Any) -> tuple[Any, Any]:
    """The 64 bits behind one deck's shuffle, in two halves: from here on, all arithmetic fits in lanes."""
    bits = random_bits(random_bits(seed, 0), deck_number)
    return np.int64(bits >> np.uint64(32)), np.int64(bits & np.uint64(_LOW_32))


def game_key(seed: Any, number: Any) -> Any:
    """32 bits behind the compiled bots' random choices. They say nothing of any deck."""
    return np.int64(random_bits(random_bits(seed, 1), number) >> np.uint64(32))


def scrambled(bits: Any) -> Any:
    bits &= _LOW_32
    bits = ((bits ^ (bits >> 16)) * 0x21F0AAAD) & _LOW_32
    bits = ((bits ^ (bits >> 15)) * 0x735A2D97) & _LOW_32
    return bits ^ (bits >> 15)


def move_noise(key: Any, turn: int) -> Any:
    """29 random bits for one move."""
    return scrambled(key + turn * _SHORT_STEP) >> 3


def below(limit: Any, noise: Any) -> Any:
    """One of the numbers below `limit`, which is at most 8."""
    return (noise * limit) >> 29


def draw(deck: Any, position: int, key: tuple[Any, Any]) -> Any:
    """One step of a Fisher-Yates shuffle: settles the card at `position`, after all those before it."""
    bits, left = scrambled(scrambled(key[0] + position * _SHORT_STEP) ^ key[1]), DECK_SIZE - position
    # bits * left >> 32, worked out 16 bits at a time.
    other = position + (((bits >> 16) * left + (((bits & 0xFFFF) * left) >> 16)) >> 16)
    card = deck[other]
    deck[other] = deck[position]
    deck[position] = card
    return card
