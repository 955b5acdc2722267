"""Seasons: named stretches of days, each with a champion once it is over.

Whoever tops its table when it is first shown after its end goes on record. Later changes to its matches
change the table, but the record only when an organiser says so.
"""

import datetime
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated

import pydantic
import sqlalchemy as sa

from mantis.core.errors import MantisError, NotFound, quoted
from mantis.core.names import clean_name, name_key
from mantis.core.rules import Rules
from mantis.results import players
from mantis.results.date_parsing import read_date
from mantis.results.export_sections import Incoming, Outgoing, Section
from mantis.results.ledger import Ledger
from mantis.results.periods import Period
from mantis.results.players import Player
from mantis.results.standings import Standing
from mantis.storage import tables
from mantis.storage.folder import StorageError
from mantis.storage.main import next_numbers
from mantis.storage.tables import RATED, matches
from mantis.words.messages import seasons as words

MAX_SEASONS = 500
_NOBODY = 0


@dataclass(frozen=True)
class Season:
    id: int
    name: str
    days: Period
    champions: tuple[Player | None, ...] = ()
    """Several have tied. None is somebody who is no longer a player."""

    @property
    def champions_names(self) -> list[str]:
        return [each.name if each else str(words.Seasons.former_player()) for each in self.champions]

    def under(self, rules: Rules | None) -> "Season":
        """Its champions won its whole table, so one rule set's table has none."""
        return replace(self, champions=()) if rules else self

    def overtaken_in(self, table: Iterable[Standing]) -> bool:
        """Whether its table is now topped by anybody but its champions."""
        leaders = {row.player_id for row in table if row.rank == 1}
        return bool(leaders and self.champions) and leaders != {each and each.id for each in self.champions}


class Seasons:
    """One club's seasons, as they stand on its day `today`."""

    def __init__(self, ledger: Ledger, today: datetime.date) -> None:
        self._ledger, self._today = ledger, today

    def all(self) -> list[Season]:
        """The latest first. Any that has ended has its champion."""
        self.crown_those_due()
        with self._ledger.database.reading() as db:
            return _read(db)

    def crown_those_due(self) -> None:
        played = sa.exists().where(
            RATED, matches.c.played_on.between(tables.seasons.c.since, tables.seasons.c.until)
        )
        crowned = tables.seasons.c.id.in_(sa.select(tables.champions.c.season_id))
        with self._ledger.database.reading() as db:
            due = _read(db, tables.seasons.c.until < self._today, ~crowned, played)
        for season in due:
            # A disk that takes no more must still be read.
            with suppress(StorageError, NotFound):
                self.crown(season)

    def get(self, season_id: int) -> Season:
        if season := next((each for each in self.all() if each.id == season_id), None):
            return season
        raise NotFound(words.Seasons.gone())

    def named(self, name: str) -> Season:
        if season := called(self.all(), name):
            return season
        raise NotFound(words.Seasons.unknown(name=quoted(name)))

    def days(self, first: str, last: str) -> Period:
        """From dates as they are typed."""
        if not (first.strip() and last.strip()):
            raise MantisError(words.Seasons.no_dates())
        return Period(read_date(first, self._today), read_date(last, self._today))

    def add(self, name: str, days: Period) -> Season:
        with self._ledger.database.writing() as db:
            season_id = _add(db, name, days)
        return self.get(season_id)

    def change(self, season: Season, name: str, days: Period) -> Season:
        """With other dates it is another contest, so its champion is found afresh."""
        with self._ledger.database.writing() as db:
            values = _checked(name, days, _read(db, tables.seasons.c.id != season.id))
            db.execute(tables.seasons.update().where(tables.seasons.c.id == season.id).values(values))
            if days != season.days:
                _set_champions(db, season.id, [])
        return self.get(season.id)

    def delete(self, season: Season) -> None:
        """Its matches stay."""
        with self._ledger.database.writing() as db:
            _set_champions(db, season.id, [])
            db.execute(tables.seasons.delete().where(tables.seasons.c.id == season.id))

    def crown(self, season: Season) -> None:
        """Put on record whoever now tops its table."""
        if season.days.until >= self._today:
            raise MantisError(words.Seasons.not_over(name=quoted(season.name), until=season.days.until))
        leaders = [row.player_id for row in self._ledger.standings(season.days) if row.rank == 1]
        if not leaders:
            raise NotFound(words.Seasons.no_matches(name=quoted(season.name)))
        with self._ledger.database.writing() as db:
            # It may have been changed or deleted meanwhile.
            if [each.days for each in _read(db, tables.seasons.c.id == season.id)] == [season.days]:
                _set_champions(db, season.id, leaders)


def running(seasons: Iterable[Season], today: datetime.date) -> Season | None:
    return next((each for each in seasons if each.days.since <= today <= each.days.until), None)


def called(seasons: Iterable[Season], name: str) -> Season | None:
    return next((each for each in seasons if name_key(each.name) == name_key(name)), None)


def _read(db: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Season]:
    query = (
        tables.seasons.select()
        .where(*conditions)
        .order_by(tables.seasons.c.until.desc(), tables.seasons.c.id.desc())
    )
    rows = db.execute(query).all()
    crowned: dict[int, list[Player | None]] = {row.id: [] for row in rows}
    for season_id, player_id in db.execute(
        sa.select(*tables.champions.c["season_id", "player_id"]).order_by(tables.champions.c.player_id)
    ).all():
        if season_id in crowned:
            crowned[season_id].append(_player(db, player_id))
    return [
        Season(row.id, row.name, Period(row.since, row.until), tuple(dict.fromkeys(crowned[row.id])))
        for row in rows
    ]


def _player(db: sa.Connection, player_id: int) -> Player | None:
    with suppress(NotFound):
        return players.successor(db, player_id)
    return None


def _add(db: sa.Connection, name: str, days: Period) -> int:
    others = _read(db)
    if len(others) >= MAX_SEASONS:
        raise MantisError(words.Seasons.too_many(count=MAX_SEASONS))
    [season_id] = next_numbers(db, "seasons")
    db.execute(tables.seasons.insert().values(id=season_id, **_checked(name, days, others)))
    return season_id


def _checked(name: str, days: Period, others: list[Season]) -> dict[str, object]:
    name = clean_name(name)
    if Period.is_name(name):
        raise MantisError(words.Seasons.name_is_a_period(name=quoted(name)))
    if called(others, name):
        raise MantisError(words.Seasons.name_taken(name=quoted(name)))
    if days.since > days.until:
        raise MantisError(words.Seasons.backwards(since=days.since, until=days.until))
    return {"name": name, **days._asdict()}


def _set_champions(db: sa.Connection, season_id: int, player_ids: Iterable[int]) -> None:
    db.execute(tables.champions.delete().where(tables.champions.c.season_id == season_id))
    for player_id in set(player_ids):
        db.execute(tables.champions.insert().values(season_id=season_id, player_id=player_id))


class _Exported(pydantic.BaseModel, defer_build=True):
    name: str
    since: datetime.date
    until: datetime.date
    champions: Annotated[list[str | None], pydantic.Field(max_length=1000)] = []


def _write(out: Outgoing) -> Iterator[_Exported]:
    for season in reversed(_read(out.db)):
        champions = [each and each.name for each in season.champions]
        yield _Exported(name=season.name, **season.days._asdict(), champions=champions)


def _read_back(into: Incoming, season: _Exported) -> bool:
    days = Period(season.since, season.until)
    if here := called(_read(into.db), season.name):
        if here.days != days:
            raise MantisError(words.Seasons.other_dates(name=quoted(here.name)))
        return False
    champions = [(into.player(name) if name else None) or _NOBODY for name in season.champions]
    _set_champions(into.db, _add(into.db, season.name, days), champions)
    return True


SECTION = Section("seasons", _Exported, _write, _read_back, words.Seasons.in_file, words.Seasons.imported)
