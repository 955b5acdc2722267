"""Advice during a game, the review after it, and trying a position again."""

from typing import Annotated, Any

from fastapi import Path, Request

from mantis.bots.opponents import OPPONENTS
from mantis.core.errors import MantisError
from mantis.core.game import Game
from mantis.core.view import View
from mantis.rooms import play
from mantis.rooms.public import public_move
from mantis.rooms.refusals import NotAllowed, NotFound
from mantis.rooms.room import Room
from mantis.storage.record_files import parse_records
from mantis.web.access import BEARER, Household, TableByCode, bearer
from mantis.web.api.common import api_router
from mantis.web.api.models import NewSeat, Opened, Retry
from mantis.web.api.rooms import Round, open_with
from mantis.web.services import services

router = api_router()
_RECORD_BODY = {
    "requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}
}


@router.get("/rooms/{code}/advice", dependencies=[BEARER])
async def get_advice(request: Request, table: TableByCode) -> dict[str, Any]:
    room = table.room
    room.seat_of(bearer(request))
    view = room.playing().view()
    if not room.settings.coach:
        raise NotAllowed("the coach is off for this game")
    return await services(request).think(lambda: _advice(view))


@router.get("/rooms/{code}/review")
async def review_room(request: Request, table: TableByCode, round: Round = None) -> dict[str, Any]:
    shared = services(request)
    game = await shared.hall.finished_game(table.room, round)
    return await shared.think(lambda: _review(game))


@router.get("/matches/{match_id}/review", dependencies=[BEARER])
async def review_match(
    request: Request, _: Household, match_id: Annotated[int, Path(ge=0, lt=2**63)]
) -> dict[str, Any]:
    def work() -> dict[str, Any]:
        if (game := request.app.state.ledger.game_of(match_id)) is None:
            raise NotFound("that match has no game record to review")
        return _review(game)

    return await services(request).think(work)


@router.post("/reviews", dependencies=[BEARER], openapi_extra=_RECORD_BODY)
async def review_upload(request: Request, _: Household) -> dict[str, Any]:
    """Review the game record in the body."""
    records = parse_records(await request.body())
    if len(records) > 1:
        raise MantisError(f"the file holds {len(records)} records: review one at a time")
    return await services(request).think(lambda: _review(records[0][0]))


@router.post("/retries", status_code=201, dependencies=[BEARER])
async def try_again(request: Request, role: Household, body: Retry) -> Opened:
    """Play `seat` from a record's position against bots, unrated, with the unseen cards reshuffled."""
    history = list(Game.from_record(body.record).history())
    if body.turn >= len(history) or history[body.turn].over:
        raise MantisError(f"the game has no position to play from at turn {body.turn}")
    position = history[body.turn]
    if body.seat >= len(position.players):
        raise MantisError(f'"seat" must be from 0 to {len(position.players) - 1}')
    seats = [
        NewSeat(name=name, bot=None if seat == body.seat else _bot_called(name))
        for seat, name in enumerate(position.players)
    ]

    def then(room: Room) -> Room:
        house_goal = position.to_record().get("goal")
        settings = {"rules": position.rules.value, "goal": house_goal, "coach": True, "pace": body.pace}
        return play.try_again(play.configure(room, settings), position)

    return await open_with(request, role, seats, then)


def _bot_called(name: str) -> str:
    """A named opponent plays itself again; the expert takes over from a person."""
    return next((each.bot for each in OPPONENTS if name.rstrip("23456 ") == each.name), "expert")


# The coach brings NumPy with it, which the first page should not wait for.
def _advice(view: View) -> dict[str, Any]:
    from mantis.coach import advise

    return {"turn": view.turn, **advise(view).to_json()}


def _review(game: Game) -> dict[str, Any]:
    from mantis.coach import review

    return {
        "record": game.to_record(),
        "goal": game.goal,
        "positions": [each.view().position() for each in game.history()],
        "moves": [public_move(move) for move in game.moves],
        "review": review(game).to_json(),
    }
