"""The review of a game: how well each player chose, what they could learn, and how much was luck."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from mantis.bots.expert import outlook
from mantis.bots.network import Chances
from mantis.coach.accuracy import accuracy_of
from mantis.coach.advice import advice_from
from mantis.coach.commentary import describe_move, fortune_of, summarise
from mantis.coach.decisions import decision
from mantis.coach.findings import MoveReview, PlayerReview, Review, Verdict
from mantis.coach.luck import before_the_deal, luck_of_the_back, luck_of_the_face
from mantis.coach.memory import false_match
from mantis.coach.reasons import explain
from mantis.core.game import View
from mantis.core.story import who
from mantis.words import Reader, sentences

MOST_LESSONS = 3
MOST_TURNING_POINTS = 5
LEAST_TURNING_POINT = 0.1


class _Turn(NamedTuple):
    """A move, with every seat's chance before it and what changed that."""

    move: MoveReview
    chances: Chances
    by_choice: Chances
    luck: Chances


def review_of(views: Sequence[View], reader: Reader, stand_ins: Collection[int] = ()) -> Review:
    end, seats = views[-1], len(views[0].players)
    turns = [_turn(before, after, reader, before.turn in stand_ins) for before, after in pairwise(views)]
    moves = tuple(turn.move for turn in turns)
    start, luck = before_the_deal(views[0])
    mistakes, by_others = np.zeros((2, seats))
    for move, _, by_choice, by_luck in turns:
        luck += by_luck
        own = (np.arange(seats) == move.seat) & (not move.stand_in)
        mistakes += move.cost * own
        by_others += by_choice * ~own
    if not end.over:
        luck += luck_of_the_back(end)
    result = _standing(end)
    sums = {
        "before_deal": start,
        "mistakes": mistakes,
        "others_play": by_others,
        "luck": luck,
        "network_error": result - (start - mistakes + by_others + luck),
        "result": result,
    }
    return Review(
        over=end.over,
        chances=tuple(tuple(row.tolist()) for row in (*(turn.chances for turn in turns), result)),
        moves=moves,
        turning_points=_turning_points(turns),
        players=tuple(
            _player(end, seat, moves, {name: float(part[seat]) for name, part in sums.items()}, reader)
            for seat in range(seats)
        ),
    )


def _turn(before: View, after: View, reader: Reader, stand_in: bool) -> _Turn:
    made, ahead = after.moves[-1], outlook(before)
    seat, advice, judged = (
        made.seat,
        advice_from(before, ahead, reader.language),
        decision(before, made.target, ahead),
    )
    back, face = luck_of_the_back(before), luck_of_the_face(before, made)
    lesson = explain(before, judged.best, judged.wins, made.target) if judged.mistake else None
    told = describe_move(before, after, advice, judged.verdict, face[seat], stand_in=stand_in)
    move = MoveReview(
        turn=before.turn,
        seat=seat,
        target=made.target,
        best=advice.best,
        choices=advice.moves,
        why=advice.why,
        cost=judged.cost,
        luck=float(back[seat] + face[seat]),
        back_luck=float(back[seat]),
        face_luck=float(face[seat]),
        verdict=judged.verdict,
        sentence=sentences(told, reader),
        random_cost=judged.random_cost,
        mistake=judged.mistake,
        lesson=lesson.worded(Reader(seat, reader.language)) if lesson else None,
        stand_in=stand_in,
        ruled_out=aside.worded(reader) if (aside := false_match(before)) else None,
    )
    at_best = ahead.chances[ahead.best]
    return _Turn(move, at_best, ahead.chances[made.target] - at_best, back + face)


def _standing(view: View) -> Chances:
    if view.over:
        return np.array([(seat in view.winners) / len(view.winners) for seat in range(len(view.players))])
    ahead = outlook(view)
    return np.array(ahead.chances[ahead.best])


def _turning_points(turns: Sequence[_Turn]) -> tuple[int, ...]:
    # A mistake counts twice, because it is the part that a player can do something about.
    swings = [np.abs(turn.luck + turn.by_choice).max() + turn.move.cost for turn in turns]
    largest = sorted(range(len(swings)), key=lambda turn: -swings[turn])[:MOST_TURNING_POINTS]
    return tuple(sorted([turn for turn in largest if swings[turn] >= LEAST_TURNING_POINT] or largest[:1]))


def _player(
    end: View, seat: int, moves: Sequence[MoveReview], sums: dict[str, float], reader: Reader
) -> PlayerReview:
    own = [move for move in moves if move.seat == seat and not move.stand_in]
    stand_ins = tuple(move.turn for move in moves if move.seat == seat and move.stand_in)
    accuracy = accuracy_of(own)
    # What anyone could have seen comes before what only a card-counter could.
    slips = sorted((m for m in own if m.mistake), key=lambda m: (m.verdict is Verdict.MEMORY, -m.cost))
    lessons = tuple(move.turn for move in slips[:MOST_LESSONS])
    summary = summarise(who(end.players, seat), own, lessons, stand_ins, accuracy, sums["luck"])
    return PlayerReview(
        name=end.players[seat],
        summary=sentences(summary, reader),
        accuracy=accuracy.value if accuracy else None,
        accuracy_margin=accuracy.margin if accuracy else None,
        fortune=fortune_of(sums["luck"]),
        lessons=lessons,
        stand_ins=stand_ins,
        **sums,
    )
