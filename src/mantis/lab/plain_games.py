"""A simulation's games on the plain engine, which any bot can play. The decks are the kernel's."""

import random
from collections.abc import Sequence
from functools import lru_cache, reduce

import numpy as np

from mantis.bots.limits import LOADING_MOVES
from mantis.bots.loading import BotFault, BotMaker, bot_maker, find_bot, play_bot
from mantis.bots.watchdog import Silence, watch
from mantis.core.cards import DECK, Card
from mantis.core.errors import MantisError
from mantis.core.game import Game
from mantis.core.records import Deal, write_record
from mantis.core.rules import CARDS_DEALT
from mantis.lab.chance import deck_key, draw
from mantis.lab.entrants import Lineup, derived_seed
from mantis.lab.statistics import WHOLE_WIN, Tally

_NO_GAME = -1


def dealt_game(lineup: Lineup, number: int) -> Game:
    """Game `number`, before its first move."""
    deck_number, first = divmod(number, lineup.seats)
    deck = _shuffled(lineup.key, deck_number)
    # The starter is dealt the top cards, whichever seat that is.
    dealt = CARDS_DEALT * lineup.seats
    seat_0 = dealt - CARDS_DEALT * first
    deck = deck[seat_0:dealt] + deck[:seat_0] + deck[dealt:]
    deal = Deal(tuple(lineup.player_names()), lineup.rules, lineup.goal, first, deck, lineup.head_starts)
    return Game.from_record(write_record(deal, []))


def play_game(lineup: Lineup, number: int) -> Game:
    return _play(lineup, _makers(lineup), number)


def play_games(lineup: Lineup, numbers: range) -> Tally:
    """Plays games whose numbers begin with a deck's first."""
    seats, makers = lineup.seats, _makers(lineup)
    wins = np.zeros((-(-len(numbers) // seats), 2 * seats), np.int64)
    moves = deck_outs = 0
    for index, number in enumerate(numbers):
        game = _play(lineup, makers, number)
        moves += game.turn
        deck_outs += max(game.scores) < game.goal
        for seat in game.winners:
            for column in (seat, seats + (seat - game.first) % seats):
                wins[index // seats, column] += WHOLE_WIN // len(game.winners)
    sums, squares = (tuple(by_deck.sum(axis=0).tolist()) for by_deck in (wins, wins**2))
    return Tally(len(numbers), moves, deck_outs, sums, squares)


def blame(lineup: Lineup, silence: Silence) -> MantisError:
    """The silent bot cannot be asked what happened, so its game is rebuilt from the moves."""
    name = lineup.entrants[silence.seat].name
    if silence.game == _NO_GAME:
        return MantisError(f"while it was being loaded, the bot {name} {silence}")
    game = reduce(Game.play, silence.targets, dealt_game(lineup, silence.game))
    where = f"in game {silence.game} of seed {lineup.seed}, on move {game.turn + 1}"
    return BotFault(f"{where}, the bot {name} {silence}", game.to_record())


def _makers(lineup: Lineup) -> list[BotMaker]:
    makers = []
    for seat, entrant in enumerate(lineup.entrants):
        watch(seat, _NO_GAME, moves=LOADING_MOVES)
        bot = entrant.bot
        makers.append(_found(bot, entrant.ticket) if isinstance(bot, str) else bot_maker(bot, entrant.name))
    return makers


@lru_cache(maxsize=256)
def _found(spec: str, ticket: str) -> BotMaker:
    """A bot's file is read once for a run, so that editing it meanwhile cannot mix two versions."""
    return find_bot(spec)


def _play(lineup: Lineup, makers: Sequence[BotMaker], number: int) -> Game:
    # Many bots use the global generators, and their games should repeat too.
    random.seed(derived_seed(lineup.seed, number, "random"))
    np.random.seed(derived_seed(lineup.seed, number, "numpy"))
    # New bots for every game: one that remembered the last rotation would know the deck.
    bots = []
    for maker_seat, make in enumerate(makers):
        watch(maker_seat, number)
        bots.append(make(derived_seed(lineup.seed, number, maker_seat)))
    game, targets = dealt_game(lineup, number), b""
    try:
        while (seat := game.to_move) is not None:
            watch(seat, number, targets)
            game = play_bot(bots[seat], lineup.entrants[seat].name, game)
            targets += bytes([game.moves[-1].target])
    except BotFault as fault:
        raise BotFault(f"in game {number} of seed {lineup.seed}, {fault}", fault.record) from fault.__cause__
    return game


@lru_cache(maxsize=8)
def _shuffled(seed: np.uint64, deck_number: int) -> tuple[Card, ...]:
    deck = list(DECK)
    with np.errstate(over="ignore"):  # the hash is meant to wrap
        high, low = deck_key(seed, deck_number)
    return tuple(draw(deck, position, (int(high), int(low))) for position in range(len(deck)))
