"""The club's list of evenings, and the page from which an organiser runs one."""

import re
from typing import Annotated, Any, Literal

import sqlalchemy as sa
from fastapi import Form, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import BaseModel

from mantis.core.errors import MantisError
from mantis.core.rules import Rules
from mantis.evenings import attendance, reading, running
from mantis.evenings.draws.sizes import USUAL_SIZE
from mantis.evenings.evening import Entrant, Evening
from mantis.evenings.running import Plan
from mantis.results import players
from mantis.results.counts import read_goal
from mantis.results.date_parsing import read_date
from mantis.rooms.refusals import NotNow
from mantis.web.access.policy import AsOrganiser, AsReader, Visit
from mantis.web.evenings.attending import Attending, InTheClub, named_twice
from mantis.web.results import facts
from mantis.web.shared.errors import status_of
from mantis.web.shared.forms import check_fresh
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.web.tables.filing import LEAVES_ERRANDS
from mantis.words.messages.evenings import Joining, Running, Unknown

router = page_router("/results/evenings")
_CHANGES = {
    "leave": attendance.leave,
    "back": attendance.come_back,
    "free": attendance.free,
    "recognise": attendance.recognise,
}


class PlanForm(BaseModel):
    """As it was typed, so that a refusal loses nothing."""

    name: str = ""
    day: str = ""
    rounds: int = 3
    size: int = USUAL_SIZE
    rules: str = Rules.STANDARD
    goal: str = ""
    minutes: int = 0
    shows_all: bool = False

    def plan(self, visit: Visit) -> Plan:
        day = read_date(self.day) if self.day else visit.club.today()
        goal, minutes = read_goal(self.goal), self.minutes or None
        return Plan(self.name, day, self.rounds, self.size, self.rules, goal, minutes, self.shows_all)


@router.get("")
def evenings(request: Request, visit: AsReader) -> Response:
    return _list(request, visit, PlanForm(day=visit.club.today().isoformat()))


@router.post("")
def make_evening(request: Request, visit: AsOrganiser, form: Annotated[PlanForm, Form()]) -> Response:
    try:
        with visit.ledger.database.writing() as db:
            evening_id = running.create(db, form.plan(visit))
    except MantisError as error:
        return _list(request, visit, form, error)
    return visit.redirect(f"/results/evenings/{evening_id}")


@router.get("/{evening_id}")
def evening_page(at: InTheClub, opened: str = "") -> Response:
    return _page(at, opened=opened)


@router.post("/{evening_id}/plan")
def change_plan(visit: AsOrganiser, at: InTheClub, form: Annotated[PlanForm, Form()]) -> Response:
    def change(db: sa.Connection, evening: Evening) -> None:
        check_fresh(at.request, facts.of_evening(evening))
        running.change_plan(db, evening, form.plan(visit))

    try:
        at.change(change)
    except MantisError as error:
        return _page(at, error, opened="settings", typed=form)
    return RedirectResponse(at.address, 303)


@router.post("/{evening_id}/steps/{step}")
def take_step(
    visit: AsOrganiser,
    at: InTheClub,
    step: Literal["round", "final", "finish", "again", "back", "reopen", "code", "delete"],
    begun: Annotated[int, Form()],
    anyway: Annotated[bool, Form()] = False,
    size: Annotated[int, Form()] = USUAL_SIZE,
) -> Response:
    def take(db: sa.Connection, evening: Evening) -> None:
        if begun != evening.begun:
            raise NotNow(Running.moved_on())
        {
            "round": lambda: running.begin_round(db, evening, anyway=anyway),
            "final": lambda: running.begin_final(db, evening, size, anyway=anyway),
            "finish": lambda: running.finish(db, evening, anyway=anyway),
            "again": lambda: running.draw_again(db, evening),
            "back": lambda: running.take_back(db, evening),
            "reopen": lambda: running.reopen(db, evening),
            "code": lambda: running.replace_code(db, evening),
            "delete": lambda: running.delete(db, evening),
        }[step]()

    try:
        at.change(take)
    except MantisError as error:
        return _page(at, error)
    if step == "delete":
        return visit.redirect("/results/evenings")
    return RedirectResponse(at.address + ("?opened=invitation#invitation" if step == "code" else ""), 303)


@router.post("/{evening_id}/entrants")
def add_entrants(
    _: AsOrganiser,
    at: InTheClub,
    player: Annotated[list[int], Form(default_factory=list)],
    names: Annotated[str, Form()] = "",
) -> Response:
    def add(db: sa.Connection, evening: Evening) -> list[Entrant]:
        ticked = [players.successor(db, each).name for each in player]
        typed = [name for name in re.split(r"[\n,;\t\uff0c\u3001]", names) if name.strip()]
        if not (ticked or typed):
            raise MantisError(Joining.nobody())
        return attendance.tick(db, evening, [*ticked, *typed])

    try:
        twice = at.change(add)
    except MantisError as error:
        return _page(at, error, opened="who", ticked=player, names=names)
    return RedirectResponse(f"{at.address}?opened=who&{named_twice(twice)}" if twice else at.address, 303)


@router.post("/{evening_id}/entrants/{number}", dependencies=[LEAVES_ERRANDS])
def change_entrant(
    _: AsOrganiser,
    at: InTheClub,
    number: int,
    name: Annotated[str, Form()],
    change: Annotated[Literal["leave", "back", "free", "recognise"], Form()],
) -> Response:
    def make(db: sa.Connection, evening: Evening) -> None:
        # The number of somebody who was removed may have gone to the next to arrive.
        if (entrant := evening.entrant(number)).name != name:
            raise NotNow(Unknown.entrant())
        _CHANGES[change](db, evening, entrant)

    try:
        at.change(make)
    except MantisError as error:
        return _page(at, error, opened="who")
    return RedirectResponse(f"{at.address}?opened=who#who", 303)


def _list(request: Request, visit: Visit, typed: PlanForm, error: MantisError | None = None) -> Response:
    with visit.ledger.database.reading() as db:
        listed = reading.listed(db)
    status = status_of(error) if error else 200
    return render(
        request, "evenings/list.html", status_code=status, evenings=listed, typed=typed, error=error
    )


def _page(at: Attending, error: MantisError | None = None, **context: Any) -> Response:
    entered = {entrant.player_id for entrant in at.evening.entrants}
    # The list to tick is not among the parts that keep themselves up to date.
    offered = at.ledger.familiar() if at.organises and "seen" not in at.request.query_params else []
    regulars = [player for player in offered if player.id not in entered]
    status = status_of(error) if error else 200
    return at.live_page("evening", status=status, error=error, regulars=regulars, **context)
