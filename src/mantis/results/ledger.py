"""The ledger: all of a household's results."""

import datetime
import json
from collections.abc import Collection
from pathlib import Path
from typing import Literal, Self

import sqlalchemy as sa

from mantis.core.errors import quoted
from mantis.core.game import Game
from mantis.core.rules import Rules
from mantis.results import careers, history, outcomes, players, standings, tables
from mantis.results.fingerprints import Fingerprint
from mantis.results.history import Provenance
from mantis.results.periods import ALL_TIME, Period
from mantis.results.players import NotFound, Player, Roster
from mantis.results.result import Match, Result
from mantis.results.tables import matches, records, seats, sources
from mantis.storage.database import Database

Shelf = Literal["rated", "unrated", "deleted"]
_SHELVES = {
    "rated": history.RATED,
    "unrated": sa.and_(~matches.c.deleted, matches.c.unrated.is_not(None)),
    "deleted": matches.c.deleted,
}


class Ledger:
    """The results in a data folder. Each method is one transaction, so threads and processes may share it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder, "results")

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def add(self, result: Result, *, form_token: str | None = None) -> int:
        """Record a match, and give its id. The same result under the same token is recorded once."""
        if not form_token:
            return self._add_once(result, Provenance())
        # With other counts it is the next game, typed into a form that the Back button brought up.
        return self._add_once(result, Provenance((history.form_source(form_token, result),)))

    def add_game(
        self,
        game: Game,
        *,
        source_id: str,
        played_on: datetime.date,
        bots: Collection[int] = (),
        unrated: str | None = None,
    ) -> int:
        """Record a finished game with its record, once for each `source_id`, and give the match's id.

        With `bots` (seats) or a reason to be `unrated`, the match is kept apart and moves no rating.
        """
        result = Result.of_game(game, played_on, bots, unrated)
        return self._add_once(result, Provenance((f"game:{source_id}",), history.record_text(game)))

    def _add_once(self, result: Result, kept: Provenance) -> int:
        with self.database.writing() as db:
            known: int | None = db.scalar(
                sa.select(sources.c.match_id).where(sources.c.key.in_(kept.sources))
            )
            if known is not None:
                return known
            roster = Roster(db)
            # A game that has been played can't be refused, even if two of its names have been merged.
            seated = roster.seat(roster.with_doubles_as_guests(result) if kept.record else result)
            [match_id] = history.add(db, [(seated, kept._replace(origin=Fingerprint.of(result)))])
            if not result.unrated:
                outcomes.rate_from(db, result.played_on, match_id)
            return match_id

    def check(self, result: Result) -> None:
        """Raise what `add` would, without recording anything."""
        with self.database.reading() as db:
            Roster(db).check(result)

    def edit(self, match_id: int, result: Result) -> None:
        with self.database.writing() as db:
            old = history.get(db, match_id).result
            seated = Roster(db).seat(result)
            if seated != old:
                history.rewrite(db, match_id, seated, edited=True)
                outcomes.rate_from(db, min(old.played_on, result.played_on), match_id)

    def delete(self, match_id: int) -> None:
        self._set_deleted(match_id, True)

    def restore(self, match_id: int) -> None:
        self._set_deleted(match_id, False)

    def _set_deleted(self, match_id: int, deleted: bool) -> None:
        with self.database.writing() as db:
            played_on = history.get(db, match_id).result.played_on
            db.execute(matches.update().where(matches.c.id == match_id).values(deleted=deleted))
            outcomes.rate_from(db, played_on, match_id)

    def match(self, match_id: int) -> Match:
        with self.database.reading() as db:
            return history.get(db, match_id)

    def game_of(self, match_id: int) -> Game | None:
        """The game behind a match, if it was played here."""
        if not players.is_id(match_id):
            return None
        with self.database.reading() as db:
            record = db.scalar(sa.select(records.c.record).where(records.c.match_id == match_id))
        return None if record is None else Game.from_record(json.loads(record))

    def matches(
        self, shelf: Shelf = "rated", *, player: Player | None = None, limit: int = 50, skip: int = 0
    ) -> list[Match]:
        """The latest matches first."""
        conditions = [_SHELVES[shelf]]
        if player:
            conditions.append(
                matches.c.id.in_(sa.select(seats.c.match_id).where(seats.c.player_id == player.id))
            )
        with self.database.reading() as db:
            return history.latest(db, *conditions, limit=limit, skip=skip)

    def rating_changes(self, match: Match) -> dict[int, float]:
        """What a match did to the rating of each of its players, by id."""
        result = match.result
        if match.deleted or result.unrated:
            return {}
        ids = [seat.player_id for seat in result.seats if seat.player_id]
        earlier, through = (outcomes.before(result.played_on, match.id + step) for step in (0, 1))
        with self.database.reading() as db:
            return {
                each: outcomes.last_rating(db, each, None, through).mu
                - outcomes.last_rating(db, each, None, earlier).mu
                for each in ids
            }

    def standings(self, period: Period = ALL_TIME, rules: Rules | None = None) -> list[standings.Standing]:
        with self.database.reading() as db:
            return standings.table(db, period, rules)

    def years(self) -> list[str]:
        """The years that have a rated match, the latest first."""
        year = sa.func.substr(matches.c.played_on, 1, 4)
        with self.database.reading() as db:
            return list(db.scalars(sa.select(year).where(history.RATED).distinct().order_by(year.desc())))

    def career(self, player_id: int) -> careers.Career:
        with self.database.reading() as db:
            return careers.career(db, players.get(db, player_id))

    def players(self) -> list[Player]:
        """Everyone with a standing, whoever played last first."""
        with self.database.reading() as db:
            return players.regulars(db)

    def player(self, name_or_id: str | int) -> Player:
        with self.database.reading() as db:
            if isinstance(name_or_id, int):
                return players.get(db, name_or_id)
            if player := players.find(db, name_or_id):
                return player
        raise NotFound(f"there is no player called {quoted(name_or_id)}")

    def rename(self, player_id: int, new_name: str) -> Player:
        """The old name still means this player, until another is renamed to it."""
        with self.database.writing() as db:
            return players.rename(db, players.get(db, player_id), new_name)

    def merge(self, player_id: int, into_id: int) -> None:
        """Hand all of a player's matches and names to another."""
        first_played = sa.select(sa.func.min(tables.outcomes.c.played_on))
        with self.database.writing() as db:
            players.merge(db, players.get(db, player_id), players.get(db, into_id))
            if since := db.scalar(first_played.where(tables.outcomes.c.player_id == player_id)):
                outcomes.rate_from(db, since)
