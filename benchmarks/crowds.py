"""What one asker can cost another, and what a full public site costs a request."""

import asyncio
import json
import socket
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

import httpx

from mantis.results import Ledger

sys.path.insert(0, str(Path(__file__).parents[1]))
from benchmarks.results import Bench, fill, milliseconds
from tests.results.helpers import finished_game
from tests.server import KEY, Server, auth

REVIEWS, RELOADS, PLAYERS = 60, 100, 1000
TABLES, CLUBS = 99_000, 5000


@contextmanager
def flood(server: Server, line: str, times: int, body: str = "", *, stay: bool) -> Iterator[None]:
    head = f"{line} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {KEY}\r\nCookie: flood=1\r\n"
    with ExitStack() as sockets:
        for _ in range(times):
            asker = sockets.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            asker.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        time.sleep(0.5)
        if not stay:
            sockets.close()
        yield


def fairness(folder: Path) -> None:
    folder.mkdir()
    with Ledger(folder) as ledger:
        fill(ledger, ["Ana", "Ben", *(f"Pupil {number * 7919:x}" for number in range(PLAYERS - 2))])
    with Server(folder) as server:
        bench, http, record = Bench(server), server.http, json.dumps(finished_game().to_record())
        http.timeout = httpx.Timeout(600)
        body = {"seats": [{"name": "Ana"}, {"name": "Ben"}], "coach": True, "start": True}
        table = http.post("/api/tables", json=body).json()
        asks = {
            "Advice": lambda: http.get(
                f"/api/rooms/{table['code']}/advice", headers=auth(table["seats"][0]["token"])
            ),
            "Review": lambda: http.post("/api/reviews", content=record),
            "Record": lambda: bench.save("/results/new"),
            "Standings": lambda: http.get("/results"),
        }
        for title, ask in asks.items():
            ask()
            print(f"{title}, alone: {milliseconds(ask):.0f} ms", flush=True)
        for stay, how in ((False, "abandoned"), (True, "waiting")):
            with flood(server, "POST /api/reviews", REVIEWS, record, stay=stay):
                for title in ("Advice", "Review"):
                    print(
                        f"{title}, behind {REVIEWS} {how} reviews: {milliseconds(asks[title]):.0f} ms",
                        flush=True,
                    )
            with flood(server, "GET /results", RELOADS, stay=stay):
                saved = milliseconds(lambda: bench.save("/results/new", follow=False), 303)
                print(f"Record without the page that follows, behind {RELOADS} {how} reloads: {saved:.0f} ms")
                print(
                    f"Record, behind {RELOADS} {how} reloads: {milliseconds(asks['Record']):.0f} ms",
                    flush=True,
                )


async def fill_site(folder: Path, code: str) -> None:
    """With copies of one table, last changed two days ago."""
    from mantis.clubs.store import Clubs
    from mantis.rooms import saving
    from mantis.rooms.codes import Ticket
    from mantis.storage.rooms.store import RoomStore

    store = RoomStore(folder)
    room = saving.read_room(await store.load(code))
    for first in range(0, TABLES, 1000):
        copies = (
            replace(
                room, code=next(Ticket(long=True).codes()), uid=str(number), opened_by=f"visitor-{number}"
            )
            for number in range(first, first + 1000)
        )
        await asyncio.gather(*(store.save(saving.room_row(each, time.time() - 2 * 86400)) for each in copies))
    await store.close()
    with Clubs(folder) as clubs:
        for number in range(CLUBS):
            clubs.add_for_visitor(f"Club {number}", None, 1)


def visits(server: Server) -> dict[str, float]:
    times: dict[str, list[float]] = {}

    def timed(title: str, request: Callable[[], httpx.Response]) -> httpx.Response:
        start, answer = time.perf_counter(), request()
        times.setdefault(title, []).append(1000 * (time.perf_counter() - start))
        assert answer.status_code < 400 or "unknown" in title, answer.text
        return answer

    http = server.http
    for _ in range(9):
        http.cookies.clear()
        timed("Opening a table", lambda: http.post("/api/rooms", json={"name": "Ana"}))
        timed("Front page", lambda: http.get("/"))
        timed("An unknown seat pass", lambda: http.get("/join?code=CDFHJKCDFHJ"))
        timed("Founding a club", lambda: http.post("/clubs", data={"name": "Chess"}))
        person = http.get("/me/forget").text.partition('name="person" value="')[2].partition('"')[0]
        timed(
            "Forgetting somebody",
            lambda who=person: http.post("/me/forget", data={"person": who, "sure": "1"}),
        )
        timed("The operator's page", lambda: http.get("/site", headers=auth(KEY)))
    return {title: statistics.median(each) for title, each in times.items()}


def size(folder: Path) -> None:
    with Server(folder, "--public") as server:
        empty = visits(server)
        body = {"seats": [{"name": "Ana"}, {"name": "Ben"}], "start": True}
        code = server.http.post("/api/tables", json=body).json()["code"]
    asyncio.run(fill_site(folder, code))
    with Server(folder, "--public") as server:
        print(f"An empty site, and one with {TABLES:,} tables and {CLUBS:,} clubs:")
        for title, full in visits(server).items():
            print(f"{title}: {empty[title]:.0f} ms, and {full:.0f} ms")
    print(f"Tables on the disk: {(folder / 'rooms.sqlite3').stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    for part in (fairness, size):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            with tempfile.TemporaryDirectory() as scratch:
                part(Path(scratch) / "data")
