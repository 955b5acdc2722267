import re
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from mantis import Game, IllegalMove, MantisError, Rules
from mantis.lab.environment import env, observe

TABLES = [(players, rules) for players in range(2, 7) for rules in Rules]


# PettingZoo warns of any dict observation outside its own games, though that is how it passes masks.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each")
@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_pettingzoos_own_tests(players, rules):
    api_test(env(players, rules), num_cycles=200)
    seed_test(lambda: env(players, rules), num_cycles=100)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_it_plays_the_game_and_observes_only_public_facts(players, rules):
    table, random = env(players, rules), np.random.default_rng(players)
    table.reset(seed=1)
    inner, turns, rewards = table.unwrapped, [], {}
    for agent in table.agent_iter():
        observation, rewards[agent], over, _, info = table.last()
        if over:
            table.step(None)
            continue
        assert info == {}
        np.testing.assert_equal(observe(inner.view()), observation)
        # The same public facts over other hidden cards must look the same.
        real = inner._game
        inner._game = real.reshuffled(len(turns))
        assert np.array_equal(table.observe(agent)["observation"], observation["observation"])
        inner._game = real
        turns.append((agent, action := random.integers(players)))
        table.step(action)
    game = Game.from_record(info["record"])
    with pytest.raises(MantisError, match="over"):
        observe(game.view())
    assert turns == [(f"player_{move.seat}", (move.target - move.seat) % players) for move in game.moves]
    assert rewards == {
        f"player_{seat}": (seat in game.winners) / len(game.winners) for seat in range(players)
    }


def test_an_observation_starts_from_the_observers_seat():
    table = env(3, render_mode="ansi")
    table.reset(seed=2)
    first, second = (table.observe(agent)["observation"] for agent in ("player_0", "player_1"))
    assert first.shape == (9 * 3 + 127,)
    assert np.array_equal(np.roll(first[:27], -9), second[:27])
    assert not np.array_equal(first, second)
    assert f"{table.agent_selection} to move" in table.render()


def test_mistakes_are_refused():
    table = env(2)
    table.reset()
    for action in (2, -1, None, "score"):
        with pytest.raises(IllegalMove, match="0 scores"):
            table.step(action)
    for arguments in ({"players": 7}, {"rules": "house"}, {"goal": 1}, {"render_mode": "film"}):
        with pytest.raises(MantisError):
            env(**arguments)


def test_the_example_runs(capsys):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "environment.py"))
    assert 0 < example["wins"] < example["GAMES"] / 3
    assert "of 100 games" in capsys.readouterr().out


@pytest.mark.long
def test_the_examples_policy_learns_and_can_be_entered_by_name(cli, tmp_path):
    example = Path(__file__).parents[2] / "examples" / "policy.py"
    said = subprocess.check_output([sys.executable, example], cwd=tmp_path, text=True)
    (_, best_before), (worst_after, _) = re.findall(r"([\d.]+)% to ([\d.]+)%", said)
    assert float(worst_after) > float(best_before) + 10
    done = cli("simulate", f"{example}:Policy", "random", "--games", 4, "--workers", 1)
    assert done.returncode == 0, done.stderr
