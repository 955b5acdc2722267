"""The compiled game loop: a deck in every lane, all played in step.

Here seats are counted from the starter, and it is the bots that move round from one rotation to the next.
So all lanes have the same bot to move, and need no branch of their own. A card's depth is its place in the
deck, from the top.
"""

from typing import Any, NamedTuple

import numpy as np

from mantis.bots.network import Weights
from mantis.core.rules import CARDS_DEALT, MAX_SEATS
from mantis.lab.chance import DECK_SIZE, deck_key, draw, game_key, move_noise
from mantis.lab.kernel.bench import COUNTER, CRIB, EXPERT, GREEDY, SCORER, Bench
from mantis.lab.kernel.cards import PACKED_DECK, back_of, face_of
from mantis.lab.kernel.choosers import choose_counter, choose_crib, choose_greedy, choose_random
from mantis.lab.kernel.compiling import compiled, inlined
from mantis.lab.kernel.expert.choice import choose_expert
from mantis.lab.kernel.expert.scratch import Scratch
from mantis.lab.kernel.odds import IN_PILE, counted_weights, forget, remember_dealt, remember_flipped
from mantis.lab.kernel.rules import NOBODY, TableRules, flip, winners
from mantis.lab.kernel.vectors import LANES, Flags, Ints, in_any_lane, rows, total, where
from mantis.lab.statistics import WHOLE_WIN


class Expert(NamedTuple):
    weights: Weights
    scratch: Scratch


@compiled
def play_decks(
    table: TableRules, bots: Any, expert: Expert | None, bench: Bench, seed: Any, start: int, stop: int
) -> tuple[int, int, Any, Any]:
    """Plays the games from `start` to before `stop`, and gives the moves, deck-outs, wins and squares.

    Numba compiles it apart for an `expert` of None, so only those who enter the expert wait for that code.
    """
    seats, dealt = table.seats, CARDS_DEALT * table.seats
    tanks, scores, deck_wins = rows(bench.tanks), rows(bench.scores), rows(bench.wins)
    moves = deck_outs = 0
    wins, squares = np.zeros(2 * seats, np.int64), np.zeros(2 * seats, np.int64)
    counting = False
    for bot in bots:
        counting |= bot.kind == COUNTER

    for first_deck in range(start // seats, (stop + seats - 1) // seats, LANES):
        _new_decks(table, bench, seed, first_deck, start)
        shuffled = 0
        for rotation in range(seats):
            number = rows(bench.first_games)[0] + rotation
            wanted = (number >= 0) & (number < stop - start)
            to_move, turns, in_turn = where(wanted, 0, NOBODY), 0, 0
            for seat in range(seats):
                tanks[seat] = 0
                scores[seat] = bots[(seat + rotation) % seats].head_start

            for depth in range(DECK_SIZE):
                # The shuffle is lazy, and each card that it settles serves all the later rotations.
                if depth == shuffled:
                    _settle_card(table, bench, depth, counting)
                    shuffled += 1
                if depth < dealt:
                    tanks[depth // CARDS_DEALT] += 1 << face_of(rows(bench.cards)[depth])
                    continue
                turns += where(to_move == NOBODY, 0, 1)
                rows(bench.movers)[0] = to_move
                # Extra turns put the lanes out of step, and then each seat moves in some of them.
                first, last = (0, seats - 1) if table.steals_earn_a_turn else (in_turn, in_turn)
                in_turn = in_turn + 1 if in_turn + 1 < seats else 0
                for mover in range(first, last + 1):
                    bot = bots[mover + rotation if mover + rotation < seats else mover + rotation - seats]
                    if expert is not None and bot.kind == EXPERT:
                        choice = _ask_expert(table, bench, expert, mover, depth)
                    else:
                        choice = _choose(table, bench, bot, rotation, mover, depth)
                    to_move = _move(table, bench, depth, mover, choice, to_move)
                if not in_any_lane(to_move != NOBODY):
                    break

            moves += total(turns)
            deck_outs += total(where(to_move == NOBODY, 0, 1))
            _share_wins(table, bench, rotation, wanted)

        for row in range(2 * seats):
            wins[row] += total(deck_wins[row])
            squares[row] += total(deck_wins[row] * deck_wins[row])
            deck_wins[row] = 0
    return moves, deck_outs, wins, squares


@inlined
def _new_decks(table: TableRules, bench: Bench, seed: Any, first_deck: int, first_game: int) -> None:
    for lane in range(LANES):
        deck = first_deck + lane
        bench.keys[0, lane], bench.keys[1, lane] = deck_key(seed, deck)
        bench.keys[2, lane] = game_key(seed, deck)
        bench.first_games[0, lane] = deck * table.seats - first_game
    for depth in range(DECK_SIZE):
        rows(bench.cards)[depth] = PACKED_DECK[depth]
    forget(rows(bench.memory))


@inlined
def _settle_card(table: TableRules, bench: Bench, depth: int, counting: bool) -> None:
    keys, memory, odds = rows(bench.keys), rows(bench.memory), rows(bench.odds[depth])
    card = draw(rows(bench.cards), depth, (keys[0], keys[1]))
    # Moves do not change the order of the cards, so the counted odds hold for every rotation too.
    if counting and depth < CARDS_DEALT * table.seats:
        remember_dealt(memory, card)
    elif counting:
        odds[0], odds[1], odds[2] = counted_weights(memory, back_of(card))
        remember_flipped(memory, card)


@inlined
def _choose(table: TableRules, bench: Bench, bot: Any, rotation: int, mover: int, depth: int) -> Ints:
    tanks, back = rows(bench.tanks), back_of(rows(bench.cards)[depth])
    if bot.kind == SCORER:
        return mover
    if bot.kind == COUNTER:
        odds = rows(bench.odds[depth])
        weights = (odds[0], odds[1], odds[2]) if bot.remembers else (1, 1, 1)
        return choose_counter(table, tanks, rows(bench.scores), mover, back, weights, bot)
    noise = move_noise(rows(bench.keys)[2], DECK_SIZE * rotation + depth)
    if bot.kind == GREEDY:
        return choose_greedy(table, tanks, mover, back, noise)
    if bot.kind == CRIB:
        return choose_crib(table, tanks, rows(bench.scores), mover, back, bot.lines, noise)
    return choose_random(table, noise)


@inlined
def _ask_expert(table: TableRules, bench: Bench, expert: Expert, mover: int, depth: int) -> Ints:
    """The expert cannot think in lanes, so each lane's public facts are laid on its scratch in turn."""
    weights, scratch = expert
    for lane in range(LANES):
        if bench.movers[0, lane] != mover:
            continue
        forget(scratch.memory)
        for earlier in range(CARDS_DEALT * table.seats):
            remember_dealt(scratch.memory, bench.cards[earlier, lane])
        for earlier in range(CARDS_DEALT * table.seats, depth):
            remember_flipped(scratch.memory, bench.cards[earlier, lane])
        for seat in range(table.seats):
            scratch.tanks[0, seat], scratch.scores[0, seat] = (
                bench.tanks[seat, lane],
                bench.scores[seat, lane],
            )
        scratch.supply[0], scratch.movers[0] = scratch.memory[IN_PILE], mover
        bench.choices[0, lane] = choose_expert(weights, scratch, table, back_of(bench.cards[depth, lane]))
    return rows(bench.choices)[0]


@inlined
def _move(table: TableRules, bench: Bench, depth: int, mover: int, choice: Ints, to_move: Ints) -> Ints:
    """Makes the move in the lanes where it is this seat's, and gives `to_move` brought up to date."""
    tanks, scores, targets = rows(bench.tanks), rows(bench.scores), rows(bench.targets)
    moving, face = rows(bench.movers)[0] == mover, face_of(rows(bench.cards)[depth])
    targets[depth] = where(moving, choice, targets[depth])
    next_mover = flip(table, tanks, scores, mover, where(moving, choice, NOBODY), face)
    return where(moving, next_mover, to_move)


@inlined
def _share_wins(table: TableRules, bench: Bench, rotation: int, wanted: Flags) -> None:
    winning_seats, count = winners(table, rows(bench.tanks), rows(bench.scores))
    wins, share = rows(bench.wins), 0
    for sharers in range(1, MAX_SEATS + 1):
        share = where(wanted & (count == sharers), WHOLE_WIN // sharers, share)
    for seat in range(table.seats):
        won = ((winning_seats >> seat) & 1) * share
        wins[(seat + rotation) % table.seats] += won
        wins[table.seats + seat] += won
