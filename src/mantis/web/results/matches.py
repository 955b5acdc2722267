"""The list of matches, and each match's page."""

from collections.abc import Container
from typing import Annotated

from fastapi import Query, Request, Response

from mantis.core.rules import MAX_SEATS
from mantis.evenings import reading
from mantis.results import Ledger, double_checks
from mantis.results.head_starts import suggest_after
from mantis.results.ledger import Shelf
from mantis.results.result import WHY_UNRATED, Match
from mantis.web.access.policy import AsMember, AsReader
from mantis.web.results import authors
from mantis.web.results.authors import Changeable, hand
from mantis.web.results.lookups import MatchById, Results, or_404
from mantis.web.shared.allowance import RATES
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.words import Line

router = page_router("/results/matches")
PAGE_SIZE = 40
TypedNames = Annotated[list[str], Query(alias="as", default_factory=list, max_length=MAX_SEATS)]


@router.get("")
def matches(
    request: Request,
    ledger: Results,
    shelf: Shelf = "rated",
    player: int | None = None,
    page: Annotated[int, Query(ge=1, le=10**6)] = 1,
) -> Response:
    with or_404():
        whose = None if player is None else ledger.player(player)
    found = ledger.matches(shelf, player=whose, limit=PAGE_SIZE + 1, skip=(page - 1) * PAGE_SIZE)
    return render(
        request,
        "results/matches.html",
        matches=found[:PAGE_SIZE],
        more=len(found) > PAGE_SIZE,
        shelf=shelf,
        player=whose,
        page=page,
    )


@router.get("/{match_id}", dependencies=[RATES])
def one_match(
    request: Request, visit: AsReader, ledger: Results, match: MatchById, typed: TypedNames
) -> Response:
    with ledger.database.reading() as db:
        drawn = reading.table_where(db, match_id=match.id)
    return render(
        request,
        "results/match.html",
        match=match,
        evening=drawn and drawn[0],
        changes=ledger.rating_changes(match),
        why_unrated=WHY_UNRATED.get(match.result.unrated or ""),
        notes=_notes(ledger, match, typed, request.query_params),
        suggested=dict(
            enumerate(suggest_after(match.result, ledger) if "recorded" in request.query_params else [])
        ),
        just_entered=authors.just_entered(request, visit, match),
        entries=authors.entries(request, visit, match),
        may_change=authors.obstacle(request, visit, match) is None,
    )


def _notes(ledger: Ledger, match: Match, typed: list[str], flags: Container[str]) -> list[Line]:
    notes = match.result.notes_on(None)
    with ledger.database.reading() as db:
        notes += double_checks.former_names(db, typed, match.result)
        if "recorded" in flags and not match.deleted:
            notes += double_checks.about_names(db, match.result.seats, match.id).notes
    return notes


@router.post("/{match_id}/delete")
def delete(request: Request, visit: AsMember, ledger: Results, match: Changeable) -> Response:
    ledger.delete(match.id, hand(request, visit))
    return visit.redirect(f"/results/matches/{match.id}")


@router.post("/{match_id}/restore")
def restore(request: Request, visit: AsMember, ledger: Results, match: Changeable) -> Response:
    ledger.restore(match.id, hand(request, visit))
    return visit.redirect(f"/results/matches/{match.id}")
