"""An evening's games on screen. A seat is an entrant's by id, and one session holds it at a time."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa

from mantis.access.keys import Keys
from mantis.access.secrecy import new_secret
from mantis.core.errors import NotFound
from mantis.evenings import reading
from mantis.evenings.evening import Entrant, Evening, Sitting
from mantis.rooms import play, seating
from mantis.rooms.hall import Hall
from mantis.rooms.room import Room, Seat
from mantis.rooms.table import Table
from mantis.storage.tables import players


@dataclass(frozen=True)
class Screens:
    keys: Keys
    evening: Evening
    merged: Mapping[int, int]
    """Whom each player has become, of those who were merged into one of its entrants."""

    @classmethod
    def read(cls, db: sa.Connection, keys: Keys, evening_id: int) -> "Screens":
        evening = reading.get(db, evening_id)
        theirs = players.c.merged_into.in_([each.who for each in evening.entrants])
        return cls(
            keys, evening, dict(db.execute(sa.select(*players.c["id", "merged_into"]).where(theirs)).all())
        )

    def deal(self, sitting: Sitting, room: Room) -> Room:
        """In the drawn order. Nobody holds a seat yet."""
        for entrant in (each for each in sitting.entrants if each.here):
            room = seating.seat_person(room, entrant.name, new_secret())
            room = room.with_seat(
                room.seats[-1].id, player=entrant.who, person=entrant.person, guest=not entrant.player_id
            )
        settings = {"rules": self.evening.rules.value, "goal": self.evening.goal, "first": 0}
        return play.start(play.configure(room, settings))

    def token(self, room: Room, seat: Seat, session: str) -> str:
        return self.keys.sign("seat", room.uid, seat.id, session)[:32]

    def hand_out(self, entrants: Collection[Entrant], session: str, room: Room) -> Room:
        for seat, entrant in self._seated(room):
            if entrant in entrants and entrant.here:
                if not room.holder(token := self.token(room, seat, session)):
                    room = seating.hand_over(room, seat.id, token, session=session)
                room = room.with_seat(seat.id, person=entrant.person, stand_in=False)
        return room

    async def catch_up(self, hall: Hall, unseated: Collection[str]) -> None:
        for sitting in self.evening.on_screen:
            with suppress(NotFound):
                if table := await table_of(hall, sitting):
                    await table.change(partial(self._caught_up, unseated))

    def _caught_up(self, unseated: Collection[str], room: Room) -> Room:
        for seat, entrant in self._seated(room):
            if seat.session in unseated:
                room = seating.hand_over(room, seat.id, new_secret())
            room = room.with_seat(seat.id, person=entrant.person)
            if room.stage == "playing" and not entrant.here:
                room = room.with_seat(seat.id, stand_in=True, stand_in_stays=True)
        return room

    def _seated(self, room: Room) -> list[tuple[Seat, Entrant]]:
        """A table that was dealt by an earlier release has only names."""
        return [
            (seat, entrant)
            for seat in room.people
            for entrant in self.evening.entrants
            if (
                self.merged.get(seat.player, seat.player) == entrant.who
                if seat.player
                else seat.name == entrant.name
            )
        ]


async def table_of(hall: Hall, sitting: Sitting) -> Table | None:
    """Unless it has closed. Its code may then be another's."""
    with suppress(NotFound):
        if sitting.room_code and (table := await hall.find(sitting.room_code)).room.uid == sitting.room_uid:
            return table
    return None
