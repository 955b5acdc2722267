"""One database for all but the live tables. `gathering.py` fills it from those that came before."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("zone", sa.Text(), nullable=True),
        sa.Column("former_names", sa.JSON(), nullable=False),
        sa.Column("used", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_clubs_used"), "clubs", ["used"])
    op.create_table(
        "errands",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("errand", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "evenings",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("uid", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.Column("goal", sa.Integer(), nullable=True),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("rounds", sa.Integer(), nullable=False),
        sa.Column("begun", sa.Integer(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("club", "id"),
    )
    op.create_index("ix_evenings_code", "evenings", ["club", "code"], unique=True)
    op.create_index("ix_evenings_uid", "evenings", ["club", "uid"], unique=True)
    op.create_table(
        "habits",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("headings", sa.Text(), nullable=False),
        sa.Column("habit", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("club", "headings"),
    )
    op.create_table(
        "matches",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("played_on", sa.Date(), nullable=False),
        sa.Column("rules", sa.Text(), nullable=False),
        sa.Column("house_goal", sa.Integer(), nullable=True),
        sa.Column("unrated", sa.Text(), nullable=True),
        sa.Column("deleted", sa.Boolean(), nullable=False),
        sa.Column("edited", sa.Boolean(), nullable=False),
        sa.Column("origin", sa.Text(), nullable=False),
        sa.Column("source_changed", sa.Text(), nullable=False),
        sa.Column("staged", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("club", "id"),
    )
    op.create_index("ix_matches_played_on", "matches", ["club", "played_on", "id"])
    op.create_table(
        "notes",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_table(
        "numbers",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("of", sa.Text(), nullable=False),
        sa.Column("last", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("club", "of"),
    )
    op.create_table(
        "people",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("used", sa.Integer(), nullable=True),
        sa.Column("exposed", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(op.f("ix_people_used"), "people", ["used"])
    op.create_table(
        "receipts",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=True),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("key"),
    )
    op.create_index(op.f("ix_receipts_at"), "receipts", ["at"])
    op.create_table(
        "seasons",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("since", sa.Date(), nullable=False),
        sa.Column("until", sa.Date(), nullable=False),
        sa.PrimaryKeyConstraint("club", "id"),
    )
    op.create_table(
        "champions",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("season_id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club", "season_id"],
            ["seasons.club", "seasons.id"],
        ),
        sa.PrimaryKeyConstraint("club", "season_id", "player_id"),
    )
    op.create_table(
        "changes",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.Column("what", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("person", sa.Text(), nullable=True),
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
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("person", sa.Text(), nullable=True),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("played_on", sa.Date(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("record", sa.JSON(), nullable=False),
        sa.Column("bots", sa.JSON(), nullable=False),
        sa.Column("moved_by", sa.JSON(), nullable=False),
        sa.Column("asked_coach", sa.JSON(), nullable=False),
        sa.Column("replay_from", sa.Integer(), nullable=True),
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
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("session", sa.Text(), nullable=True),
        sa.Column("person", sa.Text(), nullable=True),
        sa.Column("salt", sa.Text(), nullable=True),
        sa.Column("proof", sa.Text(), nullable=True),
        sa.Column("club", sa.Integer(), nullable=True),
        sa.Column("evening", sa.Integer(), nullable=True),
        sa.Column("player", sa.Integer(), nullable=True),
        sa.Column("room", sa.Text(), nullable=True),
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
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("guest", sa.Boolean(), nullable=False),
        sa.Column("merged_into", sa.Integer(), nullable=True),
        sa.Column("person", sa.Text(), nullable=True),
        sa.Column("after_match", sa.Integer(), nullable=True),
        sa.Column("leaving", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("club", "id"),
        sa.UniqueConstraint("club", "person"),
    )
    op.create_index(op.f("ix_players_person"), "players", ["person"])
    op.create_table(
        "records",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.Column("record", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club", "match_id"],
            ["matches.club", "matches.id"],
        ),
        sa.PrimaryKeyConstraint("club", "match_id"),
    )
    op.create_table(
        "sittings",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("evening_id", sa.Integer(), nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("entrants", sa.JSON(), nullable=False),
        sa.Column("match_id", sa.Integer(), nullable=True),
        sa.Column("room_uid", sa.Text(), nullable=True),
        sa.Column("room_code", sa.Text(), nullable=True),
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
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person", "name"),
    )
    op.create_table(
        "sources",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club", "match_id"],
            ["matches.club", "matches.id"],
        ),
        sa.PrimaryKeyConstraint("club", "key"),
    )
    op.create_index("ix_sources_match_id", "sources", ["club", "match_id"])
    op.create_table(
        "tables_sat_at",
        sa.Column("person", sa.Text(), nullable=False),
        sa.Column("uid", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("person", "uid"),
    )
    op.create_index(op.f("ix_tables_sat_at_code"), "tables_sat_at", ["code"])
    op.create_table(
        "analyses",
        sa.Column("game", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("finishes", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["game"], ["games.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game"),
    )
    op.create_table(
        "entrants",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("evening_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("here", sa.Boolean(), nullable=False),
        sa.Column("walked_in", sa.Boolean(), server_default=sa.text("0"), nullable=False),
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
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["club", "player_id"],
            ["players.club", "players.id"],
        ),
        sa.PrimaryKeyConstraint("club", "key"),
    )
    op.create_index("ix_names_player_id", "names", ["club", "player_id"])
    op.create_table(
        "seats",
        sa.Column("club", sa.Integer(), nullable=False),
        sa.Column("match_id", sa.Integer(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=True),
        sa.Column("guest_id", sa.Integer(), nullable=True),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("score", sa.Integer(), nullable=True),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=True),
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
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("game", sa.Integer(), nullable=False),
        sa.Column("turn", sa.Integer(), nullable=False),
        sa.Column("target", sa.Integer(), nullable=False),
        sa.Column("best", sa.Integer(), nullable=False),
        sa.Column("lead", sa.Double(), nullable=False),
        sa.Column("cost", sa.Double(), nullable=False),
        sa.Column("random_cost", sa.Double(), nullable=False),
        sa.Column("mistake", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["game"], ["analyses.game"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("game", "turn"),
        sqlite_autoincrement=True,
    )
