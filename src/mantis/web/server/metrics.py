"""Prometheus metrics. They have a port of their own, so no proxy or tunnel to the game can reach them."""

from prometheus_client import start_http_server

from mantis.core.errors import MantisError, quoted
from mantis.storage import meters
from mantis.web.server.services import Services


def serve_metrics(address: str, shared: Services) -> None:
    host, _, port = address.rpartition(":")
    if not (port.isdecimal() and 0 < int(port) < 2**16):
        raise MantisError(f"--metrics takes a port, or an address like 10.0.0.5:16268, not {quoted(address)}")
    meters.tables.set_function(lambda: len(shared.hall.tables))
    meters.sockets.set_function(lambda: shared.sockets)
    try:
        start_http_server(int(port), host.strip("[]") or "127.0.0.1")
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", "not an address")
        raise MantisError(f"cannot serve metrics at {quoted(address)} ({reason}): choose another") from None
