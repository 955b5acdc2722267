"""A kill leaves no action half done: each is one commit, and the next start does its errands."""

import os
import subprocess
import sys
from contextlib import contextmanager
from contextvars import ContextVar

import pytest
from fastapi.testclient import TestClient

from mantis.results import Ledger
from mantis.storage import errands
from mantis.transfer import exporting, staging
from mantis.web.app import create_app
from mantis.web.server.site import Site
from mantis.web.tables import filing
from tests import homes
from tests.access.test_isolation import CALLS, ONLY_IF_PUBLIC, Asker, answer
from tests.access.two_clubs import TwoClubs
from tests.people.house import House
from tests.results.helpers import result
from tests.server import eventually
from tests.web.public_site import found

pytestmark = pytest.mark.server

_COMMITS = ContextVar("commits", default=None)
# An import commits in another process, and has a test of its own.
ROUTES = [route for route in CALLS | ONLY_IF_PUBLIC if route != "POST /results/import"]


@contextmanager
def errands_left_undone():
    async def none(_shared):
        return []

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(filing, "_run_errands", none)
        yield


def changed(before, now):
    """The names of the tables. Somebody new, with no name and no deed, is whole, and so does not count."""
    rows = {each.name: [row for row in now[each] if row not in before[each]] for each in now}
    tables = {each.name for each in now if now[each] != before[each]}
    is_nobody = tables == {"people", "grants"} and [row.name for row in rows["people"]] == [None]
    return set() if is_nobody else tables


@pytest.fixture(scope="class")
def site(tmp_path_factory):
    with errands_left_undone(), TwoClubs(tmp_path_factory.mktemp("kills"), public=True) as site:
        store = site.shared.database._store
        writing = store.writing

        @contextmanager
        def watched(*club):
            commits = _COMMITS.get()
            before = None if commits is None else site.rows()
            with writing(*club) as db:
                yield db
            if before and (tables := changed(before, site.rows())):
                commits.append(tables)

        store.writing = watched
        yield site


@contextmanager
def counting():
    """Gives the tables that each commit of this thread's requests changed."""
    before = _COMMITS.set(commits := [])
    yield commits
    _COMMITS.reset(before)


class TestOneCommit:
    def test_a_table_full_of_new_names(self, site):
        side, put_back = site.second, site.checkpoint()
        phone, seats = site.device((side, side.keys["member"])), [{"name": each} for each in "XYZ"]
        with counting() as commits:
            site.ask("POST", f"{side.prefix}/api/tables", phone, json={"seats": seats}).raise_for_status()
        put_back()
        assert commits == [{"people", "grants", "tables_sat_at"}]

    @pytest.mark.parametrize("route", ROUTES)
    def test_every_route(self, site, route):
        side = site.second
        askers = [
            Asker("a new organiser", site.device((side, side.keys["organiser"])), {}),
            Asker("a member", side.persons_device, {}, side.person),
            Asker("the owner", site.device((site.first, site.shared.keys.owner)), {}),
        ]
        put_back = site.checkpoint()
        for asker in askers:
            with counting() as commits:
                status, _ = answer(site, route, side, side, asker)
            put_back()
            assert status < 500
            assert len(commits) <= 1, asker.name


@contextmanager
def serving(folder):
    site = Site(80, public_url="https://mantis.example", public=True)
    with TestClient(create_app(folder, site)) as running:
        yield House(running, folder)


def owed(house):
    with house.services.database.reading() as db:
        return errands.waiting(db)


def forgets(house, ana, prefix):
    ana.forgets()


def replaces_her_link_from_a_new_phone(house, ana, prefix):
    phone = house.visitor()
    phone.opens(ana.link())
    phone.post("/me/link", data={"person": phone.person}).raise_for_status()


def deletes_the_club(house, ana, prefix):
    ana.post(f"{prefix}/club/delete", data={"sure": "on"}).raise_for_status()


@pytest.mark.parametrize(
    ("action", "is_done"),
    [
        (forgets, lambda table: "Zebedee" not in table.seats()),
        (
            replaces_her_link_from_a_new_phone,
            lambda table: table.send("PATCH", "/settings", 0, odds=True).is_error,
        ),
        (deletes_the_club, lambda table: table.send("GET", "").status_code == 404),
    ],
)
def test_the_next_start_does_what_was_owed_to_the_tables(data_folder, action, is_done):
    with errands_left_undone(), serving(data_folder) as house:
        ana = house.visitor()
        ana.follow_redirects = False
        prefix = found(ana)
        ana.follow_redirects = True
        table = ana.table("Zebedee", prefix=prefix)
        action(house, ana, prefix)
        assert (len(owed(house)), is_done(table)) == (1, False)
    with serving(data_folder) as house:
        eventually(lambda: not owed(house))
        table.browser = house.visitor()
        assert is_done(table)


IMPORT = """
import io, os, sys
from pathlib import Path
from mantis.results import Ledger
from mantis.transfer import staging
from mantis.transfer.formats.reading import Options
from mantis.transfer.importing import import_file

staging.AT_ONCE = 2
sheet = "Date,Ana,Zed\\n" + "".join(f"2026-01-{day},15,2\\n" for day in range(10, 17))
if sys.argv[1] == "killed":
    staging.Plan.finish = lambda *_: os._exit(9)
import_file(Ledger(Path(os.environ["MANTIS_DATA"])), io.BytesIO(sheet.encode()), Options())
"""


def test_a_kill_while_an_import_is_staged_shows_nothing_and_it_can_be_done_again(data_folder):
    def run(how):
        environment = os.environ | homes.environment(data_folder)
        return subprocess.run([sys.executable, "-c", IMPORT, how], env=environment, timeout=100).returncode

    def seen():
        exports = [exporting.export(ledger, form) for form in ("csv", "json")]
        return ledger.matches(), list(ledger.standings()), ledger.familiar(), exports

    with Ledger(data_folder) as ledger:
        ledger.add(result("Ana=15 Ben=3"))
        before = seen()
        assert run("killed") == 9
        with ledger.database.reading() as db:
            assert staging.clubs_with_staged(db) == [1]
        assert seen() == before
        assert run("whole") == 0
        assert len(ledger.matches()) == 8
