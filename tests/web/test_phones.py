"""Who may let phones join. tests/browser/test_home_network.py has a phone on another host."""

import re
import socket
import sys
from pathlib import Path

import psutil
import pytest

import mantis
from mantis.web.server.listening import last_site
from tests.server import Server, auth

pytestmark = pytest.mark.server


def switch(server, on, key=None, back="", **headers):
    headers |= auth(key or server.key)
    return server.http.post("/household/phones", data={"on": on, "back": back}, headers=headers)


def listens_on(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]


def test_it_is_off_until_pressed_and_can_be_turned_off_again(server):
    assert listens_on(server) == ["127.0.0.1"]
    assert "Let phones join" in server.http.get("/household", headers=auth(server.key)).text
    for on in (True, True, False, False, True):
        assert switch(server, on, back="/t/CDFHJ").headers["location"] == "/t/CDFHJ"
        assert listens_on(server) == ["0.0.0.0" if on else "127.0.0.1"]
        assert last_site(server.folder).lan is on
    for elsewhere in ("//example.org", "/\\example.org", "https://example.org", "/\t/example.org"):
        assert switch(server, True, back=elsewhere).headers["location"] == "/household"
    server.process.terminate()
    server.process.wait(30)
    server.kill()
    server.start()
    assert listens_on(server) == ["127.0.0.1"]


def test_only_the_owner_may_and_not_through_a_proxy(server):
    member = server.member_key
    assert switch(server, True, member).status_code == 403
    code = server.http.post("/api/rooms", json={"name": "Ana"}, headers=auth(member)).json()["code"]
    assert "Let phones join" not in server.http.get(f"/t/{code}", headers=auth(member)).text
    for header in ("X-Forwarded-For", "Forwarded", "Via", "X-Real-IP"):
        assert switch(server, True, **{header: "192.0.2.7"}).status_code == 403
    assert listens_on(server) == ["127.0.0.1"]


@pytest.mark.parametrize("options", [["--public"], ["--public-url", "https://mantis.example"]])
def test_a_site_behind_a_proxy_has_no_switch(data_folder, options):
    with Server(data_folder, *options) as server:
        assert switch(server, True).status_code == 403


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_if_the_port_is_taken_it_says_so_and_carries_on(server):
    with socket.create_server(("127.0.0.2", server.port)):
        refusal = switch(server, True)
    assert refusal.status_code == 409
    assert "another program may be using it" in refusal.text
    assert listens_on(server) == ["127.0.0.1"]


def test_only_pages_for_the_owner_name_a_command():
    templates = Path(mantis.__file__).parent / "web"
    naming = {
        file.relative_to(templates).as_posix().replace("/templates", "")
        for file in templates.rglob("*.html")
        if re.search(r"<code>(mantis|make)\b|Ctrl-C", file.read_text("utf-8"))
    }
    # Each does so only for the owner, or at the owner's computer.
    assert naming == {"home/door.html", "coach/review.html", "transfer/import.html"}


def test_how_to_play_has_the_version(server):
    assert f"Mantis {mantis.__version__}" in server.http.get("/how-to-play").text
