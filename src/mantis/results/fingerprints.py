"""How a match is known when its source gives it no id: by its date, players and scores."""

import json
from collections.abc import Collection, Hashable, Mapping
from typing import NamedTuple

from mantis.core.names import name_key, spelling_key
from mantis.results.result import Result, SeatKind

# In place of the key of somebody who has been forgotten. No name's key holds a space.
FORGOTTEN = " "


class Fingerprint(NamedTuple):
    date: str
    # Spelling key (empty for a guest or a bot), score, and whether the seat won.
    seats: list[tuple[str, int | None, bool]]

    @classmethod
    def of(cls, result: Result) -> "Fingerprint":
        seats = [
            (spelling_key(seat.name) if seat.kind is SeatKind.PLAYER else "", seat.score, seat.won)
            for seat in result.seats
        ]
        return cls(result.played_on.isoformat(), seats)

    @classmethod
    def from_text(cls, text: str) -> "Fingerprint":
        date, seats = json.loads(text)
        return cls(date, [tuple(seat) for seat in seats])

    def to_text(self) -> str:
        return json.dumps(self, separators=(",", ":"))

    @property
    def forgotten(self) -> int:
        """How many of its players have been."""
        return sum(key == FORGOTTEN for key, _, _ in self.seats)

    def without(self, numbers: Collection[int]) -> "Fingerprint":
        """With the players in those seats forgotten, which `identity` takes for guests."""
        seats = [
            (FORGOTTEN if key and n in numbers else key, score, won)
            for n, (key, score, won) in enumerate(self.seats)
        ]
        return self._replace(seats=seats)

    def identity(self, player_ids: Mapping[str, int], *, with_winners: bool = False) -> Hashable:
        """Equal for the same match in any seat order, and under any name that its players have had.

        Beside scores, the winner counts only if asked for: one file may know a tie-break that another lacks.
        """
        seats = (
            (
                str(player_ids.get(key, f"?{name_key(key)}")),
                str(score),
                won and (with_winners or score is None),
            )
            for key, score, won in self.seats
        )
        return self.date, *sorted(seats)
