"""Many tables at once, on loopback: four seats, four sockets and a move every 2 s at each.

`python -m benchmarks.load 500 1000 2000` runs each size against a new server, for 30 s.
"""

import asyncio
import gc
import json
import random
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil
import uvloop
from websockets.asyncio.client import connect

from tests.games import NAMES
from tests.server import Server

SECONDS, INTERVAL, PATIENCE = 30, 2, 20


class Table:
    """One table's players. They speak bare HTTP, since a full client would cost more than the server does."""

    def __init__(self, server):
        self.server, self.delays, self.acknowledged = server, [], 0

    async def post(self, path, secret, **body):
        data = json.dumps(body).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {secret}\r\n"
        self.writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        headers = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(headers.partition(b"content-length: ")[2].split()[0]))
        if not headers.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(answer.decode())
        return json.loads(answer)

    async def dial(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.server.port)

    async def open(self):
        await self.dial()
        # No four-player game reaches 20 in the moves that a run makes.
        seats = [{"name": name} for name in NAMES[:4]]
        opened = await self.post("/api/tables", self.server.key, seats=seats, goal=20, start=True)
        self.writer.close()
        self.path, self.tokens = f"/api/rooms/{opened['code']}", [seat["token"] for seat in opened["seats"]]
        self.sockets = []
        for token in self.tokens:
            self.sockets.append(
                await connect(f"ws://127.0.0.1:{self.server.port}{self.path}/live", proxy=None)
            )
            await self.sockets[-1].send(json.dumps({"tokens": [token]}))

    async def play(self, start):
        await self.dial()
        for turn in range(SECONDS // INTERVAL):
            await asyncio.sleep(start + turn * INTERVAL - time.monotonic())
            sent = time.monotonic()
            async with asyncio.timeout(PATIENCE):
                await self.post(
                    f"{self.path}/moves", self.tokens[turn % 4], turn=turn, target=random.randrange(4)
                )
                self.acknowledged += 1
                for socket in self.sockets:
                    while f'"turn":{turn + 1},' not in await socket.recv():
                        pass
            self.delays.append(time.monotonic() - sent)
            if turn % 2:
                # Browsers ping every 4 s.
                for socket in self.sockets:
                    await socket.send("ping")


async def run(server, count):
    tables = [Table(server) for _ in range(count)]
    for first in range(0, count, 50):
        await asyncio.gather(*(table.open() for table in tables[first : first + 50]))
    process, start = psutil.Process(server.process.pid), time.monotonic() + 2
    gc.freeze()
    process.cpu_percent()
    outcomes = await asyncio.gather(
        *(table.play(start + random.random() * INTERVAL) for table in tables), return_exceptions=True
    )
    cpu, megabytes = process.cpu_percent(), process.memory_info().rss / 1e6
    server.kill()
    server.start()
    lost = sum(
        max(0, table.acknowledged - server.http.get(table.path).json()["game"]["turn"]) for table in tables
    )
    delays = [1000 * delay for table in tables for delay in table.delays]
    cuts = statistics.quantiles(delays, n=100)
    print(
        f"{count:5} tables: {len(delays):6} moves, median {cuts[49]:6.1f} ms, p99 {cuts[98]:7.1f} ms, "
        f"{megabytes:4.0f} MB, {cpu:3.0f}% of a core, {sum(map(bool, outcomes))} tables failed, "
        f"{lost} moves lost after a kill"
    )


if __name__ == "__main__":
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    for size in map(int, sys.argv[1:] or ["500"]):
        with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch) / "data") as running:
            uvloop.run(run(running, size))
