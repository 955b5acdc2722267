"""A player's page, where they are also renamed and merged."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from mantis.core.errors import MantisError
from mantis.results import Ledger
from mantis.results.players import Player
from mantis.web.access import Owner
from mantis.web.errors import status_of
from mantis.web.results.charts import Chart
from mantis.web.results.lookups import PlayerById, Results
from mantis.web.templating import render

router = APIRouter(prefix="/players")


@router.get("/{player_id}")
def one_player(request: Request, ledger: Results, player: PlayerById) -> Response:
    return _page(request, ledger, player)


@router.post("/{player_id}/rename")
def rename(
    request: Request, _: Owner, ledger: Results, player: PlayerById, name: Annotated[str, Form()] = ""
) -> Response:
    try:
        ledger.rename(player.id, name)
    except MantisError as error:
        return _page(request, ledger, player, error, name)
    return RedirectResponse(f"/results/players/{player.id}", 303)


@router.post("/{player_id}/merge")
def merge(
    request: Request, _: Owner, ledger: Results, player: PlayerById, into: Annotated[int, Form()]
) -> Response:
    try:
        ledger.merge(player.id, into)
    except MantisError as error:
        return _page(request, ledger, player, error)
    return RedirectResponse(f"/results/players/{into}", 303)


def _page(
    request: Request,
    ledger: Ledger,
    player: Player,
    error: MantisError | None = None,
    typed: str | None = None,
) -> Response:
    career = ledger.career(player.id)
    return render(
        request,
        "results/player.html",
        status_code=status_of(error) if error else 200,
        career=career,
        chart=Chart.of(career.steps) if career.steps else None,
        latest=ledger.matches(player=player, limit=5),
        others=sorted((each for each in ledger.players() if each != player), key=lambda each: each.name),
        error=error and str(error),
        typed_name=player.name if typed is None else typed,
    )
