"""What makes a request to a table safe to send twice."""

from typing import Annotated

from fastapi import Depends, Header, Request

from mantis.rooms.codes import Ticket
from mantis.web.access.sessions import bearer
from mantis.web.server.services import services

_REPEAT = Header(
    min_length=16,
    max_length=200,
    description="Random and secret. Sent again with the same request, it changes nothing more.",
)


async def _ticket(request: Request, idempotency_key: Annotated[str | None, _REPEAT] = None) -> Ticket:
    shared = services(request)
    if idempotency_key is None:
        return Ticket(long=shared.site.public)
    asked = request.method, request.scope["path"], bearer(request), await request.body()
    seed = bytes.fromhex(shared.keys.sign("ticket", idempotency_key, *asked))
    return Ticket(seed, repeatable=True, long=shared.site.public)


Ticketed = Annotated[Ticket, Depends(_ticket)]
