"""The moves that a table makes itself: a bot's, a stand-in's, and the turn timer's."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from mantis.bots import make_bot
from mantis.core.movers import By
from mantis.rooms import play
from mantis.rooms.away_and_idle import Attendance
from mantis.rooms.clock import Stopwatch
from mantis.rooms.room import Room

STAND_IN_BOT = "greedy"
# A visiting bot that takes longer gets a stand-in, without anybody having to ask.
VISITOR_SECONDS = 30


class Due(NamedTuple):
    when: float
    by: By


class Autoplay:
    def __init__(self) -> None:
        self.due: Due | None = None
        self._turn = Stopwatch()

    def update(self, room: Room, here: Attendance, now: float) -> None:
        mover, settings = room.mover, room.settings
        # While nobody is here, only bots play; the first one back takes nobody's turn.
        watched = bool(here.present(room))
        turn = (room.round, room.game and room.game.turn, settings.timer, mover and mover.stand_in, watched)
        began = self._turn.since(turn, now)
        dues = []
        if mover and (mover.built_in or (mover.stand_in and (watched or mover.visiting))):
            dues.append(Due(began + settings.pace, "bot" if mover.built_in else "stand-in"))
        elif mover and watched and settings.timer:
            dues.append(Due(began + settings.timer, "timer"))
        if mover and mover.visiting:
            dues.append(Due(began + VISITOR_SECONDS, "stand-in"))
        self.due = min(dues, default=None)

    def seconds_left(self, now: float) -> float | None:
        return round(max(0.0, self.due.when - now), 1) if self.due and self.due.by == "timer" else None


async def choose(seen: Room, here: Attendance, by: By) -> Callable[[Room], Room]:
    """Think, away from the table, and give the change that makes the move."""
    game, seat = seen.playing(), seen.mover
    assert seat is not None
    view = game.view()
    bot = seat.bot if seat.bot and seat.built_in else STAND_IN_BOT
    target = await asyncio.to_thread(lambda: make_bot(bot).choose(view))

    def change(room: Room) -> Room:
        # The person may have moved, or come back, meanwhile.
        if room.game is not game or room.seat(seat.id).stand_in != seat.stand_in:
            return room
        if by == "timer" and not room.settings.timer:
            return room
        if by == "timer" and seat.id in here.away:
            room = play.stand_in(room, seat.id, stays=False)
        elif by == "stand-in":
            room = play.stand_in(room, seat.id, stays=seat.id not in here.away)
        return play.move(room, seat, by, game.turn, target)

    return change
