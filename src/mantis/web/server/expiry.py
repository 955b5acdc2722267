"""Removing what is no longer used, and what a public site's operator says must go."""

import asyncio
from contextlib import suppress
from datetime import UTC, date, datetime

from mantis.access import grants
from mantis.access.grants import ASKING, WATCHER
from mantis.clubs.club import Club
from mantis.core.errors import NotFound
from mantis.people import visitors
from mantis.rooms.hall import EXPIRY_DAYS
from mantis.rooms.saving import UNHURRIED
from mantis.storage import tables
from mantis.transfer import staging
from mantis.web.server.limits import MOST_TABLES
from mantis.web.server.services import Services

TABLE_DAYS = 7
PERSON_DAYS = 180
CLUB_DAYS = 365
# Of each, at every tidying, so that no table waits long for the disk.
_AT_ONCE = 200
# Past this, visitors' tables go early, so that those who fill a site do not shut everybody else out.
CROWDED = MOST_TABLES * 9 // 10
SAFE_SECONDS = 3600


def note_the_day(shared: Services) -> None:
    shared.today = shared.store.days.note(_date(shared))


async def expire(shared: Services) -> None:
    await asyncio.to_thread(note_the_day, shared)
    if shared.site.public:
        await _expire_visitors(shared)
    if before := await _days_ago(shared, EXPIRY_DAYS):
        await shared.hall.expire(before)
        await asyncio.to_thread(_expire_grants, shared, before)


async def _days_ago(shared: Services, count: int) -> float:
    return await asyncio.to_thread(shared.store.days.moment_before, _date(shared), count)


async def _expire_visitors(shared: Services) -> None:
    async def close_oldest(most: int, before: float, sparing: str = "") -> int:
        codes = await shared.store.visitors_codes(most, before=before, sparing=sparing)
        await _close(shared, codes)
        return len(codes)

    if before := await _days_ago(shared, TABLE_DAYS):
        await close_oldest(_AT_ONCE, before, UNHURRIED)
        await shared.store.drop_visitors_games(before=before)
    if before := await _days_ago(shared, EXPIRY_DAYS):
        await close_oldest(_AT_ONCE, before)
    if (excess := min(await shared.store.count() - CROWDED, _AT_ONCE)) > 0:
        before = shared.hall.clock.calendar() - SAFE_SECONDS
        await close_oldest(excess - await close_oldest(excess, before, UNHURRIED), before)
    await asyncio.to_thread(_expire_people, shared)
    since = shared.today - CLUB_DAYS
    for club in await asyncio.to_thread(shared.clubs.of_visitors, _AT_ONCE, unused_since=since):
        with shared.setbacks.trying(club.id):
            await asyncio.to_thread(shared.clubs.remove, club.id)


def clear_dead_imports(shared: Services) -> None:
    """It waits for an import that is still running."""
    with shared.database.reading() as db:
        clubs = staging.clubs_with_staged(db)
    for club in clubs:
        with shared.setbacks.trying(club), staging.alone(shared.clubs.ledger(Club(club))):
            pass


async def close_tables_of(shared: Services, club_id: int) -> None:
    await _close(shared, await shared.store.visitors_codes(MOST_TABLES, club=club_id))
    await shared.store.drop_visitors_games(club=club_id)


async def _close(shared: Services, codes: list[str]) -> None:
    def forget_who_sat() -> None:
        with shared.database.writing() as db:
            visitors.drop_tables(db, codes)

    for code in codes:
        try:
            table = await shared.hall.find(code)
        except NotFound:
            # One that can't be read must go too.
            await shared.store.delete(code)
        else:
            with suppress(NotFound):
                await table.abandon()
    if codes:
        await asyncio.to_thread(forget_who_sat)


def _expire_people(shared: Services) -> None:
    """Their names stay in a club's matches, free to be claimed again."""
    if shared.today <= PERSON_DAYS:
        return
    with shared.database.writing() as db:
        visitors.drop(db, visitors.unused(db, shared.today - PERSON_DAYS, _AT_ONCE))


def _expire_grants(shared: Services, before: float) -> None:
    """Those that are about a table, or that wait for an answer."""
    old = tables.grants.c.role.in_([WATCHER, ASKING]), tables.grants.c.at < before
    with shared.database.reading() as db:
        found = grants.find(db, *old)
    if found:
        with shared.database.writing() as db:
            grants.withdraw(db, *old)


def _date(shared: Services) -> date:
    return datetime.fromtimestamp(shared.hall.clock.calendar(), UTC).date()
