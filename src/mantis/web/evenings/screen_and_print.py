"""An evening on the big screen and on paper, for the club and for whoever has its code."""

from fastapi import Response

from mantis.evenings.points import top_places
from mantis.web.evenings.attending import ByCode, InTheClub
from mantis.web.shared.routes import page_router

router = page_router()


@router.get("/results/evenings/{evening_id}/screen")
def club_screen(at: InTheClub) -> Response:
    rows = at.snapshot.rows
    shown = rows if at.evening.shows_all else top_places(rows)
    return at.live_page("screen", "/screen", shown=shown, back=at.address)


@router.get("/e/{evening_code}/screen")
def screen(at: ByCode) -> Response:
    return club_screen(at)


@router.get("/results/evenings/{evening_id}/print")
def club_sheet(at: InTheClub) -> Response:
    return at.live_page("print", "/print", back=at.address)


@router.get("/e/{evening_code}/print")
def sheet(at: ByCode) -> Response:
    return club_sheet(at)
