import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from unittest.mock import Mock

import pytest
import sqlalchemy as sa

from mantis.storage import opening
from mantis.storage.database import Database
from mantis.storage.folder import StorageError

pytestmark = pytest.mark.sqlite
NEW_ROOM = "INSERT INTO rooms (code, stage, opened_by, changed, state) VALUES"


def test_commits_are_durable(data_folder):
    with (
        closing(Database(opening.home_of(data_folder), "rooms")) as database,
        database.reading() as connection,
    ):
        pragmas = ("journal_mode", "synchronous", "fullfsync", "foreign_keys")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas] == [
            "truncate",
            2,
            1,
            1,
        ]


def test_a_newer_database_is_refused_and_left_alone(data_folder):
    Database(opening.home_of(data_folder), "rooms").close()
    with closing(sqlite3.connect(data_folder / "rooms.sqlite3", isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
        with pytest.raises(StorageError, match="newer Mantis"):
            Database(opening.home_of(data_folder), "rooms")
        assert connection.execute("SELECT * FROM alembic_version").fetchall() == [("9999",)]


def test_a_database_that_was_half_built_is_built_anew(tmp_path, data_folder):
    def stop_halfway(_connection, _cursor, statement, *_):
        if statement.startswith("CREATE INDEX"):
            raise KeyboardInterrupt

    def built(folder):
        with (
            closing(Database(opening.home_of(folder), "rooms")) as database,
            database.reading() as connection,
        ):
            return set(connection.exec_driver_sql("SELECT type, name FROM sqlite_master"))

    sa.event.listen(sa.Engine, "before_cursor_execute", stop_halfway)
    try:
        with pytest.raises(KeyboardInterrupt):
            Database(opening.home_of(data_folder), "rooms")
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", stop_halfway)
    assert built(data_folder) == built(tmp_path)


def test_a_damaged_database_is_named(data_folder):
    (data_folder / "rooms.sqlite3").write_bytes(b"rubbish" * 1000)
    with pytest.raises(StorageError, match=r"rooms\.sqlite3 is damaged.*not the results"):
        Database(opening.home_of(data_folder), "rooms")


def test_a_read_only_database_refuses_a_write_and_recovers(data_folder):
    with closing(Database(opening.home_of(data_folder), "rooms")) as database:
        with pytest.raises(StorageError, match=r"readonly.*writable"), database.writing() as connection:
            connection.exec_driver_sql("PRAGMA query_only=ON")
            connection.exec_driver_sql("DELETE FROM rooms")
        with database.writing() as connection:
            assert connection.exec_driver_sql("DELETE FROM rooms").rowcount == 0


def cut(size):
    return lambda path: os.truncate(path, size)


@pytest.mark.parametrize("name", ["rooms", "main"])
@pytest.mark.parametrize(
    ("harm", "said"),
    [(cut(0), "emptied"), (cut(1), "emptied"), (cut(4096), "damaged"), (os.remove, "missing")],
)
def test_a_lost_database_never_starts_as_new_until_its_files_are_moved_out(data_folder, name, harm, said):
    Database(opening.home_of(data_folder), name).close()
    harm(data_folder / f"{name}.sqlite3")
    before = {file: file.read_bytes() for file in data_folder.iterdir()}
    for open_it in (
        lambda: Database(opening.home_of(data_folder), name),
        opening.home_of(data_folder).glance,
    ):
        with pytest.raises(StorageError, match=f"{said}.*begin with {name}.sqlite3"):
            open_it()
    assert {file: file.read_bytes() for file in data_folder.iterdir()} == before
    for file in data_folder.glob(f"{name}.sqlite3*"):
        file.unlink()
    Database(opening.home_of(data_folder), name).close()


@pytest.mark.parametrize("left", ["rooms.sqlite3", "rooms.sqlite3-journal", "rooms.sqlite3-made"])
def test_any_trace_of_a_database_shows_its_loss(data_folder, left):
    (data_folder / left).touch()
    with pytest.raises(StorageError, match=r"emptied|missing"):
        Database(opening.home_of(data_folder), "rooms")


@pytest.mark.skipif(os.name == "nt", reason="an open file cannot be removed")
@pytest.mark.parametrize(("harm", "said"), [(cut(0), "emptied"), (os.remove, "missing")])
def test_a_database_lost_while_open_takes_no_writes(data_folder, harm, said):
    with closing(Database(opening.home_of(data_folder), "rooms")) as database:
        harm(data_folder / "rooms.sqlite3")
        for _ in range(2):
            with pytest.raises(StorageError, match=said), database.writing() as connection:
                connection.exec_driver_sql(f"{NEW_ROOM} ('', '', '', 0, '')")


@pytest.mark.parametrize("step", ["pathlib.Path.replace", "pathlib.Path.touch"])
def test_a_first_start_that_was_cut_short_just_works_next_time(data_folder, monkeypatch, step):
    with monkeypatch.context() as patch:
        patch.setattr(step, Mock(side_effect=KeyboardInterrupt))
        with pytest.raises(KeyboardInterrupt):
            Database(opening.home_of(data_folder), "rooms")
    with (
        closing(Database(opening.home_of(data_folder), "rooms")) as database,
        database.reading() as connection,
    ):
        assert connection.exec_driver_sql("SELECT * FROM rooms").all() == []


def test_several_starts_at_once_share_one_new_database(data_folder):
    together = threading.Barrier(4)

    def start(code):
        together.wait()
        with (
            closing(Database(opening.home_of(data_folder), "rooms")) as database,
            database.writing() as connection,
        ):
            connection.exec_driver_sql(
                f"{NEW_ROOM} (?, '', '', 0, '')",
                (code,),
            )

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(start, "ABCD"))
    with (
        closing(Database(opening.home_of(data_folder), "rooms")) as database,
        database.reading() as connection,
    ):
        assert connection.exec_driver_sql("SELECT count(*) FROM rooms").scalar() == 4


def test_garbled_text_is_called_damage_and_is_not_shown(data_folder):
    with (
        closing(Database(opening.home_of(data_folder), "rooms")) as database,
        pytest.raises(StorageError, match="is damaged") as refusal,
        database.reading() as connection,
    ):
        connection.exec_driver_sql("SELECT 'the deck' || CAST(x'ff' AS TEXT)").all()
    assert "deck" not in str(refusal.value)


def test_a_busy_database_says_to_wait(data_folder, monkeypatch):
    monkeypatch.setattr("mantis.storage.home.BUSY_SECONDS", 0)
    with (
        closing(Database(opening.home_of(data_folder), "rooms")) as database,
        database.writing(),
        pytest.raises(StorageError, match="Another program is using it"),
        database.writing(),
    ):
        pass


def test_a_full_database_says_to_free_space(data_folder):
    with (
        closing(Database(opening.home_of(data_folder), "rooms")) as database,
        pytest.raises(StorageError, match="Free some space"),
        database.writing() as connection,
    ):
        connection.exec_driver_sql("PRAGMA max_page_count=1")
        connection.exec_driver_sql(f"{NEW_ROOM} ('', '', '', 0, zeroblob(100000))")


def test_running_out_of_descriptors_is_not_blamed_on_the_disk(data_folder):
    resource = pytest.importorskip("resource")
    database, usual = (
        Database(opening.home_of(data_folder), "rooms"),
        resource.getrlimit(resource.RLIMIT_NOFILE),
    )
    database.close()
    with pytest.raises(StorageError, match="limit on open files"), ExitStack() as stack:
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, usual)
        resource.setrlimit(resource.RLIMIT_NOFILE, (0, usual[1]))
        stack.enter_context(database.reading())
