"""Recording a match, undoing that, and correcting one."""

from dataclasses import replace
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Depends, Request, Response
from fastapi.responses import JSONResponse

from mantis.core.errors import MantisError
from mantis.core.names import name_key
from mantis.evenings import reading
from mantis.results import Ledger
from mantis.results.head_starts import suggest_after
from mantis.results.notes import MAX_NOTE_LENGTH
from mantis.results.result import Match, Result, SeatKind
from mantis.web.access.policy import AsMember, Visit
from mantis.web.people.asking import person_of
from mantis.web.results import facts
from mantis.web.results.authors import Changeable, hand, obstacle
from mantis.web.results.guests import means_a_guest
from mantis.web.results.lookups import Results, or_404
from mantis.web.results.match_form import MatchForm
from mantis.web.results.preview import Preview, preview, with_suggestion
from mantis.web.server.language import language_of, worded_for
from mantis.web.shared.errors import status_of
from mantis.web.shared.forms import check_fresh, marks_of
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import drawn, render

router = page_router("/results")


async def _typed(request: Request, _: AsMember) -> MatchForm:
    async with request.form() as fields:
        return MatchForm.posted(fields)


def _posted(request: Request, visit: AsMember, form: Annotated[MatchForm, Depends(_typed)]) -> MatchForm:
    form.today = form.today or visit.club.today()
    form.rows = [
        replace(row, kind=SeatKind.GUEST)
        if row.kind is SeatKind.PLAYER and means_a_guest(row.name, language_of(request), visit.ledger)
        else row
        for row in form.rows
    ]
    return form


Posted = Annotated[MatchForm, Depends(_posted)]


@router.get("/new")
def new_match(
    request: Request,
    visit: AsMember,
    ledger: Results,
    after: int | None = None,
    undone: int | None = None,
    even: bool = False,
) -> Response:
    if undone is not None and (match := _match(ledger, undone)).deleted:
        with ledger.database.reading() as db:
            drawn = reading.table_where(db, match_id=match.id)
        if drawn:
            evening, table = drawn
            return visit.redirect(f"/e/{evening.code}/rounds/{table.round}/tables/{table.number}?from=club")
        return _page(request, ledger, preview(MatchForm.showing(match.result), ledger), undone=undone)
    if after is not None:
        last = _match(ledger, after).result
        form = MatchForm.following(last, last.played_on, after, suggest_after(last, ledger) if even else ())
        return _page(request, ledger, preview(form, ledger))
    form = MatchForm.following(ledger.last_with_cards(), visit.club.today())
    return _page(request, ledger, preview(form, ledger), dated_today=True)


@router.post("/new")
def record(request: Request, visit: AsMember, ledger: Results, form: Posted) -> Response:
    form.tried = True
    seen = None
    try:
        # Of two phones that send one game at once, the second must find the first's.
        with ledger.database.writing():
            result = _settled(seen := _as_new(request, visit, form))
            match_id = ledger.add(result, by=hand(request, visit))
    except MantisError as error:
        return _refused(request, ledger, seen or _as_new(request, visit, form), error)
    return _to_match(visit, ledger.match(match_id), "recorded", result)


@router.post("/places")
def places(
    request: Request, visit: AsMember, ledger: Results, form: Posted, match: int | None = None
) -> Response:
    if match is None:
        return _update(request, with_suggestion(_as_new(request, visit, form), ledger))
    return _update(request, preview(form, ledger, _match(ledger, match)))


@router.post("/matches/{match_id}/undo")
def take_back(request: Request, visit: AsMember, ledger: Results, match: Changeable) -> Response:
    ledger.delete(match.id, hand(request, visit))
    return visit.redirect(f"/results/new?undone={match.id}")


@router.get("/matches/{match_id}/edit")
def edit_match(request: Request, ledger: Results, match: Changeable) -> Response:
    return _page(request, ledger, preview(MatchForm.showing(match.result), ledger, match), match=match)


@router.post("/matches/{match_id}/edit")
def correct(request: Request, visit: AsMember, ledger: Results, match: Changeable, form: Posted) -> Response:
    form.tried = True
    seen = preview(form, ledger, match)
    try:
        with ledger.database.writing():
            match = ledger.match(match.id)
            wanted = facts.of_match(seen.result) if seen.result else None
            check_fresh(request, facts.of_match(match.result), wanted)
            result = _settled(seen)
            ledger.edit(match.id, result, hand(request, visit))
    except MantisError as error:
        return _refused(request, ledger, seen, error, match)
    return _to_match(visit, ledger.match(match.id), "corrected", result)


def _match(ledger: Ledger, match_id: int) -> Match:
    with or_404():
        return ledger.match(match_id)


def _as_new(request: Request, visit: Visit, form: MatchForm) -> Preview:
    person = person_of(request)
    seen = preview(form, visit.ledger, person=person.id if person else None)
    for check, _ in seen.checks:
        if check.topic == "differs" and not obstacle(request, visit, visit.ledger.match(int(check.about))):
            seen.corrects = int(check.about)
    return seen


def _settled(seen: Preview) -> Result:
    if seen.error:
        raise seen.error
    assert seen.result
    return seen.result


def _to_match(visit: Visit, match: Match, done: str, typed: Result) -> Response:
    """The match's page is told of any former name that was typed, so that it can say who was taken for it."""
    present = {name_key(seat.name) for seat in match.result.seats}
    former = urlencode([("as", seat.name) for seat in typed.seats if name_key(seat.name) not in present])
    return visit.redirect(f"/results/matches/{match.id}?{done}{former and '&'}{former}")


def _refused(
    request: Request, ledger: Ledger, seen: Preview, error: MantisError, match: Match | None = None
) -> Response:
    seen.error = error
    if request.headers.get("accept") == "application/json":
        fresh = marks_of(facts.of_match(match.result)) if match else None
        return _update(request, seen, status_of(error), made_from=fresh)
    return _page(request, ledger, seen, status_of(error), match=match)


def _update(request: Request, seen: Preview, status: int = 200, made_from: str | None = None) -> Response:
    """What the page's script needs, to show a preview without leaving the form."""
    answer = {
        "places": seen.places,
        "notes": [worded_for(request, note) for note in seen.notes],
        "error": worded_for(request, seen.error) if seen.error else None,
        "made_from": made_from,
        "question": seen.question,
        "candidates": seen.candidates,
        "remarks": drawn(
            request, "results/remarks.html", preview=seen, base=request.scope.get("root_path", "")
        ),
    }
    return JSONResponse(answer, status)


def _page(request: Request, ledger: Ledger, seen: Preview, status: int = 200, **context: Any) -> Response:
    return render(
        request,
        "results/record.html",
        status_code=status,
        form=seen.form,
        preview=seen,
        regulars=ledger.familiar(),
        max_note_length=MAX_NOTE_LENGTH,
        **context,
    )
