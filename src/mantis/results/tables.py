"""The tables of results.sqlite3, as the migrations leave them."""

from collections.abc import Sequence

import sqlalchemy as sa

metadata = sa.MetaData()

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sqlite_autoincrement=True,
)

# Every name that a player has had, so that an old file still finds them after a rename or a merge.
# The key is its `spelling_key`.
names = sa.Table(
    "names",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
)

# Where the address of a player who was merged now leads.
merges = sa.Table(
    "merges",
    metadata,
    sa.Column("former_id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False),
)

# History runs in the order of (played_on, id). No row is ever removed, so an import knows what was deleted.
matches = sa.Table(
    "matches",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("played_on", sa.Date, nullable=False, index=True),
    sa.Column("rules", sa.Text, nullable=False),
    sa.Column("house_goal", sa.Integer),
    sa.Column("unrated", sa.Text),
    sa.Column("deleted", sa.Boolean, nullable=False),
    sa.Column("edited", sa.Boolean, nullable=False),
    # The result's fingerprint when it arrived, and when its source last changed it.
    sa.Column("origin", sa.Text, nullable=False),
    sa.Column("source_changed", sa.Text, nullable=False),
)
RATED = sa.and_(~matches.c.deleted, matches.c.unrated.is_(None))

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("match_id", sa.ForeignKey("matches.id"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("player_id", sa.ForeignKey("players.id"), index=True),
    # Only guests and bots keep their name here.
    sa.Column("name", sa.Text),
    sa.Column("score", sa.Integer),
    sa.Column("won", sa.Boolean, nullable=False),
    # The rank that a source gave, where the scores don't settle the order.
    sa.Column("place", sa.Integer),
    sqlite_with_rowid=False,
)

sources = sa.Table(
    "sources",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("match_id", sa.ForeignKey("matches.id"), nullable=False, index=True),
)

records = sa.Table(
    "records",
    metadata,
    sa.Column("match_id", sa.ForeignKey("matches.id"), primary_key=True),
    sa.Column("record", sa.Text, nullable=False),
)

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("match_id", sa.ForeignKey("matches.id"), nullable=False, index=True),
    sa.Column("what", sa.Text, nullable=False),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("person", sa.Text),
    sa.Column("at", sa.Float, nullable=False),
)

# People are in a database of their own.
claims = sa.Table(
    "claims",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True, autoincrement=False),
    sa.Column("person", sa.Text, nullable=False, unique=True),
    # The latest match that there was when the name was claimed.
    sa.Column("after_match", sa.Integer, nullable=False),
)

# Players whose claimant has been forgotten, and whose matches wait for an organiser's word.
leavers = sa.Table(
    "leavers",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False),
)

# How the club has chosen to read sheets with a certain set of headings.
habits = sa.Table(
    "habits",
    metadata,
    sa.Column("headings", sa.Text, primary_key=True),
    sa.Column("habit", sa.JSON, nullable=False),
)


def insert_many(db: sa.Connection, table: sa.Table, rows: Sequence[tuple[object, ...]]) -> None:
    """Rows hold the driver's own types, in the table's order: converting every value slows an import."""
    if rows:
        marks = ", ".join(["?" if db.dialect.paramstyle == "qmark" else "%s"] * len(table.c))
        db.exec_driver_sql(
            f"INSERT INTO {table.name} ({', '.join(table.c.keys())}) VALUES ({marks})", list(rows)
        )
