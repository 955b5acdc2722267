"""A player's phone: joining by the evening's code, and finding one's table."""

from typing import Annotated

import sqlalchemy as sa
from fastapi import Form, Response
from fastapi.responses import RedirectResponse

from mantis.core.errors import MantisError
from mantis.evenings import attendance
from mantis.evenings.attendance import Phone
from mantis.evenings.evening import Entrant, Evening
from mantis.rooms.refusals import NotAllowed, TooMany
from mantis.web.access.asker import asker_of
from mantis.web.access.sessions import session_of
from mantis.web.evenings.attending import Attending, ByCode, named_twice
from mantis.web.people.asking import person_called, person_of
from mantis.web.shared.errors import status_of
from mantis.web.shared.routes import page_router
from mantis.web.tables.filing import LEAVES_ERRANDS
from mantis.words.messages.evenings import Joining
from mantis.words.messages.people import Me

LEADERS_SHOWN = 16
router = page_router("/e/{evening_code}")


@router.get("")
def phone_page(at: ByCode) -> Response:
    return _page(at)


@router.post("/join", dependencies=[LEAVES_ERRANDS])
def join(at: ByCode, name: Annotated[str, Form()] = "", sure: Annotated[str, Form()] = "") -> Response:
    """`sure` is a name whose spelling has been questioned already."""

    def take(db: sa.Connection, evening: Evening) -> list[Entrant]:
        def person(called: str) -> str:
            if found := person_called(db, at.request, called, at.club.id):
                return found
            raise TooMany(Me.too_many_new())

        if name != sure:
            attendance.check_spelling(evening, name)
        return attendance.join(db, evening, name, Phone(asker_of(at.request).ids, bool(at.role), person))

    try:
        if not session_of(at.request).sent:
            raise NotAllowed(Joining.no_cookie())
        twice = at.change(take)
    except MantisError as error:
        return _page(at, error, name)
    return RedirectResponse(f"{at.address}?{named_twice(twice)}" if twice else at.address, 303)


@router.post("/free", dependencies=[LEAVES_ERRANDS])
def give_up_name(at: ByCode, entrant: Annotated[int, Form()]) -> Response:
    def let_go(db: sa.Connection, evening: Evening) -> None:
        for each in evening.entrants:
            if each.number == entrant and each.keeper in asker_of(at.request).ids:
                attendance.let_go(db, evening, each)

    at.change(let_go)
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
