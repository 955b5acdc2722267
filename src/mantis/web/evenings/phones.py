"""A player's phone: joining by the evening's code, and finding one's table."""

from typing import Annotated

from fastapi import Form, Response
from fastapi.responses import RedirectResponse

from mantis.core.errors import MantisError
from mantis.core.names import clean_name
from mantis.results.evenings import attendance
from mantis.rooms.refusals import NotAllowed, TooMany
from mantis.web.access.asker import asker_of
from mantis.web.access.sessions import session_of
from mantis.web.errors import status_of
from mantis.web.evenings.attending import Attending, ByCode
from mantis.web.people.asking import person_called, person_of
from mantis.web.routes import page_router
from mantis.words.evenings import Joining
from mantis.words.people import Me

LEADERS_SHOWN = 16
router = page_router("/e/{evening_code}")


@router.get("")
def phone_page(at: ByCode) -> Response:
    return _page(at)


@router.post("/join")
def join(at: ByCode, name: Annotated[str, Form()] = "") -> Response:
    try:
        asker = asker_of(at.request)
        if not session_of(at.request).sent:
            raise NotAllowed(Joining.no_cookie())
        with at.changing() as (db, evening):
            if (person := person_called(db, at.request, clean_name(name), at.club.id)) is None:
                raise TooMany(Me.too_many_new())
            attendance.join(db, evening, name, person, {person, *asker.ids})
    except MantisError as error:
        return _page(at, error, name)
    return RedirectResponse(at.address, 303)


@router.post("/free")
def give_up_name(at: ByCode, entrant: Annotated[int, Form()]) -> Response:
    with at.changing() as (db, evening):
        for each in evening.entrants:
            if each.number == entrant and each.keeper in asker_of(at.request).ids:
                attendance.free(db, evening, each)
    return RedirectResponse(at.address, 303)


def _page(at: Attending, error: MantisError | None = None, name: str = "") -> Response:
    mine = at.mine
    if not (name or mine) and (person := person_of(at.request)):
        name = person.name or ""
    return at.live_page(
        "phone",
        status=status_of(error) if error else 200,
        mine=mine,
        nearby=[row for n, row in enumerate(at.snapshot.rows) if n < LEADERS_SHOWN or row.entrant in mine],
        club_address=at.role and at.club_address,
        error=error,
        name=name,
    )
