"""An agent that plays at random against two `greedy` bots, in the PettingZoo environment."""

import mantis
from mantis.lab.environment import env

GAMES = 100

table = env(players=3)
table.action_space("player_0").seed(1)
greedy = mantis.make_bot("greedy", seed=1)
wins = 0.0

for seed in range(GAMES):
    table.reset(seed=seed)
    for agent in table.agent_iter():
        observation, reward, over, _, _ = table.last()
        if over:
            wins += reward if agent == "player_0" else 0
            table.step(None)
        elif agent == "player_0":
            # Your policy goes here: it gets observation["observation"].
            table.step(table.action_space(agent).sample(observation["action_mask"]))
        else:
            # A bot names a seat, and an action counts seats from the mover's.
            view = table.unwrapped.view()
            table.step((greedy.choose(view) - view.to_move) % len(view.players))

print(f"player_0 won {wins:g} of {GAMES} games")
