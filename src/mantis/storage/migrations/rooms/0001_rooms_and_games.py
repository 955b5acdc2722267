"""Rooms, and the games finished in them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("stage", sa.Text, nullable=False),
        sa.Column("opened_by", sa.Text, nullable=False),
        sa.Column("changed", sa.Float, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("uid", sa.Text, primary_key=True),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("bots", sa.JSON, nullable=False),
        sa.Column("unrated", sa.Text),
        sa.Column("played_on", sa.Date, nullable=False),
        sa.Column("filed", sa.Boolean, nullable=False, server_default=sa.false(), index=True),
    )
