"""Mantis as a PettingZoo environment. It needs the `pettingzoo` extra.

An action is a seat counted from the agent's own: 0 scores, 1 steals from the next player, and so on.
The observation lists the seats in the same order, so one policy can play from any of them.
"""

import operator
import random
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from mantis.core.cards import CARDS_PER_COLOUR, COLOURS, DECK
from mantis.core.errors import IllegalMove, MantisError, quoted
from mantis.core.facts import turn_of
from mantis.core.game import Game, View
from mantis.core.rules import MAX_SEATS, MIN_SEATS, Rules
from mantis.lab.entrants import whole_number
from mantis.lab.extras import how_to_install

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError(f"the environment needs PettingZoo: {how_to_install('pettingzoo')}") from error

__all__ = ["env", "observe"]

Observation = dict[str, NDArray[Any]]
_CARD_NUMBERS = {card: number for number, card in enumerate(DECK)}


def env(
    players: int = 4, rules: str = "standard", *, goal: int | None = None, render_mode: str | None = None
) -> AECEnv[str, Observation, int | None]:
    """A turn-by-turn environment. The winner's reward is 1, split if the win is shared; all others are 0."""
    return OrderEnforcingWrapper(MantisEnv(players, rules, goal, render_mode))


def observe(view: View) -> Observation:
    """What the environment shows the seat to move, so that a policy that was trained there can be a bot."""
    mover, _ = turn_of(view)
    return _observation(view, mover)


class MantisEnv(AECEnv[str, Observation, int | None]):  # type: ignore[misc]  # PettingZoo ships no types
    metadata: ClassVar[dict[str, Any]] = {
        "name": "mantis_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, players: int, rules: str, goal: int | None, render_mode: str | None) -> None:
        super().__init__()
        seats = whole_number("the number of players", players, MIN_SEATS, MAX_SEATS)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise MantisError(f"unknown render mode {quoted(render_mode)}: choose ansi or human")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self._game = Game.new(self.possible_agents, Rules.named(rules), goal=goal)
        self._random = random.Random()
        size = len(_features(self._game.view(), 0))
        self.action_spaces = {agent: spaces.Discrete(seats) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (seats,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a new game, which a random seat starts."""
        if seed is not None:
            self._random.seed(operator.index(seed))
        self.agents = list(self.possible_agents)
        first, deal = self._random.randrange(len(self.agents)), self._random.getrandbits(128)
        self._game = Game.new(self.agents, self._game.rules, goal=self._game.goal, first=first, seed=deal)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Any] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[first]

    def step(self, action: int | None) -> None:
        if (mover := self._game.to_move) is None:
            self._was_dead_step(action)
            return
        seats = len(self.possible_agents)
        if action is None or not self.action_space(self.agent_selection).contains(action):
            raise IllegalMove(f"{quoted(action)} is not an action: 0 scores, and 1 to {seats - 1} steal")
        self._game = game = self._game.play((mover + int(action)) % seats)
        if game.to_move is None:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards |= {self.agents[seat]: 1 / len(game.winners) for seat in game.winners}
            self.infos = {agent: {"record": game.to_record()} for agent in self.agents}
            self._accumulate_rewards()
        else:
            # Not simply the next seat: a steal can earn another turn.
            self.agent_selection = self.agents[game.to_move]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        return _observation(self.view(), self.possible_agents.index(agent))

    def view(self) -> View:
        """The public facts as a bot is given them, so that one can play a seat."""
        return self._game.view()

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        view = self.view()
        lines = [
            f"{agent} has {score} of {view.goal}; tank: "
            + (", ".join(f"{count} {colour}" for colour, count in tank.items()) or "empty")
            for agent, score, tank in zip(view.players, view.scores, view.tanks, strict=True)
        ]
        if view.to_move is None or view.back is None:
            lines.append(f"Won by {' and '.join(view.players[seat] for seat in view.winners)}")
        else:
            lines.append(f"{view.players[view.to_move]} to move; back: {', '.join(view.back)}")
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n", end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""


def _observation(view: View, observer: int) -> Observation:
    mask = np.full(len(view.tanks), view.to_move == observer, np.int8)
    return {"observation": _features(view, observer), "action_mask": mask}


def _features(view: View, observer: int) -> NDArray[np.float32]:
    """Numbers from 0 to 1, made from the view alone."""
    seats = len(view.tanks)
    features: list[float] = []
    for seat in (*range(observer, seats), *range(observer)):
        features += [view.tanks[seat].get(colour, 0) / CARDS_PER_COLOUR for colour in COLOURS]
        features += [min(view.scores[seat] / view.goal, 1), view.to_move == seat]
    features += [colour in (view.back or ()) for colour in COLOURS]
    features += [(view.odds or {}).get(colour, 0) for colour in COLOURS]
    features += [sum(tank.get(c, 0) for tank in view.opening_tanks) / CARDS_PER_COLOUR for c in COLOURS]
    features.append(view.draw_pile / len(DECK))
    flipped = np.zeros(len(DECK))
    flipped[[_CARD_NUMBERS[move.card] for move in view.moves]] = 1
    return np.concatenate([features, flipped], dtype=np.float32)
