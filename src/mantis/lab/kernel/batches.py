"""A simulation's games in the kernel: from a lineup to arrays, and back."""

from mantis.bots.network import shipped_weights
from mantis.core.game import Game
from mantis.core.rules import CARDS_DEALT
from mantis.lab.entrants import Lineup
from mantis.lab.kernel.bench import Bench, bots_for, new_bench
from mantis.lab.kernel.expert.scratch import new_scratch
from mantis.lab.kernel.games import Expert, play_decks
from mantis.lab.kernel.rules import table_for
from mantis.lab.kernel.vectors import aligned
from mantis.lab.plain_games import dealt_game
from mantis.lab.statistics import Tally


def play_games(lineup: Lineup, numbers: range) -> Tally:
    """Plays games, fewer than 2**31, whose numbers begin with a deck's first."""
    return _play(lineup, numbers, new_bench(lineup.seats))


def play_game(lineup: Lineup, number: int) -> Game:
    """One game as the kernel plays it, followed on the plain engine."""
    bench = new_bench(lineup.seats)
    moves = _play(lineup, range(number, number + 1), bench).moves
    game = dealt_game(lineup, number)
    for target in bench.targets[CARDS_DEALT * lineup.seats :, 0][:moves].tolist():
        game = game.play((game.first + target) % lineup.seats)
    return game


def _play(lineup: Lineup, numbers: range, bench: Bench) -> Tally:
    table, expert = table_for(lineup.rules, lineup.seats, lineup.goal), None
    if any(entrant.bot == "expert" for entrant in lineup.entrants):
        expert = Expert(aligned(shipped_weights(lineup.rules, lineup.seats)), new_scratch())
    moves, deck_outs, wins, squares = play_decks(
        table, bots_for(lineup), expert, bench, lineup.key, numbers.start, numbers.stop
    )
    return Tally(len(numbers), moves, deck_outs, tuple(wins.tolist()), tuple(squares.tolist()))
