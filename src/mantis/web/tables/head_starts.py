"""The head starts that Mantis suggests. It only ever suggests: a seat gets one by its own route."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any

from fastapi import Request
from pydantic import BaseModel, Field

from mantis.clubs.club import Club
from mantis.coach.head_starts import RECENT_GAMES
from mantis.core.errors import NotFound
from mantis.core.rules import MAX_SEATS, MIN_SEATS, Rules, most_head_start
from mantis.results import head_starts
from mantis.results.head_starts import Sitter
from mantis.storage.club_ids import NO_CLUB
from mantis.web.access.asker import know
from mantis.web.access.at_tables import BEARER, TableByCode
from mantis.web.access.policy import AsPlayer
from mantis.web.server.services import services
from mantis.web.shared.allowance import rated
from mantis.web.shared.bodies import api_router
from mantis.web.tables.models import NewSeat, SettingsBody

router = api_router()


class LineUp(SettingsBody):
    seats: Annotated[list[NewSeat], Field(min_length=MIN_SEATS, max_length=MAX_SEATS)]


class Suggestion(BaseModel):
    head_starts: Annotated[list[int], Field(description="For each seat")]
    most: Annotated[int, Field(description="The largest that the goal allows")]


@router.post("/head-starts", dependencies=[BEARER])
async def suggest_for_a_line_up(request: Request, opener: AsPlayer, body: LineUp) -> Suggestion:
    """The head starts that would even out a game between these seats."""
    rules, line_up = Rules(body.rules), [Sitter(seat.name or "", seat.bot) for seat in body.seats]
    return await _suggested(request, line_up, rules, rules.goal(len(line_up), body.goal), opener.club)


@router.get("/rooms/{code}/head-starts", dependencies=[BEARER])
async def suggest_for_a_table(request: Request, table: TableByCode) -> Suggestion:
    """The head starts that would even out the next game. Without a key, only this table's games are used."""
    room, here = table.room, []
    last = room.latest_finished or 0
    for round in range(last, max(last - RECENT_GAMES, 0), -1):
        # A game that was called off has no record.
        with suppress(NotFound):
            here.append(await services(request).hall.finished_record(room, round))
    club = room.club if (await know(request, room)).role_in(room.club) else NO_CLUB
    line_up = [
        Sitter(seat.name, seat.bot, number not in room.guests, seat.player)
        for number, seat in enumerate(room.seats)
    ]
    return await _suggested(request, line_up, Rules(room.settings.rules), room.next_goal, club, here)


async def _suggested(
    request: Request,
    line_up: Sequence[Sitter],
    rules: Rules,
    goal: int,
    club: int,
    here: Sequence[dict[str, Any]] = (),
) -> Suggestion:
    def work() -> list[int]:
        ledger = None if club == NO_CLUB else services(request).clubs.ledger(Club(club))
        return head_starts.suggest(line_up, rules, goal, ledger, here)

    return Suggestion(head_starts=await rated(request, work), most=most_head_start(goal))
