"""Everything that a table must remember. It is immutable, so an unsaved change leaves no trace."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from mantis.core.game import Game
from mantis.rooms.codes import digest
from mantis.rooms.refusals import NoCredentials, NotAllowed, NotFound, NotNow

Stage = Literal["lobby", "playing", "over"]


@dataclass(frozen=True)
class Seat:
    id: int
    """Unlike the seat's number, this survives reordering."""
    name: str
    bot: str | None = None
    token_hash: str | None = field(default=None, repr=False)
    tenure: int = 0
    """Counts the times that the seat got a new token, so that its last device can tell."""
    pass_hash: str | None = field(default=None, repr=False)
    pass_expires: float = 0
    home: bool = False
    """Seated by whoever opened the table, whose key can take the seat back."""
    live: bool = False
    """Uses a socket, so having none means being away. A seat that plays over HTTP alone never is."""
    stand_in: bool = False


@dataclass(frozen=True)
class Settings:
    rules: str = "standard"
    goal: int | None = None
    first: int | None = 0
    """The seat that starts; None draws lots."""
    odds: bool = False
    coach: bool = False
    timer: int | None = None
    """Seconds that a person has for a move."""
    pace: float = 0.1
    """Seconds that a bot waits before its move."""


@dataclass(frozen=True)
class Room:
    code: str
    uid: str
    """Codes are used again after a table expires; this never is."""
    opened_by: str
    settings: Settings = Settings()
    seats: tuple[Seat, ...] = ()
    seats_made: int = 0
    host_id: int | None = None
    game: Game | None = None
    round: int = 0
    """How many games have been dealt here."""
    unrated: str | None = None
    version: int = 0

    @property
    def stage(self) -> Stage:
        return "lobby" if self.game is None else "over" if self.game.over else "playing"

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.bot]

    @property
    def opener_sits(self) -> bool:
        return any(seat.home for seat in self.seats)

    @property
    def mover(self) -> Seat | None:
        return None if self.game is None or self.game.to_move is None else self.seats[self.game.to_move]

    def playing(self) -> Game:
        if self.game is None:
            raise NotNow("the game has not started yet")
        if self.game.over:
            raise NotNow("the game is over")
        return self.game

    def seat(self, seat_id: int) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise NotFound("that seat is no longer at this table")

    def number_of(self, seat_id: int) -> int:
        return self.seats.index(self.seat(seat_id))

    def holder(self, token: str | None) -> Seat | None:
        wanted = digest(token or "")
        return next((seat for seat in self.seats if seat.token_hash == wanted), None)

    def seat_of(self, token: str | None) -> Seat:
        if not token:
            raise NoCredentials("this needs a seat's token")
        if (seat := self.holder(token)) is None:
            raise NotAllowed("that token holds no seat at this table")
        return seat

    def with_seat(self, seat_id: int, **changes: Any) -> "Room":
        seats = tuple(replace(seat, **changes) if seat.id == seat_id else seat for seat in self.seats)
        return replace(self, seats=seats)

    def dumps(self) -> str:
        """For the database alone: this holds the deck."""
        return json.dumps(
            {
                **vars(self),
                "settings": asdict(self.settings),
                "seats": [vars(seat) for seat in self.seats],
                "game": self.game and self.game.to_record(),
            }
        )

    @classmethod
    def loads(cls, text: str) -> "Room":
        fields = json.loads(text)
        fields["settings"] = Settings(**fields["settings"])
        fields["seats"] = tuple(Seat(**seat) for seat in fields["seats"])
        fields["game"] = fields["game"] and Game.from_record(fields["game"])
        return cls(**fields)
