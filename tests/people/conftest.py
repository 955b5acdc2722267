import shutil

import pytest
from fastapi.testclient import TestClient

from mantis.web.app import create_app
from mantis.web.server.site import Site
from tests.people.house import House


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """Copying these is quicker than migrating them for each test."""
    folder = tmp_path_factory.mktemp("migrated")
    with TestClient(create_app(folder, Site(80))):
        pass
    return folder


@pytest.fixture
def house(migrated, data_folder):
    for file in migrated.glob("*.sqlite3"):
        shutil.copy(file, data_folder)
    with TestClient(create_app(data_folder, Site(80))) as running:
        yield House(running, data_folder)
