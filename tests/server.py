"""A real `mantis serve` on loopback, which tests can kill and start again."""

import os
import re
import subprocess
import sys
import time
from unittest.mock import patch

import httpx

from mantis.access.keys import Keys
from mantis.clubs.store import Clubs, add_for_visitor
from tests import homes
from tests.ports import spare_port

KEY = "the-test-owners-key"
# Deals are random: a lower goal can be reached before everybody has moved.
SHORT_GOAL = 6


def auth(secret):
    return {"Authorization": f"Bearer {secret}"}


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


class Server:
    key, club = KEY, 1

    def __init__(self, folder, *options, port=None):
        self.folder, self.options, self.port = folder, options, port or spare_port()
        self.log = folder.with_name(f"{folder.name}.log")
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def owner_link(self):
        return f"{self.url}/?key={KEY}"

    @property
    def member_key(self):
        with patch.dict(os.environ, MANTIS_KEY=KEY):
            return key_of(self.folder)

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [
                    sys.executable,
                    "-m",
                    "mantis",
                    "serve",
                    "--no-browser",
                    "--port",
                    str(self.port),
                    *self.options,
                ],
                env={**os.environ, **homes.environment(self.folder), "MANTIS_KEY": KEY, "PYTHONUTF8": "1"},
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        for line in self.process.stdout:
            if found := re.search(r"127\.0\.0\.1:(\d+)", line):
                self.port = int(found[1])
                httpx.get(f"{self.url}/static/shared/styles/base.css", timeout=60, trust_env=False)
                return
        raise AssertionError(f"the server did not start: {self.log.read_text()}")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()


def key_of(folder, role="member", club=1):
    """That of a club's link. By default it is the household's."""
    with Clubs(folder) as clubs:
        return Keys(folder).of_link(clubs.get(club).salts[role])


def visitors_club(clubs, name, zone=None, today=1):
    with clubs.database.writing() as db:
        return add_for_visitor(db, name, zone, today)
