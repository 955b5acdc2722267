"""The review of a game: where it was won, and how much of each result was play and how much was luck."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from mantis.bots.expert import outlook
from mantis.bots.network import Chances
from mantis.coach.advice import Choice, advice_from
from mantis.coach.commentary import describe_move, summarise
from mantis.coach.luck import before_the_deal, luck_of_the_back, luck_of_the_face
from mantis.coach.verdicts import Verdict, cost_of, judge
from mantis.core.errors import MantisError
from mantis.core.game import Game
from mantis.core.view import View

MOST_TURNING_POINTS = 5
LEAST_TURNING_POINT = 0.1
# As a share of a seat's chance before the deal.
MOST_CORRECTION = 1 / 3


@dataclass(frozen=True)
class MoveReview:
    turn: int
    seat: int
    target: int
    best: int
    choices: tuple[Choice, ...]
    why: str
    """What the coach would have told the mover."""
    cost: float
    luck: float
    """The mover's `back_luck` and `face_luck` together."""
    back_luck: float
    face_luck: float
    verdict: Verdict
    sentence: str


@dataclass(frozen=True)
class PlayerReview:
    """`start - mistakes + others_mistakes + luck == result`."""

    name: str
    start: float
    """The seat's chance before the deal, with the corrections that the network made as the game went on."""
    mistakes: float
    others_mistakes: float
    luck: float
    result: float
    summary: str


@dataclass(frozen=True)
class Review:
    over: bool
    chances: tuple[tuple[float, ...], ...]
    """[turn][seat], with that turn's back showing. A finished game's last row is its result."""
    moves: tuple[MoveReview, ...]
    turning_points: tuple[int, ...]
    players: tuple[PlayerReview, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "over": self.over,
            "chances": [list(row) for row in self.chances],
            "moves": [
                {**asdict(move), "choices": list(map(asdict, move.choices)), "verdict": move.verdict.value}
                for move in self.moves
            ],
            "turning_points": list(self.turning_points),
            "players": [asdict(player) for player in self.players],
        }


def review(game: Game) -> Review:
    """Each move is judged on the view that its player had. A game may be reviewed before it is over."""
    if not isinstance(game, Game):
        raise MantisError(
            f"a review needs a Game, such as Game.from_record(record), not a {type(game).__name__}"
        )
    return _review([each.view() for each in game.history()])


def _review(views: Sequence[View]) -> Review:
    end, seats = views[-1], len(views[0].players)
    start, luck = before_the_deal(views[0])
    mistakes, by_others = np.zeros((2, seats))
    chances, moves, swings = [], [], []
    for before, after in pairwise(views):
        made, ahead = after.moves[-1], outlook(before)
        seat, target = made.seat, made.target
        advice = advice_from(before, ahead)
        back, face = luck_of_the_back(before), luck_of_the_face(before, made)
        verdict, cost = judge(before, advice, target), cost_of(advice, target)
        by_choice = ahead.chances[target] - ahead.chances[ahead.best]
        luck += back + face
        mistakes[seat] += cost
        by_others += by_choice * (np.arange(seats) != seat)
        chances.append(ahead.chances[ahead.best])
        # A mistake counts twice, because it is the part that a player can do something about.
        swings.append(np.abs(back + by_choice + face).max() + cost)
        moves.append(
            MoveReview(
                turn=before.turn,
                seat=seat,
                target=target,
                best=advice.best,
                choices=advice.moves,
                why=advice.why,
                cost=cost,
                luck=float(back[seat] + face[seat]),
                back_luck=float(back[seat]),
                face_luck=float(face[seat]),
                verdict=verdict,
                sentence=describe_move(before, after, advice, verdict, face[seat]),
            )
        )
    chances.append(_standing(end))
    if not end.over:
        luck += luck_of_the_back(end)
    to_start, to_others = _share_corrections(chances[-1] - (start - mistakes + by_others + luck), start)
    accounts = np.column_stack((start + to_start, mistakes, by_others + to_others, luck, chances[-1]))
    return Review(
        over=end.over,
        chances=tuple(tuple(row.tolist()) for row in chances),
        moves=tuple(moves),
        turning_points=_turning_points(swings),
        players=tuple(_player(end, seat, moves, account) for seat, account in enumerate(accounts)),
    )


def _standing(view: View) -> Chances:
    if view.over:
        return np.array([(seat in view.winners) / len(view.winners) for seat in range(len(view.players))])
    ahead = outlook(view)
    return np.array(ahead.chances[ahead.best])


def _turning_points(swings: Sequence[float]) -> tuple[int, ...]:
    largest = sorted(range(len(swings)), key=lambda turn: -swings[turn])[:MOST_TURNING_POINTS]
    return tuple(sorted([turn for turn in largest if swings[turn] >= LEAST_TURNING_POINT] or largest[:1]))


def _share_corrections(corrections: Chances, start: Chances) -> tuple[Chances, Chances]:
    """At each turn the network corrects itself a little, which is neither luck nor anybody's choice.

    That counts as a better estimate of the start. It is large only where the play was far from the
    expert's, so what would move a start implausibly far counts with the others' play.
    """
    to_start = corrections / max(1, np.abs(corrections / start).max() / MOST_CORRECTION)
    return to_start, corrections - to_start


def _player(end: View, seat: int, moves: Sequence[MoveReview], account: Chances) -> PlayerReview:
    start, mistakes, by_others, luck, result = account.tolist()
    summary = summarise(end, seat, [move.verdict for move in moves if move.seat == seat], luck)
    return PlayerReview(end.players[seat], start, mistakes, by_others, luck, result, summary)
