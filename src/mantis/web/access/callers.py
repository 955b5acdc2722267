"""Where a request comes from, for limits and queues: an address, and a visitor there."""

from starlette.requests import HTTPConnection

from mantis.web.access.sessions import session_of
from mantis.web.server.guesses import address_of
from mantis.web.server.limits import Caller, Standing
from mantis.web.server.services import services

SETTLED_SECONDS = 3600


def caller_of(connection: HTTPConnection) -> Caller:
    """A visitor's name is stored with their tables, and so does not give their session away."""
    keys, session = services(connection).keys, session_of(connection)
    age = session.age(keys) if session.sent else None
    standing: Standing = "no cookie" if age is None else "settled" if age >= SETTLED_SECONDS else "new"
    return Caller(address_of(connection), standing, keys.sign(f"visitor {session.stem}")[:32])
