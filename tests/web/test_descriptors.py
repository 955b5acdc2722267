"""Running out of file descriptors is called that."""

import sqlite3
import sys

import psutil
import pytest

from mantis.storage import opening
from mantis.storage.database import Database
from mantis.storage.sqlite.file import DatabaseFile
from mantis.words.messages.storage import Storage
from tests.server import Server, auth


@pytest.mark.sqlite
def test_sqlite_is_not_blamed_on_the_disk_when_a_descriptor_has_come_free(tmp_path):
    Database(opening.home_of(tmp_path), "rooms").close()
    with pytest.raises(sqlite3.OperationalError, match="unable to open") as refused:
        sqlite3.connect(tmp_path / "no" / "such")
    assert "limit on open files" in str(
        DatabaseFile(tmp_path, "rooms").explain(refused.value, Storage.cannot_save)
    )


@pytest.mark.server
@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limit")
@pytest.mark.sqlite
def test_a_server_raises_its_limit_and_says_when_that_is_reached(tmp_path):
    own, files = psutil.Process(), psutil.RLIMIT_NOFILE
    soft, hard = own.rlimit(files)
    own.rlimit(files, (256, hard))
    try:
        server = Server(tmp_path / "data")
    finally:
        own.rlimit(files, (soft, hard))
    with server:
        process = psutil.Process(server.process.pid)
        raised = process.rlimit(files)
        assert raised[0] >= min(hard, 10_000)
        server.http.headers.update(auth(server.key))
        server.http.post("/api/tables", json={}).raise_for_status()
        process.rlimit(files, (3, hard))
        for line in ("POST /api/tables", "GET /new", "GET /results", "GET /results/export.json"):
            answer = server.http.request(*line.split(), json={})
            assert (answer.status_code, "limit on open files" in answer.text) == (503, True), line
        process.rlimit(files, raised)
        assert server.http.post("/api/tables", json={}).status_code == 201
