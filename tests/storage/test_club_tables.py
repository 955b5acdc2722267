"""However a query names a club's table, it reaches only the rows of the club that is being looked at."""

import pytest
import sqlalchemy as sa

from mantis.clubs.store import Clubs
from mantis.storage.club_tables import ClubTable, in_club
from mantis.storage.tables import matches, metadata, players, seats
from tests.results.helpers import result

_OTHER = players.alias("other")
_NAMES = sa.select(players.c.name)
QUERIES = {
    "plain": _NAMES,
    "join": _NAMES.join(seats, seats.c.player_id == players.c.id),
    "outer join": _NAMES.select_from(seats.outerjoin(players, seats.c.player_id == players.c.id)),
    "alias": sa.select(_OTHER.c.name).join(players, players.c.id == _OTHER.c.id),
    "subquery": sa.select(_NAMES.subquery()),
    "with": sa.select(_NAMES.cte()),
    "union": sa.union(_NAMES, _NAMES),
    "exists": _NAMES.where(sa.exists().where(seats.c.player_id == players.c.id)),
}
NAMES = {1: ["Ana", "Ben"], 2: ["Cy", "Dee"]}


@pytest.fixture
def db(data_folder):
    with Clubs(data_folder) as clubs:
        clubs.add("School")
        for club, (one, other) in NAMES.items():
            clubs.ledger(clubs.get(club)).add(result(f"{one}=15 {other}={club}"))
        with clubs.database.writing() as db:
            yield db


def everywhere(db):
    return sorted(db.scalars(sa.select(players.everywhere.c.name)))


def test_a_query_sees_one_club_and_fails_with_none(db):
    for kind, query in QUERIES.items():
        for club, names in NAMES.items():
            with in_club(club):
                assert sorted(db.scalars(query)) == names, kind
        with pytest.raises((LookupError, sa.exc.StatementError)):
            db.execute(query)


@pytest.mark.parametrize("update", [players.update, lambda: sa.update(players)])
def test_a_change_reaches_one_club(db, update):
    having = sa.select(seats.c.player_id).where
    with in_club(2):
        db.execute(update().where(players.c.id.in_(having(seats.c.score == 1))).values(name="Wrong"))
        db.execute(update().where(players.c.id.in_(having(seats.c.score == 15))).values(name="Eve"))
    assert everywhere(db) == ["Ana", "Ben", "Dee", "Eve"]


@pytest.mark.parametrize("delete", [seats.delete, lambda: sa.delete(seats)])
def test_a_deletion_reaches_one_club(db, delete):
    with in_club(2):
        db.execute(delete())
    assert db.scalars(sa.select(seats.everywhere.c.club)).all() == [1, 1]


def test_what_is_staged_is_unseen(db):
    with in_club(1):
        db.execute(matches.update().values(staged=True))
        assert not db.execute(matches.select()).all()


def test_only_tables_of_people_have_a_club_and_show_every_club():
    tables = metadata.tables.values()
    assert {each.name for each in tables if "club" in each.c and not isinstance(each, ClubTable)} == {
        "games",
        "grants",
    }
