import asyncio
import socket
from types import SimpleNamespace

import httpx
import netifaces
import psutil
import pytest
from filelock import FileLock

from mantis import MantisError
from mantis.access.keys import Keys
from mantis.cli.commands.serve import serve_or_reopen
from mantis.web.app import create_app
from mantis.web.server import listening
from mantis.web.server.addresses import lan_addresses, pick
from mantis.web.server.site import Site
from tests.server import auth, key_of

WINDOWS = {"Ethernet 2": "192.168.56.1", "VMware Network Adapter VMnet8": "192.168.80.1", "WLAN": "10.0.0.5"}


@pytest.fixture
def network(monkeypatch):
    """Made-up adapters. As on Windows, the routing table knows them by other names."""

    def connect(adapters, routed=None):
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in adapters.items()
        }
        stats = {
            name: SimpleNamespace(isup=name != "down", flags="up,pointopoint" if name == "wg0" else "")
            for name in adapters
        }
        default = {netifaces.AF_INET: ("gateway", "{GUID}")} if routed else {}
        by_guid = {"{GUID}": {netifaces.AF_INET: [{"addr": adapters.get(routed)}]}}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
        monkeypatch.setattr(netifaces, "gateways", lambda: {"default": default})
        monkeypatch.setattr(netifaces, "ifaddresses", by_guid.get)

    connect(WINDOWS, "WLAN")
    return connect


@pytest.mark.parametrize(
    ("adapters", "routed", "order"),
    [
        (WINDOWS, "WLAN", ["WLAN", "Ethernet 2", "VMware Network Adapter VMnet8"]),
        ({"eth": "192.168.56.1", "vEthernet": "10.0.0.5"}, "vEthernet", ["vEthernet", "eth"]),
        ({"wg0": "192.168.9.2", "en0": "10.0.0.5"}, "wg0", ["en0", "wg0"]),
        ({"docker0": "192.168.9.1", "eth0": "10.0.0.5"}, None, ["eth0", "docker0"]),
        ({"lo": "127.0.0.1", "unplugged": "169.254.3.4", "down": "10.0.0.5"}, None, []),
    ],
)
def test_the_likeliest_address_comes_first(network, adapters, routed, order):
    network(adapters, routed)
    assert [each.adapter for each in lan_addresses()] == order


def test_a_pick_follows_its_adapter_and_waits_while_that_is_gone(network, data_folder):
    def invited():
        return Site(1, lan=True, folder=data_folder).invite_urls()[0]

    pick(data_folder, "ethernet 2")
    assert invited() == "http://192.168.56.1:1"
    network({"WLAN": "10.0.0.5"}, "WLAN")
    assert invited() == "http://10.0.0.5:1"
    network({**WINDOWS, "Ethernet 2": "192.168.56.9"}, "WLAN")
    with pytest.raises(MantisError, match=r"choose 10.0.0.5, 192.168.56.9, 192.168.80.1 or auto"):
        pick(data_folder, "10.9.9.9")
    assert invited() == "http://192.168.56.9:1"
    pick(data_folder, "auto")
    assert invited() == "http://10.0.0.5:1"


def test_the_owner_picks_on_the_household_page_and_invitations_follow(network, data_folder):
    keys, choice = Keys(data_folder), {"address": "192.168.80.1"}
    app = create_app(data_folder, Site(1, lan=True, folder=data_folder))

    household = auth(key_of(data_folder))

    async def visit():
        http = httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://localhost", headers=auth(keys.owner)
        )
        async with app.router.lifespan_context(app), http:
            code = (await http.post("/api/rooms", json={"name": "Ana"})).json()["code"]
            refused = await http.post("/household/address", data=choice, headers=household)
            assert refused.status_code == 403
            assert "http://10.0.0.5:1/?key=" in (await http.get("/household")).text
            page = await http.post("/household/address", data=choice, follow_redirects=True)
            assert "http://192.168.80.1:1/?key=" in page.text
            invitation = (await http.get(f"/api/rooms/{code}/invite")).json()
            assert invitation["link"] == f"http://192.168.80.1:1/t/{code}"

    asyncio.run(visit())


@pytest.mark.sqlite
def test_the_option_reaches_a_server_that_is_already_running(network, data_folder, capsys):
    listening.note_site(site := Site(6268, True, None, data_folder))
    with FileLock(data_folder / "server.lock"):
        serve_or_reopen(None, False, False, None, "192.168.56.1")
        assert site.invite_urls()[0] == f"http://192.168.56.1:{site.port}"
    assert "Friends join at http://192.168.56.1:" in capsys.readouterr().out
