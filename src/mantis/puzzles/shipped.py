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

from mantis.core.game import View
from mantis.puzzles.puzzle import Glance, Puzzle
from mantis.words import Line
from mantis.words.messages.puzzles import Teaching, Topic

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
