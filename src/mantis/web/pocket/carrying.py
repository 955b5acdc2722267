"""Where the pocket app learns who is on its device, and hands over their finished games."""

import asyncio
import datetime
from typing import Annotated, Any

from fastapi import Request
from pydantic import BaseModel, Field

from mantis.core.creatures import Creature
from mantis.people import carried
from mantis.people.progress.stickers import stickers_of
from mantis.people.store import Person
from mantis.rooms.refusals import NotAllowed
from mantis.rooms.room import SeatNumber
from mantis.web.access.asker import asker_of, know, look_again
from mantis.web.access.callers import caller_of
from mantis.web.people.asking import person_or_new
from mantis.web.people.personal_links import take_link
from mantis.web.server import limits
from mantis.web.server.services import services
from mantis.web.shared.bodies import Body, api_router
from mantis.words.messages.people import Me

# A flat battery can leave a device's calendar anywhere.
DAYS_AHEAD, DAYS_BEHIND = 1, 1000

router = api_router()


class Known(BaseModel):
    id: str
    names: Annotated[list[str], Field(description="Their own, and then any others that clubs know them by")]
    creature: Creature | None
    stickers: list[str]


class OnDevice(BaseModel):
    people: Annotated[list[Known], Field(description="The present one is first")]


class Arriving(Body):
    link: Annotated[str | None, Field(description="A personal link, or what follows its #")] = None


class CarriedGame(Body):
    person: str
    seat: SeatNumber
    record: dict[str, Any]
    played_on: Annotated[datetime.date, Field(strict=False)]
    asked_coach: list[int] = Field(default_factory=list)


class Arrived(BaseModel):
    new: bool


@router.get("/me")
async def who_is_here(request: Request) -> OnDevice:
    await know(request)
    return await asyncio.to_thread(_on_device, request)


@router.post("/me")
async def become_somebody(request: Request, body: Arriving) -> OnDevice:
    """The person of a personal link. With none, a device that holds nobody gets somebody with no name."""
    asker = await know(request)

    def work() -> OnDevice:
        if body.link is not None and not asker.keyed:
            take_link(request, body.link.rpartition("#")[2])
            look_again(request)
        elif not asker.people:
            person_or_new(request)
        return _on_device(request)

    return await asyncio.to_thread(work)


def _on_device(request: Request) -> OnDevice:
    asker = asker_of(request)
    if asker.trouble:
        raise asker.trouble
    return OnDevice(people=[_known(request, each) for each in asker.people])


def _known(request: Request, person: Person) -> Known:
    names = dict.fromkeys([person.name, *(player.name for player in person.players.values())])
    stickers = sorted(stickers_of(services(request).database, [person.id]))
    return Known(id=person.id, names=list(filter(None, names)), creature=person.creature, stickers=stickers)


@router.post("/me/games")
async def carry_home(request: Request, body: CarriedGame) -> Arrived:
    """One seat of a finished game joins its person's games, once. No club's results get it."""
    asker, shared = await know(request), services(request)
    if asker.trouble:
        raise asker.trouble
    if body.person not in (each.id for each in asker.people):
        raise NotAllowed(Me.not_here())
    today = datetime.date.fromtimestamp(shared.hall.clock.calendar())
    day = body.played_on if -DAYS_AHEAD <= (today - body.played_on).days <= DAYS_BEHIND else today

    def work() -> bool:
        played = carried.checked(body.person, body.record, body.seat, day, set(body.asked_coach))
        with shared.database.reading() as db:
            if carried.is_home(db, played):
                return False
        # On every server, since this takes no key.
        shared.usage.spend(caller_of(request), limits.GAMES)
        with shared.database.writing() as db:
            return carried.keep(db, played)

    if new := await asyncio.to_thread(work):
        shared.game_kept.set()
    return Arrived(new=new)
