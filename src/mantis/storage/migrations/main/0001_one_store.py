"""One database for all but the live tables. `gathering.py` fills it from those that came before."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# In PostgreSQL as in SQLite, whole numbers have 64 bits and text sorts by code point.
WHOLE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", WHOLE, autoincrement=False, nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("zone", TEXT, nullable=True),
        sa.Column("former_names", sa.JSON(), nullable=False),
        sa.Column("used", WHOLE, nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_clubs_used"), "clubs", ["used"])
    op.create_table(
        "errands",
        sa.Column("id", WHOLE, nullable=False),
        sa.Column("errand", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "evenings",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("id", WHOLE, nullable=False),
        sa.Column("uid", TEXT, nullable=False),
        sa.Column("code", TEXT, nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("rules", TEXT, nullable=False),
        sa.Column("goal", WHOLE, nullable=True),
        sa.Column("size", WHOLE, nullable=False),
        sa.Column("rounds", WHOLE, nullable=False),
        sa.Column("begun", WHOLE, nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("minutes", WHOLE, nullable=True),
        sa.Column("begun_at", sa.Double(), nullable=True),
        sa.Column("shows_all", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.PrimaryKeyConstraint("club", "id"),
    )
    op.create_index("ix_evenings_code", "evenings", ["club", "code"], unique=True)
    op.create_index("ix_evenings_uid", "evenings", ["club", "uid"], unique=True)
    op.create_table(
        "habits",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("headings", TEXT, nullable=False),
        sa.Column("habit", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("club", "headings"),
    )
    op.create_table(
        "matches",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("id", WHOLE, nullable=False),
        sa.Column("played_on", sa.Date(), nullable=False),
        sa.Column("rules", TEXT, nullable=False),
        sa.Column("house_goal", WHOLE, nullable=True),
        sa.Column("unrated", TEXT, nullable=True),
        sa.Column("note", TEXT, nullable=False, server_default=""),
        sa.Column("deleted", sa.Boolean(), nullable=False),
        sa.Column("edited", sa.Boolean(), nullable=False),
        sa.Column("origin", TEXT, nullable=False),
        sa.Column("source_changed", TEXT, nullable=False),
        sa.Column("staged", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("club", "id"),
    )
    op.create_index("ix_matches_played_on", "matches", ["club", "played_on", "id"])
    op.create_table(
        "notes",
        sa.Column("name", TEXT, nullable=False),
        sa.Column("text", TEXT, nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "numbers",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("of", TEXT, nullable=False),
        sa.Column("last", WHOLE, nullable=False),
        sa.PrimaryKeyConstraint("club", "of"),
    )
    op.create_table(
        "people",
        sa.Column("id", TEXT, nullable=False),
        sa.Column("name", TEXT, nullable=True),
        sa.Column("used", WHOLE, nullable=True),
        sa.Column("exposed", sa.Boolean(), nullable=False),
        sa.Column("creature", TEXT, nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_people_used"), "people", ["used"])
    op.create_table(
        "receipts",
        sa.Column("key", TEXT, nullable=False),
        sa.Column("answer", TEXT, nullable=True),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_index(op.f("ix_receipts_at"), "receipts", ["at"])
    op.create_table(
        "seasons",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("id", WHOLE, nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("since", sa.Date(), nullable=False),
        sa.Column("until", sa.Date(), nullable=False),
        sa.PrimaryKeyConstraint("club", "id"),
    )
    op.create_table(
        "champions",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("season_id", WHOLE, nullable=False),
        sa.Column("player_id", WHOLE, nullable=False),
        sa.ForeignKeyConstraint(
            ["club", "season_id"],
            ["seasons.club", "seasons.id"],
        ),
        sa.PrimaryKeyConstraint("club", "season_id", "player_id"),
    )
    op.create_table(
        "changes",
        sa.Column("id", WHOLE, nullable=False),
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("match_id", WHOLE, nullable=False),
        sa.Column("what", TEXT, nullable=False),
        sa.Column("role", TEXT, nullable=False),
        sa.Column("person", TEXT, nullable=True),
        sa.Column("at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club", "match_id"],
            ["matches.club", "matches.id"],
        ),
        sa.ForeignKeyConstraint(["person"], ["people.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("ix_changes_match_id", "changes", ["club", "match_id"])
    op.create_index(op.f("ix_changes_person"), "changes", ["person"])
    op.create_table(
        "games",
        sa.Column("id", WHOLE, nullable=False),
        sa.Column("person", TEXT, nullable=True),
        sa.Column("source", TEXT, nullable=False),
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("played_on", sa.Date(), nullable=False),
        sa.Column("seat", WHOLE, nullable=False),
        sa.Column("record", sa.JSON(), nullable=False),
        sa.Column("bots", sa.JSON(), nullable=False),
        sa.Column("moved_by", sa.JSON(), nullable=False),
        sa.Column("asked_coach", sa.JSON(), nullable=False),
        sa.Column("replay_from", WHOLE, nullable=True),
        sa.ForeignKeyConstraint(["person"], ["people.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("person", "source"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_games_club"), "games", ["club"])
    op.create_index(op.f("ix_games_person"), "games", ["person"])
    op.create_index(op.f("ix_games_source"), "games", ["source"])
    op.create_table(
        "grants",
        sa.Column("id", WHOLE, nullable=False),
        sa.Column("role", TEXT, nullable=False),
        sa.Column("session", TEXT, nullable=True),
        sa.Column("person", TEXT, nullable=True),
        sa.Column("salt", TEXT, nullable=True),
        sa.Column("proof", TEXT, nullable=True),
        sa.Column("club", WHOLE, nullable=True),
        sa.Column("evening", WHOLE, nullable=True),
        sa.Column("player", WHOLE, nullable=True),
        sa.Column("room", TEXT, nullable=True),
        sa.Column("at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["club"], ["clubs.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["person"], ["people.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_grants_club"), "grants", ["club"])
    op.create_index(op.f("ix_grants_person"), "grants", ["person"])
    op.create_index(op.f("ix_grants_proof"), "grants", ["proof"])
    op.create_index(op.f("ix_grants_room"), "grants", ["room"])
    op.create_index(op.f("ix_grants_session"), "grants", ["session"])
    op.create_table(
        "players",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("id", WHOLE, nullable=False),
        sa.Column("name", TEXT, nullable=True),
        sa.Column("guest", sa.Boolean(), nullable=False),
        sa.Column("merged_into", WHOLE, nullable=True),
        sa.Column("person", TEXT, nullable=True),
        sa.Column("after_match", WHOLE, nullable=True),
        sa.Column("leaving", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("club", "id"),
        sa.UniqueConstraint("club", "person"),
    )
    op.create_index(op.f("ix_players_person"), "players", ["person"])
    op.create_table(
        "records",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("match_id", WHOLE, nullable=False),
        sa.Column("record", TEXT, nullable=False),
        sa.ForeignKeyConstraint(
            ["club", "match_id"],
            ["matches.club", "matches.id"],
        ),
        sa.PrimaryKeyConstraint("club", "match_id"),
    )
    op.create_table(
        "sittings",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("evening_id", WHOLE, nullable=False),
        sa.Column("round", WHOLE, nullable=False),
        sa.Column("number", WHOLE, nullable=False),
        sa.Column("entrants", sa.JSON(), nullable=False),
        sa.Column("match_id", WHOLE, nullable=True),
        sa.Column("room_uid", TEXT, nullable=True),
        sa.Column("room_code", TEXT, nullable=True),
        sa.ForeignKeyConstraint(
            ["club", "evening_id"],
            ["evenings.club", "evenings.id"],
        ),
        sa.ForeignKeyConstraint(
            ["club", "match_id"],
            ["matches.club", "matches.id"],
        ),
        sa.PrimaryKeyConstraint("club", "evening_id", "round", "number"),
    )
    op.create_index("ix_sittings_match_id", "sittings", ["club", "match_id"])
    op.create_index("ix_sittings_room_uid", "sittings", ["club", "room_uid"])
    op.create_table(
        "solved_puzzles",
        sa.Column("person", TEXT, nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person", "name"),
    )
    op.create_table(
        "sources",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("key", TEXT, nullable=False),
        sa.Column("match_id", WHOLE, nullable=False),
        sa.ForeignKeyConstraint(
            ["club", "match_id"],
            ["matches.club", "matches.id"],
        ),
        sa.PrimaryKeyConstraint("club", "key"),
    )
    op.create_index("ix_sources_match_id", "sources", ["club", "match_id"])
    op.create_table(
        "tables_sat_at",
        sa.Column("person", TEXT, nullable=False),
        sa.Column("uid", TEXT, nullable=False),
        sa.Column("code", TEXT, nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person", "uid"),
    )
    op.create_index(op.f("ix_tables_sat_at_code"), "tables_sat_at", ["code"])
    op.create_table(
        "analyses",
        sa.Column("game", WHOLE, autoincrement=False, nullable=False),
        sa.Column("finishes", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["game"], ["games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game"),
    )
    op.create_table(
        "entrants",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("evening_id", WHOLE, nullable=False),
        sa.Column("number", WHOLE, nullable=False),
        sa.Column("player_id", WHOLE, nullable=False),
        sa.Column("here", sa.Boolean(), nullable=False),
        sa.Column("walked_in", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club", "evening_id"],
            ["evenings.club", "evenings.id"],
        ),
        sa.ForeignKeyConstraint(
            ["club", "player_id"],
            ["players.club", "players.id"],
        ),
        sa.PrimaryKeyConstraint("club", "evening_id", "number"),
    )
    op.create_index("ix_entrants_player_id", "entrants", ["club", "player_id", "evening_id"], unique=True)
    op.create_table(
        "names",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("key", TEXT, nullable=False),
        sa.Column("name", TEXT, nullable=False),
        sa.Column("player_id", WHOLE, nullable=False),
        sa.ForeignKeyConstraint(
            ["club", "player_id"],
            ["players.club", "players.id"],
        ),
        sa.PrimaryKeyConstraint("club", "key"),
    )
    op.create_index("ix_names_player_id", "names", ["club", "player_id"])
    op.create_table(
        "seats",
        sa.Column("club", WHOLE, nullable=False),
        sa.Column("match_id", WHOLE, nullable=False),
        sa.Column("seat", WHOLE, nullable=False),
        sa.Column("kind", TEXT, nullable=False),
        sa.Column("player_id", WHOLE, nullable=True),
        sa.Column("guest_id", WHOLE, nullable=True),
        sa.Column("name", TEXT, nullable=True),
        sa.Column("score", WHOLE, nullable=True),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("place", WHOLE, nullable=True),
        sa.Column("head_start", WHOLE, nullable=True),
        sa.ForeignKeyConstraint(
            ["club", "match_id"],
            ["matches.club", "matches.id"],
        ),
        sa.ForeignKeyConstraint(
            ["club", "player_id"],
            ["players.club", "players.id"],
        ),
        sa.PrimaryKeyConstraint("club", "match_id", "seat"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_seats_player_id", "seats", ["club", "player_id"])
    op.create_table(
        "decisions",
        sa.Column("id", WHOLE, nullable=False),
        sa.Column("game", WHOLE, nullable=False),
        sa.Column("turn", WHOLE, nullable=False),
        sa.Column("target", WHOLE, nullable=False),
        sa.Column("best", WHOLE, nullable=False),
        sa.Column("lead", sa.Double(), nullable=False),
        sa.Column("cost", sa.Double(), nullable=False),
        sa.Column("random_cost", sa.Double(), nullable=False),
        sa.Column("mistake", TEXT, nullable=True),
        sa.ForeignKeyConstraint(["game"], ["analyses.game"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("game", "turn"),
        sqlite_autoincrement=True,
    )
