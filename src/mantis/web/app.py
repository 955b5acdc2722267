"""The application: its routes, and the chores that run beside them."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from mantis.access.keys import Keys
from mantis.clubs.store import Clubs
from mantis.rooms.clock import Clock
from mantis.rooms.hall import Hall
from mantis.storage.database import no_waiting
from mantis.storage.rooms.store import RoomStore
from mantis.web.access.sessions import Sessions
from mantis.web.progress.analysing import Analyst
from mantis.web.routers import ROUTERS
from mantis.web.server import expiry, limits
from mantis.web.server.chores import Chore
from mantis.web.server.guard import Guard
from mantis.web.server.head import HeadAsGet
from mantis.web.server.health import Health
from mantis.web.server.metered import Metered
from mantis.web.server.prefix import ClubPrefix
from mantis.web.server.services import Services
from mantis.web.server.site import Site
from mantis.web.shared.allowance import Counting
from mantis.web.shared.errors import explain_refusals
from mantis.web.shared.files import STATIC
from mantis.web.tables import filing


def _chores(shared: Services, game_finished: asyncio.Event) -> list[Chore]:
    async def file() -> None:
        if await filing.catch_up(shared) > 1:
            await asyncio.sleep(filing.GATHER_SECONDS)
        shared.game_kept.set()

    return [
        Chore(shared.hall.wake_bots, shared.hall.bots_unattended, seconds=None),
        Chore(file, game_finished),
        Chore(Analyst(shared).catch_up, shared.game_kept, seconds=None),
        Chore(shared.tidy_rates),
        Chore(shared.hall.tidy),
        Chore(partial(expiry.expire, shared)),
        Chore(partial(asyncio.to_thread, expiry.clear_dead_imports, shared), seconds=3600),
    ]


def create_app(folder: Path, site: Site) -> FastAPI:
    clubs, store, game_finished = Clubs(folder), RoomStore(folder), asyncio.Event()
    hall = Hall(store, Clock(), game_finished.set)
    shared = Services(site, Keys(folder), hall, store, clubs, cookie=clubs.database.home.cookie_name())
    if site.public:
        hall.most_tables = limits.MOST_TABLES
        expiry.note_the_day(shared)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        hall.share()
        chores = [asyncio.create_task(chore.keep_up()) for chore in _chores(shared, game_finished)]
        with no_waiting():
            yield
        for chore in chores:
            chore.cancel()
        hall.stop()
        for queue in (shared.advice, shared.reviews, shared.ratings):
            queue.close()
        await store.close()
        clubs.close()

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(
        title="Mantis",
        version="1",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.services = shared
    # `include_router` would build every route a second time, and delay the first page.
    for router in ROUTERS:
        app.router.routes.extend(router.routes)
    # Windows' registry can call scripts plain text, which browsers refuse to run as modules.
    mimetypes.add_type("text/javascript", ".js")
    for address, files in STATIC.items():
        app.mount(address, GZipMiddleware(StaticFiles(directory=files)))
    if site.public:
        app.add_middleware(Counting)
    app.add_middleware(Sessions)
    app.add_middleware(Guard, site=site)
    app.add_middleware(Metered)
    app.add_middleware(ClubPrefix)
    app.add_middleware(HeadAsGet)
    app.add_middleware(Health, store=store)
    explain_refusals(app)
    return app
