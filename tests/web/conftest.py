import pytest

from tests.server import Server


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """One server for a file's tests that leave it healthy."""
    with Server(tmp_path_factory.mktemp("shared")) as server:
        yield server
