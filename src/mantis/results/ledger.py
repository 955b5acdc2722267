"""The ledger: all of one club's results."""

import datetime
import json
from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

import sqlalchemy as sa

from mantis.core.errors import NotFound, quoted
from mantis.core.game import Game
from mantis.core.rules import Rules
from mantis.results import capacity, changes, history, players, standings
from mantis.results.arrivals import GAME_SOURCE, Finished, add_once
from mantis.results.changes import OWNER, Change, Hand
from mantis.results.history import Provenance
from mantis.results.periods import ALL_TIME, Period
from mantis.results.players import Player, Roster
from mantis.results.result import Match, Result
from mantis.results.standings import Movement, Standing
from mantis.storage import opening
from mantis.storage.club_ids import FIRST_CLUB
from mantis.storage.database import Database
from mantis.storage.main import ClubDatabase, open_main
from mantis.storage.tables import COUNTED, matches, records, seats, sittings, sources
from mantis.words.messages.standings import Missing

# Ratings need NumPy, which is imported only when one is asked for.
if TYPE_CHECKING:
    from mantis.results.careers import Career
    from mantis.results.ratings.outcomes import Timeline

Shelf = Literal["rated", "unrated", "deleted"]
_SHELVES = {
    "rated": COUNTED,
    "unrated": sa.and_(~matches.c.deleted, ~COUNTED),
    "deleted": matches.c.deleted,
}


class Ledger:
    """One club's results. Each method is one transaction, so threads and processes may share it."""

    def __init__(self, folder: Path, club: int = FIRST_CLUB, main: Database | None = None) -> None:
        """Give it the `main` database if that is open already."""
        self.folder, self.club = folder, club
        self.database = ClubDatabase(
            main or open_main(opening.home_of(folder)), club, partial(capacity.check, club)
        )

    def close(self) -> None:
        self.database.main.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def add(self, result: Result, *, by: Hand = OWNER) -> int:
        """Record a match, and give its id."""
        with self.database.writing() as db:
            [match_id] = add_once(db, [(result, Provenance())], by)
        return match_id

    def add_game(
        self,
        game: Game,
        *,
        source_id: str,
        played_on: datetime.date,
        bots: Collection[int] = (),
        guests: Collection[int] = (),
        unrated: str | None = None,
        record: Mapping[str, object] | None = None,
    ) -> int:
        """Record a finished game with its record, once for each `source_id`, and give the match's id.

        With `bots` (seats) or a reason to be `unrated`, the match is kept apart and moves no rating.
        `guests` (seats) are placed, but get no standing. A table's `record` says who made each move.
        """
        finished = Finished(game, source_id, played_on, bots, guests, unrated, record)
        with self.database.writing() as db:
            [match_id] = add_once(db, [finished.arrival(db)])
        return match_id

    def match_of_game(self, source_id: str) -> Match | None:
        """What `add_game` made of a game, once it has."""
        query = sa.select(sources.c.match_id).where(sources.c.key == GAME_SOURCE + source_id)
        with self.database.reading() as db:
            match_id = db.scalar(query)
            return None if match_id is None else history.get(db, match_id)

    def check(self, result: Result) -> None:
        """Raise what `add` would, without recording anything."""
        with self.database.reading() as db:
            Roster(db).check(result)

    def edit(self, match_id: int, result: Result, by: Hand = OWNER) -> None:
        with self.database.writing() as db:
            old = history.get(db, match_id).result
            seated = history.with_guests_known(db, match_id, Roster(db).seat(result))
            if seated != old:
                history.rewrite(db, match_id, seated, edited=True, note=seated.note)
                changes.note(db, match_id, "corrected", by)

    def delete(self, match_id: int, by: Hand = OWNER) -> None:
        self._set_deleted(match_id, True, by)

    def restore(self, match_id: int, by: Hand = OWNER) -> None:
        self._set_deleted(match_id, False, by)

    def _set_deleted(self, match_id: int, deleted: bool, by: Hand) -> None:
        with self.database.writing() as db:
            if history.get(db, match_id).deleted != deleted:
                db.execute(matches.update().where(matches.c.id == match_id).values(deleted=deleted))
                changes.note(db, match_id, "deleted" if deleted else "restored", by)

    def changes_to(self, match_id: int) -> list[Change]:
        with self.database.reading() as db:
            return changes.of_match(db, match_id)

    def match(self, match_id: int) -> Match:
        with self.database.reading() as db:
            return history.get(db, match_id)

    def game_of(self, match_id: int) -> Game | None:
        """The game behind a match, if it was played here."""
        record = self.record_of(match_id)
        return None if record is None else Game.from_record(record)

    def record_of(self, match_id: int) -> dict[str, Any] | None:
        if not players.is_id(match_id):
            return None
        with self.database.reading() as db:
            record = db.scalar(sa.select(records.c.record).where(records.c.match_id == match_id))
        return None if record is None else json.loads(record)

    def matches(
        self,
        shelf: Shelf = "rated",
        *,
        player: Player | None = None,
        period: Period = ALL_TIME,
        rules: Rules | None = None,
        limit: int = 50,
        skip: int = 0,
    ) -> list[Match]:
        """The latest matches first."""
        conditions = [_SHELVES[shelf]]
        if period != ALL_TIME:
            conditions.append(matches.c.played_on.between(*period))
        if rules:
            conditions.append(matches.c.rules == rules)
        if player:
            conditions.append(
                matches.c.id.in_(sa.select(seats.c.match_id).where(seats.c.player_id == player.id))
            )
        with self.database.reading() as db:
            return history.latest(db, *conditions, limit=limit, skip=skip)

    def last_with_cards(self) -> Result | None:
        """The latest counted match that was neither played on screen nor under an evening's settings."""
        on_screen = sa.exists().where(records.c.match_id == matches.c.id)
        at_evenings = sa.select(sittings.c.match_id).where(sittings.c.match_id.is_not(None))
        with self.database.reading() as db:
            found = history.latest(db, COUNTED, ~on_screen, matches.c.id.not_in(at_evenings), limit=1, skip=0)
        return found[0].result if found else None

    def movements(self, match: Match) -> list[Movement]:
        """How a match moved each of its players, in seat order. One that isn't rated moves nobody."""
        from mantis.results.ratings import outcomes

        with self.database.reading() as db:
            match = history.get(db, match.id)
            if match.deleted or match.result.unrated:
                return []
            fetched, names = (
                outcomes.fetch(db, Period(until=match.result.played_on)),
                players.present_names(db),
            )
        before, after = (
            standings.spots(each.fit().points, names) for each in fetched.timeline().around(match.id)
        )
        return [
            Movement(number, seat.player_id, seat.name, before.get(seat.player_id), after[seat.player_id])
            for number, seat in enumerate(match.result.seats)
            if seat.player_id
        ]

    def rating_changes(self, match: Match) -> dict[int, float]:
        """What a match did to the rating of each of its players, by id."""
        return {movement.player_id: movement.change for movement in self.movements(match)}

    def standings(self, period: Period = ALL_TIME, rules: Rules | None = None) -> list[Standing]:
        """Everyone who played a counted match in the period, best first by its matches alone."""
        timeline, names = self._timeline(period, rules)
        return standings.table(timeline.outcomes, names)

    def _timeline(
        self, period: Period = ALL_TIME, rules: Rules | None = None
    ) -> tuple["Timeline", dict[int, str]]:
        from mantis.results.ratings import outcomes

        with self.database.reading() as db:
            fetched, names = outcomes.fetch(db, period, rules), players.present_names(db)
        return fetched.timeline(), names

    def months(self) -> list[datetime.date]:
        """The first day of each month that has a counted match, the latest first."""
        with self.database.reading() as db:
            days = db.scalars(sa.select(matches.c.played_on).where(COUNTED).distinct())
            return sorted({day.replace(day=1) for day in days}, reverse=True)

    def career(self, player_id: int) -> "Career":
        from mantis.results.careers import career

        with self.database.reading() as db:
            player = players.get(db, player_id)
            former_names = players.former_names(db, player)
        return career(player, former_names, *self._timeline())

    def players(self) -> list[Player]:
        """Everyone with a standing, whoever played last first."""
        with self.database.reading() as db:
            return players.regulars(db)

    def familiar(self) -> list[Player]:
        """Whom to offer for a match: `players`, and then those who have no standing yet."""
        with self.database.reading() as db:
            return players.familiar(db)

    def player(self, name_or_id: str | int) -> Player:
        """A former name, or the id of somebody who was merged, leads to the person."""
        with self.database.reading() as db:
            if isinstance(name_or_id, int):
                return players.successor(db, name_or_id)
            if player := players.find(db, name_or_id):
                return player
        raise NotFound(Missing.name(name=quoted(name_or_id)))
