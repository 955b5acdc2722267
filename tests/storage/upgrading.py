"""Puts a released sample where its release left it, and starts today's Mantis on it."""

import hashlib
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

from tests import homes
from tests.postgres import programs
from tests.server import Server
from tests.storage.returning import Device

SAMPLES = Path(__file__).with_name("released") / "1c2186c"


@contextmanager
def back_at(moment):
    """For the processes started meanwhile. They also use the owner's key that is stored, not the tests'."""
    path = [str(Path(__file__).with_name("clock")), *filter(None, [os.environ.get("PYTHONPATH")])]
    clock = {"PYTHONPATH": os.pathsep.join(path), "SECONDS_AHEAD": str(moment - time.time())}
    with patch.dict(os.environ, clock), patch("tests.server.KEY", ""):
        yield


def mantis(folder, *arguments, stdin=""):
    done = subprocess.run(
        [sys.executable, "-m", "mantis", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1", **homes.environment(folder)},
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def psql(folder, *arguments):
    address = homes.environment(folder)["MANTIS_DATABASE"]
    subprocess.run(
        [programs() / "psql", "-Xq", "-o", os.devnull, "-v", "ON_ERROR_STOP=1", *arguments, address],
        check=True,
    )


def empty_database(folder):
    """A test's database comes with today's schemas."""
    psql(folder, "-c", "DROP OWNED BY CURRENT_USER")


class Sample:
    def __init__(self, kind, folder):
        self.kind, self.folder, self.server = kind, folder, None
        self.expected = json.loads((SAMPLES / kind / "expected.json").read_bytes())

    def unpack(self):
        shutil.copytree(SAMPLES / self.kind / "data", self.folder, dirs_exist_ok=True)
        for dump in self.folder.glob("*.sql"):
            with closing(sqlite3.connect(dump.with_suffix(".sqlite3"))) as database:
                database.executescript(f"PRAGMA synchronous = OFF; {dump.read_text(encoding='utf-8')}")
            dump.unlink()
        if homes.on_postgres():
            empty_database(self.folder)
        if self.kind == "postgres":
            psql(self.folder, "-f", SAMPLES / "postgres" / "dump.sql")
        elif homes.on_postgres():
            homes.load(self.folder)

    @contextmanager
    def served(self, *options):
        if self.server:
            yield self
            return
        with back_at(self.expected["stopped"]):
            self.unpack()
            with Server(self.folder, *options) as self.server:
                yield self
            self.server = None

    def device(self, name=None):
        """With no name, one that has never been here."""
        cookies = self.expected["devices"][name] if name else {}
        then = now = self.expected["cookie"]
        if self.kind == "sqlite":
            # That release named its cookies after the folder's path: these are what it would have set here.
            now = f"mantis-{hashlib.sha256(str(self.folder).encode()).hexdigest()[:8]}"
        return Device(self.server, {name.replace(then, now): value for name, value in cookies.items()})

    def owner(self):
        return self.device().opens(self.expected["links"]["owner"])
