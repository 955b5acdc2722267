import gc
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from hypothesis import settings

from mantis.results import Ledger
from tests import homes
from tests.server import Server

settings.register_profile("mantis", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("mantis")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="keep everything in a throw-away PostgreSQL")


def pytest_collection_modifyitems(config, items):
    # The `postgres` fixture is for tests that make sense only there, and the `sqlite` mark for the others.
    if config.getoption("postgres"):
        unfit = {item for item in items if item.get_closest_marker("sqlite")}
    else:
        unfit = {item for item in items if "postgres" in item.fixturenames}
    config.hook.pytest_deselected(items=list(unfit))
    items[:] = [item for item in items if item not in unfit]
    for item in items:
        if {"server", "shared", "cli"} & set(item.fixturenames):
            item.add_marker("server")


def pytest_collection_finish():
    # What has been imported lives to the end, so no collection need walk it.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def postgres():
    """A running `tests.postgres.Postgres`, and it must be left running."""
    from tests.postgres import Postgres

    with Postgres() as running:
        yield running


@pytest.fixture(scope="session", autouse=True)
def _kind_of_database(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("MANTIS_DATABASE", raising=False)
        if request.config.getoption("postgres"):
            homes.use(request.getfixturevalue("postgres"))
            patch.setattr("mantis.storage.opening.home_of", homes.home_of)
        yield


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test ever touches the real data folder."""
    folder = tmp_path / "data"
    folder.mkdir()
    monkeypatch.setenv("MANTIS_DATA", str(folder))
    monkeypatch.delenv("MANTIS_KEY", raising=False)
    yield folder
    homes.tidy(tmp_path)


@pytest.fixture
def cli(tmp_path):
    """Runs the real command in a scratch folder: `cli("replay", path, stdin="...")`."""

    def run(*arguments, stdin="", **environment):
        where = homes.environment(environment.get("MANTIS_DATA") or os.environ["MANTIS_DATA"])
        return subprocess.run(
            [sys.executable, "-m", "mantis", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**os.environ, "PYTHONUTF8": "1", **where, **environment},
            timeout=300,
        )

    return run


@pytest.fixture
def server(data_folder):
    """A real server on this test's data folder."""
    with Server(data_folder) as running:
        yield running


@pytest.fixture(scope="session")
def new_ledger(tmp_path_factory):
    """Makes empty ledgers by copying one, which is quicker than migrating each."""
    template = tmp_path_factory.mktemp("template")
    Ledger(template).close()

    @contextmanager
    def make():
        folder = tmp_path_factory.mktemp("ledger")
        for file in template.glob("*.sqlite3"):
            shutil.copy(file, folder)
        try:
            with Ledger(folder) as ledger:
                yield ledger
        finally:
            homes.tidy(folder)

    return make


@pytest.fixture
def ledger(new_ledger):
    with new_ledger() as opened:
        yield opened


@pytest.fixture
def other(new_ledger):
    with new_ledger() as opened:
        yield opened


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """One server for a file's tests that leave it healthy."""
    with Server(tmp_path_factory.mktemp("shared")) as server:
        yield server
