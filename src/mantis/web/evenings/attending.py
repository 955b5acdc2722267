"""Which evening a request means, and what the asker may do at it."""

import hashlib
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Any, TypeVar
from urllib.parse import urlencode

import sqlalchemy as sa
from fastapi import Depends, Request, Response

from mantis.access.roles import Role
from mantis.clubs.club import Club
from mantis.clubs.store import Clubs
from mantis.core.errors import NotFound
from mantis.evenings import drawing, reading
from mantis.evenings.evening import Entrant, Evening, Sitting
from mantis.evenings.points import Row, ranking
from mantis.results import Ledger
from mantis.rooms.refusals import NotAllowed, NotNow
from mantis.web.access.asker import asker_of
from mantis.web.access.policy import AsReader
from mantis.web.results.lookups import or_404
from mantis.web.server.prefix import addressed_club
from mantis.web.server.services import services
from mantis.web.shared.invitations import address_to_share
from mantis.web.shared.qr import QrDrawing, qr_drawing
from mantis.web.shared.templating import render
from mantis.words.messages.evenings import Counts, Unknown

Answer = TypeVar("Answer")
# Latecomers take turns, since each would spoil the draw that is being made for another.
_TURNS = [threading.Lock() for _ in range(64)]


class Snapshot:
    def __init__(self, ledger: Ledger, evening_id: int) -> None:
        with ledger.database.reading() as db:
            self.evening = reading.get(db, evening_id)

    @cached_property
    def rows(self) -> list[Row]:
        return ranking(self.evening)

    @cached_property
    def version(self) -> str:
        """Of everything that is shown, so that a match corrected anywhere changes it too."""
        return hashlib.sha256(ascii(self.evening).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Invitation:
    path: str
    link: str
    reachable: bool

    @property
    def qr(self) -> QrDrawing:
        return qr_drawing(self.link)


@dataclass(frozen=True)
class Attending:
    request: Request
    club: Club
    ledger: Ledger
    snapshot: Snapshot
    role: Role | None
    by_code: bool

    @property
    def evening(self) -> Evening:
        return self.snapshot.evening

    @property
    def organises(self) -> bool:
        return self.role is not None and self.role.organises

    @property
    def club_address(self) -> str:
        return f"{self.club.prefix}/results/evenings/{self.evening.id}"

    @property
    def address(self) -> str:
        """Of the way by which the asker came."""
        return code_address(self.club, self.evening.code) if self.by_code else self.club_address

    @property
    def mine(self) -> list[Entrant]:
        ids = asker_of(self.request).ids
        return [entrant for entrant in self.evening.entrants if entrant.keeper in ids]

    def table(self, evening: Evening, round: int, number: int, line_up: str | None = None) -> Sitting:
        """One that the asker may act for, and that still has the `line_up` that they saw."""
        with or_404():
            sitting = evening.sitting(round, number)
        if line_up not in (None, sitting.line_up):
            raise NotNow((Counts.reseated if sitting.filed else Counts.redrawn)(table=number))
        member, ids = self.role is not None and self.role.plays, asker_of(self.request).ids
        if not (member or any(each.keeper in ids and sitting.has(each) for each in evening.entrants)):
            raise NotAllowed(Counts.not_yours(table=number))
        return sitting

    @contextmanager
    def changing(self) -> Iterator[tuple[sa.Connection, Evening]]:
        """The evening is read again under the lock, since somebody else may just have changed it."""
        with self.ledger.database.writing() as db:
            with or_404():
                evening = reading.get(db, self.evening.id)
            yield db, evening

    def change(self, change: Callable[[sa.Connection, Evening], Answer]) -> Answer:
        """One that may need a new draw."""

        def transaction() -> Answer:
            with self.changing() as (db, evening):
                return change(db, evening)

        with _TURNS[hash(self.evening.uid) % len(_TURNS)]:
            return drawing.patiently(transaction)

    def live_page(self, template: str, beneath: str = "", status: int = 200, **context: Any) -> Response:
        """One that keeps itself up to date, by asking for itself with the version that it has `seen`."""
        if self.request.query_params.get("seen") == self.snapshot.version:
            return Response(status_code=204)
        return render(
            self.request,
            f"evenings/{template}.html",
            status_code=status,
            evening=self.evening,
            rows=self.snapshot.rows,
            version=self.snapshot.version,
            address=self.address + beneath,
            organises=self.organises,
            invitation=self._invitation(),
            twice=[
                e
                for e in self.evening.entrants
                if str(e.number) in self.request.query_params.getlist("twice")
            ],
            **context,
        )

    def _invitation(self) -> Invitation | None:
        """The code lets somebody enter a result, so a read-only link does not show it."""
        if self.role is Role.READER and not self.by_code:
            return None
        site, path = services(self.request).site, code_address(self.club, self.evening.code)
        shared = address_to_share(self.request)
        return Invitation(path, (shared or site.local_url) + path, reachable=bool(shared))


def named_twice(entrants: list[Entrant]) -> str:
    """A query that has the next page say so."""
    return urlencode({"twice": sorted({each.number for each in entrants})}, doseq=True)


def code_address(club: Club, code: str) -> str:
    return f"{club.prefix}/e/{code}"


def evening_address(path: str) -> str | None:
    """Of the evening that this path is at or under, if any."""
    found = re.match(r"(/clubs/\d+)?/(e/[a-zA-Z0-9]+|results/evenings/\d+)(?=/|$)", path)
    return found[0] if found else None


# Two hundred phones that ask what is new share one reading a second.
@lru_cache(maxsize=8)
def _recent(clubs: Clubs, club_id: int, evening_id: int, _second: int) -> Snapshot:
    return Snapshot(clubs.ledger(Club(club_id)), evening_id)


def _snapshot(request: Request, ledger: Ledger, evening_id: int) -> Snapshot:
    with or_404():
        if "seen" in request.query_params:
            return _recent(services(request).clubs, ledger.club, evening_id, int(time.monotonic()))
        return Snapshot(ledger, evening_id)


def _in_the_club(request: Request, visit: AsReader, evening_id: int) -> Attending:
    snapshot = _snapshot(request, visit.ledger, evening_id)
    return Attending(request, visit.club, visit.ledger, snapshot, visit.role, by_code=False)


def _by_code(request: Request, evening_code: str) -> Attending:
    """The code is too long to guess, so a school that shares one address is never locked out."""
    if club := asker_of(request).clubs.get(addressed_club(request)):
        ledger = services(request).clubs.ledger(club)
        with ledger.database.reading() as db:
            evening_id = reading.id_of(db, evening_code.lower()) if evening_code.isalnum() else None
        if evening_id:
            snapshot = _snapshot(request, ledger, evening_id)
            return Attending(
                request, club, ledger, snapshot, asker_of(request).role_in(club.id), by_code=True
            )
    raise NotFound(Unknown.code())


InTheClub = Annotated[Attending, Depends(_in_the_club)]
ByCode = Annotated[Attending, Depends(_by_code)]
