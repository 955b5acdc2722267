"""Everything that a table must remember. It is immutable, so an unsaved change leaves no trace."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, PlainValidator

from mantis.access.secrecy import digest
from mantis.bots.opponents import VISITOR
from mantis.core.creatures import Creature
from mantis.core.errors import NotFound
from mantis.core.game import Game
from mantis.core.movers import By
from mantis.core.rules import MAX_GOAL, MAX_SEATS, MIN_GOAL, Rules, most_head_start
from mantis.core.story import LONE_PLAYER
from mantis.rooms.refusals import NoCredentials, NotAllowed, NotNow
from mantis.storage.club_ids import FIRST_CLUB, NO_CLUB
from mantis.words.messages.tables import Access, Play, Seats

Stage = Literal["lobby", "playing", "over"]
Unrated = Literal["coach", "stand-in", "retry"]
Practice = Literal[Unrated, "bots", "guests", "no_club"]
RulesName = Literal["standard", "direct"]
SeatNumber = Annotated[int, Field(ge=0, lt=MAX_SEATS)]
Pace = Annotated[float, Field(ge=0, le=10)]
EVENING = "evening"
"""What opens an evening's tables. No link has this name, so they stay off everybody's front page."""
GUEST = "guest:"
"""With a table's code, what opens a replay for somebody who has only that code."""


Picture = Literal["glad", "proud", "shocked", "sad"]


@dataclass(frozen=True)
class Reaction:
    picture: Picture
    at: float
    """When it was sent, which tells it from the one before."""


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
    stand_in_stays: bool = False
    """It was not called for a lost connection, so a new one does not end it."""
    took_over: bool = False
    """A bot that plays under somebody else's name, since a replay began."""
    unnamed: bool = False
    """Gave no name, and so plays as a guest under one that the table made up."""
    person: str | None = field(default=None, repr=False)
    """Whose games these are."""
    creature: Creature | None = None
    """What its person had picked when they sat down, or at the last deal."""
    player: int | None = None
    """The club's player whom its name meant when it was taken, or else at a deal."""
    former_name: bool = False
    """Its player had already given up that name, and whoever typed it must not learn the present one."""
    session: str | None = field(default=None, repr=False)
    """The browser that was given its token."""
    vouched: bool = True
    """A member or the server seated it, so its name is taken on trust."""
    guest: bool = False
    """Sat down under a name that somebody else has claimed."""
    pass_vouched: bool = False
    """Its pass came from its own device or a member's, so whoever uses it is the same person."""
    reaction: Reaction | None = None
    """Its latest."""
    head_start: int = 0
    """For the next deal."""

    def __post_init__(self) -> None:
        # Release 1.0.0 had only the name to mark such a seat.
        if self.name == LONE_PLAYER and not self.bot:
            object.__setattr__(self, "unnamed", True)

    @property
    def unranked(self) -> bool:
        return self.unnamed or self.guest

    @property
    def visiting(self) -> bool:
        return self.bot == VISITOR

    @property
    def built_in(self) -> bool:
        """The table makes its moves, so it is never away."""
        return self.bot is not None and not self.visiting

    @property
    def left(self) -> bool:
        """A visiting bot that has given up its token, though its cards are still on the table."""
        return self.visiting and self.token_hash is None


class Settings(BaseModel):
    """All of these are public."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)

    rules: RulesName = "standard"
    goal: Annotated[int, Field(ge=MIN_GOAL, le=MAX_GOAL)] | None = None
    first: SeatNumber | None = 0
    """The seat that starts; None draws lots."""
    odds: bool = False
    coach: bool = False
    timer: Annotated[int, Field(ge=5, le=600)] | None = None
    """Seconds that a person has for a move."""
    take_your_time: bool = False
    """Nobody is idle or stood in for. It turns the timer off."""
    pace: Pace = 0.1
    """Seconds that a bot waits before its move."""


@dataclass(frozen=True)
class Origin:
    """The game at a real table that a replay was taken from."""

    code: str
    round: int


@dataclass(frozen=True)
class Room:
    code: str
    uid: str
    """Codes are used again after a table expires; this never is."""
    opened_by: str
    settings: Settings = field(default_factory=Settings)
    seats: tuple[Seat, ...] = ()
    waiting: tuple[Seat, ...] = ()
    """Those who hold a token and have no seat yet: latecomers, and those whom a rematch left out."""
    left_out: tuple[int, ...] = ()
    """The ids of those who were waiting when this rematch was dealt."""
    seats_made: int = 0
    host_id: int | None = None
    """Absence never changes this: `rights` says who may act in the host's place."""
    game: Annotated[Game, PlainValidator(Game.from_record)] | None = None
    moved_by: tuple[By, ...] = ()
    """Who made the game's latest moves. Those of an older release, or from before a replay, are unknown."""
    stood_in_before: tuple[int, ...] = ()
    """The turns, from before a replay began, at which a bot moved for somebody."""
    asked_coach: tuple[int, ...] = ()
    """The turns of this game at which the coach was asked."""
    round: int = 0
    """How many games have been dealt here."""
    last_finished: int | None = None
    """The round of the last game that was played to its end, before this one."""
    unrated: Unrated | None = None
    origin: Origin | None = None
    receipts: tuple[str, ...] = ()
    """The tickets of the latest changes, so that none is made twice."""
    version: int = 0
    club: int = FIRST_CLUB
    """Where its results go."""
    closed_by: int | None = None
    """The id of the seat whose player abandoned it."""
    starter_id: int | None = None
    """The id of the seat that was chosen to start, which `settings.first` follows."""
    opener: str | None = field(default=None, repr=False)
    """The person who opened it, wherever she sits now."""

    def __post_init__(self) -> None:
        # A program or an older release named nobody, so it is whoever has one of the opener's seats.
        if self.opener is None:
            people = (seat.person for seat in self.everyone if seat.home and seat.person)
            object.__setattr__(self, "opener", next(people, None))

    @property
    def stage(self) -> Stage:
        return "lobby" if self.game is None else "over" if self.game.over else "playing"

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return self.seats + self.waiting

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.everyone if not seat.bot]

    @property
    def callers(self) -> list[Seat]:
        """People and visiting bots: all who reach the table over a connection."""
        return [seat for seat in self.everyone if not seat.built_in]

    @property
    def sitters(self) -> set[str]:
        return {seat.person for seat in self.everyone if seat.person}

    @property
    def is_a_guests(self) -> bool:
        return self.opened_by.startswith(GUEST)

    @property
    def guests(self) -> list[int]:
        """The seats that stand for no player of the club: all of them, at a table that a guest opened."""
        return [number for number, seat in enumerate(self.seats) if self.is_a_guests or seat.unranked]

    @property
    def opener_sits(self) -> bool:
        return any(seat.home for seat in self.everyone)

    @property
    def next_goal(self) -> int:
        return Rules(self.settings.rules).goal(len(self.seats), self.settings.goal)

    def head_start_of(self, seat: Seat) -> int:
        """No more than the goal allows, which may have fallen since it was given."""
        return min(seat.head_start, most_head_start(self.next_goal))

    @property
    def mover(self) -> Seat | None:
        return None if self.game is None or (seat := self.game.to_move) is None else self.seats[seat]

    @property
    def movers(self) -> list[By | None]:
        """Who made each of the game's moves, where that is known."""
        unknown: list[By | None] = [None] * ((self.game.turn if self.game else 0) - len(self.moved_by))
        return [*unknown, *self.moved_by]

    @property
    def still_in_time(self) -> list[int]:
        """Those left out who can have the cards dealt again, because play has only gone round once."""
        if self.game is None or self.game.over or not self.game.turn <= len(self.seats) < MAX_SEATS:
            return []
        return [seat.id for seat in self.waiting if seat.id in self.left_out and not seat.bot]

    @property
    def latest_finished(self) -> int | None:
        return self.round if self.stage == "over" else self.last_finished

    @property
    def practice(self) -> Practice | None:
        """Why this game, or the one about to be dealt, does not count in the standings."""
        if self.unrated == "retry":
            return self.unrated
        if self.club == NO_CLUB:
            return "no_club"
        if any(seat.bot for seat in self.seats):
            return "bots"
        if self.is_a_guests:
            return "guests"
        if self.game is None:
            return "coach" if self.settings.coach else None
        return self.unrated or ("guests" if all(seat.unranked for seat in self.seats) else None)

    def playing(self) -> Game:
        if self.game is None:
            raise NotNow(Play.not_started())
        if self.game.over:
            raise NotNow(Play.over())
        return self.game

    def seat(self, seat_id: int) -> Seat:
        for seat in self.everyone:
            if seat.id == seat_id:
                return seat
        raise NotFound(Seats.gone())

    def number_of(self, seat_id: int | None) -> int | None:
        """None for somebody who is waiting."""
        return next((number for number, seat in enumerate(self.seats) if seat.id == seat_id), None)

    def holder(self, token: str | None) -> Seat | None:
        wanted = digest(token or "")
        return next((seat for seat in self.everyone if seat.token_hash == wanted), None)

    def seat_of(self, token: str | None) -> Seat:
        if not token:
            raise NoCredentials(Access.no_token())
        if (seat := self.holder(token)) is None:
            raise NotAllowed(Access.wrong_token())
        return seat

    def but(self, **changes: Any) -> "Room":
        """As `replace`, which is slow enough to matter at every move."""
        room = object.__new__(Room)
        vars(room).update(vars(self), **changes)
        return room

    def with_seat(self, seat_id: int, **changes: Any) -> "Room":
        old = self.seat(seat_id)
        new = replace(old, **changes)
        seats, waiting = (tuple(new if s is old else s for s in each) for each in (self.seats, self.waiting))
        return replace(self, seats=seats, waiting=waiting)
