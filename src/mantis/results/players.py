"""Players: a stable id under a name that may change."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import sqlalchemy as sa

from mantis.core.errors import MantisError, quoted
from mantis.core.names import alphabetical, clean_name, kept_name, name_key, spelling_key
from mantis.core.story import GUEST_NAME
from mantis.results.result import Kind, Result, Seat
from mantis.results.tables import RATED, claims, leavers, matches, merges, names, players, seats
from mantis.words.people import Claiming
from mantis.words.standings import Missing, Players

_RATED_SEATS = seats.join(matches, sa.and_(matches.c.id == seats.c.match_id, RATED))
_HAS_STANDING = sa.exists().select_from(_RATED_SEATS).where(seats.c.player_id == players.c.id)
_HAS_PLAYED = (
    sa.exists().select_from(seats.join(matches)).where(seats.c.player_id == players.c.id, ~matches.c.deleted)
)
_RECENT_MATCHES = 1000


class NotFound(MantisError):
    """No match or player has that id or name."""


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
            kind = Kind.GUEST if seat.kind is Kind.PLAYER else seat.kind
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
            if seat.kind is Kind.PLAYER:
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
                self.ids.add(each, player_id)
                _give_name(self._db, player_id, each)

    def _id(self, name: str) -> int | None:
        key = spelling_key(name)
        return self.ids.exact.get(key) if key in self._literal else self.ids.get(name)

    def _identified(self, seat: Seat) -> Seat:
        if seat.kind is not Kind.PLAYER:
            return seat
        player = self._player(seat.name)
        return seat._replace(name=player.name, player_id=player.id)

    def _player(self, name: str) -> Player:
        player_id = self._id(name) or self._new(name)
        if player_id not in self._met:
            self._met[player_id] = self._known(player_id, name)
        return self._met[player_id]

    def _known(self, player_id: int, name: str) -> Player:
        player = get(self._db, player_id)
        # A spelling left behind by a deleted match or a practice game is not the first in the standings.
        respelt = name != player.name and name_key(name) == name_key(player.name)
        if respelt and not (_ranked(self._db, player) or _claimed(self._db, player)):
            return _set_name(self._db, player_id, name)
        return player

    def _new(self, name: str) -> int:
        player_id: int = self._db.execute(
            players.insert().returning(players.c.id), {"name": name}
        ).scalar_one()
        self.ids.add(name, player_id)
        _give_name(self._db, player_id, name)
        return player_id


def get(db: sa.Connection, player_id: int) -> Player:
    row = db.execute(players.select().where(players.c.id == player_id)).first() if is_id(player_id) else None
    if row is None:
        raise NotFound(Missing.player(id=quoted(player_id)))
    return Player(*row)


def successor(db: sa.Connection, player_id: int) -> Player:
    """The player with that id, or the one into whom they were merged."""
    forwarded = sa.select(merges.c.player_id).where(merges.c.former_id == player_id)
    return get(db, (is_id(player_id) and db.scalar(forwarded)) or player_id)


def present_names(db: sa.Connection) -> dict[int, str]:
    return dict(db.execute(players.select()).all())


def is_id(number: int) -> bool:
    """Whether SQLite could hold the number at all."""
    return 0 < number < 2**63


def find(db: sa.Connection, name: str) -> Player | None:
    player_id = Spellings(db).get(kept_name(name))
    return None if player_id is None else get(db, player_id)


def regulars(db: sa.Connection) -> list[Player]:
    """Everyone with a standing: whoever played last first, and those who haven't for long by name."""
    recent = sa.select(matches.c.id).where(RATED).order_by(matches.c.played_on.desc(), matches.c.id.desc())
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
    """The regulars, and then those who have only played practice games or claimed a name."""
    claimed = players.c.id.in_(sa.select(claims.c.player_id))
    return regulars(db) + by_name(db, ~_HAS_STANDING, _HAS_PLAYED | claimed)


def by_name(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Player]:
    found = (Player(*row) for row in db.execute(players.select().where(*conditions)))
    return sorted(found, key=lambda each: alphabetical(each.name))


def former_names(db: sa.Connection, player: Player) -> list[str]:
    query = sa.select(names.c.name).where(
        names.c.player_id == player.id, names.c.key != spelling_key(player.name)
    )
    return sorted(db.scalars(query), key=alphabetical)


def rename(db: sa.Connection, player: Player, new_name: str) -> Player:
    name = clean_name(new_name)
    holder = find(db, name)
    if holder and holder.id != player.id and name_key(holder.name) == name_key(name):
        if _ranked(db, holder) or _claimed(db, holder):
            raise MantisError(Players.name_taken(name=holder.name))
        # Nobody can see that player, so nobody could be asked to merge them.
        merge(db, holder, player)
    return _set_name(db, player.id, name)


def check_merge(db: sa.Connection, player: Player, into: Player) -> None:
    if player.id == into.id:
        raise MantisError(Players.already_one(name=player.name, other=into.name))
    if _claimed(db, player) and _claimed(db, into):
        raise MantisError(Claiming.both(name=player.name, other=into.name))
    rated = sa.select(matches).select_from(_RATED_SEATS).where(matches.c.id.in_(_together(player, into)))
    if clash := db.execute(rated.limit(1)).first():
        raise MantisError(
            Players.opponents(name=player.name, other=into.name, match=clash.id, date=clash.played_on)
        )


def merge(db: sa.Connection, player: Player, into: Player) -> None:
    check_merge(db, player, into)
    together = _together(player, into)
    theirs = seats.update().where(seats.c.player_id == player.id)
    # A deleted match must stay fit to be restored.
    db.execute(
        theirs.where(seats.c.match_id.in_(together)).values(kind=Kind.GUEST, player_id=None, name=player.name)
    )
    db.execute(theirs.values(player_id=into.id))
    for table in (names, merges, claims, leavers):
        db.execute(table.update().where(table.c.player_id == player.id).values(player_id=into.id))
    db.execute(merges.insert().values(former_id=player.id, player_id=into.id))
    db.execute(players.delete().where(players.c.id == player.id))


def _together(*both: Player) -> "sa.CompoundSelect[int]":
    return sa.intersect(*(sa.select(seats.c.match_id).where(seats.c.player_id == each.id) for each in both))


def _ranked(db: sa.Connection, player: Player) -> bool:
    return bool(db.scalar(sa.select(_HAS_STANDING).select_from(players).where(players.c.id == player.id)))


def _claimed(db: sa.Connection, player: Player) -> bool:
    return db.scalar(sa.select(claims.c.person).where(claims.c.player_id == player.id)) is not None


def _set_name(db: sa.Connection, player_id: int, name: str) -> Player:
    db.execute(players.update().where(players.c.id == player_id).values(name=name))
    _give_name(db, player_id, name)
    return Player(player_id, name)


def _give_name(db: sa.Connection, player_id: int, name: str) -> None:
    db.execute(names.delete().where(names.c.key == spelling_key(name)))
    db.execute(names.insert().values(key=spelling_key(name), name=name, player_id=player_id))
