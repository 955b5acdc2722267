"""What every reader is told, and what it hands back."""

import datetime
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from mantis.core.errors import MantisError
from mantis.core.rules import MAX_SEATS, Rules
from mantis.results.history import Provenance
from mantis.results.result import Seat
from mantis.transfer.formats.roles import Role
from mantis.transfer.formats.spool import Spool
from mantis.words import Line, Listed
from mantis.words.messages.importing import File, Note

MAX_FILE_BYTES = 20_000_000
MAX_EXPORT_BYTES = 500_000_000
MAX_ENTRIES = 50_000
EXPORT_MARK = "mantis-results"
# An export names its format within this many bytes.
HEAD_BYTES = 20_000
# Starts a person's id that holds only within its file.
IN_FILE = "#"


class TooLarge(MantisError):
    """The whole file is refused, not just the entry or the sheet being read."""


class Answer(NamedTuple):
    shows: Line | str
    """How the file would read."""
    options: Mapping[str, str] = {}
    columns: Mapping[str, Role] = {}


class Question(MantisError):
    """The file can't be imported until a person has said how to read it."""

    def __init__(self, why: object, answers: Sequence[Answer] = ()) -> None:
        super().__init__(why)
        self.answers = answers


class Column(NamedTuple):
    """A sheet's column, as it is shown to somebody who may choose its role."""

    label: str
    role: Role
    cells: Sequence[str]


class Habit(NamedTuple):
    """What a club chose for a set of headings. Headings are often names, so only their digests are kept."""

    roles: dict[str, str | None]
    day_first: bool | None = None
    fill_down: bool | None = None
    unusual: bool = False
    """Whether it was chosen though its matches don't look like games of Mantis."""


def _unheard(progress: Line) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Options:
    """What the user knows about a file that the file doesn't say."""

    rules: str | None = None
    goal: int | None = None
    day_first: bool | None = None
    date: datetime.date | None = None
    year: int | None = None
    fill_down: bool | None = None
    players: tuple[str, ...] | None = None
    columns: Mapping[str, Role] = field(default_factory=dict)
    """Roles, by the columns' labels."""
    encoding: str | None = None
    near: Mapping[int | None, str] = field(default_factory=dict)
    """What to do with an entry that is near a match, by that match's id. None stands for all the others."""
    previewed: str | None = None
    """A preview's code. Given one, an import does exactly what that preview showed, or nothing."""
    tell: Callable[[Line], None] = _unheard
    """Hears how far a long import has got."""

    def __post_init__(self) -> None:
        Rules.named(self.rules or Rules.STANDARD).goal(MAX_SEATS, self.goal)


class Entry(NamedTuple):
    """A match as a file tells it, not yet checked against the rules."""

    where: Line
    played_on: datetime.date
    seats: Sequence[Seat]
    rules: str | None
    goal: int | None
    unrated: str | None = None
    kept: Provenance = Provenance()
    people: Sequence[str] = ()
    """The source's id for whoever has each seat, or "", where the source has such ids."""
    note: str = ""


class Skipped(NamedTuple):
    where: Line
    why: Line | str


@dataclass(slots=True)
class Reading:
    kind: Line
    entries: Spool[Entry] = field(default_factory=Spool)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    question: Question | None = None
    """If there is one, the entries are only what would result from the likeliest answer."""
    habits: list[Habit] = field(default_factory=list)
    former_names: dict[str, list[str]] = field(default_factory=dict)
    club: tuple[str, str | None] | None = None
    """The name and time zone of the club that exported it."""
    sections: Mapping[str, object] = field(default_factory=dict)

    @contextmanager
    def attempt(self, where: Line) -> Iterator[None]:
        """Use one entry; if it can't be used, list it with the reason and carry on."""
        try:
            yield
        except MantisError as error:
            self.skipped.append(Skipped(where, error.line))


def check_size(size: int, is_export: bool = False) -> None:
    if size > (limit := MAX_EXPORT_BYTES if is_export else MAX_FILE_BYTES):
        raise TooLarge(File.too_large(megabytes=limit // 10**6))


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise TooLarge(File.too_many_matches(limit=MAX_ENTRIES))


def some(items: Sequence[object], most: int = 20) -> Listed:
    """A list that is short enough for a sentence."""
    return Listed([*items[:most], Note.more(count=len(items) - most)] if len(items) > most else items)
