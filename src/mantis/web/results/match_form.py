"""The form for a match, held as it was typed so that a refusal loses nothing."""

import datetime
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from starlette.datastructures import FormData

from mantis.core.errors import MantisError
from mantis.core.rules import MAX_SEATS, Rules
from mantis.core.story import GUEST_NAME
from mantis.results.counts import read_count, read_goal
from mantis.results.date_parsing import read_date
from mantis.results.result import Result, Seat, SeatKind, is_guest_name
from mantis.words.messages.recording import Recording


@dataclass(frozen=True, slots=True)
class Row:
    name: str = ""
    count: str = ""
    won: bool = False
    kind: SeatKind = SeatKind.PLAYER
    head_start: str | None = None
    """None where the form does not ask, so that a correction keeps it."""

    @property
    def used(self) -> bool:
        return bool(self.name or self.count or self.kind is not SeatKind.PLAYER)

    @property
    def called(self) -> str:
        return self.name or ("" if self.kind is SeatKind.PLAYER else GUEST_NAME)


@dataclass(slots=True)
class MatchForm:
    rows: list[Row]
    date: str
    rules: str = Rules.STANDARD
    goal: str = ""
    note: str = ""
    sure: Collection[str] = ()
    """The keys of the checks that the person has waved aside."""
    tried: bool = False
    """Whether Save has been pressed. Until then, a blank may only be waiting for its turn."""
    today: datetime.date | None = None
    """The day where the phone is."""
    after: int = 0
    """The match that this one is said to follow."""
    saved: int = 0
    """The match that this very form made, before Back brought it up again."""
    head_starts: bool = False
    """Whether the rows ask for them."""

    def __post_init__(self) -> None:
        self.rows += [Row()] * (MAX_SEATS - len(self.rows))
        self.head_starts |= any(row.head_start for row in self.rows)

    @classmethod
    def following(
        cls, last: Result | None, played_on: datetime.date, after: int = 0, head_starts: Sequence[int] = ()
    ) -> "MatchForm":
        """A blank form for the same people and rules."""
        if last is None:
            return cls([], played_on.isoformat())
        rows = [
            Row(seat.name, kind=seat.kind, head_start=str(points or ""))
            for seat, points in zip(last.seats, head_starts or [0] * len(last.seats), strict=True)
            if seat.kind is not SeatKind.BOT
        ]
        unusual = last.house_goal not in (None, last.rules.goal(len(last.seats)))
        goal = str(last.house_goal) if unusual else ""
        return cls(rows, played_on.isoformat(), last.rules, goal, after=after)

    @classmethod
    def showing(cls, result: Result) -> "MatchForm":
        # Where the counts say who won, a tick would only contradict a corrected count.
        ticked = bool(result.tied) or any(seat.score is None for seat in result.seats)
        rows = [
            Row(
                seat.name,
                "" if seat.score is None else str(seat.score),
                seat.won and ticked,
                seat.kind,
                str(seat.head_start or ""),
            )
            for seat in result.seats
        ]
        return cls(
            rows, result.played_on.isoformat(), result.rules, str(result.house_goal or ""), result.note
        )

    @classmethod
    def posted(cls, fields: FormData) -> "MatchForm":
        def text(name: str) -> str:
            value = fields.get(name)
            return value.strip() if isinstance(value, str) else ""

        def match_id(name: str) -> int:
            return int(text(name)) if text(name).isdecimal() and len(text(name)) < 19 else 0

        def row(number: int) -> Row:
            name = text(f"name{number}")
            usual = SeatKind.GUEST if is_guest_name(name) else SeatKind.PLAYER
            kind = next(
                (each for each in (SeatKind.GUEST, SeatKind.BOT) if each == text(f"kind{number}")), usual
            )
            points = text(f"ahead{number}") if "head_starts" in fields else ""
            asked = f"ahead{number}" in fields
            return Row(
                name, text(f"count{number}"), f"won{number}" in fields, kind, points if asked else None
            )

        form = cls(
            [row(number) for number in range(MAX_SEATS)],
            text("date"),
            text("rules") or Rules.STANDARD,
            text("goal"),
            text("note"),
            sure=[key for key in fields.getlist("sure") if isinstance(key, str)],
            tried=bool(text("tried")),
            after=match_id("after"),
            saved=match_id("saved"),
            head_starts="head_starts" in fields,
        )
        with suppress(ValueError):
            form.today = datetime.date.fromisoformat(text("today"))
        return form

    @property
    def used_rows(self) -> dict[int, Row]:
        return {number: row for number, row in enumerate(self.rows) if row.used}

    @property
    def ticked(self) -> bool:
        return any(row.won for row in self.used_rows.values())

    def result(self, old: Result | None = None) -> Result:
        """The result as typed, perhaps as a correction of an `old` one."""
        seats = [_seat(row) for row in self.used_rows.values()]
        played_on = read_date(self.date) if self.date else self.today or datetime.date.today()
        rules, goal = Rules.named(self.rules), read_goal(self.goal)
        if not self.ticked and len(seats) > 1:
            # Whoever reached the goal has won, whatever the counts that are missing.
            reach = Result(played_on, tuple(seats), rules, goal).goal
            seats = [seat._replace(won=(seat.score or 0) >= reach) for seat in seats]
        seats = list(map(_with_head_start, old.ranking(seats) if old else seats, self.used_rows.values()))
        return Result.checked(played_on, seats, rules, goal, old.practice if old else None, note=self.note)


def _with_head_start(seat: Seat, row: Row) -> Seat:
    if row.head_start is None:
        return seat
    return seat._replace(head_start=read_count(row.head_start, row.called) or 0)


def _seat(row: Row) -> Seat:
    if not row.called:
        raise MantisError(Recording.no_name())
    return Seat(row.called, read_count(row.count, row.called), row.won, row.kind)
