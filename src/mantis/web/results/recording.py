"""Recording a match, and correcting one."""

import datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from mantis.core.errors import MantisError
from mantis.results import Ledger
from mantis.results.result import Match
from mantis.web.access import Owner
from mantis.web.errors import status_of
from mantis.web.results.lookups import MatchById, Results, or_404
from mantis.web.results.match_form import MatchForm, Preview
from mantis.web.templating import render

router = APIRouter()


async def _posted(request: Request) -> MatchForm:
    async with request.form() as fields:
        return MatchForm.posted(fields)


Posted = Annotated[MatchForm, Depends(_posted)]


@router.get("/new")
def new_match(request: Request, ledger: Results, after: int | None = None) -> Response:
    if after is not None:
        with or_404():
            last = ledger.match(after).result
        return _page(request, ledger, MatchForm.following(last, last.played_on))
    latest = next((match.result for match in ledger.matches(limit=1)), None)
    return _page(request, ledger, MatchForm.following(latest, datetime.date.today()), dated_today=True)


@router.post("/new")
def record(request: Request, ledger: Results, form: Posted) -> Response:
    try:
        match_id = ledger.add(form.result(), form_token=form.token)
    except MantisError as error:
        return _page(request, ledger, form, error=error)
    return RedirectResponse(f"/results/matches/{match_id}?recorded", 303)


@router.post("/places")
def places(ledger: Results, form: Posted) -> Preview:
    return form.preview(ledger)


@router.get("/matches/{match_id}/edit")
def edit_match(request: Request, _: Owner, ledger: Results, match: MatchById) -> Response:
    return _page(request, ledger, MatchForm.showing(match.result), match)


@router.post("/matches/{match_id}/edit")
def correct(request: Request, _: Owner, ledger: Results, match: MatchById, form: Posted) -> Response:
    try:
        ledger.edit(match.id, form.result(match.result.unrated))
    except MantisError as error:
        return _page(request, ledger, form, match, error=error)
    return RedirectResponse(f"/results/matches/{match.id}?corrected", 303)


def _page(
    request: Request,
    ledger: Ledger,
    form: MatchForm,
    match: Match | None = None,
    *,
    error: MantisError | None = None,
    dated_today: bool = False,
) -> Response:
    preview = form.preview(ledger)
    return render(
        request,
        "results/record.html",
        status_code=status_of(error) if error else 200,
        form=form,
        preview=preview,
        error=str(error) if error else preview.error,
        match=match,
        regulars=ledger.players(),
        dated_today=dated_today,
    )
