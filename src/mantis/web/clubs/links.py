"""Opening a link that carries a key."""

import sqlalchemy as sa
from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from mantis.access import grants
from mantis.access.roles import Role
from mantis.access.secrecy import digest
from mantis.web.access.asker import asker_of, worth_of
from mantis.web.access.sessions import session_of
from mantis.web.server.prefix import addressed_club
from mantis.web.server.services import services
from mantis.web.shared.templating import render


def let_in(request: Request, key: str) -> Response:
    """Give the session the link's grant, and drop the key from the address bar."""
    asker, club = asker_of(request), addressed_club(request)
    if asker.trouble:
        raise asker.trouble
    role = worth_of(request, key := key.strip(), asker.clubs).role_in(club)
    current = Role.OWNER if asker.is_owner else asker.links.get(club)
    if not (role or current):
        return render(request, "home/door.html", status_code=403, wrong_key=True)
    # An owner who tries the household link stays the owner.
    if role and not (current and current.at_least(role)):
        shared, session = services(request), session_of(request)
        with shared.database.writing() as db:
            keep_key(db, request, key, role, club)
            grants.hand_over(db, asker.session, (stepped := session.stepped_up(shared.keys, key)).id)
        session.secret = stepped.secret
    return RedirectResponse(request.scope["path"], 303)


def keep_key(db: sa.Connection, request: Request, key: str, role: Role, club: int) -> None:
    over = None if role is Role.OWNER else club
    grants.give(db, role, session=asker_of(request).session, club=over, proof=grants.proof_of(digest(key)))
