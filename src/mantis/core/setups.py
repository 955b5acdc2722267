"""A position that somebody has set up by hand: why cards cannot lie so, and playing on with no deck."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from mantis.core import placement
from mantis.core.cards import CARDS_PER_COLOUR, COLOURS, DECK, Back, Card, Colour
from mantis.core.errors import MantisError, quoted
from mantis.core.facts import Facts, Move, turn_of
from mantis.core.names import distinct_names
from mantis.core.odds import weights
from mantis.core.position import Counts, Position, by_colour, counts
from mantis.core.rules import CARDS_DEALT, SMALLEST_HIT, Rules, check_seats, checked_head_starts
from mantis.words import Listed
from mantis.words.messages.amounts import cards
from mantis.words.messages.amounts import colour as colour_word
from mantis.words.messages.rules import BadRecord, Illegal, Impossible
from mantis.words.messages.story import Player

FIELDS = ("to_move", "scores", "tanks", "back")
F = TypeVar("F", bound=Facts)


def read_position(position: object) -> Facts:
    """Fields that follow from the others, and unknown ones, are ignored."""
    if not isinstance(position, Mapping):
        raise MantisError(Impossible.not_a_position(fields=Listed([f'"{name}"' for name in FIELDS])))
    if position.get("over") is True:
        raise MantisError(Illegal.no_choice())
    for name in FIELDS:
        if name not in position:
            raise MantisError(Impossible.missing(field=name))
    return with_back(read_table(position), position["back"])


def read_table(position: Mapping[str, Any]) -> Facts:
    """The position before its back is seen."""
    tanks, scores = _listed(position["tanks"], "tanks"), _listed(position["scores"], "scores")
    seats, to_move, rules = len(tanks), position["to_move"], position.get("rules")
    check_seats(seats)
    rules = Rules.STANDARD if rules is None else Rules.named(rules)
    goal = rules.goal(seats, position.get("goal"))
    players = _players(position.get("players"), seats)
    _check_numbers(tanks, scores, to_move)
    if max(scores) >= goal:
        raise MantisError(Impossible.won_already(goal=goal))
    head_starts = checked_head_starts(position.get("head_starts"), seats, goal)
    stacks, scored = list(map(counts, tanks)), list(map(operator.sub, scores, head_starts))
    _check_cards(stacks, scored, rules)
    shown = sum(map(sum, stacks)) + sum(scored)
    return Facts(
        turn=shown - CARDS_DEALT * seats,
        over=False,
        to_move=to_move,
        scores=list(scores),
        draw_pile=len(DECK) - shown,
        tanks=list(map(by_colour, stacks)),
        back=None,
        winners=[],
        places=None,
        players=players,
        rules=rules,
        goal=goal,
        head_starts=list(head_starts),
        first=to_move,
        opening_tanks=list(map(by_colour, stacks)),
        moves=(),
        counted=False,
    )


def with_back(view: F, colours: object) -> F:
    """The same table, with these colours, in any order, on the back of its top card."""
    if view.over:
        raise MantisError(Illegal.no_choice())
    shown = _listed(colours, "back")
    _check_colours(shown)
    if len(shown) != 3 or len(set(shown)) != 3:
        raise MantisError(Impossible.not_a_back())
    first, second, third = sorted(shown, key=COLOURS.index)
    back: Back = (first, second, third)
    if not any(weights(back, [move.card for move in view.moves], view.opening_tanks).values()):
        raise MantisError(Impossible.back_gone(colours=Listed(list(map(colour_word, back)))))
    return replace(view, back=list(back))


def _listed(value: object, field: str) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise MantisError(BadRecord.not_a_list(field=field, given=quoted(value)))
    return value


def _players(names: object, seats: int) -> tuple[str, ...]:
    if names is None:
        return tuple(str(Player.numbered(number=seat + 1)) for seat in range(seats))
    given = _listed(names, "players")
    if len(given) != seats:
        raise MantisError(Impossible.names_and_tanks(names=len(given), tanks=seats))
    return distinct_names(given)


def _check_colours(colours: Iterable[object]) -> None:
    for colour in colours:
        if colour not in COLOURS:
            raise MantisError(Impossible.no_such_colour(given=quoted(colour), colours=", ".join(COLOURS)))


def _check_numbers(tanks: Sequence[Any], scores: Sequence[object], to_move: object) -> None:
    if len(scores) != len(tanks):
        raise MantisError(Impossible.scores_and_tanks(scores=len(scores), tanks=len(tanks)))
    if type(to_move) is not int or not 0 <= to_move < len(tanks):
        raise MantisError(Impossible.no_such_mover(given=quoted(to_move), last=len(tanks) - 1))
    for tank in tanks:
        if not isinstance(tank, Mapping):
            raise MantisError(Impossible.not_a_tank(given=quoted(tank)))
        _check_colours(tank)
    for count in (*scores, *(count for tank in tanks for count in tank.values())):
        if type(count) is not int or not 0 <= count <= len(DECK):
            raise MantisError(Impossible.not_a_count(given=quoted(count)))


def _check_cards(tanks: Sequence[Counts], scores: Sequence[int], rules: Rules) -> None:
    """`scores` count cards alone, without head starts."""
    unseen = [CARDS_PER_COLOUR - sum(column) for column in zip(*tanks, strict=True)]
    for colour, left in zip(COLOURS, unseen, strict=True):
        if left < 0:
            raise MantisError(Impossible.too_many(cards=cards(CARDS_PER_COLOUR - left, colour)))
    if min(scores) < 0:
        raise MantisError(Impossible.below_head_start())
    if 1 in scores:
        raise MantisError(Impossible.one_scored())
    shown, dealt = sum(map(sum, tanks)) + sum(scores), CARDS_DEALT * len(tanks)
    if shown >= len(DECK):
        raise MantisError(Impossible.no_pile(count=shown, deck=len(DECK)))
    if sum(scores) > sum(left for left in unseen if left >= SMALLEST_HIT):
        raise MantisError(Impossible.nothing_to_score())
    # Each flip adds one card to the table, and can change one tank's size or two.
    changed = sum(sum(tank) != CARDS_DEALT for tank in tanks)
    if shown - dealt < max(sum(map(bool, scores)), (changed + 1) // 2):
        raise MantisError(Impossible.too_few(count=shown, each=CARDS_DEALT))
    if rules.steals_score and any(sum(n for n in tank if n > 1) > CARDS_DEALT for tank in tanks):
        raise MantisError(Impossible.stack_grew())


def after_flip(view: F, target: int, face: Colour) -> F:
    """The table once its top card has shown this face in that tank, and before the next back is seen."""
    mover, (first, second, third) = turn_of(view)
    if not 0 <= target < len(view.tanks):
        raise MantisError(Illegal.not_a_seat(given=target, last=len(view.tanks) - 1))
    if not (view.odds or {}).get(face):
        raise MantisError(Impossible.face(colour=colour_word(face)))
    held = view.tanks[target].get(face, 0)
    move = Move(mover, target, Card(face, (first, second, third)), held + 1 if held else 0)
    now = Position.of(view).after(target, COLOURS.index(face))
    return replace(
        view,
        turn=view.turn + 1,
        over=now.over,
        to_move=None if now.over else now.mover,
        scores=list(now.scores),
        draw_pile=view.draw_pile - 1,
        tanks=list(map(by_colour, now.tanks)),
        back=None,
        winners=now.winners(),
        places=placement.places(now.scores, now.winners()) if now.over else None,
        moves=(*view.moves, move),
    )
