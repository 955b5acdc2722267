"""The short cuts below the route. The server's own pings are made quick."""

import asyncio
import socket
from itertools import takewhile

import pytest
import uvicorn
from websockets.asyncio.client import connect
from websockets.frames import Frame, Opcode

from mantis.web.sockets import Socket, socket_of

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
async def client():
    """Its `heard` is all that reached the route, and `below` has the server's end."""
    heard, below = asyncio.Queue(), []

    async def route(scope, receive, send):
        below.append(socket_of(scope))
        await receive()
        await send({"type": "websocket.accept"})
        while text := (await receive()).get("text"):
            heard.put_nowait(text)
        heard.put_nowait("gone")

    quick = {"ws_ping_interval": 0.2, "ws_ping_timeout": 2}
    server = uvicorn.Server(uvicorn.Config(route, ws=Socket, lifespan="off", log_config=None, **quick))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        async with connect(f"ws://127.0.0.1:{listener.getsockname()[1]}", proxy=None) as connection:
            connection.heard, [connection.below] = heard, below
            yield connection
        server.should_exit = True
        await serving


async def test_a_ping_is_answered_at_once_and_a_flood_reaches_the_route(client):
    for text in ("ping", "ping", "here"):
        await client.send(text)
    assert [await client.recv(), await client.heard.get(), await client.heard.get()] == [
        "pong",
        "ping",
        "here",
    ]


async def test_a_reflex_never_overtakes_an_earlier_message(client):
    client.below.reflexes[b"here"] = lambda: client.heard.put_nowait("reflex")
    frames = (Frame(Opcode.TEXT, text).serialize(mask=True) for text in (b"move", b"here"))
    client.transport.write(b"".join(frames))
    assert [await client.heard.get() for _ in range(2)] == ["move", "here"]
    await client.send("here")
    assert await client.heard.get() == "reflex"


async def test_nothing_piles_up_for_a_client_that_does_not_read(client):
    client.transport.pause_reading()
    texts = (f"{number:é>50000}" for number in range(1000))
    sent = list(takewhile(client.below.send_now, texts))
    assert 0 < len(sent) < 1000
    client.transport.resume_reading()
    assert [await client.recv() for _ in sent] == sent


@pytest.mark.server
async def test_a_client_that_has_spoken_and_then_gone_deaf_is_dropped(client):
    await client.send("here")
    client.transport.pause_reading()
    async with asyncio.timeout(30):
        assert [await client.heard.get() for _ in range(2)] == ["here", "gone"]
    client.transport.resume_reading()
