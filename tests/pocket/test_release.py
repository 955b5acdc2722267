"""The pocket edition's files."""

import json
import re

import pytest

from mantis.core.errors import MantisError
from mantis.web.pocket import pages
from mantis.web.pocket.release import build, write
from mantis.words.format.languages import on_offer


@pytest.fixture(scope="module")
def files():
    return build()


def test_every_address_in_a_page_is_relative_and_leads_to_a_file(files):
    drawn = {path: content.decode() for path, content in files.items() if path.endswith(".html")}
    assert {f"table-{tag}.html" for tag in on_offer()} < drawn.keys()
    for page in drawn.values():
        assert set(re.findall(r' (?:href|src|action)="([^"#]+)', page)) <= {*files, "mailto:", "sms:"}
    manifest = json.loads(files["manifest.json"])
    assert {icon["src"] for icon in manifest["icons"]} <= files.keys()
    assert manifest["start_url"] == manifest["scope"] == "./"


def test_the_worker_keeps_every_file_and_the_servers_side_stays_behind(files):
    kept = json.loads(re.search(r"const RELEASE = (.*);", files["worker.js"].decode())[1])
    assert {
        *kept["pages"],
        *(f"{kept['name']}/{path}" for path in kept["files"]),
        "worker.js",
    } == files.keys()
    assert not any(b"WebSocket" in content for content in files.values())


def test_a_release_is_named_after_its_contents(files, monkeypatch):
    assert build() == files
    monkeypatch.setattr(pages, "__version__", "99.0")
    assert not any("/" in path for path in build().keys() & files.keys())


def test_it_replaces_an_earlier_release_but_no_other_site(tmp_path):
    write(tmp_path / "mantis")
    write(tmp_path / "mantis")
    (tmp_path / "index.html").write_text("Our family")
    with pytest.raises(MantisError, match="another site"):
        write(tmp_path)
    assert (tmp_path / "index.html").read_text() == "Our family"


@pytest.mark.server
def test_a_server_offers_it_to_anybody(server):
    answer = server.http.get("/pocket/worker.js")
    assert answer.headers["content-type"].startswith("text/javascript")
    assert "set-cookie" not in answer.headers
    again = server.http.get("/pocket/worker.js", headers={"If-None-Match": answer.headers["etag"]})
    assert again.status_code == 304
    assert server.http.get("/pocket", follow_redirects=True).url.path == "/pocket/"
    assert server.http.get("/pocket/nothing.js").status_code == 404
