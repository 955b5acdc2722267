"""Who a device is in a club, and who is waiting for that club's organiser."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from fastapi import Request

from mantis.clubs.club import Club
from mantis.people import this_is_me
from mantis.people.this_is_me import Plea
from mantis.results import claims, players
from mantis.results.players import Player
from mantis.web.access.asker import asker_of
from mantis.web.access.policy import Visit


class InClub(NamedTuple):
    club: Club
    player: Player | None
    """The present person's."""
    pleas: Sequence[Plea]
    """This device's."""
    offered: Sequence[Player] = ()
    taken: bool = False
    """The person's name is that of somebody else's player."""
    near: str | None = None
    """The player whom they may be, under another spelling."""


class Waiting(NamedTuple):
    pleas: Sequence[Plea] = ()
    leavers: Sequence[Player] = ()


def standing_in(request: Request, visit: Visit) -> InClub:
    asker = asker_of(request)
    player = asker.person.players.get(visit.club.id) if asker.person else None
    name = asker.person.name if asker.person else None
    with visit.ledger.database.reading() as db:
        found = InClub(visit.club, player, this_is_me.pleas(db, session=asker.session))
        if player or found.pleas:
            return found
        return found._replace(
            offered=players.familiar(db),
            taken=bool(name and claims.Claims(db).claimant(name)),
            near=name and claims.likely_meant(db, name),
        )


def waiting_for(visit: Visit) -> Waiting:
    if not visit.role.organises:
        return Waiting()
    with visit.ledger.database.reading() as db:
        return Waiting(this_is_me.pleas(db), claims.leaving(db))


def for_front_page(request: Request, visit: Visit | None) -> dict[str, Any]:
    return {"standing": standing_in(request, visit), "waiting": waiting_for(visit)} if visit else {}
