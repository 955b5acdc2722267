"""Claiming the data folder and a port. It imports no web framework, so the browser can open meanwhile."""

import json
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import Timeout

from mantis.core.errors import MantisError
from mantis.storage import opening
from mantis.storage.folder import StorageError, database_address
from mantis.storage.sqlite.home import FolderHome
from mantis.web.server.site import Site

USUAL_PORT = 6268
BACKLOG = 2048


class AlreadyServing(MantisError):
    """Another server has this data folder."""


@contextmanager
def listening(
    folder: Path, port: int | None, lan: bool, public_url: str | None, public: bool = False
) -> Iterator[tuple[socket.socket, Site]]:
    lock = FolderHome(folder).server_lock()
    try:
        # Any number of servers may share PostgreSQL.
        if not database_address():
            lock.acquire()
    except Timeout:
        raise AlreadyServing(
            f"another Mantis server is already using the data folder {folder}: stop it, or set MANTIS_DATA"
        ) from None
    try:
        with _listener(folder, port, lan) as listener:
            site = Site(listener.getsockname()[1], lan, public_url, folder, public)
            note_site(site, chosen=port is None)
            yield listener, site
    finally:
        lock.release()


def note_site(site: Site, chosen: bool | None = None) -> None:
    """For the commands that print links, and the next start. `chosen` is whether Mantis chose the port."""
    options = {"port": site.port, "lan": site.lan, "public_url": site.public_url}
    # A full disk must not keep the tables from being shown.
    with suppress(StorageError):
        if site.folder:
            if chosen is None:
                chosen = last_site(site.folder, only_if_chosen=True) is not None
            opening.home_of(site.folder).set_note(
                "server.json", json.dumps({"site": options, "chosen": chosen})
            )


def last_site(folder: Path, *, only_if_chosen: bool = False) -> Site | None:
    try:
        note = json.loads(opening.home_of(folder).note("server.json") or "")
        return Site(**note["site"], folder=folder) if note["chosen"] or not only_if_chosen else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def listen(port: int, lan: bool) -> socket.socket:
    return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port), backlog=BACKLOG)


def reason_of(error: OSError) -> str:
    return (error.strerror or str(error)).partition(" (")[0]


def _listener(folder: Path, port: int | None, lan: bool) -> socket.socket:
    # Last time's port comes first: open pages look for the server there, and keep their seats by it.
    last = last_site(folder, only_if_chosen=True)
    ports = (
        [port]
        if port is not None
        else [*([last.port] if last else []), *range(USUAL_PORT, USUAL_PORT + 10), 0]
    )
    for each in ports:
        try:
            return listen(each, lan)
        except OSError as error:
            reason = reason_of(error)
    raise MantisError(
        f"cannot listen on port {ports[-1]} ({reason}): choose another with --port, or leave it out"
    )
