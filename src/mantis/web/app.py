"""The application: its routes, and the chores that run beside them."""

import asyncio
import logging
import mimetypes
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from mantis.access.keys import Keys
from mantis.core.errors import MantisError
from mantis.results.clubs import Clubs
from mantis.rooms.clock import Clock
from mantis.rooms.hall import Hall
from mantis.storage.room_store import RoomStore
from mantis.web import clubs as club_pages
from mantis.web import (
    evenings,
    expiry,
    filing,
    household,
    language,
    limits,
    pages,
    public,
    puzzles,
    results,
    study,
)
from mantis.web.access.sessions import Sessions
from mantis.web.allowance import Counting
from mantis.web.analysing import Analyst
from mantis.web.api import coaching, live, rooms, seats
from mantis.web.errors import explain_refusals
from mantis.web.guard import Guard
from mantis.web.head import HeadAsGet
from mantis.web.health import Health
from mantis.web.metered import Metered
from mantis.web.people import leavers, me, names, personal_links
from mantis.web.prefix import ClubPrefix
from mantis.web.services import Services
from mantis.web.site import Site

CHORES_SECONDS = 30
log = logging.getLogger(__name__)


@contextmanager
def _put_off_if_refused() -> Iterator[None]:
    """One chore that fails, as on a full disk, must not end those that follow it."""
    try:
        yield
    except MantisError as error:
        log.warning("%s", error)
    except Exception:
        log.exception("a chore failed")


def create_app(folder: Path, site: Site) -> FastAPI:
    clubs, store, game_finished = Clubs(folder), RoomStore(folder), asyncio.Event()
    hall = Hall(store, Clock(), game_finished.set)
    shared = Services(site, Keys(folder), hall, store, clubs, cookie=clubs.database.home.cookie_name())
    analyst = Analyst(shared)
    if site.public:
        hall.most_tables = limits.MOST_TABLES
        expiry.note_the_day(shared)

    async def keep_bots_going() -> None:
        while True:
            hall.bots_unattended.clear()
            with _put_off_if_refused():
                await hall.wake_bots()
            await hall.bots_unattended.wait()

    async def keep_filing() -> None:
        while True:
            game_finished.clear()
            with _put_off_if_refused():
                filed = await filing.catch_up(shared)
                if filed > 1:
                    await asyncio.sleep(filing.GATHER_SECONDS)
            analyst.due.set()
            with suppress(TimeoutError):
                await asyncio.wait_for(game_finished.wait(), CHORES_SECONDS)

    async def keep_tidy() -> None:
        while True:
            shared.code_guesses.tidy()
            shared.key_guesses.tidy()
            shared.newcomers.tidy()
            shared.tally.tidy()
            with _put_off_if_refused():
                await hall.tidy()
            with _put_off_if_refused():
                await expiry.expire(shared)
            await asyncio.sleep(CHORES_SECONDS)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        hall.share()
        chores = [
            asyncio.create_task(chore())
            for chore in (keep_bots_going, keep_filing, keep_tidy, analyst.keep_up)
        ]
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
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    # FastAPI's own would first build every route, in search of dependencies of a kind that none has.
    app.router.lifespan_context = lifespan
    app.state.services = shared
    # `include_router` would build every route as soon as one is asked for.
    for router in (
        rooms.router,
        live.router,
        seats.router,
        coaching.router,
        filing.router,
        study.router,
        study.pages,
        puzzles.router,
        puzzles.pages,
        pages.router,
        language.router,
        household.router,
        public.router,
        me.router,
        personal_links.router,
        names.router,
        leavers.router,
        club_pages.router,
        evenings.router,
        results.router,
    ):
        app.router.routes.extend(router.routes)
    # Windows' registry can call scripts plain text, which browsers refuse to run as modules.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", GZipMiddleware(StaticFiles(directory=Path(__file__).parent / "static")))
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
