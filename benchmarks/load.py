"""Many tables at once, on loopback: four seats, four sockets and a move every 2 s at each.

`python -m benchmarks.load 500 1000 2000` runs each size against a new server, for 30 s.
With `--coach`, somebody also asks for one six-player review after another while experts play at a table.
With `--import`, an organiser imports 50,000 matches, and only the moves made meanwhile are counted.
"""

import asyncio
import gc
import random
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

import httpx
import psutil
import uvloop

from benchmarks.players import Table, post
from benchmarks.results import as_csv, history
from mantis import Game
from tests.games import NAMES, played
from tests.server import Server, auth

SECONDS, INTERVAL, PATIENCE = 30, 2, 20
IMPORTED, IMPORT_SECONDS = 50_000, 70


async def open_tables(tables):
    async def open_one(table):
        await table.open()
        # Tables begin at every stage of a game, so that games end, and are recorded, throughout the run.
        for _ in range(random.randrange(30)):
            await table.move()

    for first in range(0, len(tables), 100):
        await asyncio.gather(*map(open_one, tables[first : first + 100]))


async def play(table, start, delays, seconds=SECONDS):
    for turn in range(seconds // INTERVAL):
        await asyncio.sleep(start + turn * INTERVAL - time.monotonic())
        sent = time.monotonic()
        async with asyncio.timeout(PATIENCE):
            await table.move()
        delays.append(1000 * (time.monotonic() - sent))
        # Each browser pings every 4 s.
        for socket in table.sockets[turn % 2 :: 2]:
            socket.send("ping")


async def keep_the_coach_busy(server, done):
    record = played(Game.new(NAMES, seed=1)).to_record()
    experts = {"seats": [{"bot": "expert"}] * 6, "goal": 20, "pace": 0.4, "start": True}
    await post(server.port, "/api/tables", server.key, **experts)
    while True:
        done.append(await post(server.port, "/api/reviews", server.key, **record) and 1)


async def import_matches(server, sheet, delays):
    """The delays of the moves that were made meanwhile."""
    async with httpx.AsyncClient(headers=auth(server.key), timeout=None, trust_env=False) as http:
        answer = await http.post(
            f"{server.url}/results/import", data={"action": "import"}, files={"file": ("sheet.csv", sheet)}
        )
    answer.raise_for_status()
    print(f"{IMPORTED:,} matches were imported in {answer.elapsed.total_seconds():.0f} s", flush=True)
    return delays.copy()


def processor_seconds(process):
    return sum(process.cpu_times()[:2])


async def run(server, count, coach, imports):
    sheet = imports and as_csv(history(IMPORTED))
    tables = [Table([server.port] * 4, server.key) for _ in range(count)]
    await open_tables(tables)
    process, start = psutil.Process(server.process.pid), time.monotonic() + 2
    # Or this process's own pauses would count as the server's delays.
    gc.disable()
    process.cpu_percent()
    before, reviews, delays = processor_seconds(process), [], []
    coaching = coach and asyncio.create_task(keep_the_coach_busy(server, reviews))
    importing = imports and asyncio.create_task(import_matches(server, sheet, delays))
    seconds = IMPORT_SECONDS if imports else SECONDS
    outcomes = await asyncio.gather(
        *(play(table, start + random.random() * INTERVAL, delays, seconds) for table in tables),
        return_exceptions=True,
    )
    cpu, megabytes = process.cpu_percent(), process.memory_info().rss / 1e6
    spent = processor_seconds(process) - before
    gc.enable()
    if coaching:
        coaching.cancel()
    counted = await importing if importing else delays
    server.kill()
    server.start()
    lost = sum(
        max(0, table.room["version"] - server.http.get(table.path).json()["version"]) for table in tables
    )
    cuts = statistics.quantiles(counted, n=100)
    print(
        f"{count:5} tables: {len(counted):6} moves, median {cuts[49]:6.1f} ms, p99 {cuts[98]:7.1f} ms, "
        f"{megabytes:4.0f} MB, {cpu:3.0f}% of a core, {sum(map(bool, outcomes))} tables failed, "
        f"{lost} moves lost after a kill{f', {len(reviews)} reviews' * coach}",
        flush=True,
    )
    print(f"{1000 * spent / len(delays):18.2f} ms of processor a move", file=sys.stderr)


def allow_many_sockets():
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))


if __name__ == "__main__":
    allow_many_sockets()
    for size in [int(word) for word in sys.argv[1:] if word.isdigit()] or [500]:
        with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch) / "data") as running:
            uvloop.run(run(running, size, "--coach" in sys.argv, "--import" in sys.argv))
