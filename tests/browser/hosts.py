"""Test hosts: network namespaces, from which nothing can be reached but what a test wires to them."""

import ctypes
import os
import shutil
import subprocess
import uuid
from contextlib import contextmanager
from pathlib import Path

import pytest


def missing(what):
    if os.environ.get("CI") == "true":
        pytest.fail(f"CI must have {what}")
    pytest.skip(f"needs {what}: see docs/maintainers/development.md")


def program(name):
    return shutil.which(name) or missing(name)


def ip(*arguments):
    subprocess.run([program("ip"), *arguments], check=True)


@contextmanager
def new_host():
    """The name of a namespace that has only loopback."""
    name = f"mantis-{uuid.uuid4().hex[:8]}"
    if subprocess.run([program("ip"), "netns", "add", name]).returncode:
        missing("the right to make network namespaces")
    try:
        ip("-n", name, "link", "set", "lo", "up")
        yield name
    finally:
        ip("netns", "delete", name)


def wire(addresses):
    """Joins two hosts by a cable: `wire({host: address, other: address})`."""
    one, other = addresses
    ip("-n", one, "link", "add", "wlan0", "type", "veth", "peer", "name", "wlan0", "netns", other)
    for host, address in addresses.items():
        ip("-n", host, "address", "add", f"{address}/24", "dev", "wlan0")
        ip("-n", host, "link", "set", "wlan0", "up")


@contextmanager
def on_host(name):
    """Meanwhile this thread's new sockets and processes are that host's."""
    with Path("/proc/thread-self/ns/net").open() as here, Path("/run/netns", name).open() as there:
        _enter(there)
        try:
            yield
        finally:
            _enter(here)


def _enter(namespace):
    # os.setns needs Python 3.12.
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0):
        raise OSError(ctypes.get_errno(), "cannot enter the network namespace")
