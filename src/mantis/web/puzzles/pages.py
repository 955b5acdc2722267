"""The puzzles: their pages, and the marking of an answer. The course and the days need no key."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from fastapi import Depends, Path, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, Field

from mantis.coach.mistakes import Mistake
from mantis.core.cards import Colour
from mantis.core.errors import MantisError, NotFound
from mantis.core.facts import Sight, turn_of
from mantis.core.story import names, tell_move
from mantis.people import solved
from mantis.people.progress.store import OwnMistake, mistakes_of
from mantis.people.store import Person
from mantis.puzzles import own, shipped
from mantis.puzzles.puzzle import Puzzle
from mantis.storage.folder import StorageError
from mantis.web.access.sessions import bearer
from mantis.web.people.asking import Somebody, SomebodyNew, person_or_new
from mantis.web.server.language import language_of
from mantis.web.server.services import services
from mantis.web.shared.allowance import advised
from mantis.web.shared.bodies import Body, api_router
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.words import Line, Reader, sentences
from mantis.words.messages.amounts import colours
from mantis.words.messages.puzzles import Asking
from mantis.words.messages.rules import Illegal

router = api_router()
pages = page_router()
# Every date has a puzzle, so only those near today are taken on a browser's word.
DAYS_BELIEVED = 2000


class Posed(BaseModel):
    heading: str
    step: Annotated[str, Field(description="How far into the course it is, if it is in it")]
    answer: Annotated[int | None, Field(description="Only with `resume`, to whoever has solved it")]
    question: str
    rules: Annotated[str, Field(description="What is unusual about this game, if anything")]
    names: list[str]
    goal: int
    position: Sight


class Answer(Body):
    target: int
    first_go: Annotated[bool, Field(description="One's own mistake is only put right at the first go")] = True


class Turned(BaseModel):
    """What a lesson's answer does, once the card is turned over."""

    face: Colour
    taken: int
    after: Sight
    story: str


class Marked(BaseModel):
    right: bool
    why: str
    saved: Annotated[bool, Field(description="Whether the server has it as solved by this person")]
    comes_back: bool
    turned: Turned | None
    following: Annotated[
        list[str], Field(description="After a right answer, puzzles to try next, best first")
    ]


class Ticks(Body):
    names: Annotated[list[str], Field(min_length=1, max_length=DAYS_BELIEVED)]


class Kept(BaseModel):
    saved: bool


@dataclass(frozen=True)
class Found:
    puzzle: Puzzle
    heading: Line
    following: Callable[[], list[str]]
    lesson: shipped.Lesson | None = None
    own: bool = False


def _solved(request: Request, person: Somebody) -> set[str]:
    if person is None:
        return set()
    with services(request).database.reading() as db:
        return set(solved.solved_by(db, person.id))


def _mistakes(request: Request, person: Somebody) -> list[OwnMistake]:
    if person is None:
        return []
    with services(request).database.reading() as db:
        return mistakes_of(db, person.id)


Solved = Annotated[set[str], Depends(_solved)]
Mistakes = Annotated[list[OwnMistake], Depends(_mistakes)]
Name = Annotated[str, Path(description="A day such as `2027-03-01`, or one such as `steal-1` or `mistake-7`")]


async def _find(request: Request, name: Name, person: Somebody, done: Solved) -> Found:
    if name.startswith(own.PREFIX):
        mistakes = await run_in_threadpool(_mistakes, request, person)
        found = await advised(request, lambda: _of_a_mistake(name, mistakes, done))
    else:
        found = _in_the_course(name) or _of_a_day(name, done)
    if found is None:
        raise NotFound(Asking.no_such_puzzle())
    return found


def _in_the_course(name: str) -> Found | None:
    course = shipped.course()
    if name not in course:
        return None
    (lesson, index), following = course[name], list(course)[list(course).index(name) + 1 :]
    return Found(shipped.of_the_lesson(lesson, index), lesson.heading, lambda: following[:1], lesson)


def _of_a_day(name: str, done: set[str]) -> Found | None:
    def following() -> list[str]:
        return [each for each in map(str, shipped.days_before(day)) if each not in done]

    with suppress(ValueError):
        if (day := date.fromisoformat(name)).isoformat() == name:
            return Found(shipped.of_the_day(day), Asking.daily(), following)
    return None


def _of_a_mistake(name: str, mistakes: list[OwnMistake], done: set[str]) -> Found | None:
    def following() -> list[str]:
        waiting = own.first_waiting(own.after(mistake, mistakes), done)
        return [waiting] if waiting else []

    for mistake in mistakes:
        if own.name_of(mistake) == name and (puzzle := own.puzzle_from(mistake)):
            return Found(puzzle, Asking.own(), following, own=True)
    return None


Named = Annotated[Found, Depends(_find)]


@pages.get("/puzzles")
async def puzzles_page(
    request: Request, person: Somebody, done: Solved, mistakes: Mistakes, kind: Mistake | None = None
) -> Response:
    """With a `kind`, straight to a mistake of that kind's theme, or else to the lesson on it."""
    waiting = await advised(request, lambda: own.waiting_by_theme(mistakes, done)) if mistakes else {}
    if kind in own.THEMES:
        name = waiting.get(own.THEMES[kind]) or f"{shipped.names_in(own.LESSONS[kind])[0]}?again"
        return RedirectResponse(f"{request.scope.get('root_path', '')}/puzzles/{name}", 303)
    return render(
        request,
        "puzzles/puzzles.html",
        lessons={lesson: shipped.names_in(lesson) for lesson in shipped.Lesson},
        solved=sorted(done),
        person=person,
        waiting=waiting,
        put_right=sum(name.startswith(own.PREFIX) for name in done),
        wanted=kind,
    )


@pages.get("/puzzles/today")
async def todays_page(request: Request) -> Response:
    """Only the browser knows the reader's day."""
    return render(request, "puzzles/puzzle.html", name="")


@pages.get("/puzzles/{name}")
async def puzzle_page(request: Request, name: str, _: Named) -> Response:
    return render(request, "puzzles/puzzle.html", name=name)


@router.get("/puzzles/{name}")
async def get_puzzle(request: Request, name: Name, found: Named, done: Solved, resume: bool = False) -> Posed:
    table, reader = found.puzzle.table, Reader(language=language_of(request))
    seats, (_, back) = len(table.tanks), turn_of(table)
    unusual = {
        Asking.extra_turn: table.rules.steals_earn_a_turn(seats),
        Asking.steals_score: table.rules.steals_score,
    }
    question = found.lesson.teaching if found.lesson else Asking.best(colours=colours(back, "or"))
    return Posed(
        heading=found.heading.worded(reader),
        step=found.lesson.step.worded(reader) if found.lesson else "",
        answer=found.puzzle.answer if resume and name in done else None,
        question=question.worded(reader),
        rules=sentences((kind() for kind, applies in unusual.items() if applies), reader),
        names=names(table.players, reader),
        goal=table.goal,
        position=table.sight(),
    )


@router.post("/puzzles/{name}/answers")
async def answer_puzzle(
    request: Request, name: Name, found: Named, person: Somebody, done: Solved, body: Answer
) -> Marked:
    puzzle, seats = found.puzzle, len(found.puzzle.table.tanks)
    if not 0 <= body.target < seats:
        raise MantisError(Illegal.not_a_seat(given=body.target, last=seats - 1))
    right, saved = body.target == puzzle.answer, name in done
    why, following = await advised(
        request, lambda: (_remark(puzzle, body.target), found.following() if right else [])
    )
    if right and not saved and (body.first_go or not found.own):
        # A program with a key keeps no cookie, and would be somebody new at each answer.
        person = person if bearer(request) else await run_in_threadpool(person_or_new, request)
        saved = await run_in_threadpool(_save, request, person, [name])
    reader = Reader(puzzle.table.to_move, language_of(request))
    return Marked(
        right=right,
        why=why.worded(reader),
        saved=saved,
        comes_back=found.own and not saved,
        turned=_turned(found.lesson, puzzle, reader) if right and found.lesson else None,
        following=following,
    )


@router.post("/puzzles/ticks")
def hand_over_ticks(request: Request, person: SomebodyNew, body: Ticks) -> Kept:
    """Ticks that a browser kept become its person's. Names of no lesson or day are passed over."""
    today = date.fromtimestamp(services(request).hall.clock.calendar()).toordinal()
    days = (date.fromordinal(today + offset) for offset in range(-DAYS_BELIEVED, DAYS_BELIEVED))
    return Kept(saved=_save(request, person, {*shipped.course(), *map(str, days)}.intersection(body.names)))


def _turned(lesson: shipped.Lesson, puzzle: Puzzle, reader: Reader) -> Turned:
    after = lesson.turned_over(puzzle)
    [move] = after.moves
    story = tell_move(move, after.players).worded(reader)
    return Turned(face=move.card.face, taken=move.taken, after=after.sight(), story=story)


def _remark(puzzle: Puzzle, target: int) -> Line:
    from mantis.puzzles.marking import remark

    return remark(puzzle, target)


def _save(request: Request, person: Person | None, puzzles: Iterable[str]) -> bool:
    """A full disk does not stop the puzzles: the browser keeps a tick until it can hand it over."""
    if person is None:
        return False
    try:
        with services(request).database.writing() as db:
            for name in puzzles:
                solved.keep(db, person.id, name)
    except StorageError:
        return False
    return True
