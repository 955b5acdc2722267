"""Which person has said "this is me" of which of a club's players."""

import sqlalchemy as sa

from mantis.access import grants
from mantis.access.grants import ASKING
from mantis.core.errors import MantisError
from mantis.core.names import alphabetical
from mantis.results import double_checks, players
from mantis.results.players import Player, Roster, Spellings
from mantis.storage.club_tables import this_club
from mantis.storage.main import last_number
from mantis.storage.tables import players as player_rows
from mantis.words.messages.people import ThisIsMe


class Claims:
    """As they stood when it was made. A claim is on the player, so it covers their former names too."""

    def __init__(self, db: sa.Connection) -> None:
        query = sa.select(*player_rows.c["person", "id", "name"]).where(player_rows.c.person.is_not(None))
        rows = sorted(db.execute(query), key=lambda row: alphabetical(row.name))
        self.players = {person: Player(player_id, name) for person, player_id, name in rows}
        self.people = {player.id: person for person, player in self.players.items()}
        self._ids = Spellings(db)

    def claimant(self, name: str) -> str | None:
        return self.people.get(self._ids.get(name, 0))


def likely_meant(db: sa.Connection, name: str) -> str | None:
    """The unclaimed player whose name this nearly is, if claiming it would make a new one."""
    if players.find(db, name):
        return None
    free = sa.select(player_rows.c.name).where(player_rows.c.person.is_(None), ~player_rows.c.guest)
    return double_checks.nearest(name, db.scalars(free.order_by(player_rows.c.name)))


def claim(db: sa.Connection, person: str, name: str) -> Player:
    """A name that has not played yet becomes a player."""
    known = Claims(db)
    if known.claimant(name) == person:
        return known.players[person]
    if known.claimant(name):
        raise MantisError(ThisIsMe.taken(name=name))
    if person in known.players:
        raise MantisError(ThisIsMe.one_each(name=known.players[person].name))
    Roster(db).enrol(name, ())
    player = players.find(db, name)
    assert player
    _set(db, player.id, person=person, after_match=last_number(db, "matches"))
    return player


def take_back(db: sa.Connection, player_id: int) -> None:
    _set(db, player_id, person=None)
    grants.withdraw(db, role=ASKING, club=this_club(), player=player_id)


def leaving(db: sa.Connection) -> list[Player]:
    """Those who wait to be forgotten, unless somebody has claimed them since."""
    return players.by_name(db, player_rows.c.leaving, player_rows.c.person.is_(None))


def keep(db: sa.Connection, player_id: int) -> None:
    _set(db, player_id, leaving=False)


def _set(db: sa.Connection, player_id: int, **columns: object) -> None:
    db.execute(player_rows.update().where(player_rows.c.id == player_id).values(**columns))
