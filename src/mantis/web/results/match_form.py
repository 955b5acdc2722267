"""The form for a match, held as it was typed so that a refusal loses nothing."""

import datetime
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from mantis.core.errors import MantisError
from mantis.core.rules import MAX_SEATS, MIN_SEATS, Rules
from mantis.results import Ledger
from mantis.results.counts import read_count, read_goal
from mantis.results.dates import read_date
from mantis.results.result import GUEST_NAME, Kind, Result, Seat


@dataclass(frozen=True, slots=True)
class Row:
    name: str = ""
    count: str = ""
    won: bool = False
    kind: Kind = Kind.PLAYER

    @property
    def used(self) -> bool:
        return bool(self.name.strip() or self.count.strip() or self.kind is not Kind.PLAYER)


@dataclass(slots=True)
class Preview:
    """What the form comes to so far. Rows are known by their number."""

    places: dict[int, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    error: str | None = None
    question: Literal["winner", "tank"] | None = None
    candidates: list[int] = field(default_factory=list)


@dataclass(slots=True)
class MatchForm:
    rows: list[Row]
    date: str
    rules: str = Rules.STANDARD
    goal: str = ""
    token: str = field(default_factory=secrets.token_urlsafe)

    def __post_init__(self) -> None:
        self.rows += [Row()] * (MAX_SEATS - len(self.rows))

    @classmethod
    def following(cls, last: Result | None, played_on: datetime.date) -> "MatchForm":
        """A blank form for the same people and rules."""
        if last is None:
            return cls([], played_on.isoformat())
        rows = [Row(seat.name, kind=seat.kind) for seat in last.seats if seat.kind is not Kind.BOT]
        unusual = last.house_goal not in (None, last.rules.goal(len(last.seats)))
        return cls(rows, played_on.isoformat(), last.rules, str(last.house_goal) if unusual else "")

    @classmethod
    def showing(cls, result: Result) -> "MatchForm":
        # Where the counts say who won, a tick would only contradict a corrected count.
        ticked = bool(result.tied) or any(seat.score is None for seat in result.seats)
        rows = [
            Row(seat.name, "" if seat.score is None else str(seat.score), seat.won and ticked, seat.kind)
            for seat in result.seats
        ]
        return cls(rows, result.played_on.isoformat(), result.rules, str(result.house_goal or ""))

    @classmethod
    def posted(cls, fields: Mapping[str, object]) -> "MatchForm":
        def text(name: str) -> str:
            value = fields.get(name)
            return value if isinstance(value, str) else ""

        kinds = {kind.value: kind for kind in Kind}
        rows = [
            Row(
                text(f"name{n}"),
                text(f"count{n}"),
                f"won{n}" in fields,
                kinds.get(text(f"kind{n}"), Kind.PLAYER),
            )
            for n in range(MAX_SEATS)
        ]
        return cls(rows, text("date"), text("rules") or Rules.STANDARD, text("goal"), text("token"))

    def result(self, unrated: str | None = None) -> Result:
        """The result to save. A tie for first is never settled without asking."""
        result = self._result(unrated)
        if result.tied and not self._ticked:
            raise MantisError("there is a tie for first: say whose tank was larger, or share the win")
        return result

    def preview(self, ledger: Ledger) -> Preview:
        rows = self._used_rows
        counted = [bool(row.count.strip()) for row in rows.values()]
        preview = Preview()
        if len(rows) >= MIN_SEATS and not all(counted):
            preview.question, preview.candidates = "winner", list(rows)
        # Half filled in is not yet wrong.
        if len(rows) < MIN_SEATS or not (all(counted) or self._ticked):
            return preview
        try:
            result = self._result()
            ledger.check(result)
        except MantisError as error:
            preview.error = str(error)
            if self._ticked:
                preview.question, preview.candidates = "winner", list(rows)
            return preview
        numbers = list(rows)
        preview.places, preview.notes = dict(zip(numbers, result.places, strict=True)), result.notes
        if result.tied:
            preview.question, preview.candidates = "tank", [numbers[seat] for seat in result.tied]
        return preview

    @property
    def _used_rows(self) -> dict[int, Row]:
        return {number: row for number, row in enumerate(self.rows) if row.used}

    @property
    def _ticked(self) -> bool:
        return any(row.won for row in self._used_rows.values())

    def _result(self, unrated: str | None = None) -> Result:
        seats = _seats(list(self._used_rows.values()))
        played_on = read_date(self.date.strip() or "today")
        return Result.checked(played_on, seats, self.rules, read_goal(self.goal), unrated)


def _seats(rows: Sequence[Row]) -> list[Seat]:
    seats = []
    for row in rows:
        if row.kind is Kind.PLAYER and not row.name.strip():
            raise MantisError("a count has no name beside it: say whose it is")
        name = row.name.strip() or GUEST_NAME
        seats.append(Seat(name, read_count(row.count, name), row.won, row.kind))
    return seats
