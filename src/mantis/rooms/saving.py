"""Rooms and their finished games, to and from the store's rows. These hold the deck."""

import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

import msgspec
from pydantic import TypeAdapter

from mantis.core.errors import NotFound
from mantis.core.movers import By
from mantis.rooms.room import Room
from mantis.storage.club_ids import FIRST_CLUB, is_visitors
from mantis.storage.rooms.rows import GameRow, RoomRow
from mantis.words.messages.tables import Tables


@dataclass(frozen=True)
class Filing:
    """What the results need to know of a finished game. It is stored with the record, and never shown."""

    guests: Sequence[int] = ()
    club: int = FIRST_CLUB
    ended: float | None = None
    """The club's time zone makes a day of it. Release 1.0.0 kept only the server's day."""
    people: Sequence[str | None] = ()
    moved_by: Sequence[By | None] = ()
    asked_coach: Sequence[int] = ()
    players: Sequence[int | None] = ()


HAS_A_BOT = '"bot":"'
"""In the saved form of any room with one. Only they move while nobody is connected."""
UNHURRIED = '"take_your_time":true'
"""In the saved form of any room with that setting."""
_ROOM, _RECORD, _FILING = TypeAdapter(Room), TypeAdapter(dict[str, Any]), TypeAdapter(Filing)
log = logging.getLogger(__name__)


def opener_in(club: int, opened_by: str) -> str:
    """What the store finds one club's tables by."""
    if is_visitors(club):
        return f"{club}:{opened_by}"
    return opened_by if club == FIRST_CLUB else f"{opened_by}@{club}"


def room_row(room: Room, changed: float) -> RoomRow:
    # Pydantic reads it back, but would take several times as long to write it.
    state = {**vars(room), "settings": vars(room.settings), "game": room.game and room.game.to_record()}
    text = msgspec.json.encode(state).decode()
    return RoomRow(room.code, room.stage, opener_in(room.club, room.opened_by), changed, text)


def read_room(row: RoomRow) -> Room:
    """Whatever is wrong with a row, only its own table is refused."""
    try:
        room = _ROOM.validate_json(row.state)
        if room.code == row.code and (room.game is None or len(room.game.players) == len(room.seats)):
            return room
    except ValueError:
        pass
    log.warning("a saved table cannot be read")
    raise NotFound(Tables.damaged())


def record_of(room: Room) -> dict[str, Any]:
    """The game's record, which also says who was a bot and who made each move."""
    assert room.game is not None
    by = [
        "stand-in" if turn in room.stood_in_before or (mover and room.seats[move.seat].took_over) else mover
        for turn, (move, mover) in enumerate(zip(room.game.moves, room.movers, strict=True))
    ]
    return {**room.game.to_record(), "bots": [seat.bot for seat in room.seats], "by": by}


def game_row(room: Room, ended: float) -> GameRow:
    bots = [number for number, seat in enumerate(room.seats) if seat.bot]
    people = [seat.person for seat in room.seats]
    record = write_record(
        record_of(room),
        Filing(
            room.guests,
            room.club,
            ended,
            people,
            room.movers,
            room.asked_coach,
            [seat.player for seat in room.seats],
        ),
    )
    return GameRow(room.uid, room.round, record, bots, room.unrated, date.fromtimestamp(ended))


def write_record(record: dict[str, Any], filing: Filing) -> str:
    return json.dumps({**record, "filing": _FILING.dump_python(filing, mode="json")})


def read_record(text: str) -> tuple[dict[str, Any], Filing]:
    try:
        record = _RECORD.validate_json(text)
        return record, _FILING.validate_python(record.pop("filing", {}))
    except ValueError:
        raise NotFound(Tables.damaged()) from None
