"""`/health`, for proxies and containers. They ask by any name, so it comes before the guard."""

import asyncio

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from mantis.rooms.store import Store
from mantis.storage.folder import StorageError

PATIENCE_SECONDS = 3


class Health:
    def __init__(self, app: ASGIApp, store: Store) -> None:
        self._app, self._store = app, store

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] != "/health":
            await self._app(scope, receive, send)
            return
        well = await self._can_read()
        answer = JSONResponse({"ok": well}, 200 if well else 503, {"cache-control": "no-store"})
        await answer(scope, receive, send)

    async def _can_read(self) -> bool:
        """Not a write: with a full disk, a proxy should still let people see their tables, and why."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._store.load("")
        except (StorageError, TimeoutError):
            return False
        return True
