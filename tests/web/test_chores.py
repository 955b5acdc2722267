"""Work in the background, and what it does about failures."""

import asyncio

import pytest
import sqlalchemy as sa

from mantis.clubs.store import Clubs
from mantis.rooms.saving import Filing, write_record
from mantis.storage import errands, tables
from mantis.storage.errands import Errand, trace_of
from mantis.storage.folder import StorageError
from mantis.storage.rooms.rows import GameRow, RoomRow
from mantis.transfer import staging
from mantis.web.server.chores import Chore, Setbacks
from mantis.web.tables import filing
from mantis.words.messages.storage import Remedy
from tests.results.helpers import day, finished_game, result
from tests.server import eventually
from tests.web.public_site import public_site

pytestmark = pytest.mark.server


@pytest.fixture
def site(data_folder):
    with public_site(data_folder) as site:
        yield site


def finish(site, name, club=1):
    record = write_record(finished_game(["Ana", name]).to_record(), Filing(club=club))
    rows = RoomRow(name, "over", "owner", 0, "{}"), GameRow(name, 1, record, [], None, day(1))
    site.call(site.shared.store.save, *rows)


def unfiled(site):
    site.call(filing.catch_up, site.shared)
    return [uid for uid, _ in site.call(site.shared.store.unfiled)]


def test_a_chore_that_fails_is_done_again():
    async def three_times():
        due, done = asyncio.Event(), asyncio.Queue()

        async def work():
            done.put_nowait(None)
            raise KeyError

        chore = asyncio.create_task(Chore(work, due, seconds=None).keep_up())
        for _ in range(3):
            await asyncio.wait_for(done.get(), 30)
            due.set()
        chore.cancel()

    asyncio.run(three_times())


@pytest.mark.parametrize("kind", ["reading", "writing"])
def test_no_transaction_begins_on_the_event_loop(site, kind):
    async def begin():
        with getattr(site.shared.database, kind)():
            pass

    with pytest.raises(RuntimeError, match="event loop"):
        site.call(begin)


@pytest.mark.parametrize("fault", [StorageError(Remedy.full()), KeyError()])
def test_a_damaged_club_holds_up_no_other_and_rests_between_tries(site, monkeypatch, fault):
    school, real, tries = site.shared.clubs.add("School").id, filing._file, []

    def file(waiting, club, clubs):
        if club == school:
            tries.append(club)
            raise fault
        real(waiting, club, clubs)

    monkeypatch.setattr("mantis.web.server.chores.REST_SECONDS", 3600)
    site.shared.setbacks = Setbacks()
    monkeypatch.setattr(filing, "_file", file)
    finish(site, "Ben", school)
    finish(site, "Cy")
    assert unfiled(site) == ["Ben"]
    tries.clear()
    finish(site, "Dee")
    assert (unfiled(site), tries) == (["Ben"], [])
    monkeypatch.setattr(filing, "_file", real)
    site.shared.setbacks = Setbacks()
    assert unfiled(site) == []


def test_an_errand_that_fails_holds_up_nothing_and_its_name_stays_forgotten(site, monkeypatch):
    tries = []

    async def carry_out(_hall, errand):
        tries.append(errand)
        assert not errand.names

    monkeypatch.setattr("mantis.web.server.chores.REST_SECONDS", 3600)
    site.shared.setbacks = Setbacks()
    monkeypatch.setattr(filing.at_tables, "carry_out", carry_out)
    with site.shared.database.writing() as db:
        db.execute(tables.errands.insert().values(errand="unreadable"))
        errands.leave(db, Errand(names={1: [trace_of("Zebedee")]}))
        errands.leave(db, Errand())
    finish(site, "Zebedee")
    assert (unfiled(site), unfiled(site), len(tries)) == ([], [], 2)
    export = site.owner.get("/results/export.csv").text
    assert ("Ana" in export, "Zebedee" in export.replace("table:Zebedee", "")) == (True, False)
    with site.shared.database.reading() as db:
        assert errands.waiting(db) == [1, 2]


def test_what_a_killed_import_had_staged_is_cleared(data_folder):
    def stored():
        with clubs.database.reading() as db:
            return db.scalars(sa.select(tables.matches.everywhere.c.id)).all()

    with Clubs(data_folder) as clubs:
        ledger = clubs.ledger(clubs.add("School"))
        for number in (1, 2):
            ledger.add(result("Ana=15 Ben=3", number))
        with ledger.database.writing() as db:
            db.execute(tables.changes.delete())
            db.execute(tables.matches.update().where(tables.matches.c.id == 2).values(staged=True))
            assert staging.clubs_with_staged(db) == [2]
        with public_site(data_folder):
            eventually(lambda: stored() == [1])
