"""`mantis database load`, into a data folder or into PostgreSQL, and backups both ways."""

import json
import sqlite3
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from mantis.access.keys import Keys
from mantis.clubs.store import Clubs
from mantis.people.merging import merge_players
from mantis.results import Ledger
from mantis.storage import opening
from mantis.storage.backup import back_up
from mantis.storage.database import Database
from mantis.storage.folder import StorageError
from mantis.storage.loading import load
from mantis.storage.sqlite.home import FolderHome
from tests import homes
from tests.access.two_clubs import TwoClubs
from tests.results.helpers import result
from tests.server import Server, visitors_club

RELEASE = Path(__file__).with_name("released") / "1.0.0"


@pytest.fixture
def as_files(monkeypatch):
    """Within this, a data folder is itself."""

    def within(work):
        with monkeypatch.context() as patch:
            patch.setattr(opening, "home_of", FolderHome)
            patch.setattr(homes, "environment", lambda folder: {"MANTIS_DATA": str(folder)})
            patch.delenv("MANTIS_DATABASE", raising=False)
            return work()

    return within


@pytest.fixture
def old(tmp_path, as_files):
    """A small data folder."""
    (folder := tmp_path / "old").mkdir()
    as_files(lambda: record(folder, "Ana=15 Ben=3"))
    return folder


def record(folder, counts):
    with Ledger(folder) as ledger:
        ledger.add(result(counts))


def players(folder):
    with Ledger(folder) as ledger:
        return sorted(row.name for row in ledger.standings())


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def rows(folder):
    found = {}
    for file in folder.glob("*.sqlite3"):
        with closing(sqlite3.connect(file)) as db:
            for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
                if table != "sqlite_sequence":
                    found[table] = sorted(db.execute(f"SELECT * FROM {table}"), key=repr)
    return found


def test_a_folder_of_the_first_release_is_loaded_and_left_as_it_was(tmp_path, cli):
    (first := tmp_path / "first").mkdir()
    for name in ("rooms", "results"):
        with closing(sqlite3.connect(first / f"{name}.sqlite3")) as database:
            database.executescript((RELEASE / f"{name}.sql").read_text(encoding="utf-8"))
            if name == "rooms":
                database.executescript(f"UPDATE rooms SET changed = {time.time()}")
    (first / "owner.key").write_text("an-owners-key\n")
    before, expected = files(first), json.loads((RELEASE / "expected.json").read_bytes())

    loaded = json.loads(cli("database", "load", first, "--json").stdout)
    assert (loaded["files"], loaded["aside"]) == (["results.sqlite3", "rooms.sqlite3", "owner.key"], None)
    assert "key=an-owners-key" in cli("link").stdout
    standings = json.loads(cli("standings", "--json").stdout)
    assert [[row["name"], row["played"], row["wins"]] for row in standings] == expected["standings"]
    assert files(first) == before
    assert "add --put-aside" in cli("database", "load", first).stderr


def test_every_row_link_and_cookie_survives_the_way_there_and_back(tmp_path, data_folder, as_files):
    def fill():
        with TwoClubs(first) as site:
            side = site.second
            return side.prefix, [side.persons_device, site.device((side, side.keys["reader"]))]

    def lets_in(folder):
        site = TwoClubs(folder)
        with site.http:
            pages = [site.ask("GET", f"{prefix}/results/players/1", device) for device in devices]
        return all("AnaWombat" in page.text for page in pages)

    (first := tmp_path / "first").mkdir()
    prefix, devices = as_files(fill)
    load(first, data_folder)
    back_up(data_folder, backup := tmp_path / "backup")
    assert rows(backup) == rows(first)
    (restored := tmp_path / "restored").mkdir()
    load(backup, restored)
    assert lets_in(restored)
    assert as_files(lambda: lets_in(backup))


def test_a_store_that_was_only_looked_at_is_empty_and_terminal_games_come_too(old, data_folder):
    (old / "unfinished").mkdir()
    (old / "unfinished" / "game.json").write_text("{}")
    Clubs(data_folder).close()
    Database(opening.home_of(data_folder), "rooms").close()
    Keys(data_folder)
    assert load(old, data_folder).aside is None
    assert players(data_folder) == ["Ana", "Ben"]
    assert (data_folder / "unfinished" / "game.json").read_text() == "{}"


def test_what_a_store_holds_is_kept_aside_and_only_when_asked(old, data_folder):
    record(data_folder, "Cy=15 Di=3")
    key = Keys(data_folder).owner
    with pytest.raises(StorageError, match="is not empty"):
        load(old, data_folder)
    assert players(data_folder) == ["Cy", "Di"]
    aside = load(old, data_folder, put_aside=True).aside
    assert players(data_folder) == ["Ana", "Ben"]
    if homes.on_postgres():
        with Database(opening.home_of(data_folder), "main").reading() as db:
            kept = db.exec_driver_sql(f"SELECT name FROM {aside.split()[-1][:-1]}main.players").scalars()
            assert sorted(kept) == ["Cy", "Di"]
    else:
        load(Path(aside), data_folder, put_aside=True)
        assert (players(data_folder), Keys(data_folder).owner) == (["Cy", "Di"], key)


@pytest.mark.sqlite
def test_a_load_that_stops_at_any_step_never_passes_for_whole(old, tmp_path, monkeypatch):
    rename = Path.rename
    for stop in count():
        (folder := tmp_path / f"stop{stop}").mkdir()
        record(folder, "Cy=15 Di=3")
        Database(opening.home_of(folder), "rooms").close()
        with monkeypatch.context() as patch:
            steps = iter(range(stop, -1, -1))
            patch.setattr(Path, "rename", lambda *paths, steps=steps: 1 / next(steps) and rename(*paths))
            try:
                load(old, folder, put_aside=True)
                break
            except ZeroDivisionError:
                pass
        if stop:
            with pytest.raises(StorageError, match=r"is missing.*mantis database load"):
                players(folder)
        load(old, folder, put_aside=True)
        assert players(folder) == ["Ana", "Ben"]
    assert stop > 4


def test_a_number_is_never_given_twice(old, tmp_path, data_folder, as_files):
    def add_and_merge(folder):
        with Ledger(folder) as ledger:
            ledger.add(result(f"Ben=15 {folder.name}=3"))
            merge_players(ledger, number := ledger.player(folder.name).id, 1)
            return number

    assert as_files(lambda: add_and_merge(old)) == 3
    load(old, data_folder)
    assert add_and_merge(data_folder) == 4
    back_up(data_folder, tmp_path / "backup")
    assert as_files(lambda: add_and_merge(tmp_path / "backup")) == 5


def test_a_load_that_fails_changes_nothing_and_can_be_repeated(old, data_folder):
    record(data_folder, "Cy=15 Di=3")
    with closing(sqlite3.connect(old / "rooms.sqlite3")) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    with pytest.raises(StorageError, match=r"old.rooms\.sqlite3 was written by a newer Mantis"):
        load(old, data_folder, put_aside=True)
    assert players(data_folder) == ["Cy", "Di"]
    (old / "rooms.sqlite3").unlink()
    assert load(old, data_folder, put_aside=True).files == ["main.sqlite3"]


@pytest.mark.server
def test_a_folder_or_a_store_that_is_being_served_is_refused(old, data_folder, tmp_path, as_files):
    for start in (lambda: as_files(lambda: Server(old)), lambda: Server(data_folder)):
        with start(), pytest.raises(StorageError, match="stop it first"):
            load(old, data_folder)
    with pytest.raises(StorageError, match="nothing to load"):
        load(tmp_path / "nowhere", data_folder)


def test_a_backup_is_of_one_instant_though_a_club_is_deleted_meanwhile(
    postgres, data_folder, tmp_path, monkeypatch
):
    from mantis.storage.postgres import dumping

    def copy_while_others_write(*arguments):
        record(data_folder, "Ana=15 Ben=3")
        clubs.remove(club.id)
        copy(*arguments)

    with Clubs(data_folder) as clubs:
        club, copy = visitors_club(clubs, "Chess"), dumping.copy_to_sqlite
        clubs.ledger(club).add(result("Cy=15 Di=3"))
        monkeypatch.setattr(dumping, "copy_to_sqlite", copy_while_others_write)
        back_up(data_folder, tmp_path / "backup")
    assert players(data_folder) == ["Ana", "Ben"]
    assert [match[0] for match in rows(tmp_path / "backup")["matches"]] == [club.id]


def test_the_owners_key_is_replaced_but_not_behind_a_servers_back(data_folder, cli):
    before = Keys(data_folder).owner
    with Server(data_folder):
        assert "stop it first" in cli("link", "--replace").stderr
    assert "change it there" in cli("link", "--replace", MANTIS_KEY="chosen").stderr
    assert Keys(data_folder).owner == before
    assert cli("link", "--replace").stdout.endswith(f"key={Keys(data_folder).owner}\n")
    assert Keys(data_folder).owner != before
