"""What the review has to say of a move, and of a player's whole game."""

from collections.abc import Sequence

from mantis.coach.accuracy import Accuracy
from mantis.coach.findings import Advice, Fortune, MoveReview, Verdict
from mantis.coach.memory import ruled_out
from mantis.core.facts import Move
from mantis.core.game import View
from mantis.core.story import tell_ending, tell_move, tell_result, who
from mantis.words import Line, Listed, Who
from mantis.words.messages.amounts import Chance, colours
from mantis.words.messages.coach import Judged, Often, Summary
from mantis.words.scripts.review import Fortunes

# Less luck than this in one flip is not worth a remark.
_NOTABLE_FLIP = 0.05
# Praise beside a lower figure than this needs explaining.
_HIGH_ACCURACY = 70
_LEAST_LUCK = {Fortune.VERY_KIND: 0.45, Fortune.KIND: 0.1, Fortune.EVEN: -0.1, Fortune.UNKIND: -0.35}


def describe_move(
    before: View, after: View, advice: Advice, verdict: Verdict, face_luck: float, *, stand_in: bool = False
) -> list[Line]:
    move = after.moves[-1]
    return [
        tell_move(move, after.players, stand_in=stand_in),
        *_how_lucky(move, face_luck),
        *_how_good(before, advice, move.target, verdict),
        *([*tell_ending(after), tell_result(after)] if after.over else []),
    ]


def fortune_of(luck: float) -> Fortune:
    return next((fortune for fortune, least in _LEAST_LUCK.items() if luck >= least), Fortune.VERY_UNKIND)


def summarise(
    player: Who,
    own: Sequence[MoveReview],
    lessons: Sequence[int],
    stand_ins: Sequence[int],
    accuracy: Accuracy | None,
    luck: float,
) -> list[Line]:
    """It is shown above the `lessons`, so it counts the slips that they were picked from."""
    slips = [move.verdict for move in own if move.mistake]
    if not own:
        play = Summary.no_turn
    elif slips:
        play = Summary.slips if Verdict.MISTAKE in slips else Summary.forgot
    elif accuracy and accuracy.value < _HIGH_ACCURACY:
        play = Summary.close_calls
    else:
        play = Summary.flawless_in_part if stand_ins else Summary.flawless
    times, turns = Often.times(count=len(slips), twice=len(slips) == 2), Often.turns(count=len(own))
    not_theirs = Listed([turn + 1 for turn in stand_ins])
    return [
        *([Summary.stood_in(count=len(stand_ins), moves=not_theirs)] if stand_ins else []),
        play(player=player, times=times, turns=turns),
        *([Summary.picked(lessons=len(lessons))] if len(lessons) < len(slips) else []),
        Line(getattr(Fortunes, fortune_of(luck)), {}),
    ]


def _how_lucky(move: Move, face_luck: float) -> list[Line]:
    """A hit may be the worst of three and a miss the best, but nobody at the table would call them so."""
    if move.taken:
        return [Judged.lucky()] if face_luck >= _NOTABLE_FLIP else []
    return [Judged.unlucky()] if face_luck <= -_NOTABLE_FLIP else []


def _how_good(view: View, advice: Advice, target: int, verdict: Verdict) -> list[Line]:
    best, chosen = advice.moves[advice.best], advice.moves[target]
    if all(choice.win == best.win for choice in advice.moves):
        return [Judged.no_matter()]
    if verdict is Verdict.BEST:
        return [Judged.best()]
    if verdict is Verdict.FINE:
        return [Judged.fine()]
    if best.target == view.to_move:
        better = Judged.scoring_won if best.win == 1 else Judged.scoring
    elif best.hit:
        better = Judged.stealing_won if best.win == 1 else Judged.stealing
    else:
        better = Judged.giving_won if best.win == 1 else Judged.giving
    said = [better(owner=who(view.players, best.target), best=Chance(best.win), chosen=Chance(chosen.win))]
    if verdict is Verdict.MEMORY:
        gone = ruled_out(view)
        said.append(Judged.memory_of(colours=colours(gone, "or")) if gone else Judged.memory())
    return said
