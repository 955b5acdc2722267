"""Heavy work takes fair turns, and is dropped when its asker goes."""

import asyncio
import json
import socket
import threading

import httpx
import pytest
import uvicorn

from mantis.rooms.refusals import NotNow, TooMany
from mantis.web.app import create_app
from mantis.web.coach import routes
from mantis.web.results import standings
from mantis.web.server import queues
from mantis.web.server.queues import Queue
from mantis.web.server.site import Site
from tests.results.helpers import finished_game
from tests.server import auth, eventually


@pytest.fixture
def anyio_backend():
    return "asyncio"


async def served(lanes, leaving=()):
    """The order in which those who queue behind one piece of work are served."""
    queue, order, left = Queue("test"), [], asyncio.Event()

    async def ask(number, lane):
        async with queue.turn(lane, left.wait if number in leaving else asyncio.Future):
            order.append(number)

    async with queue.turn(lanes[0], asyncio.Future):
        asking = [asyncio.create_task(ask(*each)) for each in enumerate(lanes)]
        await asyncio.sleep(0)
        # Their turn comes just as they go.
        left.set()
    errors = [type(each) for each in await asyncio.gather(*asking, return_exceptions=True) if each]
    assert await asyncio.wait_for(queue.run(lambda: "free", lanes[0]), 30) == "free"
    return order, errors


@pytest.mark.anyio
async def test_turns_go_round_addresses_and_then_their_visitors():
    assert await served(["Aa", "Aa", "Aa", "Ab", "Ac", "Bd", "Bd"]) == ([0, 5, 3, 6, 4, 1, 2], [])


@pytest.mark.anyio
async def test_those_who_leave_lose_their_turn_and_take_none_with_them():
    assert await served(["Aa", "Aa", "Bb", "Cc"], leaving={0, 2}) == ([3, 1], [NotNow] * 2)


@pytest.mark.anyio
async def test_only_the_lane_that_is_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(queues, "MOST_WAITING", 2)
    assert await served(["Aa", "Aa", "Aa", "Ab"]) == ([0, 3, 1], [TooMany])


@pytest.mark.server
@pytest.mark.parametrize(
    ("line", "module", "work", "queue", "at_once"),
    [
        ("POST /api/reviews", routes, "review", "reviews", 1),
        ("GET /results", standings, "headlines", "ratings", 2),
    ],
)
@pytest.mark.server
def test_a_closed_connection_drops_its_work(tmp_path, monkeypatch, line, module, work, queue, at_once):
    real, release, begun = getattr(module, work), threading.Event(), []

    def held(*given, **more):
        begun.append(1)
        release.wait(60)
        return real(*given, **more)

    monkeypatch.setattr(module, work, held)
    app, listener = create_app(tmp_path, Site(80)), socket.create_server(("127.0.0.1", 0))
    server, shared = uvicorn.Server(uvicorn.Config(app, log_config=None)), app.state.services
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    try:
        (method, path), address = line.split(), listener.getsockname()
        body = json.dumps(finished_game().to_record())
        head = f"{line} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {shared.keys.owner}\r\n"
        askers = [socket.create_connection(address) for _ in range(10)]
        for asker in askers:
            asker.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        lanes = getattr(shared, queue)._lanes
        eventually(lambda: lanes and len(begun) == at_once)
        for asker in askers:
            asker.close()
        eventually(lambda: len(server.server_state.tasks) == at_once and not lanes)
        release.set()
        url = f"http://127.0.0.1:{address[1]}{path}"
        last = httpx.request(
            method, url, content=body, headers=auth(shared.keys.owner), timeout=60, trust_env=False
        )
        assert (last.status_code, len(begun)) == (200, at_once + 1)
    finally:
        release.set()
        server.should_exit = True
        thread.join()
