"""Running the application under uvicorn."""

import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from mantis.web.app import create_app
from mantis.web.server.logs import start_logging
from mantis.web.server.metrics import serve_metrics
from mantis.web.server.site import Site
from mantis.web.server.switching import SwitchingServer
from mantis.web.tables.live import MAX_FRAME_BYTES, MAX_SOCKETS

PING_SECONDS = 10
QUIET_SOCKETS = 200


def serve(
    folder: Path, listener: socket.socket, site: Site, ready: Callable[[], object], metrics: str | None = None
) -> None:
    """`ready` is called once the databases have been accepted."""
    start_logging()
    _allow_many_sockets()
    app = create_app(folder, site)
    if metrics:
        serve_metrics(metrics, app.state.services)

    async def collect_if_quiet() -> None:
        if app.state.services.sockets < QUIET_SOCKETS:
            gc.collect()

    config = uvicorn.Config(
        app,
        log_config=None,
        # A request's address can hold the owner's key.
        access_log=False,
        server_header=False,
        # Only a proxy on this machine may say whose request it is.
        proxy_headers=site.public or site.public_url is not None,
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
        # Compression would cost each socket far more memory than its frames are worth.
        ws_per_message_deflate=False,
        callback_notify=collect_if_quiet,
        timeout_notify=30,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=2,
    )
    # A thread that is busy with a review hands the interpreter back to the tables sooner.
    sys.setswitchinterval(0.001)
    # The modules live as long as the server, so full collections need not pause to walk them.
    gc.freeze()
    # Any collection walks every table that has moved, and stops them all, so a busy server seldom makes one.
    gc.set_threshold(500_000, 0, 5)
    server = SwitchingServer(config, site)
    app.state.set_lan = server.set_lan
    ready()
    server.run([listener])


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its hard limit infinite, and then refuses more than 10,240.
        for wanted in (10_240, 8 * MAX_SOCKETS):
            with suppress(ValueError, OSError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
