"""Advice during a game, the review after it, and trying a position again."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import Path, Query, Request

from mantis.bots.opponents import VISITOR, bot_called, bots_in
from mantis.coach import advise, review
from mantis.core import story
from mantis.core.errors import MantisError, NotFound
from mantis.core.game import Game
from mantis.core.movers import movers_in, stand_ins_in
from mantis.core.names import free_name
from mantis.people.progress import store as progress
from mantis.results.result import SeatKind
from mantis.rooms import opening, play
from mantis.rooms.public import PublicMove
from mantis.rooms.refusals import NotAllowed
from mantis.rooms.room import GUEST, Origin
from mantis.storage.club_ids import NO_CLUB
from mantis.storage.record_files import parse_records
from mantis.web.access.asker import know
from mantis.web.access.at_tables import BEARER, TableByCode, kept_uid
from mantis.web.access.callers import caller_of
from mantis.web.access.policy import AsPlayer, AsReader
from mantis.web.access.sessions import bearer
from mantis.web.access.tickets import Ticketed
from mantis.web.coach.models import Retry, RetryFrom, ReviewedGame, TurnAdvice
from mantis.web.people.sitting import device_at, note_seats
from mantis.web.server import limits
from mantis.web.server.language import language_of
from mantis.web.server.services import services
from mantis.web.shared.allowance import advised, reviewed, spends
from mantis.web.shared.bodies import api_router
from mantis.web.tables.common import Round, opened
from mantis.web.tables.models import Opened
from mantis.words import Reader
from mantis.words.messages.people import Carrying
from mantis.words.messages.rules import BadRecord
from mantis.words.messages.tables import Play

GUESTS_RETRIES = 24
router = api_router()
_RECORD = {"application/json": {"schema": {"$ref": "#/components/schemas/GameRecord"}}}
ReaderName = Annotated[str | None, Query(description='The name of the player to call "you"')]


@router.get("/rooms/{code}/advice", dependencies=[BEARER])
async def get_advice(request: Request, table: TableByCode) -> TurnAdvice:
    room = table.room
    room.seat_of(bearer(request))
    room.playing()
    if not room.settings.coach:
        raise NotAllowed(Play.coach_off())
    if room.mover and room.mover.person:
        room = await table.change(play.ask_coach)
    view, language = room.playing().view(), language_of(request)
    return TurnAdvice(**vars(await advised(request, lambda: advise(view, language=language))), turn=view.turn)


@router.get("/rooms/{code}/review")
async def review_room(
    request: Request, table: TableByCode, round: Round = None, reader: ReaderName = None
) -> ReviewedGame:
    shared = services(request)
    record = await shared.hall.finished_record(table.room, round)
    return await reviewed(request, lambda: _reviewed(request, record, reader))


@router.get("/review")
async def review_kept(
    request: Request, table: str, round: Round = None, reader: ReaderName = None
) -> ReviewedGame:
    """A game at a table that may since have closed. `table` comes with that table's page."""
    shared = services(request)
    record = await shared.hall.kept_record(kept_uid(request, table), round or 1)
    return await reviewed(request, lambda: _reviewed(request, record, reader))


@router.get("/matches/{match_id}/review", dependencies=[BEARER])
async def review_match(
    request: Request, visit: AsReader, match_id: Annotated[int, Path(ge=0, lt=2**63)]
) -> ReviewedGame:
    def work() -> ReviewedGame:
        ledger = visit.ledger
        if (record := ledger.record_of(match_id)) is None:
            raise NotFound(Play.no_record())
        # An older record, or a terminal's, names no bots, but the results know which seats they had.
        were_bots = {seat.name for seat in ledger.match(match_id).result.seats if seat.kind is SeatKind.BOT}
        bots = [(bot_called(name) or VISITOR) if name in were_bots else None for name in record["players"]]
        return _reviewed(request, {"bots": bots, **record})

    return await reviewed(request, work)


@router.get("/me/games/{game_id}/review")
async def review_own(request: Request, game_id: Annotated[int, Path(ge=0, lt=2**63)]) -> ReviewedGame:
    """One of the games of a person on this device."""
    here = {person.id for person in (await know(request)).people}

    def work() -> ReviewedGame:
        with services(request).database.reading() as db:
            played = progress.played(db, game_id)
        if played is None or played.person not in here:
            raise NotAllowed(Carrying.not_yours())
        record = {**played.record, "bots": played.bots, "by": played.moved_by}
        return _reviewed(request, record, record["players"][played.seat])

    return await reviewed(request, work)


@router.post(
    "/reviews", dependencies=[BEARER], openapi_extra={"requestBody": {"required": True, "content": _RECORD}}
)
async def review_upload(request: Request, _: AsPlayer) -> ReviewedGame:
    """Review the game record in the body."""
    records = parse_records(await request.body())
    if len(records) > 1:
        raise MantisError(BadRecord.several(count=len(records)))
    return await reviewed(request, lambda: _reviewed(request, records[0][1]))


@router.post("/retries", status_code=201, dependencies=[BEARER, spends(limits.TABLES)])
async def try_again(request: Request, opener: AsPlayer, ticket: Ticketed, body: Retry) -> Opened:
    """Play `seat` from a record's position against bots, unrated, with the unseen cards reshuffled."""
    record = _for_seat(body.record, body.seat)
    device = await device_at(request, opener.club, sits=True)
    table = await services(request).hall.open(
        opener.opened_by,
        ticket,
        lambda room: opening.for_a_retry(room, ticket, record, body.turn, body.seat, body.pace, None, device),
        opener.club,
    )
    await note_seats(request, table, [])
    return opened(table.room, ticket)


@router.post("/rooms/{code}/retries", status_code=201, dependencies=[BEARER, spends(limits.TABLES)])
async def try_a_tables_game_again(
    request: Request, table: TableByCode, ticket: Ticketed, body: RetryFrom, round: Round = None
) -> Opened:
    """The same, for a game that was played here. Its code is enough, so a guest can."""
    hall, club = services(request).hall, table.room.club
    role = (await know(request, table.room)).role_in(club)
    opener = role.opener if role and role.plays else None
    if club == NO_CLUB and services(request).site.public:
        opener = caller_of(request).opener
    record = _for_seat(await hall.finished_record(table.room, round), body.seat)
    origin = table.room.origin or Origin(table.room.code, round or table.room.latest_finished or 1)
    opened_by = opener or GUEST + origin.code
    device = await device_at(request, club, sits=True, room=table.room)
    retry = await hall.open(
        opened_by,
        ticket,
        lambda room: opening.for_a_retry(
            room, ticket, record, body.turn, body.seat, body.pace, origin, device
        ),
        club,
    )
    if not opener:
        await hall.keep_latest(opened_by, GUESTS_RETRIES, club)
    await note_seats(request, retry, [])
    return opened(retry.room, ticket)


def _for_seat(record: dict[str, Any], seat: int) -> dict[str, Any]:
    """A bot that takes over from somebody who gave no name must not be called "You"."""
    players = list(Game.from_record(record).players)
    if (lone := story.lone_player(players)) is not None and lone != seat:
        players[lone] = free_name(str(story.who(players, lone).name), players)
    return {**record, "players": players}


def _reviewed(request: Request, record: Mapping[str, Any], you: str | None = None) -> ReviewedGame:
    game = Game.from_record(record)
    language, end, by = language_of(request), game.view(), movers_in(record)
    reader = game.players.index(you) if you in game.players else story.lone_player(game.players)
    ending = [story.tell_result(end), *story.tell_ending(end, even_at_the_goal=True)] if game.over else []
    return ReviewedGame(
        record={**game.to_record(), "bots": bots_in(record), "by": by},  # type: ignore[typeddict-item]
        reader=reader,
        names=story.names(game.players, Reader(reader, language)),
        goal=game.goal,
        positions=[each.view().sight() for each in game.history()],
        moves=list(map(PublicMove.of, game.moves, by)),
        ending=[line.worded(Reader(reader, language)) for line in ending],
        review=review(game, reader, stand_ins=stand_ins_in(record), language=language),
    )
