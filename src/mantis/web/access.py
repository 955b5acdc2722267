"""Who is asking: the owner, the household, a seat, or somebody with a table's code."""

import hmac
from enum import StrEnum
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from mantis.rooms.codes import as_typed, digest
from mantis.rooms.refusals import NoCredentials, NotAllowed, NotFound
from mantis.rooms.table import Table
from mantis.web.services import services

# Only for the OpenAPI description: `bearer` reads the header, for sockets too.
BEARER = Depends(
    HTTPBearer(auto_error=False, description="The owner's key, the household key or a seat's token")
)


class Role(StrEnum):
    OWNER = "owner"
    HOUSEHOLD = "household"

    def reaches(self, opened_by: str) -> bool:
        """Whether this key may resume or abandon a table that `opened_by` opened."""
        return self is Role.OWNER or self == opened_by


def bearer(connection: HTTPConnection) -> str | None:
    scheme, _, secret = connection.headers.get("authorization", "").partition(" ")
    return secret.strip() or None if scheme.lower() == "bearer" else None


def role_for(connection: HTTPConnection, key_digest: str) -> Role | None:
    shared = services(connection)
    shared.key_guesses.check(connection)
    for role, key in ((Role.OWNER, shared.keys.owner), (Role.HOUSEHOLD, shared.keys.household)):
        if hmac.compare_digest(key_digest.encode(errors="replace"), digest(key).encode()):
            return role
    shared.key_guesses.wrong(connection, key_digest)
    return None


def role_of(connection: HTTPConnection) -> Role | None:
    """The role of the key in the header or, with no header, of the browser's cookie."""
    if not hasattr(connection.state, "role"):
        key = bearer(connection)
        key_digest = digest(key) if key else connection.cookies.get(services(connection).cookie)
        connection.state.role = role_for(connection, key_digest) if key_digest else None
    role: Role | None = connection.state.role
    return role


async def _household(request: Request) -> Role:
    if role := role_of(request):
        return role
    if bearer(request):
        raise NotAllowed("that key is wrong, or has been replaced")
    raise NoCredentials("this needs the owner's key or the household link")


async def _owner(request: Request) -> Role:
    if await _household(request) is not Role.OWNER:
        raise NotAllowed("only the owner can do this, and the household link cannot")
    return Role.OWNER


async def find_table(connection: HTTPConnection, code: str) -> Table:
    shared = services(connection)
    try:
        table = await shared.hall.find(code)
    except NotFound:
        shared.code_guesses.wrong(connection, as_typed(code))
        raise
    # Those who hold a seat play on, whatever somebody at the same address is guessing.
    if not table.room.holder(bearer(connection)):
        shared.code_guesses.check(connection)
    return table


Household = Annotated[Role, Depends(_household)]
Owner = Annotated[Role, Depends(_owner)]
TableByCode = Annotated[Table, Depends(find_table)]
