"""The short form in which a table that played with cards enters its counts."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

import sqlalchemy as sa
from fastapi import Depends, Request, Response
from fastapi.responses import RedirectResponse
from starlette.datastructures import FormData

from mantis.core.errors import MantisError
from mantis.evenings import reading, recording
from mantis.evenings.evening import Evening, Sitting
from mantis.results import double_checks
from mantis.results.changes import Hand
from mantis.results.double_checks import DoubleCheck
from mantis.results.result import Result, called
from mantis.rooms.refusals import NotAllowed, NotNow
from mantis.web.access.policy import Visit
from mantis.web.evenings.attending import Attending, ByCode
from mantis.web.people.asking import person_of
from mantis.web.results import authors
from mantis.web.results.match_form import MatchForm, Row
from mantis.web.server.services import services
from mantis.web.shared.errors import status_of
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.words import Listed
from mantis.words.messages.evenings import Counts, Running
from mantis.words.messages.recording import Recording

router = page_router("/e/{evening_code}/rounds/{round}/tables/{number}")


@dataclass
class CountsForm:
    """A row for each of the table's `rows`, known by its number."""

    rows: list[Row]
    absent: list[int] = field(default_factory=list)
    sure: Collection[object] = ()
    """The keys of the checks that have been waved aside."""
    same: Collection[object] = ()
    """The number of a match that is this very game, if somebody has said so."""
    tied: list[int] = field(default_factory=list)
    checks: list[DoubleCheck] = field(default_factory=list)

    @classmethod
    def showing(cls, sitting: Sitting) -> Self:
        """Counts that were undone are shown too, to be mended."""
        form = cls([Row(seat.name, kind=seat.kind) for seat in sitting.rows])
        if sitting.filed:
            result = sitting.filed.result
            playing = [number for number, seat in enumerate(sitting.rows) if seat in result.seats]
            for number, saved in zip(playing, MatchForm.showing(result).rows, strict=False):
                form.rows[number] = saved
            form.absent = [number for number in range(len(form.rows)) if number not in playing]
            form.tied = [playing[seat] for seat in result.tied]
        return form

    @classmethod
    def posted(cls, sitting: Sitting, fields: FormData) -> Self:
        rows = [
            Row(seat.name, str(fields.get(f"count{number}", "")).strip(), f"won{number}" in fields, seat.kind)
            for number, seat in enumerate(sitting.rows)
        ]
        absent = [number for number in range(len(rows)) if f"absent{number}" in fields]
        return cls(rows, absent, fields.getlist("sure"), fields.getlist("same"))

    def result(self, evening: Evening, sitting: Sitting) -> Result:
        """Checked as the Record form checks. Finds who is `tied`, so that the page can ask about tanks."""
        playing = [number for number in range(len(self.rows)) if number not in self.absent]
        names = [called(row.name, row.kind) for row in self.rows]
        if counted := [names[number] for number in self.absent if self.rows[number].count]:
            raise MantisError(Counts.both(name=counted[0]))
        if blank := [names[number] for number in playing if not self.rows[number].count]:
            raise MantisError(Counts.blank(names=Listed(blank)))
        old = sitting.match.result if sitting.match else None
        fresh = MatchForm([], evening.day.isoformat(), evening.rules, str(evening.goal or ""))
        form = MatchForm.showing(old) if old else fresh
        # A tick that is left over from a tie must not contradict a corrected count.
        form.rows = [replace(self.rows[number], won=False) for number in playing]
        self.tied = [playing[seat] for seat in form.result(old).tied]
        form.rows = [replace(self.rows[n], won=self.rows[n].won and n in self.tied) for n in playing]
        if self.tied and not form.ticked:
            raise MantisError(Recording.tie())
        result = form.result(old)
        seats = zip(result.seats, (sitting.rows[number].guest_id for number in playing), strict=True)
        return replace(result, seats=tuple(seat._replace(guest_id=guest_id) for seat, guest_id in seats))

    def settle(self, db: sa.Connection, sitting: Sitting, result: Result) -> int | None:
        """Ask what Record asks. Gives the match that Record has made of this very game, if it has."""
        self.checks = double_checks.about_counts(result, sitting.match.result if sitting.match else None)
        twins = [] if sitting.filed else double_checks.same_game(db, result)
        self.checks += [each for each in twins if not reading.table_where(db, match_id=int(each.about))]
        same = next((each for each in self.checks if each.topic == "same" and each.about in self.same), None)
        if unanswered := [each for each in self.checks if each.key not in self.sure and each is not same]:
            raise MantisError(Recording.unanswered(count=len(unanswered)))
        return int(same.about) if same else None


async def _fields(request: Request) -> FormData:
    async with request.form() as fields:
        return fields


@router.get("")
def counts_form(at: ByCode, round: int, number: int) -> Response:
    sitting = at.table(at.evening, round, number)
    _check_may_change(at, at.evening, sitting)
    return _page(at, sitting, CountsForm.showing(sitting))


@router.post("")
def enter_counts(
    at: ByCode, round: int, number: int, fields: Annotated[FormData, Depends(_fields)]
) -> Response:
    line_up = str(fields.get("line_up", ""))
    sitting = at.table(at.evening, round, number, line_up)
    form, replaces = CountsForm.posted(sitting, fields), str(fields.get("replaces", ""))
    hand = _hand(at)
    try:
        with at.changing() as (db, evening):
            sitting = at.table(evening, round, number, line_up)
            result = form.result(evening, sitting)
            # Of two phones that send the same counts, the second has nothing to add.
            if _summary(result) != _saved(sitting):
                _check_may_change(at, evening, sitting)
                if sitting.match and replaces != _saved(sitting):
                    replaces, seats = _saved(sitting), sitting.match.result.placed
                    counts = [Counts.of(name=seat.called, cards=seat.score or 0) for _, seat in seats]
                    raise NotNow(Counts.differs(counts=Listed(counts)))
                if recorded := form.settle(db, sitting, result):
                    recording.adopt(db, evening, sitting, recorded, result)
                else:
                    recording.enter(db, evening, sitting, result, hand)
    except MantisError as error:
        return _page(at, sitting, form, error, replaces)
    return RedirectResponse(_back(at), 303)


def _check_may_change(at: Attending, evening: Evening, sitting: Sitting) -> None:
    """A table can mend its own slip until the next round begins."""
    if at.organises:
        return
    if evening.finished:
        raise NotAllowed(Running.finished())
    if sitting.match and sitting.round < evening.begun:
        raise NotAllowed(Counts.closed(round=sitting.round))
    if sitting.match and sitting.match.has_game:
        raise NotAllowed(Counts.from_screen())
    if sitting.match and not any(map(sitting.has, at.mine)):
        raise NotAllowed(Counts.not_yours(table=sitting.number))


def _hand(at: Attending) -> Hand:
    """Only a member is given a person, since a whole school may come from one address."""
    if at.role and at.role.plays:
        return authors.hand(at.request, Visit(at.club, at.role, services(at.request).clubs))
    person = person_of(at.request)
    return Hand("evening", person.id if person else None)


def _summary(result: Result) -> str:
    seats = [(seat.name, seat.score, seat.won) for seat in result.seats]
    return hashlib.sha256(ascii(seats).encode()).hexdigest()[:16]


def _saved(sitting: Sitting) -> str:
    return _summary(sitting.match.result) if sitting.match else ""


def _back(at: Attending) -> str:
    return at.club_address if at.role and at.request.query_params.get("from") == "club" else at.address


def _page(
    at: Attending,
    sitting: Sitting,
    form: CountsForm,
    error: MantisError | None = None,
    replaces: str | None = None,
) -> Response:
    return render(
        at.request,
        "evenings/counts.html",
        status_code=status_of(error) if error else 200,
        evening=at.evening,
        sitting=sitting,
        form=form,
        replaces=_saved(sitting) if replaces is None else replaces,
        error=error,
        back=_back(at),
    )
