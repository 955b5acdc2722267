"""Whether a database holds anything that somebody would miss."""

import sqlalchemy as sa

from mantis.storage.club_ids import FIRST_CLUB

# A start, or a command that only looks, makes keys and the first club with its link.
_COME_BY_THEMSELVES = {"alembic_version", "notes", "grants", "receipts"}
_THAT_COUNT = {"clubs": f"id != {FIRST_CLUB} OR name != 'Home' OR zone IS NOT NULL"}


def is_unused(db: sa.Connection) -> bool:
    return not any(
        db.exec_driver_sql(f'SELECT 1 FROM "{name}" WHERE {_THAT_COUNT.get(name, "TRUE")} LIMIT 1').first()
        for name in set(sa.inspect(db).get_table_names()) - _COME_BY_THEMSELVES
    )
