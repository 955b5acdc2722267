"""PostgreSQL's own ways of failing, and several servers on one database."""

import asyncio
import json
import re
import shutil
import socket
import sys
from contextlib import closing, suppress

import pytest
import sqlalchemy as sa

from mantis.results import Ledger
from mantis.storage import opening
from mantis.storage.database import Database
from mantis.storage.folder import StorageError
from mantis.storage.job_lock import JobLock
from mantis.storage.opening import in_postgres
from mantis.storage.tables import players
from tests import homes
from tests.postgres import SBIN
from tests.results.helpers import result
from tests.server import SHORT_GOAL, Server, auth, eventually
from tests.web.client import Room
from tests.web.public_site import found

pytestmark = pytest.mark.usefixtures("postgres")


def test_every_number_has_64_bits_and_all_text_sorts_by_code_point(data_folder):
    narrow_or_local = sa.text("""
        SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = current_schema()
        AND (data_type = 'integer' OR data_type = 'text' AND collation_name IS DISTINCT FROM 'C')
    """)
    for name in ("main", "rooms"):
        with closing(Database(opening.home_of(data_folder), name)) as database, database.reading() as db:
            assert db.execute(narrow_or_local).all() == []


def refusal(address):
    with pytest.raises(StorageError) as caught:
        in_postgres(address).glance()
    assert "hush" not in str(caught.value)
    return str(caught.value)


def another_process(folder):
    """A home that shares no connection or lock with this process's."""
    from mantis.storage.postgres.home import PostgresHome

    return closing(PostgresHome(opening.home_of(folder).address))


@pytest.mark.parametrize(
    "address",
    [
        "mysql://ana:hush@127.0.0.1:{port}/name",
        "postgresql://ana:hush@hush@127.0.0.1:{port}/name",
        "postgresql://127.0.0.1:{port}/hush@127.0.0.1/name",
        "postgresql://ana:hush%zz@127.0.0.1:{port}/name",
        "postgresql://ana:hush@127.0.0.1:hush/name",
        "postgresql://ana:hush@127.0.0.1:{port}/name?hush=1",
    ],
)
def test_a_bad_address_is_refused_without_being_shown(postgres, address):
    assert "is not an address like" in refusal(address.format(port=postgres.port))


def test_each_reason_for_not_getting_in_is_named(postgres):
    with socket.socket() as shut:
        shut.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{shut.getsockname()[1]}/name"
        said = refusal(f"postgresql://ana:hush@{place}")
    assert f"cannot connect to postgresql://ana@{place} (Connection refused)" in said
    assert '"none" does not exist' in refusal(postgres.address("none", "mantis:hush"))
    assert "Make the user in MANTIS_DATABASE the owner" in refusal(
        postgres.address("postgres", "mantis:hush")
    )
    postgres.sql("CREATE DATABASE latin OWNER mantis TEMPLATE template0 ENCODING LATIN1")
    assert "--encoding UTF8" in refusal(postgres.address("latin", "mantis:hush"))


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_a_host_is_verified_by_the_systems_authorities_and_each_failure_is_named(postgres, monkeypatch):
    name = postgres.new_database().rpartition("/")[2]
    address = f"postgresql://mantis:hush@localhost:{postgres.port}/{name}?sslmode=verify-full"
    assert "Turn on ssl" in refusal(address)
    with postgres.encrypted() as certificate:
        assert "Add sslrootcert=FILE" in refusal(f"{address}&application_name=untrusting")
        assert "does not exist). Add sslrootcert=FILE" in refusal(f"{address}&sslrootcert=none.crt")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert "a name that its certificate has" in refusal(address.replace("localhost", "127.0.0.1"))
        for more in ("&application_name=trusting", "&sslrootcert=system"):
            with closing(in_postgres(address + more)) as home:
                assert home.names() == []


@pytest.mark.skipif(not shutil.which("pgbouncer", path=SBIN), reason="needs pgbouncer")
def test_a_pooler_is_refused_unless_it_keeps_sessions(postgres):
    with postgres.pooled(postgres.new_database()) as address:
        assert "is a transaction pooler" in refusal(f"{address}transaction")
        with closing(in_postgres(f"{address}session")) as home:
            home.glance()


def test_a_missing_driver_names_the_extra(postgres, monkeypatch):
    # Tidying up after the test needs the driver back.
    with monkeypatch.context() as patch:
        for name in ("psycopg", "mantis.storage.postgres.home"):
            patch.setitem(sys.modules, name, None)
        assert "'.[postgres]'" in refusal(postgres.address("postgres"))


def test_a_commit_waits_for_the_disk_whatever_the_database_prefers(postgres):
    address = postgres.new_database()
    postgres.sql(f"ALTER DATABASE {address.rpartition('/')[2]} SET synchronous_commit = off")
    with closing(in_postgres(address)) as home, Database(home, "rooms").writing() as db:
        assert db.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_a_failed_statement_shows_no_row_and_cannot_pass_for_a_commit(data_folder):
    with (
        pytest.raises(RuntimeError, match="had failed"),
        Database(opening.home_of(data_folder), "rooms").writing() as db,
        suppress(sa.exc.IntegrityError),
    ):
        db.exec_driver_sql("INSERT INTO rooms (state) VALUES ('')")
    with (
        pytest.raises(sa.exc.IntegrityError) as caught,
        Database(opening.home_of(data_folder), "rooms").writing() as db,
    ):
        db.execute(sa.text("INSERT INTO rooms (state) VALUES (:state)"), {"state": "the deck"})
    assert "deck" not in str(caught.value)


def test_a_writer_keeps_out_only_that_clubs_writers(data_folder, monkeypatch):
    monkeypatch.setattr("mantis.storage.home.BUSY_SECONDS", 0)
    with another_process(data_folder) as home, Ledger(data_folder).database.writing() as db:
        other = Database(home, "main")
        db.execute(players.insert().values(id=1, name="Ana"))
        for club in (1, None):
            with pytest.raises(StorageError, match="Another program"), other.writing(club):
                pass
        with other.reading() as seen, other.writing(2):
            assert seen.execute(players.everywhere.select()).all() == []


def test_filing_waits_for_another_server_that_is_forgetting(data_folder):
    async def both(other):
        done = []

        async def file():
            async with JobLock(other, "filing"):
                done.append("filed")

        async with JobLock(opening.home_of(data_folder), "filing"):
            filing = asyncio.create_task(file())
            await asyncio.wait([filing], timeout=0.5)
            done.append("forgotten")
        await filing
        return done

    with another_process(data_folder) as other:
        assert asyncio.run(both(other)) == ["forgotten", "filed"]


def test_a_restart_that_nobody_saw_refuses_nothing(postgres, data_folder):
    with Ledger(data_folder) as ledger:
        ledger.add(result("Ana=15 Ben=3"))
        postgres.restart()
        assert ledger.add(result("Ana=15 Ben=4")) == 2


def test_moves_are_refused_while_the_database_is_down_and_then_resume(postgres, server):
    room = Room.started(server, "Ana", "Ben", goal=SHORT_GOAL)
    game = room.score().json()["game"]
    move = {"turn": game["turn"], "target": game["to_move"]}
    postgres.stop("immediate")
    try:
        for answer in (
            room.send("POST", "/moves", game["to_move"], **move),
            server.http.get("/results", headers=auth(server.key), follow_redirects=True),
        ):
            assert answer.status_code == 503
            assert "cannot be reached" in answer.text and str(postgres.port) not in answer.text
        assert server.http.get("/health").status_code == 503
    finally:
        postgres.start()
    eventually(lambda: room.send("POST", "/moves", game["to_move"], **move).status_code == 200)
    room.finish()
    eventually(lambda: room.send("GET", "/outcome").json()["filed"])


def test_a_public_site_outlasts_its_database_and_never_shows_the_password(postgres, data_folder, monkeypatch):
    where = homes.environment(data_folder)
    where["MANTIS_DATABASE"] = where["MANTIS_DATABASE"].replace("//mantis@", "//mantis:hush@")
    monkeypatch.setattr(homes, "environment", lambda _: where)
    with Server(data_folder, "--public") as server:
        http = server.http
        http.get("/")
        club = found(http)
        assert http.post("/api/rooms", json={"name": "Ana"}).is_success
        reads = ["/", "/me", f"{club}/results", f"{club}/results/evenings"]

        def answers():
            return [
                *(http.get(path) for path in reads),
                http.post("/api/rooms", json={"name": "Ana"}),
                http.post("/clubs", data={"name": "Go"}),
            ]

        postgres.stop()
        try:
            for answer in answers():
                assert (answer.status_code, "cannot be reached" in answer.text) == (503, True), answer.url
                assert "hush" not in answer.text
        finally:
            postgres.start()
        eventually(lambda: http.get("/health").is_success)
        assert [answer.url for answer in answers() if answer.is_error] == []
    assert f"cannot connect to postgresql://mantis@127.0.0.1:{postgres.port}/" in server.log.read_text()
    assert "hush" not in server.log.read_text()


def test_servers_with_no_folder_in_common_agree_on_keys_and_cookies(data_folder, tmp_path, cli):
    shared = homes.environment(data_folder)["MANTIS_DATABASE"]
    (tmp_path / "file").touch()
    nowhere = {"MANTIS_DATA": str(tmp_path / "file" / "data"), "MANTIS_DATABASE": shared}
    assert cli("link", **nowhere).stdout == cli("link").stdout != ""

    with Server(data_folder) as one, Server(data_folder) as two:
        page = one.http.get("/household", headers=auth(one.key)).text
        one.http.get("/", params={"key": re.search(r"key=(\w+)", page)[1]})
        two.http.cookies = one.http.cookies
        assert two.http.get("/results/new").status_code == 200
        one.http.post("/household", headers=auth(one.key))
        assert two.http.get("/results/new").status_code == 401
        links = json.loads(cli("club", "add", "Chess", "--json", MANTIS_KEY=one.key, **nowhere).stdout)[
            "links"
        ]
        assert links["member"].startswith(two.url)
        assert two.http.get(links["member"]).status_code == 303
    assert list(data_folder.iterdir()) == []
