"""The pages of a game's review."""

from fastapi import Request, Response

from mantis.storage.club_ids import NO_CLUB
from mantis.web.access.asker import know
from mantis.web.access.at_tables import TableByCode, remember_table, review_key
from mantis.web.access.policy import AsPlayer, AsReader, visit_if_known
from mantis.web.home.pages import listed_for
from mantis.web.server.services import services
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render

router = page_router()


@router.get("/t/{code}/review")
async def table_review(request: Request, table: TableByCode, round: int | None = None) -> Response:
    room = table.room
    await know(request, room)
    round = round or room.latest_finished or room.round or 1
    page = render(
        request,
        "coach/review.html",
        club_id=room.club,
        code=room.code,
        round=round,
        back=f"/t/{room.code}",
        review_key=review_key(request, room.uid),
    )
    await remember_table(request, room)
    return page


@router.get("/review/match/{match_id}")
async def match_review(request: Request, visit: AsReader, match_id: int) -> Response:
    return render(
        request,
        "coach/review.html",
        source=f"/api/matches/{match_id}/review",
        back=f"{visit.club.prefix}/results",
    )


@router.get("/me/games/{game_id}/review")
async def own_review(request: Request, game_id: int) -> Response:
    back = request.scope.get("root_path", "") + "/me"
    return render(request, "coach/review.html", source=f"/api/me/games/{game_id}/review", back=back)


@router.get("/review/kept")
async def kept_review(request: Request) -> Response:
    return render(request, "coach/review.html", source=f"/api/review?{request.url.query}")


@router.get("/review")
async def choose_review(request: Request, opener: AsPlayer) -> Response:
    visit = None if opener.club == NO_CLUB else visit_if_known(request, opener.club)
    club, opened_by = listed_for(request, visit)
    finished = await services(request).hall.recent(["over"], opened_by, most=8, club=club.id)
    return render(request, "coach/review.html", source="", finished=finished, when=club.time_at)
