"""The clubs of a server, and their links."""

import secrets
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Self

import sqlalchemy as sa

from mantis.access import grants
from mantis.access.grants import IS_LINK
from mantis.clubs.club import Club, checked_zone
from mantis.core.errors import MantisError, NotFound, quoted
from mantis.core.names import clean_name, name_key
from mantis.results.ledger import Ledger
from mantis.storage import errands, opening
from mantis.storage.club_ids import FIRST_CLUB, NO_CLUB, VISITORS_CLUBS, is_visitors
from mantis.storage.errands import Errand
from mantis.storage.main import empty_club, open_main
from mantis.storage.statements import insert_if_new
from mantis.storage.tables import clubs, games
from mantis.storage.tables import grants as grant_rows
from mantis.words import Listed
from mantis.words.messages import clubs as words

MAX_CLUBS = 200
LINKS = ("organiser", "member", "reader")
_FORMER_NAMES_KEPT = 10
THE_OPERATORS = clubs.c.id < NO_CLUB


class Clubs:
    def __init__(self, folder: Path) -> None:
        self.folder, self.database = folder, open_main(opening.home_of(folder))
        if not (first := self.some([FIRST_CLUB]).get(FIRST_CLUB)) or "member" not in first.salts:
            with self.database.writing() as db:
                db.execute(insert_if_new(db, clubs), _row(Club()))
                _give_links(db, numbered(db, [FIRST_CLUB])[FIRST_CLUB], ["member"])

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def all(self) -> dict[int, Club]:
        """The operator's, by id, oldest first."""
        with self.database.reading() as db:
            return read(db, THE_OPERATORS)

    def some(self, ids: Collection[int]) -> dict[int, Club]:
        """Those of these that there are, whoever founded them."""
        with self.database.reading() as db:
            return numbered(db, ids)

    def of_visitors(self, most: int, *, unused_since: int | None = None) -> list[Club]:
        """The most lately used first."""
        used = clubs.c.used
        query = sa.select(clubs.c.id).where(
            used.is_not(None) if unused_since is None else used < unused_since
        )
        with self.database.reading() as db:
            ids = db.scalars(query.order_by(used.desc()).limit(most)).all()
            return list(map(numbered(db, ids).__getitem__, ids))

    def count_of_visitors(self) -> int:
        with self.database.reading() as db:
            return db.scalar(sa.select(sa.func.count()).where(~THE_OPERATORS)) or 0

    def get(self, club_id: int) -> Club:
        with self.database.reading() as db:
            return get(db, club_id)

    def named(self, name: str | None) -> Club:
        """With no name, the first. Clubs may share a name, and any also goes by its number."""
        if name is None:
            return self.get(FIRST_CLUB)
        everyone = self.all().values()
        found = [club for club in everyone if club.is_called(name)]
        if len(found) > 1:
            raise MantisError(
                words.Clubs.several(name=quoted(name), numbers=Listed([c.id for c in found], "or"))
            )
        found += [club for club in everyone if name_key(name) in map(name_key, club.former_names)]
        found += self.some([int(name[:10])] if name.isdecimal() else []).values()
        if not found:
            raise NotFound(words.Clubs.unknown(name=quoted(name)))
        return found[0]

    def ledger(self, club: Club) -> Ledger:
        return Ledger(self.folder, club.id, self.database)

    def add(self, name: str, zone: str | None = None) -> Club:
        with self.database.writing() as db:
            others = read(db, THE_OPERATORS)
            if len(others) >= MAX_CLUBS:
                raise MantisError(words.Clubs.too_many(count=MAX_CLUBS))
            club = Club(max(others) + 1, clean_name(name), checked_zone(zone))
            _check_name(db, club)
            return _found(db, club)

    def note_use(self, club_id: int, today: int) -> None:
        with self.database.writing(club_id) as db:
            db.execute(clubs.update().where(clubs.c.id == club_id).values(used=today))

    def remove(self, club_id: int) -> None:
        """A visitors' club, with all that is in it."""
        assert is_visitors(club_id)
        with self.database.writing() as db:
            empty_club(db, club_id)
            db.execute(games.delete().where(games.c.club == club_id))
            db.execute(clubs.delete().where(clubs.c.id == club_id))
            errands.leave(db, Errand(removed_club=club_id))

    def change(self, club_id: int, name: str, zone: str | None) -> Club:
        with self.database.writing() as db:
            return change(db, club_id, name, zone, by_owner=True)

    def replace_link(self, club_id: int, role: str) -> Club:
        with self.database.writing() as db:
            return replace_link(db, club_id, role)


def read(db: sa.Connection, condition: sa.ColumnElement[bool]) -> dict[int, Club]:
    with_links = clubs.outerjoin(grant_rows, (grant_rows.c.club == clubs.c.id) & IS_LINK)
    query = sa.select(clubs, grant_rows.c.role, grant_rows.c.salt).select_from(with_links).where(condition)
    found: dict[int, Club] = {}
    salts: dict[int, dict[str, str]] = {}
    for row in db.execute(query.order_by(clubs.c.id, grant_rows.c.id)):
        salts.setdefault(row.id, {}).update({row.role: row.salt} if row.salt else {})
        found[row.id] = Club(row.id, row.name, row.zone, salts[row.id], row.former_names, row.used)
    return found


def numbered(db: sa.Connection, ids: Collection[int]) -> dict[int, Club]:
    return read(db, clubs.c.id.in_(ids))


def get(db: sa.Connection, club_id: int) -> Club:
    if club := numbered(db, [club_id]).get(club_id):
        return club
    raise NotFound(words.Clubs.no_such_number())


def add_for_visitor(db: sa.Connection, name: str, zone: str | None, today: int) -> Club:
    """Its number is drawn at random, and its name need not be new: neither tells of other clubs."""
    while numbered(db, [club_id := secrets.choice(VISITORS_CLUBS)]):
        pass
    return _found(db, Club(club_id, clean_name(name), checked_zone(zone), used=today))


def change(db: sa.Connection, club_id: int, name: str, zone: str | None, *, by_owner: bool) -> Club:
    """Only the owner is refused another club's name, since a refusal tells that there is such a club."""
    old, name = get(db, club_id), clean_name(name)
    former = [each for each in (old.name, *old.former_names) if each != name][:_FORMER_NAMES_KEPT]
    club = replace(old, name=name, zone=checked_zone(zone), former_names=former)
    if by_owner and name != old.name:
        _check_name(db, club)
    db.execute(clubs.update().where(clubs.c.id == club_id).values(_row(club)))
    return _give_links(db, club, LINKS)


def replace_link(db: sa.Connection, club_id: int, role: str) -> Club:
    """It withdraws what the old one gave."""
    grants.withdraw(db, role=role, club=club_id)
    return _give_links(db, get(db, club_id), LINKS if role != "member" else [role])


def _found(db: sa.Connection, club: Club) -> Club:
    db.execute(clubs.insert().values(_row(club)))
    return _give_links(db, club, LINKS)


def _give_links(db: sa.Connection, club: Club, roles: Iterable[str]) -> Club:
    """Those of them that it lacks."""
    new = {role: grants.new_link(db, role, club=club.id) for role in roles if role not in club.salts}
    return replace(club, salts={**club.salts, **new})


def is_taken(db: sa.Connection, club_id: int, name: str) -> bool:
    """Only the operator's clubs need names that differ."""
    rivals = [] if is_visitors(club_id) else read(db, THE_OPERATORS).values()
    return any(other.id != club_id and other.is_called(name) for other in rivals)


def _check_name(db: sa.Connection, club: Club) -> None:
    if is_taken(db, club.id, club.name):
        raise MantisError(words.Clubs.name_taken(name=quoted(club.name)))


def _row(club: Club) -> dict[str, object]:
    return {column.name: getattr(club, column.name) for column in clubs.c}
