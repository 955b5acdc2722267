"""An organiser has a player forgotten: any that they choose, or one whose person has asked and gone."""

from typing import Annotated

import sqlalchemy as sa
from fastapi import Form, Request, Response

from mantis.core.errors import MantisError
from mantis.people import privacy
from mantis.results import claims
from mantis.rooms.refusals import NotNow
from mantis.web.access.policy import AsOrganiser
from mantis.web.people.me import erase
from mantis.web.results.lookups import PlayerById
from mantis.web.shared.routes import page_router
from mantis.words.messages.people import Me, ThisIsMe

router = page_router("/results")


@router.post("/players/{player_id}/leaving")
async def decide(
    request: Request, visit: AsOrganiser, player_id: int, forget: Annotated[bool, Form()] = False
) -> Response:
    def act(db: sa.Connection) -> None:
        if player_id not in (each.id for each in claims.leaving(db)):
            raise NotNow(ThisIsMe.not_leaving())
        (privacy.forget_player if forget else claims.keep)(db, player_id)

    await erase(request, visit.club.id, act)
    return visit.redirect("/results?forgotten" if forget else "/results?kept")


@router.post("/players/{player_id}/forget")
async def forget_player(
    request: Request, visit: AsOrganiser, player: PlayerById, sure: Annotated[bool, Form()] = False
) -> Response:
    if not sure:
        raise MantisError(Me.unconfirmed())
    await erase(request, visit.club.id, lambda db: privacy.forget_player(db, player.id))
    return visit.redirect("/results?forgotten")
