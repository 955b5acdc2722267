"""A player's page, where they are also renamed and merged."""

from typing import Annotated, Any

from fastapi import Form, Request, Response
from fastapi.datastructures import URL

from mantis.core.errors import MantisError
from mantis.evenings import reading
from mantis.people.merging import check_merge, merge_players, rename_player
from mantis.results import Ledger, players
from mantis.results.players import Player
from mantis.web.access.policy import AsOrganiser, Visit
from mantis.web.people.asking import person_of
from mantis.web.people.me import new_name
from mantis.web.progress import section
from mantis.web.results.charts import Chart
from mantis.web.results.lookups import PlayerById, Results
from mantis.web.shared.allowance import RATES
from mantis.web.shared.errors import status_of
from mantis.web.shared.forms import check_fresh
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.words import Line
from mantis.words.messages.standings import Players

router = page_router("/results/players")


@router.get("/{player_id}", dependencies=[RATES])
def one_player(
    request: Request, ledger: Results, player: PlayerById, renamed: str = "", merged: str = ""
) -> Response:
    """`renamed` and `merged` hold the name that has just become one of the player's former names."""
    return _page(request, ledger, player, renamed=renamed, merged=merged)


@router.post("/{player_id}/rename")
def rename(
    request: Request,
    visit: AsOrganiser,
    ledger: Results,
    player: PlayerById,
    name: Annotated[str, Form()] = "",
) -> Response:
    try:
        with ledger.database.writing():
            player = ledger.player(player.id)
            check_fresh(request, [player.name], [name])
            renamed = rename_player(ledger, player.id, new_name(request, name))
    except MantisError as error:
        taken = isinstance(error.line, Line) and error.line.kind == Players.name_taken
        return _page(request, ledger, player, error, typed_name=name, namesake=taken and ledger.player(name))
    return (
        _to_page(visit, player.id) if renamed == player else _to_page(visit, player.id, renamed=player.name)
    )


@router.get("/{player_id}/merge")
def ask_to_merge(
    request: Request, _: AsOrganiser, ledger: Results, player: PlayerById, into: int
) -> Response:
    try:
        stays = ledger.player(into)
        with ledger.database.reading() as db:
            check_merge(db, player, stays)
    except MantisError as error:
        return _page(request, ledger, player, error)
    played = {row.player_id: row.played for row in ledger.standings()}
    return render(request, "results/merge.html", goes=player, stays=stays, played=played)


@router.post("/{player_id}/merge")
def merge(
    request: Request, visit: AsOrganiser, ledger: Results, player: PlayerById, into: Annotated[int, Form()]
) -> Response:
    try:
        merge_players(ledger, player.id, into)
    except MantisError as error:
        return _page(request, ledger, player, error)
    return _to_page(visit, into, merged=player.name)


def _to_page(visit: Visit, player_id: int, **news: str) -> Response:
    return visit.redirect(str(URL(f"/results/players/{player_id}").include_query_params(**news)))


def _page(
    request: Request,
    ledger: Ledger,
    player: Player,
    error: MantisError | None = None,
    **context: Any,
) -> Response:
    career, me = ledger.career(player.id), person_of(request)
    with ledger.database.reading() as db:
        is_somebodys = players.is_somebodys(db, player)
        others = {*players.regulars(db), *reading.expected(db)} - {player}
    return render(
        request,
        "results/player.html",
        status_code=status_of(error) if error else 200,
        career=career,
        progress=section.of_player(request, ledger, player.id),
        is_somebodys=is_somebodys,
        my_player=me.players.get(ledger.club) if me else None,
        chart=Chart.of(career.steps) if career.steps else None,
        latest=ledger.matches(player=player, limit=5),
        others=others,
        error=error,
        **context,
    )
