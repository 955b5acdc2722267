"""What every reader is told, and what it hands back."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from mantis.core.errors import MantisError
from mantis.core.rules import MAX_SEATS, Rules
from mantis.results.history import Provenance
from mantis.results.result import Seat

MAX_FILE_BYTES = 20_000_000
MAX_ENTRIES = 50_000


class TooLarge(MantisError):
    """The whole file is refused, not just the entry or the sheet being read."""


@dataclass(frozen=True, slots=True)
class Options:
    """What the user knows about a file that the file doesn't say."""

    rules: str | None = None
    goal: int | None = None
    day_first: bool | None = None
    date: datetime.date | None = None
    fill_down: bool = False
    players: tuple[str, ...] = ()
    encoding: str | None = None

    def __post_init__(self) -> None:
        Rules.named(self.rules or Rules.STANDARD).goal(MAX_SEATS, self.goal)


class Entry(NamedTuple):
    """A match as a file tells it, not yet checked against the rules."""

    where: str
    played_on: datetime.date
    seats: Sequence[Seat]
    rules: str | None
    goal: int | None
    unrated: str | None = None
    kept: Provenance = Provenance()


class Skipped(NamedTuple):
    where: str
    why: str


@dataclass(slots=True)
class Reading:
    kind: str
    entries: list[Entry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    former_names: dict[str, list[str]] = field(default_factory=dict)

    @contextmanager
    def attempt(self, where: str) -> Iterator[None]:
        """Read one entry; if it can't be used, list it with the reason and carry on."""
        check_count(len(self.entries) + len(self.skipped) + 1)
        try:
            yield
        except MantisError as error:
            self.skipped.append(Skipped(where, str(error)))


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise TooLarge(f"the file holds too many matches: the limit is {MAX_ENTRIES:,}, so split it")


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or f'{one}s'}"


def column_names(typed: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in typed.split(",") if name.strip())
