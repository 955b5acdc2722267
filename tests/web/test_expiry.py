"""A household's tables age by the days on which its server has run, however briefly."""

import time
from datetime import date

import pytest
from fastapi.testclient import TestClient

from mantis.rooms.clock import Clock
from mantis.storage import opening
from mantis.storage.database import Database
from mantis.storage.days import Days
from mantis.storage.folder import StorageError
from mantis.web.app import create_app
from mantis.web.server import expiry
from mantis.web.server.rates import DAY
from mantis.web.server.site import Site
from mantis.words.messages.storage import Remedy
from tests.server import auth, eventually


@pytest.mark.server
def test_a_table_expires_across_restarts_but_not_by_a_wrong_date(data_folder, monkeypatch):
    monkeypatch.setattr(expiry, "EXPIRY_DAYS", 2)
    noon, real, rounds = time.time() // DAY * DAY + DAY / 2, expiry.expire, []

    async def counted(shared):
        await real(shared)
        rounds.append(shared)

    def tables_on(day):
        """The server is started for a moment, and one table is opened."""
        monkeypatch.setattr(Clock, "calendar", lambda _: noon + day * DAY)
        app = create_app(data_folder, Site(80))
        shared = app.state.services
        with TestClient(app, base_url="http://127.0.0.1", headers=auth(shared.keys.owner)) as http:
            eventually(lambda: rounds and rounds[-1] is shared)
            http.post("/api/tables", json={}).raise_for_status()
            return http.portal.call(shared.store.count)

    monkeypatch.setattr(expiry, "expire", counted)
    assert [tables_on(day) for day in (0, 4000, 1, 2, 3, 4)] == [1, 2, 3, 4, 4, 4]


def test_a_full_disk_stops_the_count_of_days_and_not_the_start(data_folder, monkeypatch):
    def full():
        raise StorageError(Remedy.full())

    database = Database(opening.home_of(data_folder), "rooms")
    days = Days(database)
    assert [days.note(date(2026, 1, day)) for day in (1, 1, 9)] == [1, 1, 2]
    monkeypatch.setattr(database, "writing", full)
    assert days.note(date(2026, 1, 10)) == 2
    database.close()
