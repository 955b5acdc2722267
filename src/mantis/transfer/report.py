"""What an import did, or would do."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from mantis.results.result import Result
from mantis.transfer.formats.reading import Column, Question, Skipped
from mantis.transfer.formats.roles import Role
from mantis.transfer.near import Near
from mantis.words import Line
from mantis.words.messages.importing import Skip

MOST_SHOWN = 10_000


@dataclass(slots=True)
class Shelf:
    """Counts matches, and keeps as many as anybody would look through."""

    shown: list[Result] = field(default_factory=list, compare=False)
    count: int = 0
    digest: bytes = b""

    def append(self, result: Result) -> None:
        self.count += 1
        # A new player's id depends on who else has joined meanwhile.
        told = replace(result, seats=tuple(seat._replace(player_id=None) for seat in result.seats))
        self.digest = hashlib.sha256(self.digest + ascii(told).encode()).digest()
        if self.count <= MOST_SHOWN:
            self.shown.append(result)

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[Result]:
        return iter(self.shown)


@dataclass(slots=True)
class ImportReport:
    kind: Line
    skipped: list[Skipped]
    notes: list[Line]
    columns: list[Column]
    question: Question | None = None
    """If there is one, nothing is saved, and the rest tells what the likeliest answer would give."""
    new: Shelf = field(default_factory=Shelf)
    # These two were already there. The second are as the file has now made them.
    unchanged: Shelf = field(default_factory=Shelf)
    changed: Shelf = field(default_factory=Shelf)
    deleted_here: Shelf = field(default_factory=Shelf)
    """Already there too, but they count for nothing."""
    near: list[Near] = field(default_factory=list)
    new_players: list[str] = field(default_factory=list)
    deleted: int = 0
    others: int = 0
    """How many things other than matches are new, such as seasons."""
    code: str = ""
    """Stands for the file and all that importing it does."""
    saved: bool = field(default=False, compare=False)

    @property
    def added(self) -> int:
        return len(self.new)

    @property
    def updated(self) -> int:
        return len(self.changed)

    @property
    def already_there(self) -> int:
        return len(self.unchanged) + len(self.changed) + len(self.deleted_here)

    @property
    def player_columns(self) -> list[str]:
        return [column.label for column in self.columns if column.role in (Role.PLAYER, Role.PLACES)]

    @property
    def waiting(self) -> list[Near]:
        """Left out until somebody chooses."""
        return [each for each in self.near if each.choice is None and not each.same_id]

    def to_json(self) -> dict[str, Any]:
        waiting = (Skipped(each.where, Skip.near(match=each.match_id)) for each in self.waiting)
        return {
            "added": self.added,
            "already_there": self.already_there,
            "updated": self.updated,
            "skipped": [{"where": str(where), "why": str(why)} for where, why in (*self.skipped, *waiting)],
            "new_players": self.new_players,
            "notes": list(map(str, self.notes)),
            "player_columns": self.player_columns,
            "near": [
                {"where": str(each.where), "match": each.match_id, "choice": each.choice}
                for each in self.near
            ],
            "code": self.code,
        }
