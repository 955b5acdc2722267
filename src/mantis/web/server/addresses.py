"""This machine's addresses on its networks, and the one that the host has picked for invitations."""

import json
import socket
from dataclasses import asdict, dataclass
from ipaddress import IPv4Address
from pathlib import Path

import netifaces
import psutil

from mantis.core.errors import MantisError, quoted
from mantis.storage.folder import write_whole
from mantis.words import Listed
from mantis.words.messages.hosting import Hosting

AUTOMATIC = "auto"
_PICKED = "address.json"
# Only a hint, for a network without a router and for the order of the others.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "bridge")


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str


def lan_addresses() -> list[Address]:
    """The IPv4 addresses, the one that phones are likeliest to reach first. No packet is sent."""
    stats, routed = psutil.net_if_stats(), _with_the_default_route()

    def unlikeliness(address: Address) -> tuple[bool, ...]:
        ip = IPv4Address(address.ip)
        # A VPN takes the default route, but no phone is at its other end.
        tunnel = "pointopoint" in stats[address.adapter].flags
        virtual = address.adapter.lower().startswith(_VIRTUAL)
        return tunnel, address.ip not in routed, virtual, ip.packed[0] != 192, ip.is_global

    found = [
        Address(entry.address, adapter)
        for adapter, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == socket.AF_INET and adapter in stats and stats[adapter].isup
        if not ((ip := IPv4Address(entry.address)).is_loopback or ip.is_link_local)
    ]
    return sorted(found, key=unlikeliness)


def picked(folder: Path, addresses: list[Address]) -> Address | None:
    """The host's pick if it is still there, or else the address that its adapter has now."""
    try:
        kept = Address(**json.loads((folder / _PICKED).read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    same = [each for each in addresses if each.ip == kept.ip]
    return next(iter(same or [each for each in addresses if each.adapter == kept.adapter]), None)


def pick(folder: Path, choice: str) -> None:
    """Remember an address, given by its number or its adapter's name. `AUTOMATIC` forgets it."""
    addresses, wanted = lan_addresses(), choice.strip().casefold()
    found = next((each for each in addresses if wanted in (each.ip, each.adapter.casefold())), None)
    if not found and wanted != AUTOMATIC:
        choices = Listed([*(each.ip for each in addresses), AUTOMATIC], "or")
        raise MantisError(Hosting.no_such_address(address=quoted(choice), choices=choices))
    write_whole(folder / _PICKED, json.dumps(asdict(found) if found else {}))


def _with_the_default_route() -> list[str]:
    try:
        interface = netifaces.gateways()["default"][netifaces.AF_INET][1]
        # On Windows the two libraries name adapters differently, so only addresses are compared.
        return [entry["addr"] for entry in netifaces.ifaddresses(interface)[netifaces.AF_INET]]
    except (KeyError, ValueError, OSError):
        return []
