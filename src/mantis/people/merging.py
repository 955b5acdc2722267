"""Renaming a player, and making two players one. All else points to them by id, and so follows."""

import sqlalchemy as sa

from mantis.core.errors import MantisError, quoted
from mantis.core.names import clean_name, name_key
from mantis.evenings import attendance
from mantis.results.ledger import Ledger
from mantis.results.players import COUNTED_SEATS, Player, find, get, has_standing, is_somebodys, set_name
from mantis.results.result import SeatKind, is_guest_name
from mantis.storage.tables import matches, names, people, players, seats
from mantis.words.messages.people import Me, ThisIsMe
from mantis.words.messages.standings import Players


def rename_player(ledger: Ledger, player_id: int, new_name: str) -> Player:
    """The old name still means this player, until another is renamed to it."""
    with ledger.database.writing() as db:
        return rename(db, get(db, player_id), new_name)


def merge_players(ledger: Ledger, player_id: int, into_id: int) -> None:
    """Hand all of a player's matches and names to another."""
    with ledger.database.writing() as db:
        merge(db, get(db, player_id), get(db, into_id))


def rename(db: sa.Connection, player: Player, new_name: str) -> Player:
    """Their person, if they have one who went by that name, is renamed too."""
    name = clean_name(new_name)
    if is_guest_name(name):
        raise MantisError(Me.nobodys_name(name=quoted(name)))
    if other := namesake(db, player, name):
        raise MantisError(Players.name_taken(name=other.name))
    if unseen := _other_called(db, player, name):
        # Nobody can see that player, so nobody could be asked to merge them.
        merge(db, unseen, player)
    person = db.scalar(sa.select(players.c.person).where(players.c.id == player.id))
    db.execute(people.update().where(people.c.id == person, people.c.name == player.name).values(name=name))
    return set_name(db, player.id, name)


def namesake(db: sa.Connection, player: Player, name: str) -> Player | None:
    """Who stands in the way of that new name."""
    other = _other_called(db, player, name)
    return other if other and (has_standing(db, other) or is_somebodys(db, other)) else None


def _other_called(db: sa.Connection, player: Player, name: str) -> Player | None:
    holder = find(db, name)
    return holder if holder and holder.id != player.id and name_key(holder.name) == name_key(name) else None


def check_merge(db: sa.Connection, player: Player, into: Player) -> None:
    if player.id == into.id:
        raise MantisError(Players.already_one(name=player.name, other=into.name))
    if is_somebodys(db, player) and is_somebodys(db, into):
        raise MantisError(ThisIsMe.both(name=player.name, other=into.name))
    rated = sa.select(matches).select_from(COUNTED_SEATS).where(matches.c.id.in_(_together(player, into)))
    if clash := db.execute(rated.limit(1)).first():
        raise MantisError(
            Players.opponents(name=player.name, other=into.name, match=clash.id, date=clash.played_on)
        )


def merge(db: sa.Connection, player: Player, into: Player) -> None:
    check_merge(db, player, into)
    attendance.hand_over(db, player.id, into.id)
    theirs = seats.update().where(seats.c.player_id == player.id)
    # A deleted match must stay fit to be restored.
    doubled = theirs.where(seats.c.match_id.in_(_together(player, into)))
    db.execute(doubled.values(kind=SeatKind.GUEST, player_id=None, name=player.name))
    db.execute(theirs.values(player_id=into.id))
    db.execute(names.update().where(names.c.player_id == player.id).values(player_id=into.id))

    old = db.execute(players.select().where(players.c.id == player.id)).one()
    goes = players.update().where((players.c.id == player.id) | (players.c.merged_into == player.id))
    db.execute(goes.values(merged_into=into.id, name=None, guest=True, person=None, leaving=False))
    stays = players.update().where(players.c.id == into.id)
    db.execute(stays.values(leaving=True if old.leaving else players.c.leaving))
    if old.person:
        db.execute(stays.values(person=old.person, after_match=old.after_match))


def _together(*both: Player) -> "sa.CompoundSelect[int]":
    return sa.intersect(*(sa.select(seats.c.match_id).where(seats.c.player_id == each.id) for each in both))
