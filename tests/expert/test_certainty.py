import numpy as np
import pytest

from mantis import View, make_bot
from mantis.bots import expert
from mantis.bots.certainty import wins_for_certain
from mantis.bots.network import ROWS, WIDTH
from mantis.coach import advise
from mantis.core.position import Position
from tests.expert.positions import TABLES, ending, long_runs, played, staged, sure_wins, turns


@pytest.fixture(params=["trained", "clueless"])
def bot(request, monkeypatch):
    """A certain win must not depend on the network, so one that knows nothing is tried too."""
    if request.param == "clueless":
        monkeypatch.setattr(expert, "shipped_weights", lambda *table: np.zeros((ROWS, WIDTH), np.float32))
    return make_bot("expert")


def count_sure_wins(bot, games):
    found = 0
    for game in games:
        sure, view = sure_wins(game), game.view()
        assert [choice.target for choice in advise(view).moves if choice.win == 1] == sure
        assert not sure or bot.choose(view) in sure
        found += bool(sure)
    return found


def test_a_win_with_this_card_is_taken(bot):
    near_the_goal = (
        game
        for table in TABLES
        for game in turns(*table, games=4)
        if game.scores[game.to_move] >= game.goal - 3
    )
    assert count_sure_wins(bot, near_the_goal) > 5


@pytest.mark.parametrize("pile", [1, 2, 3])
def test_a_win_in_the_last_three_cards_is_taken(bot, pile):
    games = (ending(rules, seats, pile, seed) for rules, seats in TABLES for seed in range(3))
    assert count_sure_wins(bot, (game for game in games if not game.over)) > 5


@pytest.mark.long
def test_a_win_through_extra_turns_is_taken(bot):
    games = (ending("standard", 2, 4 + seed % 4, seed) for seed in range(100))
    not_yet = [game for game in games if not game.over and not game.play(game.to_move).over]
    assert count_sure_wins(bot, not_yet) > 3
    assert count_sure_wins(bot, long_runs()) >= 2


def test_a_sure_steal_that_scores_beats_a_likely_score(bot):
    tanks = [{"red": 9, "green": 9}, {"pink": 1}, {"red": 1, "green": 1, "blue": 1}]
    assert bot.choose(staged("R/RGB", tanks, [8, 0, 0], "direct").view()) == 2


def test_a_guess_at_the_uncounted_pile_is_never_taken_for_a_certain_win():
    claims = 0
    for seed in range(60):
        for game in list(played(["random"] * 4, seed=seed, goal=20).history())[-4:-1]:
            view = game.view()
            seen = View.from_position({**view.position(), "goal": 20})
            for target in range(4):
                if wins_for_certain(seen, Position.of(seen), target):
                    claims += 1
                    assert wins_for_certain(view, Position.of(view), target), (seed, game.turn)
    assert claims > 20
