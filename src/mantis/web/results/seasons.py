"""The list of seasons and their champions, where organisers also make them."""

from typing import Annotated

from fastapi import Depends, Form, Request, Response
from fastapi.datastructures import URL

from mantis.core.errors import MantisError
from mantis.results.seasons import Season, Seasons
from mantis.web.access.policy import AsOrganiser, AsReader, Visit
from mantis.web.results import facts
from mantis.web.results.lookups import ClubSeasons, or_404
from mantis.web.shared.errors import status_of
from mantis.web.shared.forms import check_fresh
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render

router = page_router("/results/seasons")
Typed = Annotated[str, Form()]


def _season(season_id: int, seasons: ClubSeasons) -> Season:
    with or_404():
        return seasons.get(season_id)


SeasonById = Annotated[Season, Depends(_season)]


@router.get("")
def all_seasons(request: Request, visit: AsReader, seasons: ClubSeasons) -> Response:
    return _page(request, visit, seasons)


@router.post("")
def add(
    request: Request,
    visit: AsOrganiser,
    seasons: ClubSeasons,
    name: Typed = "",
    since: Typed = "",
    until: Typed = "",
) -> Response:
    try:
        seasons.add(name, seasons.days(since, until))
    except MantisError as error:
        return _page(request, visit, seasons, error, (None, name, since, until))
    return visit.redirect("/results/seasons")


@router.post("/{season_id}/edit")
def change(
    request: Request,
    visit: AsOrganiser,
    seasons: ClubSeasons,
    season: SeasonById,
    name: Typed = "",
    since: Typed = "",
    until: Typed = "",
) -> Response:
    try:
        with visit.ledger.database.writing():
            season = seasons.get(season.id)
            check_fresh(request, facts.of_season(season))
            seasons.change(season, name, seasons.days(since, until))
    except MantisError as error:
        return _page(request, visit, seasons, error, (season.id, name, since, until))
    return visit.redirect("/results/seasons")


@router.post("/{season_id}/delete")
def delete(visit: AsOrganiser, seasons: ClubSeasons, season: SeasonById) -> Response:
    seasons.delete(season)
    return visit.redirect("/results/seasons")


@router.post("/{season_id}/crown")
def crown(visit: AsOrganiser, seasons: ClubSeasons, season: SeasonById) -> Response:
    seasons.crown(season)
    return visit.redirect(str(URL("/results").include_query_params(period=season.name)))


def _page(
    request: Request,
    visit: Visit,
    seasons: Seasons,
    error: MantisError | None = None,
    refused: tuple[int | None, str, str, str] | None = None,
) -> Response:
    """`refused` is a season's id, if it has one, and what was typed for it."""
    return render(
        request,
        "results/seasons.html",
        status_code=status_of(error) if error else 200,
        seasons=seasons.all(),
        today=visit.club.today(),
        error=error,
        refused=refused,
    )
