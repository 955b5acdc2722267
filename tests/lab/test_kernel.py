"""The compiled kernel against the plain engine, and against the figures in the rules."""

import os
import random
from collections import Counter

import numpy as np
import pytest

from mantis import Rules, make_bot
from mantis.bots.baselines import greedy_choices
from mantis.core.cards import DECK
from mantis.lab import kernel, plain_games, simulate
from mantis.lab.chance import deck_key, draw
from mantis.lab.cribs import Count, Crib, Line
from mantis.lab.entrants import Entrant, Lineup
from mantis.lab.kernel.compiling import compiled
from mantis.lab.kernel.vectors import LANES, rows

pytestmark = pytest.mark.compiler

TABLES = [(rules, seats) for rules in Rules for seats in range(2, 7)]
# For each bot at each table. Ask for more after a change to the kernel.
GAMES = int(os.environ.get("MANTIS_KERNEL_GAMES", 100))


def followed(lineup, number):
    """Each view of one of the kernel's games, with the move that the kernel made there."""
    game = kernel.play_game(lineup, number)
    assert game.over
    return [(before.view(), move.target) for before, move in zip(game.history(), game.moves, strict=False)]


@pytest.mark.parametrize(("rules", "seats"), TABLES)
@pytest.mark.parametrize("bot", ["scorer", "counter", "greedy"])
def test_the_kernel_makes_the_python_bots_every_move(bot, rules, seats):
    choices = greedy_choices if bot == "greedy" else lambda view: [make_bot(bot).choose(view)]
    # A deck, a starter and a goal of its own for each game.
    for number in range(GAMES):
        goal = 5 + number % 16 if number % 2 else None
        lineup = Lineup.checked([bot] * seats, rules, goal, seed=seats)
        for view, target in followed(lineup, number * (seats + 1)):
            assert target in choices(view)


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_the_kernel_follows_any_crib(rules, seats):
    pick = random.Random(seats).choice
    for number in range(GAMES // 2):
        lines = [
            Line(pick([False, True]), pick([*Count]), pick(range(4)), pick(range(3)), pick([*Count]))
            for _ in range(3)
        ]
        crib = Crib(tuple(lines))
        for view, target in followed(Lineup.checked([crib] * seats, rules, None, seed=3), number):
            assert target in crib.choices(view)


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_every_lane_and_rotation_adds_up_as_on_the_plain_engine(rules, seats):
    lineup = Lineup.checked((["counter", "scorer", "counter"] * 2)[:seats], rules, 20, seed=1)
    numbers = range(3 * seats, (3 + LANES + 2) * seats - 1)
    assert kernel.play_games(lineup, numbers) == plain_games.play_games(lineup, numbers)


def test_games_with_random_choices_are_replayed_as_they_were_counted():
    result = simulate(["random", "greedy", "random", "greedy", "random", "random"], 600, goal=20, seed=3)
    games = [result.game(number) for number in range(result.games)]
    assert any(len(game.winners) > 1 for game in games)
    assert result.moves == sum(game.turn for game in games)
    assert result.deck_outs == sum(max(game.scores) < 20 for game in games) > 0
    for seat, player in enumerate(result.players):
        wins = sum(1 / len(game.winners) for game in games if seat in game.winners)
        assert player.win_rate == pytest.approx(wins / len(games))


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_the_kernel_makes_the_experts_moves(rules, seats):
    lineup = Lineup.checked((["expert", "greedy"] * 3)[:seats], rules, None, seed=2)
    expert = make_bot("expert")
    for number in range(6):
        for view, target in followed(lineup, number):
            assert target in (greedy_choices(view) if view.to_move % 2 else [expert.choose(view)])


def test_the_expert_plays_the_same_in_every_lane():
    lineup = Lineup.checked(["expert", "counter"], "standard", None, seed=2)
    numbers = range(2 * LANES + 3)
    assert kernel.play_games(lineup, numbers) == plain_games.play_games(lineup, numbers)


@pytest.mark.parametrize(
    ("bots", "rules", "moves", "wins"),
    [
        ("counter greedy", "standard", 161_107, [3651, 2349]),
        ("random greedy scorer counter", "standard", 190_239, [52, 1645, 2031, 2272]),
        ("greedy random counter greedy scorer random", "direct", 174_665, [1565, 158, 2875, 1165, 65, 172]),
    ],
)
def test_a_seed_gives_what_it_gave_in_the_first_release(bots, rules, moves, wins):
    result = simulate(bots.split(), 6000, rules=rules, seed=1)
    assert result.moves == moves
    assert [6000 * player.win_rate for player in result.players] == pytest.approx(wins)


@pytest.mark.parametrize(
    ("seats", "moves", "starter"),
    [(2, 26.6, 0.537), (3, 27.4, 0.377), (4, 36.8, 0.280), (5, 46.1, 0.222), (6, 54.2, 0.185)],
)
def test_the_figures_in_the_rules_come_out(seats, moves, starter):
    result = simulate(["greedy"] * seats, 2_400_000, seed=1)
    # The figures are rounded, and come from 200,000 games: this allows three of their standard errors.
    assert result.moves / result.games == pytest.approx(moves, abs=0.05 + 3 * 15 / 200_000**0.5)
    assert result.turn_order_win_rates[0] == pytest.approx(starter, abs=0.0005 + 3 * 0.5 / 200_000**0.5)
    if seats == 6:
        assert 1 / 10 < result.deck_outs / result.games < 1 / 8


def assert_uniform(counts, freedom):
    """A chi-squared test, to four standard deviations either way: too even is wrong as well."""
    counts = np.asarray(counts)
    statistic = ((counts - counts.mean()) ** 2).sum() / counts.mean()
    assert abs(statistic - freedom) < 4 * (2 * freedom) ** 0.5


@compiled
def shuffle_in_lanes(cells, decks):
    bench = rows(cells)
    for first in range(0, len(decks), LANES):
        for lane in range(LANES):
            cells[105, lane], cells[106, lane] = deck_key(np.uint64(7), first + lane)
        for position in range(105):
            bench[position] = position
        for position in range(105):
            draw(bench, position, (bench[105], bench[106]))
            for lane in range(LANES):
                decks[first + lane, position] = cells[position, lane]


def test_the_shuffle_is_uniform():
    decks = np.empty((200_000, 105), np.int16)
    shuffle_in_lanes(np.zeros((107, LANES), np.int32), decks)
    dealt = plain_games.dealt_game(Lineup.checked(["scorer"] * 2, "standard", None, 7), 2 * 21)
    assert dealt.to_record()["deck"] == [str(DECK[card]) for card in decks[21]]
    assert (np.sort(decks) == np.arange(105)).all()

    def pairs(first, second):
        return np.bincount((first * 105 + second).ravel(), minlength=105**2).reshape(105, 105)

    # Each card in each place; each card after each other; and one deck against the next.
    assert_uniform(pairs(decks, np.arange(105)), 104 * 105)
    for position in (0, 50, 103):
        neighbours = pairs(decks[:, position], decks[:, position + 1])
        assert_uniform(neighbours[~np.eye(105, dtype=bool)], 105 * 104 - 1)
    assert_uniform(pairs(decks[:-1, 0], decks[1:, 0]), 105**2 - 1)


def test_random_and_greedys_ties_are_even():
    lineup = Lineup.checked(["random"] + ["greedy"] * 4, "standard", None, seed=5)
    targets, ties = Counter(), Counter()
    for number in range(0, 3000, 6):
        for view, target in followed(lineup, number):
            if view.to_move == 0:
                targets[target] += 1
            elif len(choices := greedy_choices(view)) == 2:
                ties[choices.index(target)] += 1
    for counts, choices in [(targets, 5), (ties, 2)]:
        expected = counts.total() / choices
        assert expected > 50
        assert all(abs(counts[choice] - expected) < 4 * expected**0.5 for choice in range(choices))


def test_every_bot_has_each_tank_and_place_with_every_deck():
    result = simulate(["greedy", "counter", "scorer"], 6, seed=4)
    views = [next(result.game(number).history()).view() for number in range(6)]
    piles = [result.game(number).to_record()["deck"][12:] for number in range(6)]
    from_the_starter = [view.tanks[view.first :] + view.tanks[: view.first] for view in views]
    assert [view.first for view in views] == [0, 1, 2, 0, 1, 2]
    for deals in (piles, from_the_starter):
        assert deals[0] == deals[1] == deals[2] != deals[3] == deals[4] == deals[5]


def test_a_counter_that_forgets_does_worse():
    result = simulate([Entrant("forgetful", "counter", remembers=False), "counter"], seed=1)
    assert result.players[0].ci95[1] < 0.5


@pytest.mark.parametrize(("rules", "seats"), TABLES)
@pytest.mark.parametrize("rival", ["greedy", "scorer"])
def test_counter_clearly_beats_the_baselines(rival, rules, seats):
    alone = simulate(["counter"] + [rival] * (seats - 1), 30_000, rules=rules, seed=1).players[0]
    outnumbered = simulate([rival] + ["counter"] * (seats - 1), 30_000, rules=rules, seed=1).players[0]
    assert alone.ci95[0] > 1 / seats + 0.05
    assert outnumbered.ci95[1] < 1 / seats


def test_a_head_start_follows_its_bot_on_both_engines():
    lineup = Lineup.checked(["scorer", "counter", "counter"], "standard", None, 1, [5, 0, 1])
    assert kernel.play_games(lineup, range(90)) == plain_games.play_games(lineup, range(90))
    assert kernel.play_game(lineup, 4).head_starts == (5, 0, 1)
