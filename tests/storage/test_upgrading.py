"""The move of 1c2186c's many databases into one, when something gets in its way."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import pytest
import sqlalchemy as sa

from mantis.clubs.store import Clubs
from mantis.storage import opening
from mantis.storage.backup import back_up
from mantis.storage.database import Database
from mantis.storage.folder import StorageError
from mantis.storage.loading import load
from mantis.storage.main import open_main
from mantis.storage.migrations import gathering
from mantis.storage.tables import metadata
from tests import homes
from tests.server import Server
from tests.storage.upgrading import Sample, mantis


def released(folder):
    folder.mkdir(exist_ok=True)
    Sample("postgres" if homes.on_postgres() else "sqlite", folder).unpack()
    return folder


def upgraded(folder):
    with closing(open_main(opening.home_of(folder))) as main, main.reading() as db:
        assert main.home.older_names() == []
        rows = {
            name: db.exec_driver_sql(f"SELECT * FROM {name}").mappings().all() for name in metadata.tables
        }
    # A key that was given out by an attempt which failed is not given again.
    passing = {"grants": {"id", "at"}, "changes": {"id"}}
    return {
        name: sorted(repr([row[key] for key in row if key not in passing.get(name, ())]) for row in found)
        for name, found in rows.items()
    }


@pytest.fixture
def whole(tmp_path):
    found = upgraded(released(tmp_path / "undisturbed"))
    assert len(found["clubs"]) == 4 and found["matches"] and found["people"]
    return found


def killed_at(folder, function, call):
    """Whether the upgrade got as far as that call."""
    code = (
        "import os, sys, itertools, pathlib, pkgutil\n"
        "from mantis.storage.main import open_main\n"
        "from mantis.storage.opening import home_of\n"
        "owner, _, name = sys.argv[1].rpartition('.')\n"
        "owner, calls = pkgutil.resolve_name(owner), itertools.count(1)\n"
        "real = getattr(owner, name)\n"
        f"setattr(owner, name, lambda *a, **k: os._exit(9) if next(calls) == {call} else real(*a, **k))\n"
        "open_main(home_of(pathlib.Path(os.environ['MANTIS_DATA'])))"
    )
    environment = {**os.environ, **homes.environment(folder)}
    return subprocess.run([sys.executable, "-c", code, function], env=environment).returncode == 9


def drop_of(folder):
    return f"{type(opening.home_of(folder)).__module__}.{type(opening.home_of(folder)).__name__}.drop"


@pytest.mark.server
def test_a_kill_at_each_stage_loses_nothing(data_folder, whole):
    released(data_folder)
    copying = "mantis.storage.migrations.gathering"
    for function, call in [
        (f"{copying}._copy_people", 1),
        (f"{copying}._copy_results", 3),
        (drop_of(data_folder), 1),
        (drop_of(data_folder), 3),
    ]:
        assert killed_at(data_folder, function, call)
    assert upgraded(data_folder) == whole


@pytest.mark.sqlite
def test_a_stop_between_any_two_files_being_removed_loses_nothing(data_folder, whole, monkeypatch):
    released(data_folder)
    unlink, calls, gone = type(data_folder).unlink, count(), set()

    def unlink_and_stop(path, **how):
        unlink(path, **how)
        if path.name.startswith(("clubs.", "results.", "household.")) and path not in gone:
            gone.add(path)
            raise KeyboardInterrupt

    monkeypatch.setattr(type(data_folder), "unlink", unlink_and_stop)
    while opening.home_of(data_folder).older_names() and next(calls) < 7:
        with pytest.raises(KeyboardInterrupt):
            open_main(opening.home_of(data_folder))
    assert upgraded(data_folder) == whole


def test_what_the_old_release_saved_after_a_stopped_upgrade_is_never_dropped(data_folder, monkeypatch):
    home = opening.home_of(released(data_folder))
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(type(home), "drop", lambda *_: 1 / 0)
        gathering.gather(home)
    with closing(Database(home, "results")) as old, old.writing() as db:
        db.execute(sa.text("UPDATE seats SET score = score + 1"))
    before = home.older_names()
    with pytest.raises(StorageError, match="older release's databases"):
        open_main(opening.home_of(data_folder))
    assert home.older_names() == before


@pytest.mark.server
def test_two_processes_upgrade_at_once(data_folder):
    released(data_folder)
    with ThreadPoolExecutor(2) as threads:
        one, two = threads.map(lambda _: json.loads(mantis(data_folder, "matches", "--json")), range(2))
    assert one == two != []


@pytest.mark.server
def test_nothing_is_taken_from_under_a_server(data_folder):
    """Servers of every release hold the same lock."""
    with Server(data_folder) as server:
        server.http.get("/health")
        Database(opening.home_of(data_folder), "people").close()
        with pytest.raises(StorageError, match="older Mantis is still serving"):
            open_main(opening.home_of(data_folder))
    assert opening.home_of(data_folder).older_names() == ["people"]


def test_old_databases_beside_a_used_one_are_left_alone(data_folder):
    with Clubs(data_folder) as clubs:
        clubs.add("Chess")
    Database(opening.home_of(data_folder), "results").close()
    with pytest.raises(StorageError, match=r"older release's databases \(results\)"):
        open_main(opening.home_of(data_folder))
    assert opening.home_of(data_folder).older_names() == ["results"]


@pytest.mark.sqlite
def test_old_files_are_taken_into_a_store_that_was_only_looked_at(data_folder, whole):
    Clubs(data_folder).close()
    assert upgraded(released(data_folder)) == whole


@pytest.mark.sqlite
@pytest.mark.server
def test_an_earlier_releases_backup_keeps_devices_signed_in_at_any_path(data_folder, tmp_path):
    old = released(tmp_path / "old")
    back_up(old, backup := tmp_path / "backup")
    assert "main" not in opening.home_of(old).names()
    # That release wrote no such file.
    (backup / "cookie.name").unlink()
    load(backup, data_folder)
    sample = Sample("sqlite", data_folder)
    answers = sample.expected["answers"]["devices_are_still_signed_in"]
    sample.unpack = lambda: None
    with sample.served():
        sample.folder = old
        for name, was in answers.items():
            device = sample.device(name)
            assert device.is_the_owners() == was["owner"]
            assert [f"{club}: {device.role(at)}" for club, at in sample.expected["clubs"].items()] == was[
                "roles"
            ]
            assert (device.person() or {}).get("name") == (was["person"] or {}).get("name")


def test_a_database_that_has_yet_to_be_upgraded_says_how_to_back_it_up(postgres, data_folder, tmp_path):
    with pytest.raises(StorageError, match="pg_dump"):
        back_up(released(data_folder), tmp_path / "backup")
    assert not (tmp_path / "backup").exists()
