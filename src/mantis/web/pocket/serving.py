"""The pocket edition at /pocket/."""

import gzip
import mimetypes
import threading
import zlib
from functools import cache

from fastapi import APIRouter, HTTPException, Request, Response

from mantis.web.pocket.pages import START
from mantis.web.pocket.release import build

router = APIRouter(include_in_schema=False)
_building = threading.Lock()


@cache
def _files() -> dict[str, tuple[bytes, bytes]]:
    """Each as it is, and compressed."""
    return {path: (content, gzip.compress(content, 6)) for path, content in build(served=True).items()}


@router.get("/pocket/{file:path}")
def pocket_file(request: Request, file: str) -> Response:
    with _building:
        found = _files().get(file := file or START)
    if not found:
        raise HTTPException(404)
    content, compressed = found
    headers = {"etag": f'W/"{zlib.crc32(content)}"', "vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["content-encoding"] = compressed, "gzip"
    kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
    return Response(content, headers=headers, media_type=kind)
