"""Many games between the same bots."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mantis.bots.limits import MOVE_SECONDS
from mantis.core.game import Game
from mantis.core.rules import Rules
from mantis.lab.entrants import BotSpec, Lineup, whole_number
from mantis.lab.statistics import Tally
from mantis.lab.workers import Workers, engine_for

MAX_GAMES = 10**12
COMPILED_GAMES, PYTHON_GAMES = 120_000, 2_400

Progress = Callable[[int, int], object]
"""Told the games played so far, and the games in all."""


class PlayerResult(NamedTuple):
    bot: str
    win_rate: float
    ci95: tuple[float, float]


@dataclass(frozen=True)
class Simulation:
    """What `simulate` found. Rates are fractions, and a shared win is split."""

    rules: Rules
    goal: int
    seed: int
    games: int
    moves: int
    deck_outs: int
    players: list[PlayerResult]
    turn_order_win_rates: list[float]
    turn_order_ci95: list[tuple[float, float]]
    seconds: float = field(compare=False)
    _lineup: Lineup = field(compare=False, repr=False)

    @property
    def head_starts(self) -> list[int]:
        return list(self._lineup.head_starts)

    def game(self, number: int) -> Game:
        """Plays one of the games again, counting from 0. Its `to_record()` is for `mantis replay`."""
        number = whole_number("a game's number", number, 0, self.games - 1)
        game: Game = engine_for(self._lineup).play_game(self._lineup, number)
        return game

    def to_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "moves": self.moves,
            "seconds": self.seconds,
            "deck_outs": self.deck_outs,
            "players": [{**player._asdict(), "ci95": list(player.ci95)} for player in self.players],
            "turn_order_win_rates": self.turn_order_win_rates,
            "turn_order_ci95": [list(interval) for interval in self.turn_order_ci95],
            "rules": self.rules.value,
            "goal": self.goal,
            "seed": self.seed,
            **({"head_starts": self.head_starts} if any(self.head_starts) else {}),
        }


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, once some games were played. `result` is the `Simulation` or `Tournament` so far."""

    def __init__(self, result: Any) -> None:
        super().__init__()
        self.result = result


def simulate(
    bots: Sequence[BotSpec],
    games: int | None = None,
    *,
    rules: str = "standard",
    goal: int | None = None,
    head_starts: Sequence[int] | None = None,
    seed: int | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    move_seconds: float = MOVE_SECONDS,
) -> Simulation:
    """Plays games between two to six bots, each a name, `file.py:Class`, `module:Class` or a class.

    A seed gives the same result whatever the workers or the executor.
    """
    lineup = Lineup.checked(bots, rules, goal, seed, head_starts)
    games = games_for(lineup, games)
    with Workers(workers, executor, move_seconds) as pool:
        pool.warm_up(lineup)
        return run(pool, lineup, games, progress)


def games_for(lineup: Lineup, games: int | None) -> int:
    """The number of games asked for, or one that takes a few seconds at most."""
    if games is None:
        return COMPILED_GAMES if lineup.compiled else PYTHON_GAMES
    return whole_number("the number of games", games, 1, MAX_GAMES)


def run(pool: Workers, lineup: Lineup, games: int, progress: Progress | None) -> Simulation:
    started = time.perf_counter()
    tally: Tally | None = None
    try:
        if progress:
            progress(0, games)
        with closing(pool.tallies(lineup, games)) as batches:
            for batch in batches:
                tally = tally + batch if tally else batch
                if progress:
                    progress(tally.games, games)
    except KeyboardInterrupt:
        if tally is None:
            raise
        raise Interrupted(_summary(lineup, tally, time.perf_counter() - started)) from None
    assert tally is not None
    return _summary(lineup, tally, time.perf_counter() - started)


def _summary(lineup: Lineup, tally: Tally, seconds: float) -> Simulation:
    seats, order = zip(lineup.entrants, tally.seat_rates(), strict=True), tally.turn_order_rates()
    return Simulation(
        rules=lineup.rules,
        goal=lineup.goal,
        seed=lineup.seed,
        games=tally.games,
        moves=tally.moves,
        deck_outs=tally.deck_outs,
        players=[PlayerResult(entrant.name, *rate) for entrant, rate in seats],
        turn_order_win_rates=[rate.value for rate in order],
        turn_order_ci95=[rate.ci95 for rate in order],
        seconds=seconds,
        _lineup=lineup,
    )
