"""Carries finished games from the tables into the results, and says what they did there."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial, reduce
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa
from fastapi import BackgroundTasks, Depends, Request

from mantis.clubs.club import Club
from mantis.clubs.store import Clubs
from mantis.core.errors import NotFound
from mantis.core.game import Game
from mantis.evenings import recording
from mantis.evenings.online_tables import Screens
from mantis.people import at_tables, games, visitors
from mantis.results.arrivals import Finished, add_once
from mantis.results.capacity import Full
from mantis.rooms.saving import Filing, read_record
from mantis.storage import errands
from mantis.storage.club_ids import NO_CLUB
from mantis.storage.errands import Errand
from mantis.storage.folder import StorageError
from mantis.storage.rooms.rows import GameKey, GameRow
from mantis.storage.rooms.store import RoomStore
from mantis.web.access.asker import know
from mantis.web.access.at_tables import BEARER, TableByCode
from mantis.web.server import expiry
from mantis.web.server.chores import Setbacks
from mantis.web.server.services import Services, services
from mantis.web.shared.allowance import rated
from mantis.web.shared.bodies import api_router
from mantis.web.tables.common import Round
from mantis.web.tables.models import Moved, Outcome

# Games cost less to file together, so a busy server waits for more, but a commit stays short.
GATHER_SECONDS, AT_ONCE = 1, 20

router = api_router()
T = TypeVar("T")


class _Waiting(NamedTuple):
    row: GameRow
    record: dict[str, Any]
    filing: Filing


async def catch_up(shared: Services) -> int:
    """Errands come first, so that no game brings back a name that has been forgotten."""
    async with shared.filing:
        undone = await _run_errands(shared)
        return await file_finished_games(shared.store, shared.clubs, shared.setbacks, undone)


async def _catch_up_afterwards(request: Request, tasks: BackgroundTasks) -> None:
    async def unless_refused() -> None:
        with suppress(StorageError):
            await catch_up(services(request))

    tasks.add_task(unless_refused)


LEAVES_ERRANDS = Depends(_catch_up_afterwards)
"""For a route whose errands must not wait for the next round of chores."""


async def _run_errands(shared: Services) -> list[Errand]:
    """Gives those that could not be done."""

    def read(query: Callable[[sa.Connection], T]) -> T:
        with shared.database.reading() as db:
            return query(db)

    def done(number: int) -> None:
        with shared.database.writing() as db:
            errands.done(db, number)

    def screens(club: int, evening: int) -> Screens:
        with shared.clubs.ledger(Club(club)).database.reading() as db:
            return Screens.read(db, shared.keys, evening)

    async def carry_out(errand: Errand) -> None:
        await at_tables.carry_out(shared.hall, errand)
        for evening in errand.evenings:
            with suppress(NotFound):
                await (await asyncio.to_thread(screens, *evening)).catch_up(shared.hall, errand.unseated)
        if errand.removed_club:
            await expiry.close_tables_of(shared, errand.removed_club)

    undone = []
    for number in await asyncio.to_thread(read, errands.waiting):
        is_resting = shared.setbacks.is_resting(item := ("errand", number))
        with suppress(Exception) if is_resting else shared.setbacks.trying(item):
            undone.append(errand := await asyncio.to_thread(read, partial(errands.read, number=number)))
            if not is_resting:
                await carry_out(errand)
                await asyncio.to_thread(done, number)
                undone.pop()
    return undone


async def file_finished_games(
    store: RoomStore, clubs: Clubs, setbacks: Setbacks | None = None, undone: Sequence[Errand] = ()
) -> int:
    """Exactly once: a game is marked after the results have it, and they ignore a second copy.

    Each is filed as the `undone` errands would have left it. Gives the number that were filed.
    """
    failed = setbacks or Setbacks()

    async def together(keys: list[GameKey]) -> int:
        by_club = defaultdict(list)
        for row in await store.games(keys):
            text = reduce(lambda text, errand: at_tables.in_game(errand, text), undone, row.record)
            game = _Waiting(row, *read_record(text))
            by_club[game.filing.club].append(game)
        for club, waiting in by_club.items():
            await asyncio.to_thread(_file, waiting, club, clubs)
            await store.mark_filed([(game.row.uid, game.row.round) for game in waiting], club)
        return len(keys)

    async def file(keys: list[GameKey]) -> int:
        """Together, or else one by one: whatever is wrong with a game or a club, the others are filed."""
        with suppress(Exception) if len(keys) > 1 else failed.trying(keys[0]):
            return await together(keys)
        return sum([await file([key]) for key in keys]) if len(keys) > 1 else 0

    unfiled = [key for key in await store.unfiled() if not failed.is_resting(key)]
    return sum([await file(unfiled[first : first + AT_ONCE]) for first in range(0, len(unfiled), AT_ONCE)])


def _file(waiting: list[_Waiting], club_id: int, clubs: Clubs, *, as_matches: bool = True) -> None:
    club = Club(NO_CLUB) if club_id == NO_CLUB else clubs.some([club_id]).get(club_id)
    if club is None:
        return
    finished = [_finished(game, club) for game in waiting]
    try:
        with clubs.ledger(club).database.writing() as db:
            if as_matches and club_id != NO_CLUB:
                arrivals = zip(waiting, [each.arrival(db) for each in finished], strict=True)
                add_once(
                    db, [new for game, new in arrivals if not recording.take_game(db, game.row.uid, *new)]
                )
            games.keep(
                db,
                played := [each for both in zip(waiting, finished, strict=True) for each in _played(*both)],
            )
            for person in {each.person for each in played}:
                visitors.drop_oldest_games(db, person)
    except Full:
        # Some may fit. One that does not would be refused for ever.
        if len(waiting) > 1 or not as_matches:
            raise
        _file(waiting, club_id, clubs, as_matches=False)


def _finished(waiting: _Waiting, club: Club) -> Finished:
    row, record, filing = waiting
    day = row.played_on if filing.ended is None else club.time_at(filing.ended).date()
    source = source_of(row.uid, row.round)
    return Finished(
        Game.from_record(record), source, day, row.bots, filing.guests, row.unrated, record, filing.players
    )


def _played(waiting: _Waiting, finished: Finished) -> list[games.Played]:
    """The game, for each person who keeps their own."""
    (row, record, filing), game = waiting, finished.game
    return [
        games.Played(
            person=person,
            source=finished.source_id,
            club=filing.club,
            played_on=finished.played_on,
            record=game.to_record(),
            seat=seat,
            bots=record["bots"],
            moved_by=list(filing.moved_by),
            asked_coach=[turn for turn in filing.asked_coach if game.moves[turn].seat == seat],
            replay_from=filing.moved_by.count(None) if row.unrated == "retry" else None,
        )
        for seat, person in enumerate(filing.people)
        if person
    ]


@router.get("/rooms/{code}/outcome", dependencies=[BEARER])
async def outcome(request: Request, table: TableByCode, round: Round = None) -> Outcome:
    """How a finished game moved its players in the standings. Nobody moves if it did not count."""
    room, clubs = table.room, services(request).clubs
    has_key = (await know(request, room)).role_in(room.club) is not None
    await services(request).hall.finished_record(room, round)
    if room.club == NO_CLUB:
        return Outcome(filed=True, players=[])

    def work() -> Outcome:
        ledger = clubs.ledger(Club(room.club))
        match = ledger.match_of_game(source_of(room.uid, round or room.latest_finished or 1))
        players = [
            Moved(
                seat=each.seat,
                change=each.change,
                rank=each.after.rank if has_key else None,
                rank_before=each.before.rank if has_key and each.before else None,
            )
            for each in (ledger.movements(match) if match else [])
        ]
        return Outcome(filed=match is not None, players=players)

    return await rated(request, work)


def source_of(uid: str, round: int) -> str:
    return f"table:{uid}:{round}"
