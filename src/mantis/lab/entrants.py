"""Who plays in a simulation, and on what terms."""

import hashlib
import operator
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np

from mantis.bots import Bot
from mantis.bots.counter import Prices
from mantis.core.errors import MantisError, quoted
from mantis.core.names import MAX_NAME_LENGTH, clean_name, free_name
from mantis.core.rules import Rules, check_seats, checked_head_starts
from mantis.lab.cribs import Crib
from mantis.lab.extras import how_to_install, is_installed

COMPILED_BOTS = ("random", "scorer", "greedy", "counter", "expert")


@dataclass(frozen=True, eq=False)
class Entrant:
    """A bot under a name. The other fields vary `counter`, for tuning it and for studying the game."""

    name: str
    bot: str | Callable[..., Bot]
    prices: Prices | None = None
    remembers: bool = True
    # Lets a worker tell this entry from a later one of the same file.
    ticket: str = field(default_factory=secrets.token_hex, repr=False)

    @property
    def varied(self) -> bool:
        return self.prices is not None or not self.remembers


BotSpec: TypeAlias = str | Callable[..., Bot] | Entrant


@dataclass(frozen=True)
class Lineup:
    """All that decides a simulation's games, so that any worker can play any of them.

    Game `n` is played with deck `n // seats`, and seat `n % seats` starts. The opening tanks move round
    with the start, so every bot has each tank and each place in the order once with every deck.
    """

    entrants: tuple[Entrant, ...]
    rules: Rules
    goal: int
    seed: int
    head_starts: tuple[int, ...]
    """Each bot's, wherever it comes in the order."""
    # Settled where the run starts, so that every worker of a cluster uses the same engine.
    has_compiler: bool = field(default_factory=lambda: is_installed("numba"))

    @classmethod
    def checked(
        cls,
        bots: Sequence[BotSpec],
        rules: str,
        goal: int | None,
        seed: int | None,
        head_starts: Sequence[int] | None = None,
    ) -> "Lineup":
        entrants = entrants_for(bots)
        check_seats(len(entrants))
        rule_set = Rules.named(rules)
        goal = rule_set.goal(len(entrants), goal)
        points = checked_head_starts(head_starts, len(entrants), goal)
        lineup = cls(entrants, rule_set, goal, checked_seed(seed), points)
        if not lineup.compiled and any(entrant.varied for entrant in entrants):
            if not lineup.has_compiler:
                raise MantisError(f"a varied bot needs the fast engine: {how_to_install('lab')}")
            raise MantisError(f"a varied bot can only play against {', '.join(COMPILED_BOTS)}")
        return lineup

    @property
    def seats(self) -> int:
        return len(self.entrants)

    @property
    def compiled(self) -> bool:
        return self.has_compiler and all(
            each.bot in COMPILED_BOTS or isinstance(each.bot, Crib) for each in self.entrants
        )

    @property
    def key(self) -> np.uint64:
        return np.uint64(self.seed % 2**64)

    def player_names(self) -> list[str]:
        """The bots' names as a record needs them: short, and all different."""
        names: list[str] = []
        for entrant in self.entrants:
            try:
                name = clean_name(entrant.name.rpartition(":")[2][:MAX_NAME_LENGTH])
            except MantisError:
                name = "bot"
            names.append(free_name(name, names))
        return names


def entrants_for(bots: Sequence[BotSpec]) -> tuple[Entrant, ...]:
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        raise MantisError(f'the bots must be a list, like ["greedy", "counter"], not {quoted(bots)}')
    return tuple(map(_entrant, bots))


def _entrant(bot: BotSpec) -> Entrant:
    if isinstance(bot, Entrant):
        return bot
    if isinstance(bot, str):
        return Entrant(bot, bot)
    if callable(bot):
        # A functools.partial has no name of its own.
        return Entrant(getattr(getattr(bot, "func", bot), "__name__", "bot"), bot)
    raise MantisError(
        f"{quoted(bot)} cannot be entered: every game needs a new bot, so give a bot's class or a "
        f"name ({', '.join(COMPILED_BOTS)}, file.py:Class or module:Class)"
    )


def whole_number(what: str, value: Any, least: int, most: int) -> int:
    if isinstance(value, int | np.integer) and not isinstance(value, bool) and least <= value <= most:
        return operator.index(value)
    raise MantisError(f"{what} must be a whole number from {least:,} to {most:,}, not {quoted(value)}")


def checked_seed(seed: int | None) -> int:
    """The seed, or a new one that is short enough to type again."""
    if seed is None:
        return secrets.randbelow(10**9)
    if not isinstance(seed, int | np.integer):
        raise MantisError(f"the seed must be a whole number, not {quoted(seed)}")
    return operator.index(seed)


def derived_seed(seed: int, *purpose: object) -> int:
    """A 32-bit seed for one purpose, from which neither `seed` nor any deck can be read."""
    return int.from_bytes(hashlib.blake2b(repr((seed, purpose)).encode(), digest_size=4).digest())
