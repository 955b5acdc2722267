"""The one cookie, and what keys give it."""

import time
from contextlib import contextmanager

import pytest
import sqlalchemy as sa
from starlette.testclient import WebSocketDenialResponse

from mantis.access.secrecy import digest
from mantis.web.access.callers import SETTLED_SECONDS
from mantis.web.access.sessions import COOKIE_SECONDS, Session, new_secret
from mantis.web.server import limits
from mantis.web.server.guesses import MAX_WRONG_GUESSES
from tests.server import auth, key_of
from tests.web.public_site import public_site

pytestmark = pytest.mark.server


@pytest.fixture
def site(data_folder, monkeypatch):
    monkeypatch.setenv("MANTIS_KEY", "short")
    with public_site(data_folder) as site:
        yield site


def holding(site, **cookies):
    """A browser with cookies whose names end so."""
    http = site.visitor(arrives=False)
    for ending, value in cookies.items():
        http.cookies.set(f"{site.shared.cookie}-{ending}".removesuffix("-link"), value, "127.0.0.1")
    return http


def secret_of(http):
    [cookie] = http.cookies.jar
    return cookie.value


def status(http, path="/results"):
    return http.get(path).status_code


def test_whoever_planted_a_cookie_gets_nothing_from_a_link_that_is_opened_with_it(site):
    planted = secret_of(site.visitor())
    ana = holding(site, session=planted)
    code = ana.post("/api/rooms", json={"name": "Ana"}).json()["code"]
    holding(site, session=planted).get("/", params={"key": "short"})
    assert status(holding(site, session=planted)) == 401
    # That answer was lost, so she opens the link again.
    ana.get("/", params={"key": "short"})
    assert (status(ana, "/site"), "Ana" in ana.get("/me").text) == (200, True)
    assert ana.delete(f"/api/rooms/{code}").status_code == 204


def test_a_made_up_cookie_is_replaced_and_a_real_one_renewed(site):
    (ana := holding(site, session="chosen")).get("/")
    assert (secret := secret_of(ana)) != "chosen"
    renewed = ana.get("/how-to-play").headers["set-cookie"]
    assert all(each in renewed for each in (secret, f"Max-Age={COOKIE_SECONDS}", "HttpOnly", "SameSite=lax"))


def test_another_sites_form_which_comes_with_no_cookie_does_not_replace_it(site):
    refused = holding(site).post("/me/add", data={"name": "Eve"}, headers={"Origin": "https://other.example"})
    assert (refused.status_code, refused.headers.get("set-cookie")) == (403, None)


def test_a_cookie_has_an_age_that_cannot_be_made_up(site):
    keys = site.shared.keys
    old = new_secret(keys, time.time() - SETTLED_SECONDS)
    assert Session(old, True).stepped_up(keys, "a key").age(keys) >= SETTLED_SECONDS
    made_up = (old.replace(".1", ".0", 1), "é", "", "~")
    assert [Session(each, True).age(keys) for each in made_up] == [None] * 4


def test_a_new_owners_key_ends_all_that_the_old_one_and_its_links_gave(data_folder, monkeypatch):
    with public_site(data_folder) as site:
        browsers = site.visitor(), site.visitor()
        for http, key in zip(browsers, (site.shared.keys.owner, key_of(data_folder)), strict=True):
            http.get("/", params={"key": key})
            assert status(http) == 200
    monkeypatch.setenv("MANTIS_KEY", "another")
    with public_site(data_folder) as site:
        assert [status(holding(site, session=secret_of(http))) for http in browsers] == [401, 401]


def test_an_earlier_releases_cookie_is_exchanged_and_ends_with_its_link(site):
    cookie = digest(key_of(site.folder))
    ana = holding(site, link=cookie)
    assert [status(ana), status(ana), secret_of(ana) == cookie] == [200, 200, False]
    site.owner.post("/household")
    assert [status(ana), status(holding(site, link=cookie))] == [401, 401]


@pytest.mark.parametrize("by_cookie", [False, True])
def test_a_short_owners_key_cannot_be_found_by_guessing(site, by_cookie):
    def guess(key):
        http = holding(site, link=digest(key)) if by_cookie else holding(site)
        return http.get("/site", headers={} if by_cookie else auth(key)).is_success

    assert guess("short")
    assert not any(map(guess, [*map(str, range(MAX_WRONG_GUESSES)), "short"]))


def test_a_socket_knows_its_session(site, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", limits.SOCKETS._replace(visitor=0))
    ana = site.visitor()
    url = f"ws://127.0.0.1/api/rooms/{ana.post('/api/tables', json={}).json()['code']}/live"
    with pytest.raises(WebSocketDenialResponse), ana.websocket_connect(url):
        pass
    ana.get("/", params={"key": "short"})
    with ana.websocket_connect(url) as socket:
        assert socket.receive_json()["practice"] == "no_club"


@contextmanager
def queries_of(word):
    """Chores go on meanwhile, and ask of other tables."""
    seen = []

    def note(_db, _cursor, statement, *_):
        if word in statement and "grants.at <" not in statement and "clubs.used <" not in statement:
            seen.append(statement)

    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    yield seen
    sa.event.remove(sa.Engine, "before_cursor_execute", note)


@pytest.mark.parametrize(("path", "count"), [("/how-to-play", 2), ("/static/shared/styles/base.css", 0)])
def test_a_stranger_costs_few_queries(site, path, count):
    ana = site.visitor()

    def queries():
        with queries_of("grants") as seen:
            ana.get(path).raise_for_status()
        return len(seen)

    # A chore may make one meanwhile.
    assert min(queries() for _ in range(3)) == count
