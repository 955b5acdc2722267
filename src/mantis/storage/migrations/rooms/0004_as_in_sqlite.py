"""In PostgreSQL as in SQLite, whole numbers have 64 bits and text sorts by code point."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    if op.get_bind().dialect.name != "postgresql":
        return
    for table in ("rooms", "games", "days", "holders"):
        for column in sa.inspect(op.get_bind()).get_columns(table):
            if isinstance(column["type"], sa.Integer):
                op.alter_column(table, column["name"], type_=sa.BigInteger)
            elif isinstance(column["type"], sa.Text):
                op.alter_column(table, column["name"], type_=sa.Text(collation="C"))
