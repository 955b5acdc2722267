import pytest
import sqlalchemy as sa

from mantis.storage.database import Database
from tools.schemas import KINDS, migrated, sql_of

pytestmark = pytest.mark.sqlite


def clauses(folder, kind):
    """Alembic writes a table's constraints in no fixed order, and an old SQLAlchemy brackets defaults."""
    statements = sql_of(folder, kind).replace("DEFAULT (0)", "DEFAULT 0").split(";\n")
    return [sorted(line.rstrip(",") for line in each.splitlines()) for each in statements]


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_database_needs_no_alembic_and_is_as_its_revisions_build_it(
    kind, tmp_path, data_folder, monkeypatch
):
    migrated(tmp_path, kind)
    monkeypatch.setattr("mantis.storage.database.run_revisions", lambda *_: pytest.fail("run `make schemas`"))
    Database(data_folder, kind).close()
    assert clauses(data_folder, kind) == clauses(tmp_path, kind), "run `make schemas`"


def test_a_database_that_was_half_built_is_built_anew(tmp_path, data_folder):
    def stop_halfway(_connection, _cursor, statement, *_):
        if statement.startswith("CREATE INDEX"):
            raise KeyboardInterrupt

    sa.event.listen(sa.Engine, "before_cursor_execute", stop_halfway)
    try:
        with pytest.raises(KeyboardInterrupt):
            Database(data_folder, "rooms")
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", stop_halfway)
    Database(data_folder, "rooms").close()
    migrated(tmp_path, "rooms")
    assert clauses(data_folder, "rooms") == clauses(tmp_path, "rooms")
