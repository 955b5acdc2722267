"""A table of an evening that plays on screen: an ordinary room, dealt in the drawn order."""

import asyncio

from mantis.results.evenings import running, scoring
from mantis.results.evenings.evening import Sitting
from mantis.rooms import opening, play
from mantis.rooms.codes import Ticket
from mantis.rooms.identity import Device
from mantis.rooms.opening import Place
from mantis.rooms.refusals import NotNow
from mantis.rooms.room import EVENING, Room
from mantis.web import limits
from mantis.web.access.asker import asker_of
from mantis.web.allowance import spend
from mantis.web.api.common import opened
from mantis.web.api.models import Opened
from mantis.web.evenings.attending import Attending, ByCode
from mantis.web.people.sitting import device_at
from mantis.web.routes import page_router
from mantis.web.services import services
from mantis.words.evenings import Counts

router = page_router()


@router.post("/e/{evening_code}/rounds/{round}/tables/{number}/room")
async def play_on_screen(at: ByCode, round: int, number: int, line_up: str, everyone: bool = False) -> Opened:
    """Whoever asks first deals. Each phone gets its own seats, as often as it asks."""
    evening, sitting = at.evening, at.table(at.evening, round, number, line_up)
    running.check_open(evening)
    if sitting.match:
        raise NotNow(Counts.played(table=number))
    shared, place = services(at.request), (EVENING, at.club.id, evening.uid, round, number, line_up)
    seed = bytes.fromhex(shared.keys.sign(*place))
    ticket = Ticket(seed, long=shared.site.public)
    if not (sitting.room_code and await shared.store.load(sitting.room_code)):
        spend(at.request, limits.TABLES)
    players = [entrant for entrant in sitting.entrants if entrant.here]
    device = Device(player=(await device_at(at.request, at.club.id)).player)

    def deal(room: Room) -> Room:
        places = [Place(entrant.name) for entrant in players]
        settings = {"rules": evening.rules.value, "goal": evening.goal, "first": 0}
        room = opening.for_a_game(room, ticket, places, settings, device=device)
        for seat, entrant in zip(room.seats, players, strict=True):
            room = room.with_seat(seat.id, player=entrant.who)
            if not entrant.player_id:
                room = room.with_seat(seat.id, guest=True, vouched=False, person=None)
        return play.start(room)

    table = await shared.hall.open(EVENING, ticket, deal, at.club.id)
    await asyncio.to_thread(_note_room, at, sitting, table.room)

    # Those with no phone take their turns on the first that there is.
    first = next((entrant.keeper for entrant in players if entrant.keeper), None)
    mine = {
        each.name
        for each in sitting.entrants
        if everyone or (each.keeper or first) in asker_of(at.request).ids
    }
    seats = [seat for seat in opened(table.room, ticket).seats if table.room.seat(seat.id).name in mine]
    return Opened(code=table.room.code, seats=seats)


def _note_room(at: Attending, seen: Sitting, room: Room) -> None:
    if seen.room_code != room.code:
        with at.changing() as (db, evening):
            sitting = at.table(evening, seen.round, seen.number, seen.line_up)
            scoring.put_on_screen(db, evening, sitting, room.uid, room.code)
