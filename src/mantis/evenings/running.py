"""Making an evening, and taking it from round to round. Each function is part of one transaction."""

import datetime
import secrets
import time
import uuid
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import sqlalchemy as sa

from mantis.access import grants
from mantis.core.errors import MantisError
from mantis.core.names import clean_name
from mantis.core.rules import Rules
from mantis.evenings import drawing, reading
from mantis.evenings.draws.sizes import MIN_PLAYERS, USUAL_SIZE, check_rounds, check_size, table_sizes
from mantis.evenings.evening import Evening, Sitting
from mantis.evenings.points import ranking
from mantis.results.result import FIRST_YEAR, LAST_YEAR
from mantis.storage.club_tables import this_club
from mantis.storage.main import next_numbers
from mantis.storage.tables import entrants, evenings, matches, sittings
from mantis.words import Listed
from mantis.words.messages.evenings import Limit, Running
from mantis.words.messages.recording import Impossible

# None of these is easily taken for another, since a projector's computer has to type them.
_CODE_LETTERS, _CODE_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 10
CLOCKS = (5, 10, 15, 20, 25, 30, 45, 60)


class Plan(NamedTuple):
    """What an organiser chooses."""

    name: str
    day: datetime.date
    rounds: int
    size: int = USUAL_SIZE
    rules: str = Rules.STANDARD
    goal: int | None = None
    minutes: int | None = None
    shows_all: bool = False

    def checked(self) -> dict[str, object]:
        check_rounds(self.rounds)
        check_size(self.size)
        Rules.named(self.rules).goal(self.size, self.goal)
        if self.minutes not in (None, *CLOCKS):
            raise MantisError(Limit.clock(choices=Listed(CLOCKS, "or")))
        if not FIRST_YEAR <= self.day.year <= LAST_YEAR:
            raise MantisError(Impossible.date(date=self.day, first=FIRST_YEAR, last=LAST_YEAR))
        return self._replace(name=clean_name(self.name), rules=Rules.named(self.rules).value)._asdict()


def create(db: sa.Connection, plan: Plan, uid: str | None = None) -> int:
    row = {**plan.checked(), "uid": uid or str(uuid.uuid4()), "code": _code(), "begun": 0, "finished": False}
    [evening_id] = next_numbers(db, "evenings")
    db.execute(evenings.insert().values(id=evening_id, **row))
    return evening_id


def change_plan(db: sa.Connection, evening: Evening, plan: Plan) -> None:
    columns = plan.checked()
    if plan.rounds != evening.rounds:
        if evening.final:
            raise MantisError(Running.final_drawn())
        if plan.rounds < evening.begun:
            raise MantisError(Running.rounds_begun(begun=evening.begun))
    update(db, evening, **columns)
    if plan.day != evening.day:
        _update_matches(db, evening.sittings, played_on=plan.day)
    plan_ahead(db, evening.id)


def replace_code(db: sa.Connection, evening: Evening) -> None:
    update(db, evening, code=_code())


def delete(db: sa.Connection, evening: Evening) -> None:
    """Its matches stay."""
    grants.withdraw(db, club=this_club(), evening=evening.id)
    for table in (sittings, entrants):
        db.execute(table.delete().where(table.c.evening_id == evening.id))
    db.execute(evenings.delete().where(evenings.c.id == evening.id))


def begin_round(db: sa.Connection, evening: Evening, *, anyway: bool = False) -> None:
    _check_round_over(evening, anyway)
    if evening.begun >= evening.rounds:
        raise MantisError(Running.no_more_rounds())
    table_sizes(len(evening.here), evening.size)
    _draw_the_rest(db, evening)
    update(db, evening, begun=evening.begun + 1, begun_at=time.time())


def begin_final(db: sa.Connection, evening: Evening, size: int, *, anyway: bool = False) -> None:
    """The best who are still here, in the order of the ranking. Lots part those whom nothing else does."""
    _check_round_over(evening, anyway)
    check_size(size)
    if evening.begun != evening.rounds:
        raise MantisError(Running.final_drawn() if evening.final else Running.rounds_left())
    lots = Random(evening.uid)
    best = sorted(
        (row for row in ranking(evening) if row.entrant.here), key=lambda row: (row.rank, lots.random())
    )
    if len(best) < size:
        raise MantisError(Limit.finalists(size=size, count=len(best)))
    _seat(db, evening, [[[row.entrant.number for row in best[:size]]]])
    update(db, evening, begun=evening.begun + 1, begun_at=time.time())


def take_back(db: sa.Connection, evening: Evening) -> None:
    """Go back to before the current round began."""
    check_open(evening)
    if not evening.untouched:
        raise MantisError(Running.touched())
    # These are deleted. One that is restored must not count beside the match of the table's next draw.
    _update_matches(db, evening.current, unrated="redrawn")
    update(db, evening, begun=evening.begun - 1, begun_at=None)
    plan_ahead(db, evening.id)


def draw_again(db: sa.Connection, evening: Evening) -> None:
    """The current round, for those who are here now."""
    take_back(db, evening)
    before = reading.get(db, evening.id)
    if evening.final:
        begin_final(db, before, len(evening.final.entrants), anyway=True)
    else:
        begin_round(db, before, anyway=True)


def finish(db: sa.Connection, evening: Evening, *, anyway: bool = False) -> None:
    _check_round_over(evening, anyway)
    update(db, evening, finished=True)
    plan_ahead(db, evening.id)


def reopen(db: sa.Connection, evening: Evening) -> None:
    update(db, evening, finished=False)
    plan_ahead(db, evening.id)


def plan_ahead(db: sa.Connection, evening_id: int) -> None:
    """After any change, keep the rounds that have not begun drawn for those who are here."""
    evening = reading.get(db, evening_id)
    if 0 < evening.begun < evening.rounds and len(evening.here) >= MIN_PLAYERS and not evening.finished:
        _draw_the_rest(db, evening)
    else:
        _seat(db, evening, [])


def check_open(evening: Evening) -> None:
    if evening.finished:
        raise MantisError(Running.finished())


def update(db: sa.Connection, evening: Evening, **columns: object) -> None:
    db.execute(evenings.update().where(evenings.c.id == evening.id).values(**columns))


def _update_matches(db: sa.Connection, tables: Iterable[Sitting], **columns: object) -> None:
    theirs = matches.c.id.in_([sitting.filed.id for sitting in tables if sitting.filed])
    db.execute(matches.update().where(theirs).values(edited=True, **columns))


def _check_round_over(evening: Evening, anyway: bool) -> None:
    check_open(evening)
    if (playing := [sitting.number for sitting in evening.playing]) and not anyway:
        raise MantisError(Running.still_playing(tables=Listed(playing), count=len(playing)))


def _draw_the_rest(db: sa.Connection, evening: Evening) -> None:
    """A draw that still fits is kept, since it may have been printed."""
    following, sizes = evening.begun + 1, table_sizes(len(evening.here), evening.size)
    if (
        evening.seats_everyone(following)
        and [len(sitting.entrants) for sitting in evening.tables(following)] == sizes
        and evening.sittings[-1].round == evening.rounds
    ):
        return
    played = tuple(
        tuple(tuple(each.number for each in sitting.players) for sitting in evening.tables(round))
        for round in range(1, following)
    )
    here = tuple(each.number for each in evening.here)
    seed = int(Random(evening.uid).random() * 2**32)
    wanted = drawing.Wanted(here, evening.rounds - evening.begun, seed, evening.size, played)
    _seat(db, evening, drawing.drawn(wanted))


def _seat(db: sa.Connection, evening: Evening, rounds: drawing.Rounds) -> None:
    """In place of all the rounds that have not begun."""
    db.execute(sittings.delete().where(sittings.c.evening_id == evening.id, sittings.c.round > evening.begun))
    rows = [
        {"round": round, "number": number, "entrants": table}
        for round, tables in enumerate(rounds, evening.begun + 1)
        for number, table in enumerate(tables, 1)
    ]
    if rows:
        db.execute(sittings.insert().values(evening_id=evening.id), rows)


def _code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
