"""How a game ended: who played, their score piles, and the places that follow."""

import datetime
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from mantis.core import placement
from mantis.core.cards import CARDS_PER_COLOUR, DECK
from mantis.core.errors import MantisError, quoted
from mantis.core.game import Game
from mantis.core.names import free_name, kept_name, name_key, spelling_key
from mantis.core.rules import Rules, check_seats, checked_head_start
from mantis.core.story import GUEST_NAME, guest_called
from mantis.results.notes import clean_note
from mantis.storage.tables import HEAD_START
from mantis.words import Line, Listed
from mantis.words.messages.recording import Impossible, Note, Unrated

USUAL_GOAL = 10
# Wide enough for any real game, and narrow enough to catch a slip such as 0226.
FIRST_YEAR, LAST_YEAR = 1970, 2199
WHY_UNRATED = {
    "bots": Unrated.bots(),
    "coach": Unrated.coach(),
    "stand-in": Unrated.stand_in(),
    "retry": Unrated.retry(),
    "redrawn": Unrated.redrawn(),
    HEAD_START: Unrated.head_start(),
}


class SeatKind(StrEnum):
    """Only a player has a standing. Guests and bots are just placed."""

    PLAYER = "player"
    GUEST = "guest"
    BOT = "bot"


class Seat(NamedTuple):
    name: str
    score: int | None = None
    won: bool = False
    kind: SeatKind = SeatKind.PLAYER
    player_id: int | None = None
    place: int | None = None
    """The rank that a source gave. A checked result keeps it only where the counts don't settle the order."""
    guest_id: int | None = None
    """The player whom a guest's seat stands for: an evening's entrant, or somebody who has been forgotten."""
    head_start: int = 0
    """The score includes it."""

    @property
    def called(self) -> str | Line:
        return called(self.name, self.kind)

    @property
    def who(self) -> int | None:
        return self.guest_id or self.player_id


def called(name: str, kind: SeatKind) -> str | Line:
    """Only the name that Mantis gives a nameless guest is in the reader's language."""
    return guest_called(name) if kind is SeatKind.GUEST else name


@dataclass(frozen=True, slots=True)
class Result:
    """Make one with `Result.checked` or `Result.of_game`."""

    played_on: datetime.date
    seats: tuple[Seat, ...]
    rules: Rules = Rules.STANDARD
    house_goal: int | None = None
    unrated: str | None = None
    note: str = ""
    """What somebody wrote about it. `notes` are Mantis's own."""

    @classmethod
    def checked(
        cls,
        played_on: datetime.date,
        seats: Sequence[Seat],
        rules: str = Rules.STANDARD,
        house_goal: int | None = None,
        unrated: str | None = None,
        *,
        note: str = "",
    ) -> "Result":
        """Refuse what can't happen. If no winner is marked, the highest scores win, or else place 1."""
        check_seats(len(seats))
        if not FIRST_YEAR <= played_on.year <= LAST_YEAR:
            raise MantisError(Impossible.date(date=played_on, first=FIRST_YEAR, last=LAST_YEAR))
        if unrated is not None and unrated not in WHY_UNRATED:
            raise MantisError(Impossible.unrated(reason=quoted(unrated), reasons=", ".join(WHY_UNRATED)))
        if unrated in (None, HEAD_START) and any(seat.kind is SeatKind.BOT for seat in seats):
            unrated = "bots"
        if unrated is None and any(seat.head_start for seat in seats):
            unrated = HEAD_START
        named = [seat._replace(name=kept_name(seat.name), player_id=None) for seat in seats]
        _check_people(named)
        _check_counts(named)
        rule_set = Rules.named(rules)
        _check_head_starts(named, goal := _goal(named, rule_set, house_goal))
        winners = _winners(named, goal)
        decided = [seat._replace(won=number in winners) for number, seat in enumerate(named)]
        return cls(
            played_on, _with_needed_places(decided), rule_set, house_goal, unrated, note=clean_note(note)
        )

    @classmethod
    def of_game(
        cls, game: Game, played_on: datetime.date, bots: Collection[int] = (), unrated: str | None = None
    ) -> "Result":
        if not game.over:
            raise MantisError(Impossible.not_over())
        seats = [
            Seat(
                name,
                game.scores[seat],
                seat in game.winners,
                SeatKind.BOT if seat in bots else SeatKind.PLAYER,
                head_start=game.head_starts[seat],
            )
            for seat, name in enumerate(game.players)
        ]
        return cls.checked(played_on, seats, game.rules, game.goal, unrated)

    @property
    def goal(self) -> int:
        return _goal(self.seats, self.rules, self.house_goal)

    @property
    def practice(self) -> str | None:
        """Why it does not even count as a game and a win."""
        return None if self.unrated == HEAD_START else self.unrated

    @property
    def places(self) -> list[int]:
        return _places(self.seats)

    @property
    def placed(self) -> list[tuple[int, Seat]]:
        """Each seat with its place, winners first."""
        return sorted(zip(self.places, self.seats, strict=True), key=lambda placed: placed[0])

    @property
    def tied(self) -> list[int]:
        """The seats that share the highest score, between which the tanks decide; else none."""
        leaders = _leaders(self.seats) if _all_counted(self.seats) else []
        return leaders if len(leaders) > 1 else []

    @property
    def far_past_goal(self) -> Seat | None:
        """Whoever has a count that no last turn could bring: none scores more than all of a colour."""
        return next((seat for seat in self.seats if (seat.score or 0) >= self.goal + CARDS_PER_COLOUR), None)

    @property
    def notes(self) -> list[str]:
        return [str(note) for note in self.notes_on(None)]

    def notes_on(self, today: datetime.date | None) -> list[Line]:
        """What was taken for granted, for whoever entered the result to check. `today` is their day."""
        notes, goal, usual = [], self.goal, self.rules.goal(len(self.seats))
        best = max(self.seats, key=lambda seat: seat.score or 0)
        if self.house_goal is None and goal != usual:
            notes.append(Note.played_to(goal=goal, usual=usual))
        if _all_counted(self.seats) and (best.score or 0) < goal:
            notes.append(Note.pile_ran_out(goal=goal))
        if self.far_past_goal:
            notes.append(Note.far_past_goal(name=best.called, count=best.score, goal=goal))
        blank = [seat.called for seat in self.seats if seat.score is None and not (seat.won or seat.place)]
        if blank and any(seat.score is not None for seat in self.seats):
            notes.append(Note.uncounted(names=Listed(blank), count=len(blank)))
        # Where their day is not known, it may be tomorrow there.
        if self.played_on > (today or datetime.date.today() + datetime.timedelta(days=1)):
            notes.append(Note.future())
        return notes

    def ranking(self, corrected: Sequence[Seat]) -> list[Seat]:
        """Corrected seats with the head starts and the ranks that they have here. Nobody can type a rank."""
        old, new = ([name_key(seat.name) for seat in seats] for seats in (self.seats, corrected))

        def was(number: int, name: str) -> Seat:
            if number < len(old) and (old[number] == name or (name not in old and old[number] not in new)):
                return self.seats[number]
            return self.seats[old.index(name)] if name in old else Seat(name)

        pairs = zip(corrected, map(was, range(len(new)), new), strict=True)
        return [seat._replace(place=before.place, head_start=before.head_start) for seat, before in pairs]


@dataclass(frozen=True, slots=True)
class Match:
    """A result as the ledger keeps it, under the players' present names."""

    id: int
    result: Result
    has_game: bool
    deleted: bool


def is_guest_name(name: str) -> bool:
    """Guest, or Guest 2, is nobody's name."""
    return bool(re.fullmatch(r"guest\d*", name_key(name)))


def _all_counted(seats: Sequence[Seat]) -> bool:
    return all(seat.score is not None for seat in seats)


def _leaders(seats: Sequence[Seat]) -> list[int]:
    best = max(seat.score or 0 for seat in seats)
    return [number for number, seat in enumerate(seats) if seat.score == best]


def _places(seats: Sequence[Seat]) -> list[int]:
    losers = [seat for seat in seats if not seat.won]
    by_rank = not _all_counted(losers) and len({seat.place for seat in losers}) > 1
    merits = [(-seat.place if seat.place else None) if by_rank else seat.score for seat in seats]
    known = {n: merit for n, merit in enumerate(merits) if merit is not None and not seats[n].won}
    # A loser of whom nothing is known shares the last place, which leaves the others in their order.
    least = min(known.values(), default=0)
    winners = [number for number, seat in enumerate(seats) if seat.won]
    return placement.places([known.get(number, least) for number in range(len(seats))], winners)


def _with_needed_places(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    places, bare = _places(seats), tuple(seat._replace(place=None) for seat in seats)
    if places == _places(bare):
        return bare
    return tuple(seat._replace(place=place) for seat, place in zip(seats, places, strict=True))


def _goal(seats: Sequence[Seat], rules: Rules, house_goal: int | None) -> int:
    goal = rules.goal(len(seats), house_goal)
    # Many pairs don't know that their goal is 15, and two players hardly ever empty the pile.
    high = [seat.score for seat in seats if seat.score is not None and seat.score >= USUAL_GOAL]
    return USUAL_GOAL if house_goal is None and len(high) == 1 and high[0] < goal else goal


def _check_people(seats: Sequence[Seat]) -> None:
    seen = set()
    for seat in seats:
        if seat.kind is SeatKind.PLAYER:
            if (key := spelling_key(seat.name)) in seen:
                raise MantisError(Impossible.twice(name=seat.name))
            seen.add(key)


def _check_counts(seats: Sequence[Seat]) -> None:
    for seat in seats:
        if seat.score is not None and seat.score < 0:
            raise MantisError(Impossible.negative(name=seat.called, count=seat.score))
        if seat.place is not None and seat.place < 1:
            raise MantisError(Impossible.place(name=seat.called, place=seat.place))
    if (total := sum(seat.score - seat.head_start for seat in seats if seat.score)) > len(DECK):
        counts = Listed([seat.score for seat in seats if seat.score])
        raise MantisError(Impossible.total(count=total, deck=len(DECK), counts=counts))


def _check_head_starts(seats: Sequence[Seat], goal: int) -> None:
    for seat in seats:
        checked_head_start(seat.head_start, goal)
        if seat.score is not None and seat.score < seat.head_start:
            raise MantisError(Impossible.short_of_head_start(name=seat.called, points=seat.head_start))


def _winners(seats: Sequence[Seat], goal: int) -> list[int]:
    at_goal = [seat for seat in seats if (seat.score or 0) >= goal]
    if len(at_goal) > 1:
        names, counts = Listed([seat.called for seat in at_goal]), Listed([seat.score for seat in at_goal])
        raise MantisError(Impossible.several_at_goal(names=names, goal=goal, counts=counts))
    marked = [number for number, seat in enumerate(seats) if seat.won]
    if not marked and not _all_counted(seats):
        marked = [number for number, seat in enumerate(seats) if seat.place == 1]
    if not marked:
        uncounted = [seat.called for seat in seats if seat.score is None]
        if len(uncounted) == len(seats):
            raise MantisError(Impossible.no_result())
        if uncounted:
            raise MantisError(Impossible.no_count(names=Listed(uncounted)))
        return _leaders(seats)
    best = max(seats, key=lambda seat: seat.score or 0)
    for winner in (seats[number] for number in marked):
        outscored = bool(at_goal) if winner.score is None else winner.score < (best.score or 0)
        if outscored:
            raise MantisError(Impossible.outscored(name=winner.called, other=best.called, count=best.score))
    return marked


def as_guests(names: Sequence[str], numbers: Collection[int]) -> list[str]:
    """A line-up with those seats called Guest, Guest 2 and so on."""
    renamed = ["" if number in numbers else name for number, name in enumerate(names)]
    for number in range(len(names)):
        renamed[number] = renamed[number] or free_name(GUEST_NAME, renamed)
    return renamed
