"""Let phones join: the owner, at the server's own computer, opens it to the network and closes it again."""

import re
from collections.abc import Awaitable, Callable
from typing import Annotated, Literal
from urllib.parse import urlsplit

from fastapi import Form, Request, Response
from fastapi.responses import RedirectResponse

from mantis.rooms.refusals import NotAllowed
from mantis.web.access.asker import asker_of
from mantis.web.access.policy import AsOwner
from mantis.web.server.services import services
from mantis.web.server.site import is_loopback
from mantis.web.shared.routes import page_router
from mantis.web.shared.templating import templates
from mantis.words.messages.tables import Access

_OF_A_PROXY = ("forwarded", "x-forwarded-", "x-real-ip", "via")
_OWN_PAGE = re.compile(r"/(?![/\\])[!-~]*")
router = page_router()


def is_at_the_computer(request: Request) -> bool:
    """A proxy's requests come from loopback too, so a site that has one trusts none."""
    site = services(request).site
    return (
        not (site.public or site.public_url)
        and request.client is not None
        and is_loopback(request.client.host)
        and is_loopback(urlsplit(f"//{request.headers.get('host', '')}").hostname or "")
        and not any(name.startswith(_OF_A_PROXY) for name in request.headers)
    )


def phones_switch(request: Request) -> Literal["off", "on", "no network"] | None:
    """How it stands, for an asker who may use it."""
    if not (asker_of(request).is_owner and is_at_the_computer(request)):
        return None
    site = services(request).site
    return "off" if not site.lan else "on" if site.invite_urls() else "no network"


templates.globals.update(is_at_the_computer=is_at_the_computer, phones_switch=phones_switch)


@router.post("/household/phones")
async def switch_phones(
    request: Request, _: AsOwner, on: Annotated[bool, Form()], back: Annotated[str, Form()] = ""
) -> Response:
    if not is_at_the_computer(request):
        raise NotAllowed(Access.at_the_computer())
    set_lan: Callable[[bool], Awaitable[None]] = request.app.state.set_lan
    await set_lan(on)
    return RedirectResponse(back if _OWN_PAGE.fullmatch(back) else "/household", 303)
