"""An evening as it stands."""

import datetime
from dataclasses import dataclass
from functools import cached_property

from mantis.core.names import name_key
from mantis.core.rules import Rules
from mantis.results.players import NotFound
from mantis.results.result import Kind, Match
from mantis.words.evenings import Unknown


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

    @property
    def kind(self) -> Kind:
        return Kind.PLAYER if self.player_id else Kind.GUEST

    @property
    def who(self) -> int:
        """The same as for each of their seats."""
        return self.guest_id or self.player_id or 0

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
    match: Match | None = None
    """Never a deleted one."""
    room_uid: str | None = None
    room_code: str | None = None

    @property
    def line_up(self) -> str:
        """Tells this table from the one that had its number before a new draw."""
        return "-".join(str(entrant.number) for entrant in self.entrants)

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
        """The tables of the current round that have no result yet."""
        return [sitting for sitting in self.current if not sitting.match]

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
        return next((sitting for sitting in self.tables(round) if entrant in sitting.entrants), None)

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
