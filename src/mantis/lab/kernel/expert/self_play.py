"""Compiled games that give the network its lessons.

A position's lesson is the average, over every card that could come next, of the best move's outcome. So the
luck of that card is not in it, and far fewer games are needed than if the lesson were who won.
"""

from typing import Any, NamedTuple

import numpy as np

from mantis.bots.network import Weights
from mantis.core.rules import CARDS_DEALT, MAX_GOAL, MAX_SEATS, MIN_GOAL
from mantis.lab.chance import DECK_SIZE
from mantis.lab.kernel.cards import PACKED_DECK, back_number, back_of, colours_of, face_of, held, tank_size
from mantis.lab.kernel.compiling import compiled, inlined
from mantis.lab.kernel.expert.network import role_of, weigh_outcomes
from mantis.lab.kernel.expert.scratch import FACES, Scratch, copy_position, new_scratch, try_move
from mantis.lab.kernel.odds import IN_PILE, UNFLIPPED, forget, remember_dealt, remember_flipped
from mantis.lab.kernel.rules import NOBODY, TableRules

_BACKS = np.unique(back_of(PACKED_DECK))


class Style(NamedTuple):
    house_goals: float
    """The share of games that are played to a goal drawn at random."""
    whims: float
    """The highest share of a game's moves made at random, to visit positions that only people reach."""
    trace: float
    """TD(λ)'s λ. At 1, a lesson is the game's result with its luck taken out."""


class Lessons(NamedTuple):
    """A row for each position, with seats counted from its mover."""

    tanks: Any
    needs: Any
    supply: Any
    roles: Any
    chances: Any

    @classmethod
    def blank(cls, rows: int, seats: int) -> "Lessons":
        counts = (np.zeros((rows, *shape), np.int8) for shape in ((seats, FACES), (seats,), (FACES,), ()))
        return cls(*counts, np.zeros((rows, seats)))  # type: ignore[call-arg]


class Games(NamedTuple):
    lessons: Lessons
    results: Any
    """[game, seat]: the share of the win. Seat 0 starts; a challenger has the seat `game % seats`."""
    deserved: Any
    """[game, seat]: the lesson of the game's first position."""
    lengths: Any
    """[game]: its moves."""
    forecasts: Any
    """[position, seat]: the winning chances once the back is seen, as the coach would give them."""


class _Fates(NamedTuple):
    """All that chance decides, with a row for each game."""

    decks: Any
    goals: Any
    challengers: Any
    whims: Any  # for each turn, a move made at random, or NOBODY


def play_lessons(
    table: TableRules,
    style: Style,
    learner: Weights,
    rival: Weights | None,
    decks: int,
    chance: np.random.Generator,
) -> Games:
    """Self-play, a game a deck; or, given a rival, the learner against it from each seat on the same deck."""
    challengers = np.tile([NOBODY] if rival is None else range(table.seats), decks)
    count = len(challengers)
    house_goals = chance.integers(MIN_GOAL, MAX_GOAL + 1, count)
    on_a_whim = chance.random((count, DECK_SIZE)) < style.whims * chance.random((count, 1)) ** 3
    fates = _Fates(
        decks=chance.permuted(np.tile(PACKED_DECK, (decks, 1)), axis=1).repeat(count // decks, axis=0),
        goals=np.where(chance.random(count) < style.house_goals, house_goals, table.goal),
        challengers=challengers,
        whims=np.where(on_a_whim, chance.integers(table.seats, size=on_a_whim.shape), NOBODY),
    )
    games = Games(
        lessons=Lessons.blank(count * DECK_SIZE, table.seats),
        results=np.zeros((count, table.seats)),
        deserved=np.zeros((count, table.seats)),
        lengths=np.zeros(count, np.int64),
        forecasts=np.zeros((count * DECK_SIZE, table.seats)),
    )
    networks = learner, learner if rival is None else rival
    positions = _play_games(table, style.trace, networks, (new_scratch(), new_scratch()), fates, games)
    lessons = Lessons(*(column[:positions] for column in games.lessons))
    return games._replace(lessons=lessons, forecasts=games.forecasts[:positions])


@compiled
def _play_games(
    usual: TableRules,
    trace: float,
    networks: tuple[Weights, Weights],
    scratches: tuple[Scratch, Scratch],
    fates: _Fates,
    games: Games,
) -> int:
    seats, scratch, lessons, count = usual.seats, scratches[0], games.lessons, 0
    memory, in_pile = scratch.memory, np.zeros(FACES)
    movers = np.zeros(DECK_SIZE, np.int64)
    averages, reached = np.zeros((DECK_SIZE, MAX_SEATS)), np.zeros((DECK_SIZE, MAX_SEATS))
    for game in range(len(games.results)):
        deck, whims, challenger = fates.decks[game], fates.whims[game], fates.challengers[game]
        table = TableRules(seats, fates.goals[game], usual.steals_score, usual.steals_earn_a_turn)
        _deal(scratch, table, deck)

        turns = 0
        while scratch.movers[0] != NOBODY:
            mover = movers[turns] = scratch.movers[0]
            _write_position(scratch, table, challenger, lessons, count + turns)
            # The learner judges every outcome, but a rival chooses by its own lights.
            side = int(challenger != NOBODY and mover != challenger)
            chooser = scratches[side]
            chooser.tanks[0], chooser.scores[0] = scratch.tanks[0], scratch.scores[0]
            chooser.supply[0], chooser.movers[0] = scratch.supply[0], mover
            for each in range(side + 1):
                weigh_outcomes(
                    networks[each], scratches[each], table, scratch.supply[0], NOBODY if each else challenger
                )

            card = deck[CARDS_DEALT * seats + turns]
            for index in range(FACES):
                in_pile[index] = held(memory[IN_PILE], 4 * index) / max(held(memory[UNFLIPPED], 4 * index), 1)
            _average_over_backs(scratch, chooser, table, in_pile, averages[turns])
            forecast = games.forecasts[count + turns]
            target, chance = _weigh_back(scratch, chooser, table, in_pile, back_of(card), forecast)
            forecast /= chance
            target = target if whims[turns] == NOBODY else whims[turns]
            reached[turns] = scratch.chances[face_of(card) >> 2, target]
            try_move(scratch, table, 0, 1, target, face_of(card))
            copy_position(scratch, 1, 0)
            remember_flipped(memory, card)
            turns += 1

        for seat in range(seats):
            lesson = games.results[game, seat] = reached[turns - 1, seat]
            for turn in range(turns - 1, -1, -1):
                # What followed a whim says nothing about good play.
                surprise = lesson - reached[turn, seat] if whims[turn] == NOBODY else 0
                lesson = averages[turn, seat] + trace * surprise
                lessons.chances[count + turn, (seat - movers[turn]) % seats] = lesson
            games.deserved[game, seat] = lesson
        games.lengths[game] = turns
        count += turns
    return count


@inlined
def _deal(scratch: Scratch, table: TableRules, deck: Any) -> None:
    forget(scratch.memory)
    for seat in range(table.seats):
        scratch.tanks[0, seat] = scratch.scores[0, seat] = 0
        for card in deck[CARDS_DEALT * seat : CARDS_DEALT * (seat + 1)]:
            scratch.tanks[0, seat] += 1 << face_of(card)
            remember_dealt(scratch.memory, card)
    scratch.supply[0], scratch.movers[0] = scratch.memory[IN_PILE], 0


@inlined
def _write_position(
    scratch: Scratch, table: TableRules, challenger: int, lessons: Lessons, line: int
) -> None:
    lessons.roles[line] = role_of(table, scratch.movers[0], challenger)
    for step in range(table.seats):
        seat = (scratch.movers[0] + step) % table.seats
        lessons.needs[line, step] = table.goal - scratch.scores[0, seat]
        for index in range(FACES):
            lessons.tanks[line, step, index] = held(scratch.tanks[0, seat], 4 * index)
    for index in range(FACES):
        lessons.supply[line, index] = held(scratch.supply[0], 4 * index)


@inlined
def _average_over_backs(
    judge: Scratch, chooser: Scratch, table: TableRules, in_pile: Any, total: Any
) -> None:
    for seat in range(table.seats):
        total[seat] = 0
    for back in _BACKS:
        _weigh_back(judge, chooser, table, in_pile, back, total)


@inlined
def _weigh_back(
    judge: Scratch, chooser: Scratch, table: TableRules, in_pile: Any, back: int, total: Any
) -> tuple[int, float]:
    """The chooser's move and this back's chance. Adds that share of the judge's chances to `total`."""
    first, second, third = colours_of(back)
    flipped, pile = judge.memory[back_number(back)], tank_size(judge.supply[0])
    faces = first >> 2, second >> 2, third >> 2
    odds = (
        in_pile[faces[0]] * (1 - held(flipped, first)) / pile,
        in_pile[faces[1]] * (1 - held(flipped, second)) / pile,
        in_pile[faces[2]] * (1 - held(flipped, third)) / pile,
    )
    best, best_value = 0, -1.0
    for target in range(table.seats):
        value = _expected(chooser.chances, faces, odds, target, judge.movers[0])
        best, best_value = (target, value) if value > best_value else (best, best_value)
    for seat in range(table.seats):
        total[seat] += _expected(judge.chances, faces, odds, best, seat)
    return best, odds[0] + odds[1] + odds[2]


@inlined
def _expected(chances: Any, faces: Any, odds: Any, target: int, seat: int) -> Any:
    return (
        odds[0] * chances[faces[0], target, seat]
        + odds[1] * chances[faces[1], target, seat]
        + odds[2] * chances[faces[2], target, seat]
    )
