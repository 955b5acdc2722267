"""A table of an evening that plays on screen: an ordinary room, dealt in the drawn order."""

import asyncio
from functools import partial

from mantis.evenings import recording, running
from mantis.evenings.evening import Sitting
from mantis.evenings.online_tables import Screens, table_of
from mantis.rooms.codes import Ticket
from mantis.rooms.refusals import NotNow
from mantis.rooms.room import EVENING, Room
from mantis.web.access.asker import asker_of
from mantis.web.evenings.attending import Attending, ByCode
from mantis.web.server import limits
from mantis.web.server.services import services
from mantis.web.shared.allowance import spend
from mantis.web.shared.routes import page_router
from mantis.web.tables.common import seated
from mantis.web.tables.models import Opened
from mantis.words.messages.evenings import Counts

router = page_router()


@router.post("/e/{evening_code}/rounds/{round}/tables/{number}/room")
async def play_on_screen(at: ByCode, round: int, number: int, line_up: str, everyone: bool = False) -> Opened:
    """Whoever asks first deals. Each phone gets its own seats, as often as it asks."""
    shared, asker = services(at.request), asker_of(at.request)
    screens = await asyncio.to_thread(_screens, at)
    sitting = at.table(screens.evening, round, number, line_up)
    running.check_open(screens.evening)
    if sitting.match:
        raise NotNow(Counts.played(table=number))
    table = await table_of(shared.hall, sitting)
    # The result of a game that is over may have been deleted.
    if table is None or (table.room.stage == "over" and sitting.filed and sitting.filed.has_game):
        if sitting.too_few:
            raise NotNow(Counts.bye(table=number))
        spend(at.request, limits.TABLES)
        place = (at.club.id, at.evening.uid, round, number, line_up, sitting.room_uid)
        ticket = Ticket(bytes.fromhex(shared.keys.sign(EVENING, *place)), long=shared.site.public)
        table = await shared.hall.open(EVENING, ticket, partial(screens.deal, sitting), at.club.id)
        await asyncio.to_thread(_note_room, at, sitting, table.room)

    # Those with no phone take their turns on the first that there is.
    first = next((each.keeper for each in sitting.entrants if each.here and each.keeper), None)
    mine = [each for each in sitting.entrants if everyone or (each.keeper or first) in asker.ids]
    room = await table.change(partial(screens.hand_out, mine, asker.session))
    tokens = (screens.token(room, seat, asker.session) for seat in room.people)
    return Opened(code=room.code, seats=[seated(room, token) for token in tokens if room.holder(token)])


def _screens(at: Attending) -> Screens:
    with at.ledger.database.reading() as db:
        return Screens.read(db, services(at.request).keys, at.evening.id)


def _note_room(at: Attending, seen: Sitting, room: Room) -> None:
    with at.changing() as (db, evening):
        sitting = at.table(evening, seen.round, seen.number, seen.line_up)
        recording.update_table(db, evening, sitting, room_uid=room.uid, room_code=room.code)
