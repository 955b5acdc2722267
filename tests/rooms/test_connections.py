"""A table's connection whose client has stopped reading."""

import asyncio
import json

import pytest

from mantis.web.tables import live
from tests.rooms.sitting import open_table, token

pytestmark = pytest.mark.anyio


class Deaf:
    def __init__(self, *texts):
        self.scope, self.headers, self.said = {}, {}, asyncio.Queue()
        for text in texts:
            self.said.put_nowait({"type": "websocket.receive", "text": text})
        self.receive = self.said.get

    async def send_text(self, _text):
        await asyncio.Event().wait()


async def test_it_is_dropped_but_not_halfway_through_its_move(hall, store, monkeypatch):
    table, save = await open_table(hall), store.save

    async def slow_save(*what):
        stamp = await save(*what)
        await asyncio.sleep(0.05)
        return stamp

    monkeypatch.setattr(store, "save", slow_save)
    monkeypatch.setattr(live, "SEND_SECONDS", 0.01)
    socket = Deaf(json.dumps({"move": {"turn": 0, "target": 0}, "token": token(0)}))
    with pytest.raises(TimeoutError):
        await live._Connection(socket, table, table.watch()).serve()
    assert table.room.game.turn == 1
