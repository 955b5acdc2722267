"""The pages under /results."""

from fastapi import APIRouter

from mantis.web.results import matches, players, recording, standings, transfer

router = APIRouter(include_in_schema=False)
for _pages in (standings, recording, matches, players, transfer):
    router.include_router(_pages.router, prefix="/results")
