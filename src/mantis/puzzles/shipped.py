"""The course and the daily puzzles, which `tools/find_puzzles.py` found in games between bots.

Their answers are shipped with them, so no machine's arithmetic can choose or mark them differently.
"""

import json
from collections import defaultdict
from datetime import date
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Any

from mantis.core.facts import turn_of
from mantis.core.game import View
from mantis.core.setups import after_flip
from mantis.puzzles.puzzle import Glance, Puzzle
from mantis.words import Line
from mantis.words.messages.puzzles import Asking, Teaching, Topic

FILE = Path(__file__).with_name("shipped.jsonl")
DAILY = "daily"


class Lesson(StrEnum):
    """In the order of the course. The values are stored."""

    SCORE = auto()
    STEAL = auto()
    ODDS = auto()
    TAKE = auto()
    SAVE = auto()
    WIN = auto()
    POINTS = auto()
    GIFT = auto()
    AGAIN = auto()
    STOP = auto()
    DANGER = auto()

    @property
    def heading(self) -> Line:
        return Line(getattr(Topic, self.value), {})

    @property
    def teaching(self) -> Line:
        return Line(getattr(Teaching, self.value), {})

    @property
    def step(self) -> Line:
        return Asking.step(number=list(Lesson).index(self) + 1, total=len(Lesson))

    def turned_over(self, puzzle: Puzzle) -> Glance:
        """The table after the answer, with the face that shows best what the lesson is about."""
        _, back = turn_of(puzzle.table)
        stacks, pick = puzzle.table.tanks[puzzle.answer], min if self in (Lesson.GIFT, Lesson.DANGER) else max
        return after_flip(puzzle.table, puzzle.answer, pick(back, key=lambda colour: stacks.get(colour, 0)))


@cache
def rows() -> dict[str, list[dict[str, Any]]]:
    """Those of each lesson, and the daily ones."""
    found = defaultdict(list)
    for row in map(json.loads, FILE.read_bytes().splitlines()):
        found[row["use"]].append(row)
    return dict(found)


def course() -> dict[str, tuple[Lesson, int]]:
    """Each puzzle's name, such as `steal-2`, with its lesson and its index there."""
    return {f"{lesson}-{n + 1}": (lesson, n) for lesson in Lesson for n in range(len(rows()[lesson]))}


def names_in(lesson: Lesson) -> list[str]:
    return [name for name, (its_lesson, _) in course().items() if its_lesson is lesson]


def of_the_lesson(lesson: Lesson, index: int) -> Puzzle:
    return read(rows()[lesson][index])


def of_the_day(day: date) -> Puzzle:
    return read(rows()[DAILY][day.toordinal() % len(rows()[DAILY])])


def days_before(day: date) -> list[date]:
    """A day for each of the other daily puzzles, latest first."""
    last = day.toordinal() - 1
    return list(map(date.fromordinal, range(last, 0, -1)[: len(rows()[DAILY]) - 1]))


def read(row: dict[str, Any]) -> Puzzle:
    return Puzzle(Glance.at(View.from_position(row)), row["answer"])
