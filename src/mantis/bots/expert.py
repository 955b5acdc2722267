"""The strongest bot: one move of look-ahead under the counted odds, judged by the value network."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from mantis.bots.baselines import SeededBot
from mantis.bots.certainty import wins_for_certain
from mantis.bots.network import Chances, shipped_weights, winning_chances
from mantis.core.cards import COLOURS
from mantis.core.game import View
from mantis.core.position import Position


class Expert(SeededBot):
    """It leaves nothing to chance, so every seed plays alike."""

    def choose(self, view: View) -> int:
        position, ranking, _ = _look_ahead(view)
        return next((target for target in ranking if wins_for_certain(view, position, target)), ranking[0])


class Outlook(NamedTuple):
    best: int
    chances: Chances
    """[target, seat]: everyone's winning chances after each choice."""


def outlook(view: View) -> Outlook:
    """The expert's move, with what every choice is worth."""
    position, ranking, chances = _look_ahead(view)
    certain = [target for target in ranking if wins_for_certain(view, position, target)]
    chances[certain] = np.arange(len(ranking)) == position.mover
    return Outlook((certain or ranking)[0], chances)


def in_turn_order(position: Position) -> list[int]:
    """The seats from the mover round. Of equal choices, the expert takes the first."""
    return [*range(position.mover, len(position.tanks)), *range(position.mover)]


def outcomes(position: Position, faces: Iterable[int]) -> Chances:
    """[face, target, seat]: everyone's winning chances once each of these faces is flipped into each tank."""
    seats = len(position.tanks)
    positions = [position.after(target, face) for face in faces for target in range(seats)]
    return winning_chances(shipped_weights(position.rules, seats), positions).reshape(-1, seats, seats)


def _look_ahead(view: View) -> tuple[Position, list[int], Chances]:
    position = Position.of(view)
    mover = position.mover
    odds = {COLOURS.index(colour): chance for colour, chance in (view.odds or {}).items() if chance}
    chances = np.average(outcomes(position, odds), axis=0, weights=list(odds.values()))
    return position, sorted(in_turn_order(position), key=lambda target: -chances[target, mover]), chances
