"""Where the server can be reached."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

from mantis.core.errors import MantisError, quoted


@dataclass(frozen=True)
class Site:
    port: int
    lan: bool = False
    """Whether it listens beyond loopback."""
    public_url: str | None = None
    """The address that people use when it is not the machine's own, such as a reverse proxy's."""

    @property
    def local_url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def invite_urls(self) -> list[str]:
        """Addresses that other devices can open, the likeliest first."""
        if self.public_url:
            return [self.public_url]
        return [f"http://{address}:{self.port}" for address in lan_addresses()] if self.lan else []

    def answers_to(self, host: str) -> bool:
        """Refusing other names keeps out a web page that points its own name at this machine."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        if name == "localhost" or (self.public_url and name == urlsplit(self.public_url).hostname):
            return True
        try:
            return ipaddress.ip_address(name).is_loopback or self.lan
        except ValueError:
            machine = socket.gethostname().lower().removesuffix(".local")
            return self.lan and name in (machine, f"{machine}.local")

    def is_own_origin(self, origin: str, host: str) -> bool:
        return origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}", self.public_url)


def checked_public_url(text: str) -> str:
    try:
        url = urlsplit(text.strip().lower())
        if url.scheme in ("http", "https") and url.hostname and url.path in ("", "/") and url.port != 0:
            return f"{url.scheme}://{url.netloc}"
    except ValueError:
        pass
    raise MantisError(
        f"the public address must be like https://mantis.example.org, with no path, not {quoted(text)}"
    )


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, read from its interfaces, with a home network's first."""
    import psutil

    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name, ipaddress.IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and name in up
    ]
    virtual = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "bridge")
    found.sort(
        key=lambda each: (each[0].lower().startswith(virtual), each[1].packed[0] != 192, each[1].is_global)
    )
    return [str(address) for _, address in found if not (address.is_loopback or address.is_link_local)]
