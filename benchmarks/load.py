"""Many tables at once, on loopback: four seats, four sockets and a move every 2 s at each.

`python -m benchmarks.load 500 1000 2000` runs each size against a new server, for 30 s.
With `--coach`, somebody also asks for one six-player review after another while experts play at a table.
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

from mantis import Game
from tests.games import NAMES, played
from tests.server import Server

SECONDS, INTERVAL, PATIENCE = 30, 2, 20


class Table:
    """One table's players. They speak bare HTTP, since a full client would cost more than the server does."""

    def __init__(self, server):
        self.server, self.delays = server, []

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
        opened = await self.post("/api/tables", self.server.key, seats=[{"name": name} for name in NAMES[:4]])
        self.path, self.tokens = f"/api/rooms/{opened['code']}", [seat["token"] for seat in opened["seats"]]
        self.room = await self.post(f"{self.path}/start", self.tokens[0])
        # Tables begin at every stage of a game, so that games end, and are recorded, throughout the run.
        for _ in range(random.randrange(30)):
            await self.move()
        self.writer.close()
        self.sockets = []
        for token in self.tokens:
            self.sockets.append(
                await connect(f"ws://127.0.0.1:{self.server.port}{self.path}/live", proxy=None)
            )
            await self.sockets[-1].send(json.dumps({"tokens": [token]}))

    async def move(self):
        if (game := self.room["game"])["over"]:
            self.room = await self.post(f"{self.path}/rematch", self.tokens[0])
        else:
            mover = game["to_move"]
            target = random.choice([mover, mover, random.randrange(4)])
            self.room = await self.post(
                f"{self.path}/moves", self.tokens[mover], turn=game["turn"], target=target
            )

    async def play(self, start):
        await self.dial()
        for turn in range(SECONDS // INTERVAL):
            await asyncio.sleep(start + turn * INTERVAL - time.monotonic())
            sent = time.monotonic()
            async with asyncio.timeout(PATIENCE):
                await self.move()
                for socket in self.sockets:
                    while f'"version":{self.room["version"]},' not in await socket.recv():
                        pass
            self.delays.append(time.monotonic() - sent)
            if turn % 2:
                # Browsers ping every 4 s.
                for socket in self.sockets:
                    await socket.send("ping")


async def keep_the_coach_busy(server, done):
    asker, record = Table(server), played(Game.new(NAMES, seed=1)).to_record()
    await asker.dial()
    await asker.post("/api/tables", server.key, seats=[{"bot": "expert"}] * 6, goal=20, pace=0.4, start=True)
    while True:
        done.append(await asker.post("/api/reviews", server.key, **record) and 1)


async def run(server, count, coach):
    tables = [Table(server) for _ in range(count)]
    for first in range(0, count, 50):
        await asyncio.gather(*(table.open() for table in tables[first : first + 50]))
    process, start = psutil.Process(server.process.pid), time.monotonic() + 2
    gc.freeze()
    process.cpu_percent()
    reviews = []
    coaching = coach and asyncio.create_task(keep_the_coach_busy(server, reviews))
    outcomes = await asyncio.gather(
        *(table.play(start + random.random() * INTERVAL) for table in tables), return_exceptions=True
    )
    cpu, megabytes = process.cpu_percent(), process.memory_info().rss / 1e6
    if coaching:
        coaching.cancel()
    server.kill()
    server.start()
    lost = sum(
        max(0, table.room["version"] - server.http.get(table.path).json()["version"]) for table in tables
    )
    delays = [1000 * delay for table in tables for delay in table.delays]
    cuts = statistics.quantiles(delays, n=100)
    print(
        f"{count:5} tables: {len(delays):6} moves, median {cuts[49]:6.1f} ms, p99 {cuts[98]:7.1f} ms, "
        f"{megabytes:4.0f} MB, {cpu:3.0f}% of a core, {sum(map(bool, outcomes))} tables failed, "
        f"{lost} moves lost after a kill{f', {len(reviews)} reviews' * coach}"
    )


if __name__ == "__main__":
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    for size in [int(word) for word in sys.argv[1:] if word != "--coach"] or [500]:
        with tempfile.TemporaryDirectory() as scratch, Server(Path(scratch) / "data") as running:
            uvloop.run(run(running, size, "--coach" in sys.argv))
