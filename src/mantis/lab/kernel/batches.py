"""A simulation's games in the kernel: from a lineup to arrays, and back."""

import numpy as np
from numpy.typing import NDArray

from mantis.bots.counter import prices_for
from mantis.core.game import Game
from mantis.core.rules import CARDS_DEALT
from mantis.lab.entrants import COMPILED_BOTS, Lineup
from mantis.lab.kernel import games
from mantis.lab.kernel.lanes import new_rows
from mantis.lab.kernel.rules import table_for
from mantis.lab.plain_games import dealt_game
from mantis.lab.statistics import Tally


def play_games(lineup: Lineup, numbers: range) -> Tally:
    """Plays games, fewer than 2**31, whose numbers begin with a deck's first."""
    return _play(lineup, numbers, _bench_for(lineup))


def play_game(lineup: Lineup, number: int) -> Game:
    """One game as the kernel plays it, followed on the plain engine."""
    bench = _bench_for(lineup)
    moves = _play(lineup, range(number, number + 1), bench).moves
    game = dealt_game(lineup, number)
    for target in bench[games.TARGETS + CARDS_DEALT * lineup.seats :, 0][:moves].tolist():
        game = game.play((game.first + target) % lineup.seats)
    return game


def _bench_for(lineup: Lineup) -> NDArray[np.int32]:
    bench = new_rows(games.BENCH_SIZE)
    for bot, entrant in enumerate(lineup.entrants):
        bench[games.KINDS + bot] = COMPILED_BOTS.index(str(entrant.bot))
        bench[games.REMEMBERS + bot] = entrant.remembers
        prices = entrant.prices or prices_for(lineup.rules, lineup.seats)
        bench[games.PRICES + bot * len(prices) :][: len(prices)] = np.c_[list(prices)]
    return bench


def _play(lineup: Lineup, numbers: range, bench: NDArray[np.int32]) -> Tally:
    table, totals = table_for(lineup.rules, lineup.seats, lineup.goal), np.zeros(games.TOTALS_SIZE, np.int64)
    batch = (table, bench, lineup.key, numbers.start, numbers.stop, totals)
    if any(entrant.bot == "expert" for entrant in lineup.entrants):
        # A loop of its own, so that only those who enter the expert wait for it to compile.
        from mantis.lab.kernel.expert_games import experts_for, play_with_experts

        play_with_experts(*batch, experts_for(lineup))
    else:
        games.play_rules_of_thumb(*batch)
    sums = totals.tolist()
    wins, squares = (tuple(sums[first:][: 2 * lineup.seats]) for first in (games.WIN_SUMS, games.WIN_SQUARES))
    return Tally(len(numbers), sums[games.MOVES], sums[games.DECK_OUTS], wins, squares)
