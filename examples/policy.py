"""Trains a small policy in the PettingZoo environment, with NumPy alone, and enters it in a simulation.

python examples/policy.py
mantis play Ana examples/policy.py:Policy
"""

from pathlib import Path

import numpy as np

import mantis
from mantis.lab import simulate
from mantis.lab.environment import env, observe

WEIGHTS = Path("policy.npy")
PLAYERS = 2


def features(observation):
    """A row for each action: how its tank matches the back, in other columns if the tank is one's own."""
    numbers, seats = observation["observation"], len(observation["action_mask"])
    tanks = 15 * numbers[: 9 * seats].reshape(seats, 9)[:, :7]
    back = numbers[9 * seats :][:7]
    matches = np.column_stack([(tanks > 0) @ back, tanks @ back / 2, np.ones(seats)])
    own = np.arange(seats)[:, None] == 0
    return np.hstack([matches * own, matches * ~own])


def train(games):
    """REINFORCE against `greedy`: the moves of a game that was won become likelier."""
    table, greedy, random = env(PLAYERS), mantis.make_bot("greedy", seed=1), np.random.default_rng(1)
    weights, usual = np.zeros(6), 0.0
    for game in range(games):
        table.reset(seed=game)
        gradient = np.zeros_like(weights)
        for agent in table.agent_iter():
            observation, reward, over, _, _ = table.last(observe=agent == "player_0")
            action = None
            if over and agent == "player_0":
                weights += 0.1 * (reward - usual) * gradient
                usual += 0.02 * (reward - usual)
            elif agent == "player_0":
                rows = features(observation)
                chances = np.exp(rows @ weights)
                chances /= chances.sum()
                action = random.choice(PLAYERS, p=chances)
                gradient += rows[action] - chances @ rows
            elif not over:
                # A bot names a seat, and an action counts seats from the mover's.
                view = table.unwrapped.view()
                action = (greedy.choose(view) - view.to_move) % PLAYERS
            table.step(action)
    return weights


class Policy:
    """The trained policy as a bot."""

    def __init__(self):
        self.weights = np.load(WEIGHTS)

    def choose(self, view):
        action = int(np.argmax(features(observe(view)) @ self.weights))
        return (view.to_move + action) % len(view.players)


if __name__ == "__main__":
    for games in (0, 2000):
        np.save(WEIGHTS, train(games))
        _, wins, (low, high) = simulate([Policy, "greedy"], games=2000, seed=1).players[0]
        print(f"After {games:,} games, it wins {wins:.1%} against greedy (95%: {low:.1%} to {high:.1%}).")
