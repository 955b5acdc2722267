"""An evening as it stands."""

import datetime
import time
from dataclasses import dataclass
from functools import cached_property

from mantis.core.errors import NotFound
from mantis.core.names import name_key
from mantis.core.rules import MIN_SEATS, Rules
from mantis.results.result import Match, Seat, SeatKind
from mantis.words.messages.evenings import Unknown


@dataclass(frozen=True)
class Entrant:
    number: int
    name: str
    player_id: int | None
    """None for a guest, who is ranked in the evening but has no standing in the club."""
    here: bool
    guest_id: int | None = None
    keeper: str | None = None
    """The person, or the session, whose phone acts for them."""
    person: str | None = None
    """Whose games theirs are: their player's person, or else the one who joined."""
    walked_in: bool = False
    """A phone added the name, and no organiser has listed it."""

    @property
    def kind(self) -> SeatKind:
        return SeatKind.PLAYER if self.player_id else SeatKind.GUEST

    @property
    def who(self) -> int:
        """The same as for each of their seats."""
        return self.guest_id or self.player_id or 0

    @property
    def seat(self) -> Seat:
        return Seat(self.name, kind=self.kind, player_id=self.player_id, guest_id=self.guest_id)

    def answers_to(self, name: str, player_id: int | None) -> bool:
        """Whether somebody who types that name means them."""
        if player_id and self.player_id:
            return player_id == self.player_id
        return name_key(name) == name_key(self.name)


@dataclass(frozen=True)
class Sitting:
    """One table in one round."""

    round: int
    number: int
    entrants: tuple[Entrant, ...]
    """In turn order, from the starter."""
    filed: Match | None = None
    """The one match that it owns, even while that is deleted."""
    room_uid: str | None = None
    room_code: str | None = None

    @property
    def match(self) -> Match | None:
        return None if self.filed is None or self.filed.deleted else self.filed

    @property
    def too_few(self) -> bool:
        return sum(each.here for each in self.entrants) < MIN_SEATS

    @property
    def bye(self) -> bool:
        """Nobody waits for it, since it cannot begin a game."""
        return self.too_few and not (self.match or self.room_uid)

    @cached_property
    def sat(self) -> set[int | None]:
        return {seat.who for seat in self.filed.result.seats} if self.filed else set()

    def has(self, entrant: Entrant) -> bool:
        return entrant in self.entrants or entrant.who in self.sat

    @cached_property
    def rows(self) -> list[Seat]:
        """Whom its counts are about: all in its match, and among them any who were drawn and are not."""
        rows = list(self.filed.result.seats) if self.filed else []
        for turn, entrant in enumerate(self.entrants):
            if entrant.who not in self.sat:
                rows.insert(turn, entrant.seat)
        return rows

    @property
    def line_up(self) -> str:
        """Tells this table from the one that had its number before a new draw, or a correction of names."""
        numbers = {entrant.who: str(entrant.number) for entrant in self.entrants}
        return "-".join(numbers.get(seat.who or 0, f"p{seat.who or 0}") for seat in self.rows)

    @cached_property
    def seats(self) -> dict[Entrant, int]:
        """Where in the match each of those drawn here sat, if they did."""
        seats = self.match.result.seats if self.match else ()
        return {each: n for n, seat in enumerate(seats) for each in self.entrants if each.who == seat.who}

    @property
    def players(self) -> list[Entrant]:
        """Those who were drawn here, less any whom the result leaves out."""
        return [each for each in self.entrants if each in self.seats or not self.match]


@dataclass(frozen=True)
class Evening:
    id: int
    uid: str
    code: str
    """The secret in its QR code."""
    name: str
    day: datetime.date
    rules: Rules
    goal: int | None
    size: int
    rounds: int
    """Without the final, which is the round after these."""
    begun: int
    """The latest round that has begun, or 0. Later ones are only planned."""
    finished: bool
    entrants: tuple[Entrant, ...]
    sittings: tuple[Sitting, ...]
    minutes: int | None = None
    """What the round clock counts down from, if there is one. It ends no game."""
    begun_at: float | None = None
    shows_all: bool = False
    """Whether the big screen shows every place."""

    @property
    def here(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.here]

    @property
    def final(self) -> Sitting | None:
        return next(iter(self.tables(self.rounds + 1)), None)

    @property
    def current(self) -> list[Sitting]:
        return self.tables(self.begun)

    @property
    def playing(self) -> list[Sitting]:
        """The tables of the current round whose result is awaited."""
        return [sitting for sitting in self.current if not (sitting.match or sitting.bye)]

    @property
    def seconds_left(self) -> int | None:
        """On the round clock, while it runs."""
        if self.minutes and self.begun_at and self.playing and not self.finished:
            return max(0, round(self.begun_at + 60 * self.minutes - time.time()))
        return None

    @property
    def on_screen(self) -> list[Sitting]:
        return [each for each in self.sittings if each.room_uid and not (each.match and each.match.has_game)]

    @property
    def untouched(self) -> bool:
        """Whether the current round could still be drawn again, with nothing lost."""
        return bool(self.begun) and not any(each.match or each.room_uid for each in self.current)

    def tables(self, round: int) -> list[Sitting]:
        return [sitting for sitting in self.sittings if sitting.round == round]

    def seats_everyone(self, round: int) -> bool:
        """Whether the round is drawn for just those who are here."""
        return {each for sitting in self.tables(round) for each in sitting.entrants} == set(self.here)

    def table_of(self, entrant: Entrant, round: int) -> Sitting | None:
        """Where they played, or else where they were drawn."""
        played = (each for each in self.tables(round) if each.match and entrant.who in each.sat)
        drawn = (each for each in self.tables(round) if entrant in each.entrants)
        return next(played, None) or next(drawn, None)

    def sitting(self, round: int, number: int) -> Sitting:
        for sitting in self.tables(round):
            if sitting.number == number and round <= self.begun:
                return sitting
        raise NotFound(Unknown.table(round=round, table=number))

    def entrant(self, number: int) -> Entrant:
        for entrant in self.entrants:
            if entrant.number == number:
                return entrant
        raise NotFound(Unknown.entrant())
