"""The compiled game loop: a deck in every lane, all played in step.

Here seats are counted from the starter, and it is the bots that move round from one rotation to the next.
So all lanes have the same bot to move, and need no branch of their own.
"""

from collections.abc import Callable
from typing import Any

from mantis.bots.counter import Prices
from mantis.core.rules import CARDS_DEALT, MAX_SEATS
from mantis.lab.chance import DECK_SIZE, deck_key, draw, game_key, move_noise
from mantis.lab.entrants import COMPILED_BOTS
from mantis.lab.kernel.cards import PACKED_DECK, back_of, face_of
from mantis.lab.kernel.choosers import choose_counter, choose_greedy, choose_random
from mantis.lab.kernel.compiling import compiled, inlined
from mantis.lab.kernel.lanes import LANES, Flags, Ints, Rows, in_any_lane, rows, spread, total, where
from mantis.lab.kernel.odds import MEMORY_SIZE, counted_weights, forget, remember_dealt, remember_flipped
from mantis.lab.kernel.rules import NOBODY, Table, flip, winners
from mantis.lab.statistics import WHOLE_WIN

RANDOM, SCORER, GREEDY, COUNTER, EXPERT = range(len(COMPILED_BOTS))
PRICE_COUNT = len(Prices._fields)

# The bench is the loop's working space: one block of rows, whose parts start at these.
KINDS = 0  # for each bot, its index in COMPILED_BOTS
REMEMBERS = KINDS + MAX_SEATS
PRICES = REMEMBERS + MAX_SEATS
KEYS = PRICES + MAX_SEATS * PRICE_COUNT  # the shuffle's two, and the bots' one
FIRST_GAME = KEYS + 3  # the number of the deck's first game, counted from the batch's
CARDS = FIRST_GAME + 1
WEIGHTS = CARDS + DECK_SIZE  # the counted odds: three for each card
MEMORY = WEIGHTS + 3 * DECK_SIZE
TANKS = MEMORY + MEMORY_SIZE
SCORES = TANKS + MAX_SEATS
MOVERS = SCORES + MAX_SEATS  # whose move it is with the card in play
CHOICES = MOVERS + 1  # the expert's answers
TARGETS = CHOICES + 1  # the latest games' moves: one for each card
WINS = TARGETS + DECK_SIZE  # with these decks: by bot, then by seat
BENCH_SIZE = WINS + 2 * MAX_SEATS

# The totals of a batch.
MOVES, DECK_OUTS, WIN_SUMS = range(3)
WIN_SQUARES = WIN_SUMS + 2 * MAX_SEATS
TOTALS_SIZE = WIN_SQUARES + 2 * MAX_SEATS


@compiled
def play_rules_of_thumb(table: Table, bench: Any, seed: Any, start: int, stop: int, totals: Any) -> None:
    play_decks(table, bench, seed, start, stop, totals, _no_expert, None)


@inlined
def _no_expert(experts: None, bot: int, table: Table, cells: Any, mover: int, position: int) -> None:
    pass


@inlined
def play_decks(
    table: Table,
    cells: Any,
    seed: Any,
    start: int,
    stop: int,
    totals: Any,
    ask_expert: Callable[..., None],
    experts: Any,
) -> None:
    """Plays the games from `start` to before `stop`, and adds them to `totals`.

    The expert cannot think in lanes. `ask_expert` fills in `CHOICES` wherever `MOVERS` has its seat.
    """
    bench, seats = rows(cells), table.seats
    counting = False
    for bot in range(seats):
        counting |= in_any_lane(bench[KINDS + bot] == COUNTER)

    for first_deck in range(start // seats, (stop + seats - 1) // seats, LANES):
        for lane in range(LANES):
            deck = first_deck + lane
            cells[KEYS, lane], cells[KEYS + 1, lane] = deck_key(seed, deck)
            cells[KEYS + 2, lane] = game_key(seed, deck)
            cells[FIRST_GAME, lane] = deck * seats - start
        for position in range(DECK_SIZE):
            bench[CARDS + position] = spread(PACKED_DECK[position])
        forget(bench + MEMORY)
        shuffled = 0

        for rotation in range(seats):
            number = bench[FIRST_GAME] + rotation
            wanted = (number >= 0) & (number < stop - start)
            to_move, moves, in_turn = where(wanted, 0, NOBODY), spread(0), 0
            for seat in range(seats):
                bench[TANKS + seat] = bench[SCORES + seat] = spread(0)

            for position in range(DECK_SIZE):
                # The shuffle is lazy, and each card that it settles serves all the later rotations.
                if position == shuffled:
                    _settle_card(table, bench, position, counting)
                    shuffled += 1
                if position < CARDS_DEALT * seats:
                    bench[TANKS + position // CARDS_DEALT] += 1 << face_of(bench[CARDS + position])
                    continue
                moves += where(to_move == NOBODY, 0, 1)
                bench[MOVERS] = to_move
                # Extra turns put the lanes out of step, and then each seat moves in some of them.
                first, last = (0, seats - 1) if table.steals_earn_a_turn else (in_turn, in_turn)
                in_turn = in_turn + 1 if in_turn + 1 < seats else 0
                for mover in range(first, last + 1):
                    bot = mover + rotation if mover + rotation < seats else mover + rotation - seats
                    if cells[KINDS + bot, 0] == EXPERT:
                        ask_expert(experts, bot, table, cells, mover, position)
                        choice = bench[CHOICES]
                    else:
                        choice = _choose(table, bench, cells[KINDS + bot, 0], bot, rotation, mover, position)
                    to_move = _move(table, bench, position, mover, choice, to_move)
                if not in_any_lane(to_move != NOBODY):
                    break

            totals[MOVES] += total(moves)
            totals[DECK_OUTS] += total(where(to_move == NOBODY, 0, 1))
            _share_wins(table, bench, rotation, wanted)

        for row in range(2 * seats):
            wins = bench[WINS + row]
            totals[WIN_SUMS + row] += total(wins)
            totals[WIN_SQUARES + row] += total(wins * wins)
            bench[WINS + row] = spread(0)


@inlined
def _settle_card(table: Table, bench: Rows, position: int, counting: bool) -> None:
    card = draw(bench + CARDS, position, (bench[KEYS], bench[KEYS + 1]))
    # Moves do not change the order of the cards, so the counted odds hold for every rotation too.
    if counting and position < CARDS_DEALT * table.seats:
        remember_dealt(bench + MEMORY, card)
    elif counting:
        weights = bench + (WEIGHTS + 3 * position)
        weights[0], weights[1], weights[2] = counted_weights(bench + MEMORY, back_of(card))
        remember_flipped(bench + MEMORY, card)


@inlined
def _choose(table: Table, bench: Rows, kind: int, bot: int, rotation: int, mover: int, position: int) -> Ints:
    back = back_of(bench[CARDS + position])
    if kind == SCORER:
        return spread(mover)
    if kind == COUNTER:
        odds, remembers = bench + (WEIGHTS + 3 * position), bench[REMEMBERS + bot] != 0
        weights = where(remembers, odds[0], 1), where(remembers, odds[1], 1), where(remembers, odds[2], 1)
        prices = bench + (PRICES + PRICE_COUNT * bot)
        return choose_counter(table, bench + TANKS, bench + SCORES, mover, back, weights, prices)
    noise = move_noise(bench[KEYS + 2], DECK_SIZE * rotation + position)
    if kind == GREEDY:
        return choose_greedy(table, bench + TANKS, mover, back, noise)
    return choose_random(table, noise)


@inlined
def _move(table: Table, bench: Rows, position: int, mover: int, choice: Ints, to_move: Ints) -> Ints:
    """Makes the move in the lanes where it is this seat's, and gives `to_move` brought up to date."""
    moving, face = bench[MOVERS] == mover, face_of(bench[CARDS + position])
    bench[TARGETS + position] = where(moving, choice, bench[TARGETS + position])
    next_mover = flip(table, bench + TANKS, bench + SCORES, mover, where(moving, choice, NOBODY), face)
    return where(moving, next_mover, to_move)


@inlined
def _share_wins(table: Table, bench: Rows, rotation: int, wanted: Flags) -> None:
    winning_seats, count = winners(table, bench + TANKS, bench + SCORES)
    share = spread(0)
    for sharers in range(1, MAX_SEATS + 1):
        share = where(wanted & (count == sharers), WHOLE_WIN // sharers, share)
    for seat in range(table.seats):
        won = ((winning_seats >> seat) & 1) * share
        bench[WINS + (seat + rotation) % table.seats] += won
        bench[WINS + table.seats + seat] += won
