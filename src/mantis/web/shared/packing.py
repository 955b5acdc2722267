"""Compresses the two pages of a first load, which are mostly drawings and words."""

import gzip

from fastapi import Request, Response

from mantis.web.server.services import services


def packed(request: Request, page: Response) -> Response:
    """Not where another site could have asked for it: over HTTPS, sizes would give a page's secrets away."""
    # Browsers don't say who asked over a home network's plain HTTP.
    asked_by = request.headers.get("sec-fetch-site", "" if services(request).site.public_url else "none")
    if asked_by in ("none", "same-origin") and "gzip" in request.headers.get("accept-encoding", ""):
        page.body = gzip.compress(page.body, 4)
        page.headers.update({"content-encoding": "gzip", "content-length": str(len(page.body))})
    return page
