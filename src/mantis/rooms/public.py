"""A room as clients see it: a list of what is public, never a room with its secrets removed.

These classes are its only definition. The server's description, and so the browser's types, come from them.
"""

from dataclasses import dataclass
from typing import NamedTuple, cast

import msgspec

from mantis.core.cards import Colour
from mantis.core.creatures import Creature
from mantis.core.facts import Move, Sight
from mantis.core.movers import By
from mantis.core.rules import Rules
from mantis.core.story import Ending, MoveKind, ending, move_kind
from mantis.rooms import play, rights
from mantis.rooms.away_and_idle import Attendance
from mantis.rooms.room import Origin, Practice, Reaction, Room, Seat, Settings


@dataclass(slots=True)
class PublicMove:
    seat: int
    target: int
    face: Colour
    back: tuple[Colour, ...]
    taken: int
    kind: MoveKind
    by: By | None

    @classmethod
    def of(cls, move: Move, by: By | None = None) -> "PublicMove":
        return cls(move.seat, move.target, move.card.face, move.card.back, move.taken, move_kind(move), by)


@dataclass(slots=True)
class PublicSeat:
    id: int
    name: str
    unnamed: bool
    guest: bool
    """Somebody else has claimed the name, so this seat gets no standing."""
    bot: str | None
    creature: Creature | None
    head_start: int
    """For the next deal."""
    tenure: int
    away: bool
    connected: bool
    idle: bool
    opener: bool
    stand_in: bool
    replaceable: bool
    hosts: bool
    leads: bool
    reaction: Reaction | None

    @classmethod
    def of(cls, seat: Seat, room: Room, here: Attendance) -> "PublicSeat":
        return cls(
            id=seat.id,
            name=seat.name,
            unnamed=seat.unnamed,
            guest=seat.guest,
            bot=seat.bot,
            creature=seat.creature,
            head_start=room.head_start_of(seat),
            tenure=seat.tenure,
            away=seat.id in here.away,
            connected=seat.live and seat.id not in here.away,
            idle=seat.id in here.idle,
            opener=seat.home,
            stand_in=seat.stand_in,
            replaceable=rights.replaceable(here, seat),
            hosts=rights.hosts(room, here, seat),
            leads=rights.leads(room, here, seat),
            reaction=seat.reaction,
        )


@dataclass(slots=True)
class PublicRoom:
    code: str
    version: int
    round: int
    seats: list[PublicSeat]
    waiting: list[PublicSeat]
    host: int | None
    missed_host: int | None
    """The id of a host who is gone or idle, so that everybody leads."""
    key_hosts: bool
    settings: Settings
    rules: Rules
    goal: int
    extra_turns: bool
    head_starts: list[int] | None
    """The points that each seat began this game with."""
    game: Sight | None
    first: int | None
    """The seat that started this game."""
    opening_tanks: list[dict[Colour, int]] | None
    moves: list[PublicMove]
    hit_chances: list[float] | None
    ending: Ending | None
    rematch: play.Rematch | None
    still_in_time: list[int]
    """The ids of those who can still be dealt into this rematch."""
    last_finished: int | None
    practice: Practice | None
    origin: Origin | None
    seconds_left: float | None
    trouble: str | None
    closed: bool
    closed_by: int | None


# It writes what pydantic would, several times as fast. The hook is for the settings.
_JSON = msgspec.json.Encoder(enc_hook=vars)


class Company(NamedTuple):
    """The part of a frame that a move leaves as it was."""

    seats: list[PublicSeat]
    waiting: list[PublicSeat]
    host: int | None
    missed_host: int | None
    key_hosts: bool

    @classmethod
    def of(cls, room: Room, here: Attendance) -> "Company":
        host = rights.acting_host(room, here)
        return cls(
            seats=[PublicSeat.of(seat, room, here) for seat in room.seats],
            waiting=[PublicSeat.of(seat, room, here) for seat in room.waiting],
            host=room.number_of(host.id) if host else None,
            missed_host=room.host_id if rights.everybody_leads(room, here) else None,
            key_hosts=rights.key_hosts(room),
        )


class Framer:
    """Writes one table's frames."""

    def __init__(self) -> None:
        self._facts: object = None
        self._round, self._written = 0, b""
        self._moves: tuple[Move, ...] = ()

    def frame(
        self, room: Room, here: Attendance, seconds_left: float | None, trouble: str | None, closed: bool
    ) -> str:
        if (facts := (room.seats, room.waiting, room.host_id, room.next_goal, here)) != self._facts:
            self._facts, self._company = facts, Company.of(room, here)
        frame = _public(room, here, self._company, self._moves_of(room), seconds_left, trouble, closed)
        return _JSON.encode(frame).decode()

    def _moves_of(self, room: Room) -> list[PublicMove]:
        """Every frame lists all the moves so far, so each is written once."""
        moves, known = room.game.moves if room.game else (), len(self._moves)
        if (room.round, moves[:known]) != (self._round, self._moves):
            known, self._written = 0, b""
        for move, by in zip(moves[known:], room.movers[known:], strict=True):
            self._written += b"," + _JSON.encode(PublicMove.of(move, by))
        self._round, self._moves = room.round, moves
        return cast(list[PublicMove], msgspec.Raw(b"[%b]" % self._written[1:]))


def _public(
    room: Room,
    here: Attendance,
    company: Company,
    moves: list[PublicMove],
    seconds_left: float | None,
    trouble: str | None,
    closed: bool,
) -> PublicRoom:
    view, settings = room.game.view() if room.game else None, room.settings
    rules = view.rules if view else Rules(settings.rules)
    return PublicRoom(
        code=room.code,
        version=room.version,
        round=room.round,
        seats=company.seats,
        waiting=company.waiting,
        host=company.host,
        missed_host=company.missed_host,
        key_hosts=company.key_hosts,
        settings=settings,
        rules=rules,
        goal=view.goal if view else room.next_goal,
        extra_turns=rules.steals_earn_a_turn(len(room.seats)),
        game=view.sight() if view else None,
        head_starts=view.head_starts if view else None,
        first=view.first if view else None,
        opening_tanks=view.opening_tanks if view else None,
        moves=moves,
        hit_chances=view.hit_chances(counted=False) if view and settings.odds else None,
        ending=ending(view) if view else None,
        rematch=play.suggested_rematch(room, here) if view and view.over else None,
        still_in_time=room.still_in_time,
        last_finished=room.latest_finished,
        practice=room.practice,
        origin=room.origin,
        seconds_left=seconds_left,
        trouble=trouble,
        closed=closed,
        closed_by=room.closed_by,
    )
