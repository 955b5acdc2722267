"""Players: a stable id under a name that may change."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from mantis.core.errors import MantisError, NotFound, quoted
from mantis.core.names import alphabetical, clean_name, kept_name, name_key, spelling_key
from mantis.core.story import GUEST_NAME
from mantis.results.result import Result, Seat, SeatKind
from mantis.storage.main import last_number, next_numbers
from mantis.storage.tables import COUNTED, matches, names, players, seats
from mantis.words.messages.standings import Missing, Players

COUNTED_SEATS = seats.join(matches, sa.and_(matches.c.id == seats.c.match_id, COUNTED))
_HAS_STANDING = sa.exists().select_from(COUNTED_SEATS).where(seats.c.player_id == players.c.id)
_HAS_PLAYED = (
    sa.exists().select_from(seats.join(matches)).where(seats.c.player_id == players.c.id, ~matches.c.deleted)
)
_PLAYERS = sa.select(players.c.id, players.c.name).where(~players.c.guest)
_RECENT_MATCHES = 1000


class Player(NamedTuple):
    id: int
    name: str


class Spellings(Mapping[str, int]):
    """The id of the player whom a name means: who has that spelling, or else one that reads the same.

    Release 1.0.0 told more spellings apart, and the players that it stored apart stay so.
    """

    def __init__(self, db: sa.Connection) -> None:
        self.exact: dict[str, int] = {}
        self._alike: dict[str, int] = {}
        present_first = (names.c.name != players.c.name, players.c.id)
        query = sa.select(names.c.key, names.c.name, players.c.id).join(players).order_by(*present_first)
        for key, name, player_id in db.execute(query):
            self.exact[key] = player_id
            self._alike.setdefault(name_key(name), player_id)

    def add(self, name: str, player_id: int) -> None:
        self.exact[spelling_key(name)] = player_id
        self._alike.setdefault(name_key(name), player_id)

    def __getitem__(self, name: str) -> int:
        if found := self.exact.get(name) or self.exact.get(spelling_key(name)):
            return found
        if not name_key(name):
            raise KeyError(name)
        return self._alike[name_key(name)]

    def __iter__(self) -> Iterator[str]:
        return iter(self.exact)

    def __len__(self) -> int:
        return len(self.exact)


class Roster:
    """Finds the player behind each name, within one transaction."""

    def __init__(self, db: sa.Connection) -> None:
        self._db = db
        self._met: dict[int, Player] = {}
        self._literal: set[str] = set()
        self.ids = Spellings(db)

    def keep_apart(self, stored_names: Iterable[str]) -> None:
        """Take these as a Mantis stored them: two spellings are two players, and a name may be invisible."""
        alike: dict[str, set[str]] = {}
        for name in stored_names:
            alike.setdefault(name_key(name), set()).add(spelling_key(name))
        self._literal.update(*(keys for key, keys in alike.items() if len(keys) > 1 or not key))

    def check(self, result: Result) -> None:
        """Refuse one person under two of their names, and a new name that shows nothing."""
        for seat in filter(self._nameless, result.seats):
            clean_name(seat.name)
        for seat, earlier in self._doubles(result).items():
            raise MantisError(Players.twice(name=earlier.name, other=seat.name))

    def with_misfits_as_guests(self, result: Result) -> Result:
        """The result with whoever `check` would refuse as a guest."""
        doubles, seated = self._doubles(result), []
        for seat in result.seats:
            kind = SeatKind.GUEST if seat.kind is SeatKind.PLAYER else seat.kind
            if self._nameless(seat):
                seated.append(seat._replace(name=GUEST_NAME, kind=kind))
            else:
                seated.append(seat._replace(kind=kind) if seat in doubles else seat)
        return replace(result, seats=tuple(seated))

    def _nameless(self, seat: Seat) -> bool:
        return not (name_key(seat.name) or seat.name in self.ids or spelling_key(seat.name) in self._literal)

    def _doubles(self, result: Result) -> dict[Seat, Seat]:
        """Each seat whose player has an earlier seat, with that seat."""
        first: dict[int | str, Seat] = {}
        doubles = {}
        for seat in result.seats:
            if seat.kind is SeatKind.PLAYER:
                key = spelling_key(seat.name)
                person = self._id(seat.name) or (key if key in self._literal else name_key(seat.name))
                if first.setdefault(person, seat) is not seat:
                    doubles[seat] = first[person]
        return doubles

    def seat(self, result: Result) -> Result:
        """The result under its players' ids and present names. A new name makes a new player."""
        self.check(result)
        return replace(result, seats=tuple(map(self._identified, result.seats)))

    def enrol(self, name: str, former_names: Iterable[str]) -> None:
        """Take in a player from an export. A name that is known here keeps its meaning."""
        spellings = [name, *former_names]
        player_id = self._player(next(filter(self._id, spellings), name)).id
        for each in spellings:
            if spelling_key(each) not in self.ids.exact and self._id(each) in (None, player_id):
                self._name(player_id, each)

    def _id(self, name: str) -> int | None:
        key = spelling_key(name)
        return self.ids.exact.get(key) if key in self._literal else self.ids.get(name)

    def _identified(self, seat: Seat) -> Seat:
        if seat.kind is not SeatKind.PLAYER:
            return seat
        player = self._player(seat.name)
        return seat._replace(name=player.name, player_id=player.id, guest_id=None)

    def _player(self, name: str) -> Player:
        player_id = self._id(name) or self._new(name)
        if player_id not in self._met:
            self._met[player_id] = self._known(player_id, name)
        return self._met[player_id]

    def _known(self, player_id: int, name: str) -> Player:
        player = get(self._db, player_id)
        # A spelling left behind by a deleted match or a practice game is not the first in the standings.
        respelt = name != player.name and name_key(name) == name_key(player.name)
        if respelt and not (has_standing(self._db, player) or is_somebodys(self._db, player)):
            return set_name(self._db, player_id, name)
        return player

    def _new(self, name: str) -> int:
        player_id = add(self._db, name)
        self._name(player_id, name)
        return player_id

    def _name(self, player_id: int, name: str) -> None:
        self.ids.add(name, player_id)
        _give_name(self._db, player_id, name)


class DraftRoster(Roster):
    """Finds the same players, but stores nothing, and so outlasts its transaction."""

    def __init__(self, db: sa.Connection) -> None:
        super().__init__(db)
        self._names, self._last = present_names(db), last_number(db, "players")
        self.newcomers: list[Player] = []

    def _known(self, player_id: int, name: str) -> Player:
        return Player(player_id, self._names[player_id])

    def _new(self, name: str) -> int:
        player_id = self._last + 1 + len(self.newcomers)
        self.newcomers.append(Player(player_id, name))
        self._names[player_id] = name
        self._name(player_id, name)
        return player_id

    def _name(self, player_id: int, name: str) -> None:
        self.ids.add(name, player_id)


def add(db: sa.Connection, name: str | None, *, guest: bool = False) -> int:
    [player_id] = next_numbers(db, "players")
    db.execute(players.insert().values(id=player_id, name=name, guest=guest))
    return player_id


def get(db: sa.Connection, player_id: int) -> Player:
    row = db.execute(_PLAYERS.where(players.c.id == player_id)).first() if is_id(player_id) else None
    if row is None:
        raise NotFound(Missing.player(id=quoted(player_id)))
    return Player(*row)


def successor(db: sa.Connection, player_id: int) -> Player:
    """The player with that id, or the one into whom they were merged."""
    forwarded = sa.select(players.c.merged_into).where(players.c.id == player_id)
    return get(db, (is_id(player_id) and db.scalar(forwarded)) or player_id)


def present_names(db: sa.Connection) -> dict[int, str]:
    return dict(db.execute(_PLAYERS).all())


def is_id(number: int) -> bool:
    """Whether SQLite could hold the number at all."""
    return 0 < number < 2**63


def find(db: sa.Connection, name: str) -> Player | None:
    player_id = Spellings(db).get(kept_name(name))
    return None if player_id is None else get(db, player_id)


def regulars(db: sa.Connection) -> list[Player]:
    """Everyone with a standing: whoever played last first, and those who haven't for long by name."""
    recent = sa.select(matches.c.id).where(COUNTED).order_by(matches.c.played_on.desc(), matches.c.id.desc())
    days = (
        sa.select(seats.c.player_id, matches.c.played_on)
        .join(matches)
        .where(matches.c.id.in_(recent.limit(_RECENT_MATCHES).correlate(None)))
        .order_by(matches.c.played_on)
    )
    last_played = dict(db.execute(days).all())
    everyone = by_name(db, _HAS_STANDING)
    return sorted(everyone, key=lambda each: last_played.get(each.id, datetime.date.min), reverse=True)


def familiar(db: sa.Connection) -> list[Player]:
    """The regulars, and then those who have only played practice games or said "this is me"."""
    return regulars(db) + by_name(db, ~_HAS_STANDING, _HAS_PLAYED | players.c.person.is_not(None))


def by_name(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Player]:
    found = (Player(*row) for row in db.execute(_PLAYERS.where(*conditions)))
    return sorted(found, key=lambda each: alphabetical(each.name))


def former_names(db: sa.Connection, player: Player) -> list[str]:
    query = sa.select(names.c.name).where(
        names.c.player_id == player.id, names.c.key != spelling_key(player.name)
    )
    return sorted(db.scalars(query), key=alphabetical)


def has_standing(db: sa.Connection, player: Player) -> bool:
    return bool(db.scalar(sa.select(_HAS_STANDING).select_from(players).where(players.c.id == player.id)))


def is_somebodys(db: sa.Connection, player: Player) -> bool:
    return db.scalar(sa.select(players.c.person).where(players.c.id == player.id)) is not None


def set_name(db: sa.Connection, player_id: int, name: str) -> Player:
    db.execute(players.update().where(players.c.id == player_id).values(name=name))
    _give_name(db, player_id, name)
    return Player(player_id, name)


def _give_name(db: sa.Connection, player_id: int, name: str) -> None:
    db.execute(names.delete().where(names.c.key == spelling_key(name)))
    db.execute(names.insert().values(key=spelling_key(name), name=name, player_id=player_id))
