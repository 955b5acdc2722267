"""What a form comes to so far, and what must be settled before it is saved."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

import sqlalchemy as sa

from mantis.core.errors import MantisError
from mantis.core.names import clean_name, name_key
from mantis.core.rules import MIN_SEATS, Rules
from mantis.results import Ledger, double_checks
from mantis.results.counts import read_goal
from mantis.results.double_checks import DoubleCheck
from mantis.results.head_starts import Sitter, suggest
from mantis.results.result import Match, Result, Seat, SeatKind
from mantis.storage.tables import matches
from mantis.web.results.match_form import MatchForm
from mantis.words import Line
from mantis.words.messages.recording import Note, Question, Recording


@dataclass(slots=True)
class Preview:
    """Rows are known by their number."""

    form: MatchForm
    result: Result | None = None
    places: dict[int, int] = field(default_factory=dict)
    notes: list[Line] = field(default_factory=list)
    checks: list[tuple[DoubleCheck, int | None]] = field(default_factory=list)
    """Each with its row, if it is about one."""
    error: MantisError | None = None
    question: Literal["winner", "tank"] | None = None
    candidates: list[int] = field(default_factory=list)
    corrects: int = 0
    """A match that this may be a correction of, and that the asker may change."""
    suggested: dict[int, int] = field(default_factory=dict)
    """Head starts that the form does not hold yet."""

    @property
    def unanswered(self) -> list[DoubleCheck]:
        return [check for check, _ in self.checks if check.key not in self.form.sure]


def preview(
    form: MatchForm, ledger: Ledger, match: Match | None = None, person: str | None = None
) -> Preview:
    """With a `match`, the form is a correction of it. Once Save has been tried, no error means save."""
    seen, rows, old = Preview(form), form.used_rows, match.result if match else None
    counted = all(row.count for row in rows.values())
    blanks = _blanks(form, old)
    if form.tried:
        seen.checks += blanks
    # Beside other counts, a blank is more likely somebody absent than a reason to name the winner.
    who_played_first = any(check.key not in form.sure for check, _ in blanks) and (
        form.tried or sum(bool(row.count) for row in rows.values()) > 1
    )
    if len(rows) >= MIN_SEATS and (form.ticked or not (counted or who_played_first)):
        seen.question, seen.candidates = "winner", list(rows)
    # Half filled in is not yet wrong, and it is no use naming a winner before knowing who played.
    if not seen.unanswered and (form.tried or (len(rows) >= MIN_SEATS and (counted or form.ticked))):
        try:
            _place(seen, ledger, old)
        except MantisError as error:
            seen.error = error
    with ledger.database.reading() as db:
        _ask_about_names(seen, db, match)
        if seen.result and not match:
            seen.checks += [(check, None) for check in _repeats(db, form, seen.result, person)]
    if form.tried and not seen.error:
        if seen.question == "tank" and not form.ticked:
            seen.error = MantisError(Recording.tie())
        elif seen.unanswered:
            seen.error = MantisError(Recording.unanswered(count=len(seen.unanswered)))
    return seen


def with_suggestion(seen: Preview, ledger: Ledger) -> Preview:
    form, rows = seen.form, seen.form.used_rows
    if form.head_starts:
        line_up = [Sitter(row.name, is_player=row.kind is SeatKind.PLAYER) for row in rows.values()]
        with suppress(MantisError):
            rules = Rules.named(form.rules)
            points = suggest(line_up, rules, rules.goal(len(rows), read_goal(form.goal)), ledger)
            if any(points) and [str(each) for each in points] != [
                row.head_start or "0" for row in rows.values()
            ]:
                seen.suggested = dict(zip(rows, points, strict=True))
    return seen


def _place(seen: Preview, ledger: Ledger, old: Result | None) -> None:
    result, numbers = seen.form.result(old), list(seen.form.used_rows)
    ledger.check(result)
    seen.result, seen.places = result, dict(zip(numbers, result.places, strict=True))
    seen.notes += result.notes_on(seen.form.today)
    for check in double_checks.about_counts(result, old):
        seen.notes = [note for note in seen.notes if note.kind != Note.far_past_goal]
        seen.checks.append((check, numbers[result.seats.index(result.far_past_goal)]))
    if not seen.form.ticked:
        seen.question, seen.candidates = None, []
    if result.tied:
        seen.question, seen.candidates = "tank", [numbers[seat] for seat in result.tied]


def _blanks(form: MatchForm, old: Result | None) -> list[tuple[DoubleCheck, int | None]]:
    """The form offers the last line-up, so a blank among counts may be somebody who wasn't there."""
    rows = form.used_rows
    settled = {name_key(seat.name) for seat in old.seats if seat.score is None} if old else set()
    # To name the winner and count nobody else is a way of recording, and no slip.
    if not any(row.count and not row.won for row in rows.values()):
        return []
    return [
        (DoubleCheck("blank", f"{number} {row.called}", Question.blank(name=row.called)), number)
        for number, row in rows.items()
        if not (row.count or row.won or name_key(row.called) in settled)
    ]


def _ask_about_names(seen: Preview, db: sa.Connection, match: Match | None) -> None:
    typed = {}
    for number, row in seen.form.used_rows.items():
        # What is wrong with a name is said when the result is checked.
        with suppress(MantisError):
            typed[number] = Seat(clean_name(row.called), kind=row.kind)
    remarks = double_checks.about_names(
        db, list(typed.values()), *((match.id, match.result) if match else ())
    )
    numbers = {(seat.name, seat.kind is SeatKind.GUEST): number for number, seat in typed.items()}
    seen.notes += remarks.notes
    seen.checks += [(check, numbers[check.about, check.topic == "guest"]) for check in remarks.checks]


def _repeats(db: sa.Connection, form: MatchForm, result: Result, person: str | None) -> list[DoubleCheck]:
    # With no counts, an evening's games often end alike, and "Record another" has said that this is another.
    counted = any(seat.score is not None for seat in result.seats)
    twins = double_checks.same_game(db, result, after=0 if counted else form.after)
    if not twins and db.scalar(sa.select(sa.exists().where(matches.c.id == form.saved, ~matches.c.deleted))):
        return [DoubleCheck("differs", str(form.saved), Question.saved_before(match=form.saved))]
    return twins or double_checks.miscounted(db, result, person, after=form.after)
