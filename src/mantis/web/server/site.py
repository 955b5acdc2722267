"""Where the server can be reached."""

import ipaddress
import socket
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import idna

from mantis.core.errors import MantisError, quoted
from mantis.web.server.addresses import lan_addresses, picked


@dataclass
class Site:
    port: int
    lan: bool = False
    """Whether it listens beyond loopback. The owner can change this while it runs."""
    public_url: str | None = None
    """The address that people use when it is not the machine's own, such as a reverse proxy's."""
    folder: Path | None = None
    """The data folder, which remembers the address that the host has picked."""
    public: bool = False
    """Whether anybody may play here and found a club, within limits."""

    @property
    def local_url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def invite_urls(self) -> list[str]:
        """Addresses that other devices can open, the host's pick or else the likeliest first."""
        if self.public_url:
            return [self.public_url]
        addresses = lan_addresses() if self.lan else []
        first = picked(self.folder, addresses) if self.folder else None
        return [f"http://{each.ip}:{self.port}" for each in sorted(addresses, key=lambda each: each != first)]

    def best_url(self) -> str:
        return (self.invite_urls() or [self.local_url])[0]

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


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def checked_public_url(text: str) -> str:
    """Spelt as a browser spells it in its requests."""
    try:
        url = urlsplit(text.strip().lower())
        if url.scheme in ("http", "https") and url.hostname and url.path in ("", "/") and url.port != 0:
            place = url.netloc.removesuffix(":443" if url.scheme == "https" else ":80")
            return f"{url.scheme}://{place.replace(url.hostname, _in_ascii(url.hostname))}"
    except ValueError:
        pass
    raise MantisError(
        f"the public address must be like https://mantis.example.org, with no path, not {quoted(text)}"
    )


def _in_ascii(name: str) -> str:
    if name.isascii():
        return name
    # Python's own codec is of an older standard than browsers follow, and spells ß as ss.
    return idna.encode(name, uts46=True).decode()
