import pytest

from mantis.rooms.hall import Hall
from mantis.storage.rooms.store import RoomStore
from tests.rooms.sitting import Clock


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def store(data_folder):
    store = RoomStore(data_folder)
    yield store
    await store.close()


@pytest.fixture
def hall(store):
    return Hall(store, Clock(), on_finish=lambda: None)
