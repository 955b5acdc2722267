"""The compiled expert is the plain one."""

import numpy as np
import pytest

from mantis import COLOURS, Card, Rules, make_bot
from mantis.bots.expert import outcomes, outlook
from mantis.bots.network import ROWS, WIDTH, shipped_weights
from mantis.core.position import Position
from mantis.lab.kernel.cards import back_of, pack_card, pack_tank
from mantis.lab.kernel.compiling import compiled
from mantis.lab.kernel.expert.choice import choose_expert
from mantis.lab.kernel.expert.scratch import new_scratch
from mantis.lab.kernel.odds import IN_PILE, forget, remember_flipped
from mantis.lab.kernel.rules import table_for
from tests.expert.positions import TABLES, ending, long_runs, turns

pytestmark = pytest.mark.compiler


@compiled
def choose(weights, scratch, table, back):
    return choose_expert(weights, scratch, table, back)


def compiled_move(view, weights, scratch):
    seats = len(view.tanks)
    forget(scratch.memory)
    scratch.memory[IN_PILE] -= sum(map(pack_tank, view.opening_tanks))
    for move in view.moves:
        remember_flipped(scratch.memory, pack_card(move.card))
    scratch.tanks[0, :seats], scratch.scores[0, :seats] = list(map(pack_tank, view.tanks)), view.scores
    scratch.supply[0], scratch.movers[0] = scratch.memory[IN_PILE], view.to_move
    back = back_of(pack_card(Card(view.back[0], tuple(view.back))))
    return choose(weights, scratch, table_for(view.rules, seats, view.goal), back)


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_the_same_chances_and_the_same_move(rules, seats):
    weights, scratch = shipped_weights(Rules(rules), seats), new_scratch()
    for game in turns(rules, seats, games=3):
        view = game.view()
        assert compiled_move(view, weights, scratch) == make_bot("expert").choose(view)
        faces = [COLOURS.index(colour) for colour, chance in view.odds.items() if chance]
        plain = outcomes(Position.of(view), faces)
        np.testing.assert_allclose(scratch.chances[faces, :seats, :seats], plain, atol=1e-4)


@pytest.mark.parametrize(
    ("rules", "seats", "piles"), [("standard", 2, 8), ("direct", 2, 3), ("standard", 4, 3)]
)
def test_the_same_certain_wins_with_a_network_that_knows_nothing(rules, seats, piles, monkeypatch):
    weights = np.zeros((ROWS, WIDTH), np.float32)
    monkeypatch.setattr("mantis.bots.expert.shipped_weights", lambda *table: weights)
    games = [ending(rules, seats, 1 + seed % piles, seed) for seed in range(25 * piles)]
    games += long_runs() if Rules(rules).steals_earn_a_turn(seats) else []
    for view in (game.view() for game in games if not game.over):
        best, chances = outlook(view)
        # Without a network, many choices tie to within rounding.
        move = compiled_move(view, weights, new_scratch())
        assert chances[move, view.to_move] == pytest.approx(chances[best, view.to_move])
