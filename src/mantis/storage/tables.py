"""The tables of the main database, as its migrations leave them."""

import sqlalchemy as sa
from sqlalchemy import JSON, Boolean, Column, Date, Double, Text

from mantis.storage.club_tables import ClubTable, club_column
from mantis.storage.statements import WHOLE

metadata = sa.MetaData()


def _person(*, key: bool = False, stays: bool = False) -> Column[str]:
    """A row goes with its person, unless it `stays` without them."""
    link = sa.ForeignKey("people.id", ondelete="SET NULL" if stays else "CASCADE")
    return Column("person", Text, link, primary_key=key, index=not key)


def _points_to(table: str, column: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["club", column], [f"{table}.club", f"{table}.id"])


def _index(table: str, *columns: str, unique: bool = False) -> sa.Index:
    return sa.Index(f"ix_{table}_{columns[0]}", "club", *columns, unique=unique)


notes = sa.Table(
    "notes", metadata, Column("name", Text, primary_key=True), Column("text", Text, nullable=False)
)

clubs = sa.Table(
    "clubs",
    metadata,
    Column("id", WHOLE, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("zone", Text),
    Column("former_names", JSON, nullable=False),
    Column("used", WHOLE, index=True),
)

people = sa.Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("used", WHOLE, index=True),
    Column("exposed", Boolean, nullable=False),
    Column("creature", Text),
)

# See `access/grants.py`.
grants = sa.Table(
    "grants",
    metadata,
    Column("id", WHOLE, primary_key=True),
    Column("role", Text, nullable=False),
    Column("session", Text, index=True),
    _person(),
    Column("salt", Text),
    Column("proof", Text, index=True),
    Column("club", WHOLE, sa.ForeignKey("clubs.id", ondelete="CASCADE"), index=True),
    Column("evening", WHOLE),
    Column("player", WHOLE),
    Column("room", Text, index=True),
    Column("at", Double, nullable=False),
    sqlite_autoincrement=True,
)

# What is still to be done at the live tables, which have a database of their own.
errands = sa.Table(
    "errands",
    metadata,
    Column("id", WHOLE, primary_key=True),
    Column("errand", JSON, nullable=False),
    sqlite_autoincrement=True,
)

# Forms that have been acted on, so that one that is sent again does nothing more.
receipts = sa.Table(
    "receipts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("answer", Text),
    Column("at", Double, nullable=False, index=True),
)

games = sa.Table(
    "games",
    metadata,
    Column("id", WHOLE, primary_key=True),
    _person(),
    Column("source", Text, nullable=False, index=True),
    Column("club", WHOLE, nullable=False, index=True),
    Column("played_on", Date, nullable=False),
    Column("seat", WHOLE, nullable=False),
    *(Column(name, JSON, nullable=False) for name in ("record", "bots", "moved_by", "asked_coach")),
    Column("replay_from", WHOLE),
    sa.UniqueConstraint("person", "source"),
    sqlite_autoincrement=True,
)

# A game without a row here is still waiting.
analyses = sa.Table(
    "analyses",
    metadata,
    Column(
        "game", WHOLE, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, autoincrement=False
    ),
    Column("finishes", JSON, nullable=False),
)

decisions = sa.Table(
    "decisions",
    metadata,
    Column("id", WHOLE, primary_key=True),
    Column("game", WHOLE, sa.ForeignKey("analyses.game", ondelete="CASCADE"), nullable=False),
    *(Column(name, WHOLE, nullable=False) for name in ("turn", "target", "best")),
    *(Column(name, Double, nullable=False) for name in ("lead", "cost", "random_cost")),
    Column("mistake", Text),
    sa.UniqueConstraint("game", "turn"),
    sqlite_autoincrement=True,
)

solved_puzzles = sa.Table(
    "solved_puzzles", metadata, _person(key=True), Column("name", Text, primary_key=True)
)

# So that forgetting somebody need not read all of a public site's tables.
tables_sat_at = sa.Table(
    "tables_sat_at",
    metadata,
    _person(key=True),
    Column("uid", Text, primary_key=True),
    Column("code", Text, nullable=False, index=True),
)

# Each club numbers its own matches, players, evenings and seasons, and never gives a number twice.
numbers = ClubTable(
    "numbers",
    metadata,
    club_column(),
    Column("of", Text, primary_key=True),
    Column("last", WHOLE, nullable=False),
)

# No row is ever removed: somebody who is forgotten, or merged into another, loses only their name.
players = ClubTable(
    "players",
    metadata,
    club_column(),
    Column("id", WHOLE, primary_key=True),
    Column("name", Text),
    # Has no standing: an evening's guest, and whoever has no name.
    Column("guest", Boolean, nullable=False, default=False),
    Column("merged_into", WHOLE),
    _person(stays=True),
    # The latest match that there was when that person said "this is me".
    Column("after_match", WHOLE),
    # Their person has been forgotten, and their matches wait for an organiser's word.
    Column("leaving", Boolean, nullable=False, default=False),
    sa.UniqueConstraint("club", "person"),
)

# Every name that a player has had, by its `spelling_key`, so that an old file still finds them.
names = ClubTable(
    "names",
    metadata,
    club_column(),
    Column("key", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("player_id", WHOLE, nullable=False),
    _points_to("players", "player_id"),
    _index("names", "player_id"),
)

# History runs in the order of (played_on, id). No row is ever removed, so an import knows what was deleted.
matches = ClubTable(
    "matches",
    metadata,
    club_column(),
    Column("id", WHOLE, primary_key=True),
    Column("played_on", Date, nullable=False),
    Column("rules", Text, nullable=False),
    Column("house_goal", WHOLE),
    Column("unrated", Text),
    Column("note", Text, nullable=False, server_default=""),
    Column("deleted", Boolean, nullable=False),
    Column("edited", Boolean, nullable=False),
    # The result's fingerprint when it arrived, and when its source last changed it.
    Column("origin", Text, nullable=False),
    Column("source_changed", Text, nullable=False),
    # Nobody sees it until the whole of its import is in.
    Column("staged", Boolean, nullable=False, default=False),
    _index("matches", "played_on", "id"),
)

seats = ClubTable(
    "seats",
    metadata,
    club_column(),
    Column("match_id", WHOLE, primary_key=True),
    Column("seat", WHOLE, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("player_id", WHOLE),
    # At an evening, the player whom a guest's seat stands for.
    Column("guest_id", WHOLE),
    # Only for a seat whose player has none.
    Column("name", Text),
    Column("score", WHOLE),
    Column("won", Boolean, nullable=False),
    # The rank that a source gave, where the scores don't settle the order.
    Column("place", WHOLE),
    Column("head_start", WHOLE),
    _points_to("matches", "match_id"),
    _points_to("players", "player_id"),
    _index("seats", "player_id"),
    sqlite_with_rowid=False,
)

sources = ClubTable(
    "sources",
    metadata,
    club_column(),
    Column("key", Text, primary_key=True),
    Column("match_id", WHOLE, nullable=False),
    _points_to("matches", "match_id"),
    _index("sources", "match_id"),
)

records = ClubTable(
    "records",
    metadata,
    club_column(),
    Column("match_id", WHOLE, primary_key=True),
    Column("record", Text, nullable=False),
    _points_to("matches", "match_id"),
)

changes = ClubTable(
    "changes",
    metadata,
    Column("id", WHOLE, primary_key=True),
    club_column(key=False),
    Column("match_id", WHOLE, nullable=False),
    Column("what", Text, nullable=False),
    Column("role", Text, nullable=False),
    _person(stays=True),
    Column("at", Double, nullable=False),
    _points_to("matches", "match_id"),
    _index("changes", "match_id"),
)

# How the club has chosen to read sheets with a certain set of headings.
habits = ClubTable(
    "habits",
    metadata,
    club_column(),
    Column("headings", Text, primary_key=True),
    Column("habit", JSON, nullable=False),
)

seasons = ClubTable(
    "seasons",
    metadata,
    club_column(),
    Column("id", WHOLE, primary_key=True),
    Column("name", Text, nullable=False),
    Column("since", Date, nullable=False),
    Column("until", Date, nullable=False),
)

champions = ClubTable(
    "champions",
    metadata,
    club_column(),
    Column("season_id", WHOLE, primary_key=True),
    Column("player_id", WHOLE, primary_key=True),
    _points_to("seasons", "season_id"),
)

evenings = ClubTable(
    "evenings",
    metadata,
    club_column(),
    Column("id", WHOLE, primary_key=True),
    # Follows the evening through exports, and seeds its draws.
    Column("uid", Text, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("code", "name")),
    Column("day", Date, nullable=False),
    Column("rules", Text, nullable=False),
    Column("goal", WHOLE),
    *(Column(name, WHOLE, nullable=False) for name in ("size", "rounds", "begun")),
    Column("finished", Boolean, nullable=False),
    Column("minutes", WHOLE),
    Column("begun_at", Double),
    Column("shows_all", Boolean, nullable=False, server_default=sa.false()),
    _index("evenings", "uid", unique=True),
    _index("evenings", "code", unique=True),
)

entrants = ClubTable(
    "entrants",
    metadata,
    club_column(),
    Column("evening_id", WHOLE, primary_key=True),
    Column("number", WHOLE, primary_key=True),
    Column("player_id", WHOLE, nullable=False),
    Column("here", Boolean, nullable=False),
    # A phone added the name, and no organiser has listed it.
    Column("walked_in", Boolean, nullable=False, server_default=sa.false()),
    _points_to("evenings", "evening_id"),
    _points_to("players", "player_id"),
    _index("entrants", "player_id", "evening_id", unique=True),
)

sittings = ClubTable(
    "sittings",
    metadata,
    club_column(),
    *(Column(name, WHOLE, primary_key=True) for name in ("evening_id", "round", "number")),
    Column("entrants", JSON, nullable=False),
    Column("match_id", WHOLE),
    *(Column(name, Text) for name in ("room_uid", "room_code")),
    _points_to("evenings", "evening_id"),
    _points_to("matches", "match_id"),
    _index("sittings", "match_id"),
    _index("sittings", "room_uid"),
)

RATED = sa.and_(~matches.c.deleted, matches.c.unrated.is_(None))
# The one reason to be unrated with which a match still counts as a game and a win.
HEAD_START = "head-start"
COUNTED = sa.and_(~matches.c.deleted, sa.func.coalesce(matches.c.unrated, HEAD_START) == HEAD_START)
