"""Who entered and changed a match, and so who may change it now."""

import datetime
import time
from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from mantis.people import store
from mantis.results import changes
from mantis.results.changes import Hand, What
from mantis.results.claims import Claims
from mantis.results.result import Match
from mantis.rooms.refusals import NotAllowed
from mantis.web.access.policy import AsMember, Visit
from mantis.web.people.asking import person_of, person_or_new
from mantis.web.results.lookups import MatchById
from mantis.words import Line
from mantis.words.messages.people import Entering

_JUST_NOW_SECONDS = 3600


class Entry(NamedTuple):
    what: What
    name: str | None
    role: str
    when: datetime.datetime


def hand(request: Request, visit: Visit) -> Hand:
    person = person_or_new(request, visit.club.id)
    return Hand(visit.role.value, person.id if person else None)


def obstacle(request: Request, visit: Visit, match: Match) -> Line | None:
    """Why the asker may not correct, delete or restore it."""
    if visit.role.organises:
        return None
    person, history = person_of(request), visit.ledger.changes_to(match.id)
    own = [each.what for each in history if person and each.person == person.id]
    if not (visit.role.plays and person and "entered" in own):
        return Entering.not_yours()
    deletions = [each.person for each in history if each.what == "deleted"]
    return Entering.deleted_by_another() if match.deleted and deletions[-1:] != [person.id] else None


def _changeable(request: Request, visit: AsMember, match: MatchById) -> Match:
    if why := obstacle(request, visit, match):
        raise NotAllowed(why)
    return match


Changeable = Annotated[Match, Depends(_changeable)]


def just_entered(request: Request, visit: Visit, match: Match) -> bool:
    """Whether to offer Undo, which is a deletion that fills in the form again."""
    person, history = person_of(request), visit.ledger.changes_to(match.id)
    if not (person and history):
        return False
    what, _, by, at = history[-1]
    return (what, by) == ("entered", person.id) and time.time() - at < _JUST_NOW_SECONDS


def entries(request: Request, visit: Visit, match: Match) -> list[Entry]:
    with visit.ledger.database.reading() as db:
        history, claims = changes.of_match(db, match.id), Claims(db)
        people = store.read(db, {each.person for each in history if each.person})
    # Anybody can call themselves anything, so a name that is another's is not shown.
    named = {each.id: each.name_in(visit.club.id) for each in people}
    names = {person: name for person, name in named.items() if claims.claimant(name or "") in (None, person)}
    return [
        Entry(each.what, names.get(each.person or ""), each.role, visit.club.time_at(each.at))
        for each in history
    ]
