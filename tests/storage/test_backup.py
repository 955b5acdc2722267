import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest
from bs4 import BeautifulSoup
from filelock import FileLock

from mantis import Game, MantisError
from mantis.results import Ledger
from mantis.storage import opening
from mantis.storage.backup import back_up
from mantis.storage.database import Database
from mantis.transfer.exporting import export
from tests.games import plant
from tests.results.helpers import result
from tests.server import Server, auth


@pytest.fixture
def used(data_folder):
    Database(opening.home_of(data_folder), "rooms").close()
    with Ledger(data_folder) as ledger:
        ledger.add(result("Ana=10 Ben=8"))
    return data_folder


def run(path, statement):
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def blank_the_first_page_of(path, table):
    [(page,)] = run(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


@pytest.mark.sqlite
def test_a_backup_of_an_open_ledger_is_whole_and_is_never_overwritten(used, tmp_path):
    plain = ["owner.key", "unfinished/game.json"]
    (used / "unfinished").mkdir()
    for name in plain:
        (used / name).write_text(name)
    with Ledger(used) as ledger:
        assert back_up(used, tmp_path / "copy") == ["main.sqlite3", "rooms.sqlite3", "cookie.name", *plain]
        with Ledger(tmp_path / "copy") as restored:
            assert export(restored, "json") == export(ledger, "json")
    assert [(tmp_path / "copy" / name).read_text().strip() for name in plain] == plain
    with pytest.raises(MantisError, match="already there"):
        back_up(used, tmp_path / "copy")


@pytest.mark.sqlite
def test_both_databases_are_copied_as_they_were_at_one_instant(used, tmp_path, monkeypatch):
    """Between any two of its steps, games are saved, filed and marked as far as the locks allow."""
    rooms, results = used / "rooms.sqlite3", used / "main.sqlite3"
    steps, done, connect = [rooms, results, rooms], [], sqlite3.connect

    def finish_games():
        with suppress(sqlite3.OperationalError):
            for _ in range(2 * len(steps)):
                with closing(connect(steps[len(done) % len(steps)], timeout=0)) as connection:
                    connection.execute(f"PRAGMA user_version = {len(done) + 1}")
                done.append(True)

    class Interleaved(sqlite3.Connection):
        def execute(self, statement):
            finish_games()
            return super().execute(statement)

        def backup(self, target):
            finish_games()
            super().backup(target)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", lambda *args, **more: connect(*args, **more, factory=Interleaved))
        back_up(used, tmp_path / "copy")
    copied = {file: run(tmp_path / "copy" / file.name, "PRAGMA user_version")[0][0] for file in steps}
    instant = max(copied.values())
    assert copied == {steps[step % len(steps)]: step + 1 for step in range(instant)}
    assert instant < len(done), "games went on"


@pytest.mark.sqlite
@pytest.mark.parametrize(("name", "table"), [("main", "matches"), ("rooms", "games")])
@pytest.mark.parametrize("said", ["damaged", "emptied", "missing"])
def test_a_harmed_database_is_never_backed_up(used, tmp_path, name, table, said):
    path = used / f"{name}.sqlite3"
    if said == "damaged":
        blank_the_first_page_of(path, table)
    elif said == "emptied":
        path.write_bytes(b"")
    else:
        path.unlink()
    with pytest.raises(MantisError, match=f"{name}.sqlite3 .* {said}"):
        back_up(used, tmp_path / "backups" / "copy")
    assert not (tmp_path / "backups").exists()


@pytest.mark.sqlite
@pytest.mark.parametrize(
    ("old", "new"), [(b'"deck"', b'"d\xffck"'), (b'"deck"', bytes(6)), (b"CREATE TABLE", b"CREATE \xffABLE")]
)
def test_garbled_text_is_never_backed_up(data_folder, tmp_path, old, new):
    plant(data_folder, Game.new(["Ana", "Ben"], seed=1))
    path = data_folder / "rooms.sqlite3"
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(MantisError, match="is damaged"):
        back_up(data_folder, tmp_path / "copy")


@pytest.mark.sqlite
@pytest.mark.server
def test_a_damaged_databases_page_says_to_restore_it(used):
    blank_the_first_page_of(used / "main.sqlite3", "matches")
    with Server(used) as server:
        page = server.http.get("/results/matches", headers={**auth(server.key), "Accept": "text/html"})
    assert page.status_code == 503
    assert "main.sqlite3 is damaged" in BeautifulSoup(page.text, "html.parser").text
    assert "latest backup" in page.text
    assert "some space" not in page.text


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize(("how", "left"), [("SIGTERM", 0), ("SIGKILL", 1)])
@pytest.mark.server
def test_a_killed_backup_leaves_nothing_hidden_and_the_next_clears_up(used, tmp_path, how, left):
    backups, number = tmp_path / "backups", getattr(signal, how)
    code = (
        "import os, mantis.cli, mantis.storage.backup as backup\n"
        f"backup.sync_folder = lambda _: os.kill(os.getpid(), {number:d})\n"
        "mantis.cli.main()"
    )
    killed = subprocess.run([sys.executable, "-c", code, "backup", backups / "monday"])
    assert killed.returncode in (-number, 128 + number)
    assert [each.name[:-8] for each in backups.iterdir()] == ["unfinished-mantis-backup-"] * left
    back_up(used, backups / "tuesday")
    assert [each.name for each in backups.iterdir()] == ["tuesday"]


def test_only_abandoned_drafts_are_cleared(used, tmp_path):
    backups = tmp_path / "backups"
    old, running, whole = (backups / f"unfinished-mantis-backup-{digit * 8}" for digit in "123")
    (old / "data").mkdir(parents=True)
    back_up(used, whole)
    with FileLock(running / "lock"):
        (running / "data").mkdir()
        back_up(used, backups / "copy")
    assert {each.name for each in backups.iterdir()} == {running.name, whole.name, "copy"}
    assert (running / "data").exists()
