"""Why one move beats another: the most telling fact that is true of the first and not of the second.

A fact is only given if the colours that it speaks of are where the first move gains, so that a true but
idle difference never passes for the reason.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from mantis.bots.expert import outcomes
from mantis.coach.findings import NEAR_TIE
from mantis.coach.memory import already_flipped, ruled_out
from mantis.coach.prospects import TALL_STACK, Prospect
from mantis.core.cards import COLOURS, Colour
from mantis.core.facts import turn_of
from mantis.core.game import View
from mantis.core.position import Position
from mantis.core.story import who
from mantis.words import Kind, Line
from mantis.words.messages.amounts import Chance, cards, colours, the_card
from mantis.words.messages.coach import Advised, Reason

# How much of the better move's lead a reason's colours must account for.
LEAST_SHARE = 0.5
# Winning chances closer than this differ only by rounding.
LEVEL = 1e-6


def explain(view: View, best: int, wins: Sequence[float], against: int | None = None) -> Line:
    """The move and the reason for it, `against` another or else the runner-up. To be worded for the mover."""
    if against is None:
        against = runner_up(wins, best)
    pair = _Pair(view, best, against)
    # With the game all but settled, every choice is close, and saying so would mislead.
    close = wins[best] - wins[against] < NEAR_TIE / 2 * min(1, 4 * wins[best], 4 * (1 - wins[best]))
    if pair.best.own:
        move = Advised.score_narrowly if close else Advised.score
    elif pair.best.hits:
        move = Advised.steal_narrowly if close else Advised.steal
    else:
        move = Advised.give_narrowly if close else Advised.give
    reason = _reason(pair, wins)
    if reason.kind == Reason.rob_the_closer and (leader := _rival_ahead_of(view, best, wins)) is not None:
        # That reason would point to this rival, so it needs the one that outweighs it.
        answer = _reason(_Pair(view, best, leader), wins)
        return Advised.why_not_the_leader(
            move=pair.say(move), reason=reason, leader=who(view.players, leader), answer=answer
        )
    return with_reason(pair.say(move), reason, Chance(pair.best.hit))


def with_reason(move: Line, reason: Line, hit: Chance) -> Line:
    """The chance for one stack is easily taken for `hit`, that of the whole tank. So both are said."""
    if reason.kind in (Reason.take_stack, Reason.save_stack) and reason.facts["chance"] != hit:
        return Advised.why_with_other_hits(move=move, reason=reason, hit=hit)
    return Advised.why(move=move, reason=reason)


def runner_up(wins: Sequence[float], best: int) -> int:
    return max((target for target in range(len(wins)) if target != best), key=wins.__getitem__)


class _Pair:
    """The better move and the other."""

    def __init__(self, view: View, best: int, other: int) -> None:
        self.view, self.position = view, Position.of(view)
        self.best, self.other = Prospect(view, self.position, best), Prospect(view, self.position, other)
        self.faces = list(self.best.odds)

    def say(self, kind: Kind, **facts: object) -> Line:
        players = self.view.players
        return kind(owner=who(players, self.best.target), other=who(players, self.other.target), **facts)

    def about(self, faces: Sequence[Colour], kind: Kind, **facts: object) -> "_Difference":
        """For a kind that names these colours, or their chance."""
        named = colours(faces, "or")
        return _Difference(
            faces, self.say(kind, colours=named, chance=Chance(self.best.chance_of(faces)), **facts)
        )

    def misses(self, prospect: Prospect) -> list[Colour]:
        return [face for face in self.faces if face not in prospect.hits]


class _Difference(NamedTuple):
    faces: Iterable[Colour]
    """The colours for which it matters. With none, there is no such difference."""
    line: Line


def _reason(pair: _Pair, wins: Sequence[float]) -> Line:
    return _settled(pair, wins[pair.best.target], wins[pair.other.target]) or _weighed(pair)


def _rival_ahead_of(view: View, target: int, wins: Sequence[float]) -> int | None:
    """The mover's highest-scoring rival, if they are ahead of `target`. Of equals, the better choice."""
    scores = view.scores
    ahead = [seat for seat, score in enumerate(scores) if score > scores[target] and seat != view.to_move]
    return max(ahead, key=lambda seat: (scores[seat], wins[seat]), default=None)


def _settled(pair: _Pair, win: float, other_win: float) -> Line | None:
    """Where nothing needs weighing: a certain win, or a dead heat."""
    view, best = pair.view, pair.best
    if win - other_win < LEVEL and (win < 1 or other_win == 1):
        if view.draw_pile == 1 and not win:
            return Reason.last_card_loses()
        return pair.say(Reason.sure_either_way if win == 1 else Reason.level)
    if best.winning == pair.faces:
        if ruled_out(view):
            return Reason.counted_win(colours=colours(pair.faces, "or"))
        return Reason.any_colour_wins()
    if view.draw_pile == 1 and all(best.mover in after.winners() for after in best.after.values()):
        return Reason.last_card_shares() if len(pair.faces) == 1 else None
    if win < 1:
        return None
    return Reason.extra_turn_wins() if view.draw_pile > 3 else Reason.endgame_wins(count=view.draw_pile)


def _weighed(pair: _Pair) -> Line:
    mover, _ = turn_of(pair.view)
    after = outcomes(pair.position, map(COLOURS.index, pair.faces))[:, :, mover]
    gains = {
        face: pair.best.odds[face] * (row[pair.best.target] - row[pair.other.target])
        for face, row in zip(pair.faces, after.tolist(), strict=True)
    }
    enough = max(LEAST_SHARE * sum(gains.values()), 0)
    for faces, line in (difference for find in _DIFFERENCES for difference in find(pair)):
        if sum(gains[face] for face in faces) > enough:
            return line
    better = [face for face in pair.faces if gains[face] > 0]
    return pair.about(better, Reason.any_card if better == pair.faces else Reason.by_the_card).line


def _a_chance_to_win(pair: _Pair) -> Iterator[_Difference]:
    best, other = pair.best, pair.other
    if len(best.winning) > len(other.winning):
        others = Chance(other.chance_of(other.winning))
        yield pair.about(best.winning, Reason.wins_oftener if others else Reason.may_win, others=others)


def _a_rival_about_to_win(pair: _Pair) -> Iterator[_Difference]:
    best, other, view = pair.best, pair.other, pair.view

    def ways(prospect: Prospect, face: Colour, rival: int) -> int:
        return sum(threat.rival == rival for threat in prospect.threats[face])

    for rival in sorted(range(len(view.scores)), key=lambda seat: -view.scores[seat]):
        fewer = [face for face in pair.faces if ways(best, face, rival) < ways(other, face, rival)]
        if not fewer or any(after.over for after in best.after.values()):
            continue
        named = who(view.players, rival)
        # A hit that leaves the rival fewer ways must be one that took such a stack.
        taken = [face for face in fewer if face in best.hits and best.takes_a_threat(face, rival)]
        stopped = [face for face in taken if not ways(best, face, rival)]
        if stopped == taken != []:
            yield pair.about(stopped, Reason.stop_rival, rival=named)
        elif left := [face for face in taken if face not in stopped]:
            yield pair.about(left, Reason.slow_rival, rival=named)
        if given := [face for face in fewer if face not in other.hits and other.makes_a_threat(face, rival)]:
            yield pair.about(given, Reason.arms_rival, rival=named)


def _a_tall_stack(pair: _Pair) -> Iterator[_Difference]:
    best = pair.best
    if best.tallest and best.height >= TALL_STACK and (best.own or best.height > pair.other.height):
        kind = Reason.save_stack if best.own else Reason.take_stack
        yield pair.about([best.tallest], kind, cards=cards(best.height, best.tallest))


def _a_false_promise(pair: _Pair) -> Iterator[_Difference]:
    """The other tank looks as good or better, but only through a colour that the card cannot be."""
    view, best, other = pair.view, pair.best, pair.other
    gone = [colour for colour in ruled_out(view) if colour in other.tank and colour not in best.tank]
    plain = view.hit_chances(counted=False)
    looks, really = plain[other.target] - plain[best.target], len(other.hits) - len(best.hits)
    if gone and looks >= 0 >= really and (looks or really):
        seen = view.counted and all(already_flipped(view, colour) for colour in gone)
        kind = Reason.flipped if seen and len(gone) == 1 else Reason.ruled_out
        yield _Difference(pair.faces, pair.say(kind, colours=colours(gone, "or"), card=the_card(gone[0])))


def _a_likelier_hit(pair: _Pair) -> Iterator[_Difference]:
    best, other = pair.best, pair.other
    if len(best.hits) > len(other.hits) and best.hit > other.hit + 0.01:
        kind = Reason.cannot_miss if best.hit == 1 else Reason.likelier if other.hits else Reason.only_hit
        line = pair.say(kind, chance=Chance(best.hit), others=Chance(other.hit))
        yield _Difference([face for face in best.hits if face not in other.hits], line)


def _a_bigger_hit(pair: _Pair) -> Iterator[_Difference]:
    best, other = pair.best, pair.other
    if best.height > other.height > 0:
        taller = [face for face in best.hits if best.tank[face] > other.height]
        yield _Difference(taller, pair.say(Reason.bigger, count=best.height + 1, others=other.height + 1))


def _scoring_against_stealing(pair: _Pair) -> Iterator[_Difference]:
    best, other, steals_score = pair.best, pair.other, pair.view.rules.steals_score
    if not best.own:
        return
    gifts = pair.misses(other)
    gift = _Difference(gifts, pair.say(Reason.miss_is_a_gift if best.hits else Reason.keep_the_card))
    hit = _Difference(best.hits, pair.say(Reason.out_of_reach if steals_score else Reason.scores_count))
    yield from (gift, hit) if other.hit < 0.5 else (hit, gift)
    if not steals_score:
        yield _Difference(other.hits, pair.say(Reason.tempts_thieves))


def _stealing_against_scoring(pair: _Pair) -> Iterator[_Difference]:
    best, other, view = pair.best, pair.other, pair.view
    if not other.own:
        return
    if view.rules.steals_earn_a_turn(len(view.tanks)) and view.draw_pile > 1:
        yield _Difference(best.hits, Reason.extra_turn())
    yield _Difference(best.hits, pair.say(Reason.sets_back))


def _one_rival_against_another(pair: _Pair) -> Iterator[_Difference]:
    best, other = pair.best, pair.other
    if best.own or other.own:
        return
    ahead = pair.view.scores[best.target] - pair.view.scores[other.target]
    if ahead > 0:
        leads = sum(score >= pair.view.scores[best.target] for score in pair.view.scores) == 1
        yield _Difference(best.hits, pair.say(Reason.rob_the_leader if leads else Reason.rob_the_closer))
    elif ahead < 0:
        gifts = [face for face in pair.misses(best) if face not in other.hits]
        yield _Difference(gifts, pair.say(Reason.help_the_last))


# The most telling first.
_DIFFERENCES: tuple[Callable[[_Pair], Iterator[_Difference]], ...] = (
    _a_chance_to_win,
    _a_rival_about_to_win,
    _a_tall_stack,
    _a_false_promise,
    _a_likelier_hit,
    _a_bigger_hit,
    _scoring_against_stealing,
    _stealing_against_scoring,
    _one_rival_against_another,
)
