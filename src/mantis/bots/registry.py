"""The built-in bots by name. Nothing here loads code that a user names."""

import pkgutil
from typing import Protocol

from mantis.core.errors import MantisError, quoted
from mantis.core.game import View
from mantis.words.messages.rules import Illegal


class Bot(Protocol):
    def choose(self, view: View) -> int:
        """The seat whose tank the card is flipped into."""


# Imported on first use, so that only those who play the expert wait for NumPy.
_BUILT_IN = {
    "random": "mantis.bots.baselines:RandomBot",
    "scorer": "mantis.bots.baselines:Scorer",
    "casual": "mantis.bots.casual:Casual",
    "greedy": "mantis.bots.baselines:Greedy",
    "counter": "mantis.bots.counter:Counter",
    "expert": "mantis.bots.expert:Expert",
}
BOT_NAMES = tuple(_BUILT_IN)


def check_bot_name(name: str) -> None:
    if name not in BOT_NAMES:
        raise MantisError(Illegal.bot(given=quoted(name), choices=", ".join(BOT_NAMES)))


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot. With a seed, its random choices repeat."""
    check_bot_name(name)
    bot: Bot = pkgutil.resolve_name(_BUILT_IN[name])(seed)
    return bot
