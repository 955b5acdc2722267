"""The pages on nginx and the protocol work as printed."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys

import httpx
import pytest
from websockets.sync.client import connect

from mantis.web.server.guard import MAX_IMPORT_BYTES
from tests.docs import ROOT, examples
from tests.ports import spare_port
from tests.server import Server, eventually


def test_the_protocol_pages_client_plays_a_game(server):
    [client] = examples("docs/programmers/protocol.md", "python")
    command = [sys.executable, "-c", client, server.url, server.key]
    printed = subprocess.check_output(command, env={**os.environ, "NO_PROXY": "*"}, text=True, timeout=120)
    assert len(json.loads(printed.removeprefix("Scores:"))) == 2


def test_the_proxies_let_the_largest_import_through():
    [site] = examples("docs/hosts/internet.md", "nginx")
    assert int(re.search(r"client_max_body_size (\d+)m;", site)[1]) * 2**20 >= MAX_IMPORT_BYTES
    # Caddy has no limit unless it is given one.
    assert "max_size" not in (ROOT / "deploy/Caddyfile").read_text("utf-8")


@pytest.mark.skipif(not (shutil.which("nginx") or os.environ.get("CI")), reason="nginx is not installed")
@pytest.mark.server
def test_a_game_through_nginx_over_https(data_folder, tmp_path):
    port = spare_port()
    public = f"https://mantis.example.org:{port}"
    certify = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test"
    subprocess.run(
        ["openssl", *certify.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=tmp_path, check=True
    )
    trust = ssl.create_default_context(cafile=tmp_path / "cert.pem")
    as_a_browser = {"Host": f"mantis.example.org:{port}", "Origin": public}

    with Server(data_folder, "--public-url", public) as server:
        [site] = examples("docs/hosts/internet.md", "nginx")
        site = site.replace("6268", str(server.port)).replace("443", f"127.0.0.1:{port}")
        scratch = "".join(
            f"{name}_temp_path {name};" for name in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {} "
            f"http {{ access_log off; {scratch} {site.replace('/etc/ssl/mantis', str(tmp_path))} }}"
        )
        nginx = subprocess.Popen(["nginx", "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"])
        try:
            eventually((tmp_path / "nginx.pid").exists)
            options = {"verify": trust, "headers": as_a_browser, "trust_env": False, "timeout": 60}
            with httpx.Client(base_url=f"https://127.0.0.1:{port}", **options) as http:
                assert "Secure" in http.get(f"/?key={server.key}").headers["set-cookie"]
                opened = http.post("/api/tables", json={"seats": [{"bot": "greedy"}] * 2, "pace": 0}).json()
                path = f"/api/rooms/{opened['code']}"
                assert http.get(f"{path}/invite").json()["link"] == f"{public}/t/{opened['code']}"
                assert (
                    http.post(f"{path}/start", headers={"Origin": "https://evil.example"}).status_code == 403
                )
                with connect(
                    f"wss://127.0.0.1:{port}{path}/live", ssl=trust, origin=public, proxy=None
                ) as live:
                    assert json.loads(live.recv(60))["game"] is None
                    http.post(f"{path}/start").raise_for_status()
                    while not (game := json.loads(live.recv(60))["game"])["over"]:
                        pass
                assert len(http.get(f"{path}/record").json()["moves"]) == game["turn"]
        finally:
            nginx.kill()
            nginx.wait()
