"""How a club has chosen to read each set of a sheet's headings."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "habits",
        sa.Column("headings", sa.Text, primary_key=True),
        sa.Column("habit", sa.JSON, nullable=False),
    )
