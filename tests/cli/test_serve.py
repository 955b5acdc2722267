import contextlib
import os
import socket
import subprocess
import sys

import httpx
import pytest

from mantis import MantisError
from mantis.access.keys import Keys
from mantis.cli.commands.serve import _show
from mantis.storage import opening
from mantis.storage.database import Database
from mantis.web.server import listening
from mantis.web.server.addresses import Address
from mantis.web.server.site import Site, checked_public_url
from tests.server import Server, auth, key_of


def test_running_mantis_again_opens_the_running_one(server, cli, tmp_path):
    opened = tmp_path / "opened"
    (tmp_path / "browser.py").write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    result = cli(MANTIS_KEY=server.key, BROWSER=f"{sys.executable} browser.py %s")
    assert (result.returncode, opened.read_text()) == (0, server.owner_link)
    assert "other options" in cli("--lan", "--no-browser").stderr


@pytest.mark.server
def test_a_running_server_is_not_taken_for_one_at_another_public_address(data_folder, cli):
    with Server(data_folder, "--public-url", "https://Bücher.example") as server:
        browser = {"Host": "xn--bcher-kva.example", "Origin": "https://xn--bcher-kva.example"}
        assert httpx.get(server.url, headers=browser, trust_env=False).status_code == 200
        assert cli("--no-browser", "--public-url", "https://bücher.example/").returncode == 0
        assert "other options" in cli("--no-browser", "--public-url", "https://new.example").stderr


def test_head_is_answered_as_get_is_but_with_no_body(server):
    # On one connection, a body after HEAD would spoil the next answer.
    with httpx.Client(base_url=server.url, headers=auth(server.key), trust_env=False) as http:
        for path in (
            "/",
            "/how-to-play",
            "/results",
            "/api/puzzles/none",
            "/health",
            "/static/board/scripts/cards.js",
        ):
            head, get = http.head(path), http.get(path)
            assert head.status_code == get.status_code
            assert head.headers["content-type"] == get.headers["content-type"]
        assert http.head("/api/rooms").status_code == 405


def test_two_servers_never_share_a_data_folder(server, cli):
    result = cli("serve", "--no-browser", "--port", 0)
    assert result.returncode == 1
    assert "already using the data folder" in result.stderr


def test_a_lost_database_is_refused_before_the_browser_opens(data_folder, cli, tmp_path):
    (data_folder / "results.sqlite3").touch()
    (tmp_path / "browser.py").write_text("open('opened', 'w')")
    result = cli("--port", 0, BROWSER=f"{sys.executable} browser.py %s")
    assert (result.returncode, result.stdout, (tmp_path / "opened").exists()) == (1, "", False)
    assert "results.sqlite3 has been emptied" in result.stderr


def test_mantis_is_not_ready_until_the_databases_are_accepted(data_folder, cli):
    with (
        contextlib.closing(Database(opening.home_of(data_folder), "rooms")) as database,
        database.writing() as connection,
    ):
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    result = cli("--no-browser", "--port", 0)
    assert (result.returncode, result.stdout) == (1, "")
    assert "newer Mantis" in result.stderr


def test_a_taken_port_is_avoided_unless_asked_for(data_folder, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        taken = squatter.getsockname()[1]
        monkeypatch.setattr(listening, "USUAL_PORT", taken)
        with listening.listening(data_folder, None, False, None) as (listener, site):
            assert listener.getsockname() == ("127.0.0.1", site.port)
            assert site.port != taken
        with pytest.raises(MantisError, match=f"port {taken}"), contextlib.ExitStack() as stack:
            stack.enter_context(listening.listening(data_folder, taken, False, None))
    with listening.listening(data_folder, None, False, None) as (_, again):
        assert again.port == site.port


def test_lan_prints_the_address_and_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr("mantis.web.server.site.lan_addresses", lambda: [Address("192.0.2.7", "Wi-Fi")])
    _show(Site(6268, lan=True), "key=k", "Ready.")
    printed = capsys.readouterr().out
    assert "Friends join at http://192.0.2.7:6268\n" in printed
    assert "█" in printed


@pytest.mark.parametrize(
    ("host", "at_home", "on_the_lan"),
    [
        ("localhost:1", True, True),
        ("[::1]:1", True, True),
        ("192.0.2.7:1", False, True),
        ("evil.example", False, False),
        ("127.0.0.1.evil.example", False, False),
        ("[", False, False),
    ],
)
def test_which_host_names_are_answered(host, at_home, on_the_lan):
    assert (Site(1).answers_to(host), Site(1, lan=True).answers_to(host)) == (at_home, on_the_lan)


def test_the_public_address_is_an_origin():
    assert checked_public_url("HTTPS://Mantis.example.org/") == "https://mantis.example.org"
    assert checked_public_url("https://Straße.example:443") == "https://xn--strae-oqa.example"
    assert checked_public_url("http://例え.example:8080") == "http://xn--r8jz45g.example:8080"
    assert checked_public_url("http://[::1]:443") == "http://[::1]:443"
    for wrong in ("example.org", "https://example.org/mantis", "https://example.org:x", "https://ü..example"):
        with pytest.raises(MantisError, match="must be like"):
            checked_public_url(wrong)


def test_the_key_is_made_once_and_kept_private(data_folder):
    assert Keys(data_folder).owner == Keys(data_folder).owner != key_of(data_folder)
    assert os.name == "nt" or (data_folder / "owner.key").stat().st_mode & 0o077 == 0


@pytest.mark.server
def test_neither_the_help_nor_the_server_loads_numpy():
    code = "import sys, mantis.cli, mantis.web.running; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
