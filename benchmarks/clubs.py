"""A site with 10,000 clubs against one with 10: a club's page, a backup, a load and `pg_dump`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import sqlalchemy as sa

from mantis.access.keys import Keys
from mantis.clubs.store import Clubs
from mantis.storage.backup import back_up
from mantis.storage.loading import load
from mantis.storage.tables import metadata

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.postgres import Postgres, programs
from tests.results.helpers import result
from tests.server import KEY, Server, auth, visitors_club

FEW, MANY, MATCHES, ASKS = 10, 10_000, 5, 60


def found(folder: Path, count: int) -> tuple[str, str]:
    """Makes copies of one club, and gives its standings' address and its members' key."""
    folder.mkdir()
    with Clubs(folder) as clubs:
        club = visitors_club(clubs, "Chess")
        for number in range(MATCHES):
            clubs.ledger(club).add(result(f"Ana=15 Ben={number} Cy=7", number + 1))
        others = [{"other": club.id - number} for number in range(1, count)]
        with clubs.database.writing() as db:
            for table in metadata.sorted_tables:
                if (key := "id" if table.name == "clubs" else "club") in table.c:
                    numbered = table.autoincrement_column
                    rest = ", ".join(f'"{c.name}"' for c in table.c if c.name != key and c is not numbered)
                    copy = f"INSERT INTO {table} ({key}, {rest}) SELECT :other, {rest} FROM {table}"
                    db.execute(sa.text(f"{copy} WHERE {key} = {club.id}"), others)
    return f"{club.prefix}/results", Keys(folder).of_link(club.salts["member"])


@contextmanager
def timed(title: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    print(f"{title}: {time.perf_counter() - began:.1f} s", flush=True)


def measure(kind: str, scratch: Path, pages: dict[int, tuple[str, str]], postgres: Postgres | None) -> bool:
    servers, times = {}, {count: list[float]() for count in pages}
    with ExitStack() as stack:
        for count in pages:
            address, folder = postgres.new_database() if postgres else "", scratch / f"{kind}{count}"
            folder.mkdir()
            with patch.dict(os.environ, MANTIS_DATABASE=address):
                with timed(f"{kind}, {count:,} clubs, load"):
                    load(scratch / str(count), folder)
                with timed(f"{kind}, {count:,} clubs, backup"):
                    back_up(folder, scratch / f"backup-{folder.name}")
                if postgres:
                    with timed(f"{kind}, {count:,} clubs, pg_dump"):
                        subprocess.run([programs() / "pg_dump", "-f", folder / "dump", address], check=True)
                servers[count] = stack.enter_context(Server(folder, "--public"))
        # In turn, so that whatever else the machine does slows both alike.
        for _ in range(ASKS):
            for count, (path, key) in pages.items():
                began = time.perf_counter()
                assert "Ana" in servers[count].http.get(path, headers=auth(key)).raise_for_status().text
                times[count].append(1000 * (time.perf_counter() - began))
    few, many = map(statistics.median, times.values())
    print(f"{kind}, a club's standings: {few:.1f} ms among {FEW}, {many:.1f} ms among {MANY:,}", flush=True)
    return many <= 2 * few


if __name__ == "__main__":
    os.environ.update(MANTIS_KEY=KEY, MANTIS_DATABASE="")
    with tempfile.TemporaryDirectory() as name, Postgres(durable=True) as running:
        made = {count: found(Path(name, str(count)), count) for count in (FEW, MANY)}
        met = [measure("SQLite", Path(name), made, None), measure("PostgreSQL", Path(name), made, running)]
    sys.exit(0 if all(met) else "Among many clubs, a page takes more than twice as long.")
