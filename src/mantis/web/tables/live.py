"""The socket that pushes a room to its watchers, and takes their moves."""

import asyncio
import json
from contextlib import AsyncExitStack, suppress
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from mantis.core.errors import MantisError
from mantis.rooms.codes import Ticket
from mantis.rooms.refusals import TooMany
from mantis.rooms.rights import Sender
from mantis.rooms.table import Table
from mantis.rooms.watcher import Watcher
from mantis.web.access.at_tables import find_table
from mantis.web.access.sessions import bearer
from mantis.web.server import limits
from mantis.web.server.language import worded_for
from mantis.web.server.metered import count_refusal
from mantis.web.server.rates import RateLimit
from mantis.web.server.services import services
from mantis.web.shared.allowance import holding
from mantis.web.shared.bodies import Body
from mantis.web.shared.errors import status_of
from mantis.web.tables.models import MoveBody
from mantis.words import Line
from mantis.words.messages.tables import Access

MAX_SOCKETS = 10_000
MAX_FRAME_BYTES = 4096
MAX_FRAMES_A_SECOND = 20
SEND_SECONDS = 20
NORMAL, POLICY_VIOLATION = 1000, 1008

router = APIRouter()


class Hello(BaseModel):
    tokens: Annotated[list[str], Field(max_length=50)]


class Moving(Body):
    move: MoveBody
    token: str


_SAID: TypeAdapter[Moving | Hello] = TypeAdapter(Annotated[Moving | Hello, Field(union_mode="left_to_right")])
# Starlette raises RuntimeError for a socket that the other end has already closed.
_ENDINGS = (WebSocketDisconnect, RuntimeError, TimeoutError, MantisError)


@router.websocket("/api/rooms/{code}/live")
async def live(socket: WebSocket, code: str) -> None:
    async with AsyncExitStack() as held:
        await _serve(socket, code, held)


async def _serve(socket: WebSocket, code: str, held: AsyncExitStack) -> None:
    shared = services(socket)
    try:
        table = await find_table(socket, code)
        await held.enter_async_context(holding(socket, limits.SOCKETS))
        if shared.sockets >= MAX_SOCKETS:
            raise TooMany(Access.sockets(count=MAX_SOCKETS))
        watcher = table.watch()
    except MantisError as error:
        count_refusal(error)
        await socket.send_denial_response(JSONResponse({"detail": str(error)}, status_of(error)))
        return
    shared.sockets += 1
    try:
        with suppress(*_ENDINGS):
            await socket.accept()
            await _Connection(socket, table, watcher).serve()
    finally:
        shared.sockets -= 1
        table.unwatch(watcher)


class _Connection:
    def __init__(self, socket: WebSocket, table: Table, watcher: Watcher) -> None:
        self._socket, self._table, self._watcher = socket, table, watcher
        self._moving = asyncio.Lock()
        # A move draws no secrets, so one will do for all.
        self._ticket = Ticket()

    async def serve(self) -> None:
        """Until the table closes, or the client goes, stops reading or breaks a rule."""
        # A task of its own, so that a message does not wake every middleware on its way.
        listening = asyncio.create_task(self._listen())
        listening.add_done_callback(lambda _: self._watcher.end())
        try:
            async for frame in self._watcher.frames():
                await self._send(frame)
        finally:
            async with self._moving:
                listening.cancel()
        fault = listening.result() if listening.done() else None
        async with asyncio.timeout(SEND_SECONDS):
            await self._socket.close(POLICY_VIOLATION if fault else NORMAL, fault)

    async def _listen(self) -> str | None:
        """Ends when the socket closes, or with the rule that the client broke."""
        with suppress(*_ENDINGS):
            return await self._hear_all()
        return None

    async def _hear_all(self) -> str | None:
        if token := bearer(self._socket):
            await self._table.identify(self._watcher, [token])
        frames = RateLimit(MAX_FRAMES_A_SECOND, 1)
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            if not frames.take():
                return f"more than {MAX_FRAMES_A_SECOND} frames a second"
            text = message.get("text")
            if text == "ping":
                await self._send("pong")
            elif text == "here":
                self._table.hear(self._watcher)
            elif isinstance(said := _read(text), Hello):
                await self._table.identify(self._watcher, said.tokens)
            elif said is None:
                return 'send ping, here, {"tokens": [...]} or {"move": {"turn", "target"}, "token"}'
            elif await self._move(said.move, said.token):
                # Each has waited for the disk, so a program may play as fast as it can over HTTP.
                frames.let_go(count=frames.most)
        return None

    async def _move(self, move: MoveBody, token: str) -> bool:
        """The next room is the answer, unless it is refused."""
        async with self._moving:
            try:
                await self._table.move(Sender(token, ticket=self._ticket), move.turn, move.target, move.round)
            except MantisError as error:
                await self._refuse(move, error)
                return False
        return True

    async def _refuse(self, move: MoveBody, error: MantisError) -> None:
        count_refusal(error)
        refusal = {
            "refused": move.model_dump(),
            "status": status_of(error),
            "kind": error.line.kind.name if isinstance(error.line, Line) else None,
            "detail": worded_for(self._socket, error),
        }
        await self._send(json.dumps(refusal))

    async def _send(self, text: str) -> None:
        async with asyncio.timeout(SEND_SECONDS):
            await self._socket.send_text(text)


def _read(text: str | None) -> Moving | Hello | None:
    try:
        return _SAID.validate_json(text or "")
    except ValidationError:
        return None
