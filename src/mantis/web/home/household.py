"""The owner's page for letting other devices in."""

from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import RedirectResponse

from mantis.access.roles import Role
from mantis.storage.club_ids import FIRST_CLUB
from mantis.web.access.asker import asker_of
from mantis.web.access.policy import AsOwner
from mantis.web.server.addresses import AUTOMATIC, lan_addresses, pick, picked
from mantis.web.server.services import services
from mantis.web.shared.qr import qr_drawing
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import render

router = page_router()


@router.get("/household")
async def household(request: Request, _: AsOwner) -> Response:
    site, keys = services(request).site, services(request).keys
    urls = site.invite_urls()
    link = asker_of(request).clubs[FIRST_CLUB].links(keys, site.best_url())["member"]
    addresses = lan_addresses() if site.lan and not site.public_url else []
    return render(
        request,
        "home/household.html",
        link=link,
        qr=qr_drawing(link),
        reachable=bool(urls),
        addresses=addresses,
        picked=picked(site.folder, addresses) if site.folder else None,
        automatic=AUTOMATIC,
    )


@router.post("/household/address")
def pick_address(request: Request, _: AsOwner, address: Annotated[str, Form()]) -> Response:
    if folder := services(request).site.folder:
        pick(folder, address)
    return RedirectResponse("/household?picked", 303)


@router.post("/household")
def replace_household_link(request: Request, _: AsOwner) -> Response:
    services(request).clubs.replace_link(FIRST_CLUB, Role.MEMBER)
    return RedirectResponse("/household?replaced", 303)
