"""What a game that has just ended won for the people on this device."""

import asyncio
import datetime

from fastapi import Request, Response

from mantis.bots.opponents import OPPONENTS
from mantis.people.games import Played
from mantis.people.progress.stickers import FEATS, MANY, next_rung, stickers_in, stickers_of
from mantis.rooms.room import Room
from mantis.web.access.asker import asker_of, know
from mantis.web.access.at_tables import TableByCode
from mantis.web.server.services import services
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render, templates
from mantis.web.tables.filing import source_of

STICKERS = (*(each.bot for each in OPPONENTS), *FEATS)
router = page_router()
templates.globals.update(all_stickers=STICKERS, feats=FEATS, feat_size=MANY)


@router.get("/t/{code}/prizes")
async def prizes(request: Request, table: TableByCode) -> Response:
    await know(request, room := table.room)
    return await asyncio.to_thread(_prizes, request, room)


def _prizes(request: Request, room: Room) -> Response:
    here = {person.id for person in asker_of(request).people}
    new, rung = {}, None
    for played in _played(room):
        if played.person not in here:
            continue
        before = stickers_of(services(request).database, [played.person], but=played.source)
        won = stickers_in(played) - before
        if won:
            new[played.seat] = [name for name in STICKERS if name in won]
        if len(room.callers) == 1 and next_rung(before | won) != next_rung(before):
            rung = next_rung(before | won)
    return render(request, "progress/prizes.html", club_id=room.club, prizes=new, rung=rung)


def _played(room: Room) -> list[Played]:
    """As the filing will keep it in a moment. A replay wins nothing."""
    if not (room.game and room.game.over) or room.unrated == "retry":
        return []
    return [
        Played(
            person=seat.person,
            source=source_of(room.uid, room.round),
            club=room.club,
            played_on=datetime.date.today(),
            record=room.game.to_record(),
            seat=number,
            bots=[each.bot for each in room.seats],
            moved_by=list(room.movers),
            asked_coach=list(room.asked_coach),
            replay_from=None,
        )
        for number, seat in enumerate(room.seats)
        if seat.person
    ]
