"""Plays seeded games between bots, and writes the course and the daily puzzles that it finds in them.

Running it again may change which puzzle a day has, so do that only when a test of the set fails.
"""

import json
from collections import Counter
from collections.abc import Callable
from itertools import count
from random import Random
from typing import NamedTuple

from mantis import Game
from mantis.bots.opponents import OPPONENTS
from mantis.bots.registry import make_bot
from mantis.coach.memory import wins_without_memory
from mantis.coach.prospects import TALL_STACK, Prospect, threats_to
from mantis.core.position import Position
from mantis.puzzles.choosing import CLEAR_LEAD, puzzle_in
from mantis.puzzles.marking import reason
from mantis.puzzles.puzzle import Glance
from mantis.puzzles.shipped import DAILY, FILE, Lesson
from mantis.words.messages.coach import Reason

# Well clear of the threshold, so that every machine agrees that each is a puzzle.
LEAD = CLEAR_LEAD + 0.01
PER_LESSON, DAYS = 2, 366
# Of the days, so that neither one idea nor "always score" gets somebody through the year.
MOST_OF_A_REASON, MOST_OF_A_MOVE = DAYS // 6, DAYS // 2
BOTS = ("greedy", "counter", "casual", "random")
NAMES = {opponent.bot: opponent.name for opponent in OPPONENTS}


class Table:
    """What each choice could do, at a glance."""

    def __init__(self, view):
        glance = Glance.at(view)
        position, self.seats = Position.of(glance), len(view.tanks)
        self.all = [Prospect(glance, position, target) for target in range(self.seats)]
        self.own = self.all[view.to_move]
        self.rivals = [each for each in self.all if not each.own]
        self.matching = [each for each in self.all if each.hits]
        self.threatened = bool(threats_to(view.to_move, position))
        self.calm = not (self.threatened or self.own.winning)
        self.plain = self.calm and all(each.height < TALL_STACK for each in self.all)
        self.tallest_rival = max(each.height for each in self.rivals)


class Wanted(NamedTuple):
    reasons: set
    scores: bool | None
    """Whether the answer is to score; None for either."""
    table: Callable[[Table], object]
    seats: int = 3


LESSONS = {
    Lesson.SCORE: Wanted({Reason.only_hit}, True, lambda t: t.plain and t.matching == [t.own]),
    Lesson.STEAL: Wanted({Reason.only_hit}, False, lambda t: t.plain and len(t.matching) == 1),
    Lesson.ODDS: Wanted(
        {Reason.likelier, Reason.cannot_miss},
        False,
        lambda t: t.plain and len({len(each.hits) for each in t.all}) == t.seats,
    ),
    Lesson.TAKE: Wanted(
        {Reason.take_stack},
        False,
        lambda t: t.calm and len(t.matching) > 1 and len({len(each.hits) for each in t.matching}) == 1,
    ),
    Lesson.SAVE: Wanted({Reason.save_stack}, True, lambda t: t.calm and len(t.matching) == t.seats),
    Lesson.WIN: Wanted({Reason.may_win}, True, lambda t: t.own.winning and t.tallest_rival > t.own.height),
    Lesson.POINTS: Wanted(
        {Reason.scores_count}, True, lambda t: t.calm and t.tallest_rival > t.own.height > 0
    ),
    Lesson.GIFT: Wanted({Reason.keep_the_card}, True, lambda t: t.calm and not t.own.hits),
    Lesson.AGAIN: Wanted({Reason.extra_turn}, False, lambda t: t.calm and t.own.hits, seats=2),
    Lesson.STOP: Wanted({Reason.stop_rival}, False, lambda t: t.threatened and len(t.matching) > 1),
    Lesson.DANGER: Wanted(
        {Reason.arms_rival},
        None,
        lambda t: any(
            len(r.hits) > len(t.own.hits) and r.makes_a_threat(c, r.target) for r in t.rivals for c in r.odds
        ),
    ),
}


def turns(seed):
    """The view at each turn of this seed's game, which has two to four players."""
    seats = (3, 4, 3, 2)[seed % 4]
    game = Game.new([NAMES[bot] for bot in BOTS[:seats]], first=seed % seats, seed=seed)
    bots = [make_bot(bot, seed) for bot in BOTS[:seats]]
    while not game.over:
        yield (view := game.view())
        game = game.play(bots[view.to_move].choose(view))


def idea_of(puzzle):
    """The kind of its reason, and whether its answer is to score."""
    return reason(puzzle, wins_without_memory(puzzle.table)).kind, puzzle.answer == puzzle.table.to_move


def suits(lesson, table):
    return table.seats == LESSONS[lesson].seats and LESSONS[lesson].table(table)


def teaches(lesson, puzzle):
    (kind, scores), wanted = idea_of(puzzle), LESSONS[lesson]
    return kind in wanted.reasons and wanted.scores in (scores, None)


def has_a_real_choice(table):
    return table.seats > 2 and len(table.matching) > 1


def row(use, seed, puzzle):
    shown = {name: getattr(puzzle.table, name) for name in ("players", "to_move", "scores", "tanks", "back")}
    return {"use": use, "seed": seed, "turn": puzzle.table.turn, "answer": puzzle.answer, **shown}


def find_course():
    found = {lesson: [] for lesson in Lesson}
    seeds = count()
    while short := [lesson for lesson in Lesson if len(found[lesson]) < PER_LESSON]:
        if first := next(_lessons_in(next(seeds), short), None):
            found[first["use"]].append(first)
    return [each for lesson in Lesson for each in found[lesson]]


def _lessons_in(seed, lessons):
    for view in turns(seed):
        table = Table(view)
        suited = [lesson for lesson in lessons if suits(lesson, table)]
        if suited and (puzzle := puzzle_in(view, LEAD)):
            yield from (row(lesson, seed, puzzle) for lesson in suited if teaches(lesson, puzzle))


def find_days(first_seed):
    """At most one from a game, so that no two look alike."""
    found, used, seeds = [], Counter(), count(first_seed)
    while len(found) < DAYS:
        views = list(turns(seed := next(seeds)))
        Random(seed).shuffle(views)
        puzzles = (puzzle_in(view, LEAD) for view in views if has_a_real_choice(Table(view)))
        for puzzle in filter(None, puzzles):
            kind, scores = idea_of(puzzle)
            if used[kind] < MOST_OF_A_REASON and used[scores] < MOST_OF_A_MOVE:
                used.update([kind, scores])
                found.append(row(DAILY, seed, puzzle))
                break
    # The last to be found are the rarest kinds.
    Random(0).shuffle(found)
    return found


if __name__ == "__main__":
    rows = find_course()
    rows += find_days(max(each["seed"] for each in rows) + 1)
    FILE.write_bytes(b"".join(json.dumps(each, separators=(",", ":")).encode() + b"\n" for each in rows))
