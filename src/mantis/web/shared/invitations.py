"""The address that a link for somebody else begins with."""

from fastapi import Request

from mantis.web.server.services import services


def address_to_share(request: Request) -> str | None:
    """None if no other device can come in. On a public site, at worst the one that the asker came by."""
    site = services(request).site
    return next(iter(site.invite_urls()), address_used(request) if site.public else None)


def address_used(request: Request) -> str:
    return f"{request.url.scheme}://{request.url.netloc}"
