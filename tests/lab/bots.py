"""Bots for the tests to enter, well and badly behaved."""

import os
import random
import sys
import time
from pathlib import Path

import numpy as np

from mantis.bots.counter import Counter


class Twin(Counter):
    """`counter`, but played in Python."""


class Dice:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        return self.random.randrange(len(view.tanks))


class GlobalDice:
    def choose(self, view):
        return (random.randrange(6) + np.random.randint(6)) % len(view.tanks)


class OneGameOnly:
    """Fails if it is ever carried over from one game to the next."""

    turn = -1

    def choose(self, view):
        assert view.turn > self.turn
        self.turn = view.turn
        return view.to_move


class Raises:
    def choose(self, view):
        return view.to_move + 0 // (view.scores[view.to_move] < 5)


class Illegal:
    def choose(self, view):
        return "score"


class Exits:
    def choose(self, view):
        sys.exit("enough")


class Crashes:
    def choose(self, view):
        os._exit(9)


class Chatty:
    def choose(self, view):
        print("thinking")
        return view.to_move


class Hangs:
    def choose(self, view):
        Path("hanging.tmp").write_text(str(os.getpid()))
        Path("hanging.tmp").replace("hanging")
        time.sleep(600)


class NeedsArguments:
    def __init__(self, depth):
        self.depth = depth


class NotABot:
    pass
