"""The person behind a request. A route takes `Somebody`, or `SomebodyNew` if it may bring one into being."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated

import sqlalchemy as sa
from fastapi import Depends, Request

from mantis.people import store
from mantis.people.store import Person
from mantis.rooms.refusals import TooMany
from mantis.storage.folder import StorageError
from mantis.web.access.asker import asker_of, know, look_again
from mantis.web.server import limits
from mantis.web.server.guesses import address_of
from mantis.web.server.services import services
from mantis.web.shared.allowance import spend
from mantis.words.messages.people import Me


def person_of(request: Request) -> Person | None:
    return asker_of(request).person


def newcomers_day(request: Request) -> int | None:
    """Counts somebody new against the limit, and gives what they have as `used`."""
    shared = services(request)
    if shared.site.public:
        spend(request, limits.PEOPLE)
        return shared.today
    if not shared.newcomers.take(address_of(request)):
        raise TooMany(Me.too_many_new())
    return None


def person_called(
    db: sa.Connection, request: Request, name: str | None, club: int | None = None
) -> str | None:
    """Whom that name means on this device, or with none its present person, who are made if need be.

    None only if nobody can be made just now, which must not stop a game or a result.
    """
    asker = asker_of(request)
    known = next((each for each in asker.people if name is None or each.is_called(name)), None)
    if asker.keyed or asker.trouble or (not known and len(asker.people) >= store.MAX_ON_A_DEVICE):
        return None
    # A device that an organiser let in must not follow them into another club.
    if known and known.exposed and club and club not in store.clubs_of(db, known.id):
        store.shut_out(db, known.id, but=[asker.session], lost=False)
    with suppress(TooMany):
        return store.called(db, asker.session, name, None if known else newcomers_day(request))
    return None


@contextmanager
def changing(request: Request) -> Iterator[sa.Connection]:
    """A transaction that changes who the asker is."""
    with services(request).database.writing() as db:
        yield db
    look_again(request)


def person_or_new(request: Request, club: int | None = None) -> Person | None:
    """Silently, and unnamed."""
    person = person_of(request)
    if not asker_of(request).keyed and (person is None or person.exposed):
        with suppress(StorageError), changing(request) as db:
            person_called(db, request, None, club)
    return person_of(request)


async def _somebody(request: Request) -> Person | None:
    return (await know(request)).person


async def _somebody_new(request: Request) -> Person | None:
    await know(request)
    return await asyncio.to_thread(person_or_new, request)


Somebody = Annotated[Person | None, Depends(_somebody)]
SomebodyNew = Annotated[Person | None, Depends(_somebody_new)]
"""List it after the visit, so that a refused request makes nobody."""
