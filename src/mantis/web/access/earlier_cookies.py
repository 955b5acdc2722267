"""Releases up to 1c2186c kept a cookie for each link, and three for the browser. A session takes them in."""

import re

import sqlalchemy as sa
from starlette.requests import HTTPConnection

from mantis.access import grants
from mantis.access.roles import Role
from mantis.access.secrecy import digest, is_same
from mantis.clubs import store
from mantis.storage.club_ids import FIRST_CLUB
from mantis.web.server.services import services

# A visitor's tables are opened under their cookie, so that one is kept before the others.
_OF_THE_BROWSER = "-visitor", "-device", "-phone"
_ENDING = re.compile(r"|-([0-9]{1,9})|-visitor|-device|-phone|-tables")
_ANYBODYS = re.compile(f"mantis-[0-9a-f]{{8}}({_ENDING.pattern})")


def earlier_cookies(connection: HTTPConnection) -> dict[str, str]:
    """By how their names end."""
    start = services(connection).cookie
    if not any(name.startswith(start) for name in connection.cookies):
        # They were named after the data folder's path, which a backup did not keep. Only ours will fit.
        others = filter(None, map(_ANYBODYS.fullmatch, connection.cookies))
        return {name[1]: connection.cookies[name[0]] for name in others}
    ours = {
        name.removeprefix(start): value
        for name, value in connection.cookies.items()
        if name.startswith(start)
    }
    return {ending: value for ending, value in ours.items() if _ENDING.fullmatch(ending)}


def earlier_secret(connection: HTTPConnection) -> str | None:
    """The same each time, so that requests which cross end up in one session."""
    return next(filter(None, map(earlier_cookies(connection).get, _OF_THE_BROWSER)), None)


def take_in(db: sa.Connection, connection: HTTPConnection, session: str) -> None:
    shared = services(connection)
    for ending, value in earlier_cookies(connection).items():
        if ending in _OF_THE_BROWSER:
            grants.hand_over(db, digest(value), session)
        elif ending != "-tables":
            number = int(ending[1:] or FIRST_CLUB)
            links: list[tuple[str, int | None, str]] = (
                [(Role.OWNER.value, None, shared.keys.owner)]
                if not ending and shared.may_be_owner(connection)
                else []
            )
            for club in store.numbered(db, [number]).values():
                links += [(role, club.id, key) for role, key in shared.keys.of_links(club.salts).items()]
            shown = [(role, over) for role, over, key in links if is_same(value, digest(key))]
            for role, over in shown:
                grants.give(db, role, session=session, club=over, proof=grants.proof_of(value))
            if not shown:
                shared.key_guesses.wrong(connection, value)
