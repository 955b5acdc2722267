"""Any position: its page, and the coach's advice on it. Nothing stored is shown, so it needs no key."""

from typing import Annotated

from fastapi import Request, Response
from pydantic import BaseModel, Field

from mantis.coach import Advice, advise
from mantis.core import story
from mantis.core.cards import COLOURS, DECK, Colour
from mantis.core.facts import Sight
from mantis.core.game import View
from mantis.core.rules import MAX_GOAL, MAX_SEATS, MIN_SEATS, SMALLEST_HIT, Rules
from mantis.core.setups import after_flip, read_table, with_back
from mantis.rooms.room import RulesName
from mantis.web.server.language import language_of
from mantis.web.shared.allowance import advised
from mantis.web.shared.bodies import Body, api_router
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render
from mantis.words import Line, Reader, sentences
from mantis.words.messages.amounts import cards, colour
from mantis.words.messages.rules import Uncounted
from mantis.words.messages.story import Story

router = api_router()
pages = page_router()


class Flip(Body):
    back: list[Colour]
    target: int
    face: Colour


class Asked(Body):
    """A position, and what has happened since."""

    to_move: int
    scores: list[int]
    tanks: list[dict[str, int]]
    players: list[str] | None = None
    rules: RulesName = "standard"
    goal: int | None = None
    head_starts: list[int] | None = None
    flips: Annotated[list[Flip], Field(default_factory=list, max_length=len(DECK))]
    back: Annotated[list[Colour] | None, Field(description="After the flips; null if not yet seen")]


class Studied(BaseModel):
    names: list[str]
    goal: int
    position: Annotated[Sight, Field(description="After the flips")]
    story: Annotated[str, Field(description="What the last flip did")]
    advice: Annotated[Advice | None, Field(description="Null while no back is showing")]
    counting: Annotated[str, Field(description="Which cards the coach has counted")]


@pages.get("/position")
async def position_page(request: Request) -> Response:
    return render(
        request,
        "positions/position.html",
        colours=COLOURS,
        colour_word=colour,
        cards=cards,
        scores=[0, *range(SMALLEST_HIT, MAX_GOAL)],
        goals={
            rules: {seats: rules.goal(seats) for seats in range(MIN_SEATS, MAX_SEATS + 1)} for rules in Rules
        },
    )


@router.post("/positions")
async def study_position(request: Request, body: Asked) -> Studied:
    """Play the flips from a position, and advise on the next move."""
    return await advised(request, lambda: _studied(body, Reader(language=language_of(request))))


def _studied(asked: Asked, reader: Reader) -> Studied:
    view = View(**vars(read_table(asked.model_dump())))
    for flip in asked.flips:
        view = after_flip(with_back(view, flip.back), flip.target, flip.face)
    if asked.back is not None:
        view = with_back(view, asked.back)
    counting = Uncounted.at_first(count=len(view.moves)) if view.moves else Uncounted.at_all()
    return Studied(
        names=story.names(view.players, reader),
        goal=view.goal,
        position=view.sight(),
        story=sentences(_last_flip(view), reader),
        advice=advise(view, language=reader.language) if view.back else None,
        counting=counting.worded(reader),
    )


def _last_flip(view: View) -> list[Line]:
    if not view.moves:
        return []
    lines = [story.tell_move(view.moves[-1], view.players)]
    if view.over:
        lines += [story.tell_result(view), *story.tell_ending(view)]
    elif view.to_move == view.moves[-1].seat:
        lines.append(Story.again())
    return lines
