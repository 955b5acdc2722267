"""Every form is safe to send twice, and knows what it was made from."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from mantis.core.errors import MantisError
from mantis.results import Ledger
from mantis.storage import receipts, tables
from mantis.storage.actions import Action, acting
from mantis.web.app import create_app
from mantis.web.server.site import Site
from mantis.web.shared.templating import templates
from tests.reading import plain
from tests.results.helpers import result, story

SEASON = {"name": "Spring", "since": "2026-03-01", "until": "2026-05-31"}
EVENING = {"name": "Friday", "day": "2026-03-06"}
MATCH = {"date": "2026-01-01", "name0": "Ana", "count0": "15", "name1": "Ben", "count1": "7"}


@pytest.fixture
def ledger(tmp_path):
    with Ledger(tmp_path) as opened:
        yield opened


@pytest.fixture
def browser(ledger):
    app = create_app(ledger.folder, Site(80))
    client = TestClient(app, base_url="http://127.0.0.1", headers={"Accept": "text/html"})
    client.get(f"/?key={app.state.services.keys.owner}")
    yield client
    app.state.services.clubs.close()


def marks(page, action):
    form = re.search(rf'<form[^>]*action="{action}["#].*?</form>', page.text, re.DOTALL)[0]
    return dict(re.findall(r'name="(token|made_from|person)" value="(.*?)"', form))


def rows(ledger, table):
    with ledger.database.reading() as db:
        return db.execute(sa.select(table)).all()


@pytest.mark.parametrize("name", templates.list_templates())
def test_every_form_that_posts_has_a_token(name):
    source = templates.preprocess(templates.loader.get_source(templates, name)[0])
    assert len(re.findall(r"(?<!\.)method\W+post", source, re.IGNORECASE)) == source.count("form_token()")


def test_taps_at_once_and_a_reload_do_one_thing(ledger, browser):
    sent = MATCH | marks(browser.get("/results/new"), "/results/new")
    with ThreadPoolExecutor(1) as pool, browser:
        second = pool.submit(browser.post, "/results/new", data=sent)
        answers = [browser.post("/results/new", data=sent), second.result()]
        answers.append(browser.post("/results/new", data=sent))
        assert {each.url.path for each in answers} == {"/results/matches/1"}
        assert browser.post("/results/new", data=sent | {"count1": "8"}).url.path == "/results/matches/2"


def test_a_second_sending_gets_the_firsts_answer_though_the_thing_is_gone(browser):
    page = browser.post("/results/seasons", data=SEASON)
    sent = marks(page, address := "/results/seasons/1/delete")
    assert [browser.post(address, data=each).status_code for each in (sent, sent, {})] == [200, 200, 404]


def test_another_process_that_was_first_is_found_in_the_transaction(ledger, browser, monkeypatch):
    browser.post("/results/new", data=(sent := MATCH | {"token": "t"}))
    find, too_early = receipts.Receipt.find, iter([True])
    monkeypatch.setattr(receipts.Receipt, "find", lambda *given: None if next(too_early, 0) else find(*given))
    assert browser.post("/results/new", data=sent).url.path == "/results/matches/1"
    assert len(story(ledger)) == 1


def test_a_program_needs_no_token(ledger, browser):
    assert [browser.post("/results/new", data=MATCH | {"count1": each}).status_code for each in "12"] == [
        200,
        200,
    ]
    assert (len(story(ledger)), rows(ledger, tables.receipts)) == (2, [])


def test_a_refused_form_can_be_sent_again(browser):
    browser.post("/results/seasons", data=SEASON)
    assert browser.post("/results/seasons", data=SEASON | {"token": "t"}).status_code == 422
    browser.post("/results/seasons/1/delete")
    assert "/seasons/2/edit" in browser.post("/results/seasons", data=SEASON | {"token": "t"}).text


def test_receipts_hold_no_name_and_expire(ledger, browser, monkeypatch):
    ledger.add(result("Ana=15 Benny=7"))
    address, sent = f"/results/players/{ledger.player('Benny').id}/rename", {"name": "Ben", "token": "t"}
    assert all("Benny" in str(browser.post(address, data=sent).url) for _ in "12")
    [receipt] = rows(ledger, tables.receipts)
    assert b"Ben" not in bytes.fromhex(receipt.answer)
    monkeypatch.setattr(receipts, "KEPT_SECONDS", 0)
    browser.post("/results/seasons", data=SEASON | {"token": "u"})
    assert receipt not in rows(ledger, tables.receipts)


def test_a_record_that_fails_leaves_no_person_and_no_receipt(ledger, browser, monkeypatch):
    def refuse(*_):
        raise MantisError("no")

    with monkeypatch.context() as patch:
        patch.setattr("mantis.results.changes.note", refuse)
        assert browser.post("/results/new", data=MATCH | {"token": "t"}).status_code == 422
    kept = (tables.people, tables.receipts, tables.matches)
    assert [len(rows(ledger, table)) for table in kept] == [0, 0, 0]
    browser.post("/results/new", data=MATCH | {"token": "t"})
    assert [len(rows(ledger, table)) for table in kept] == [1, 1, 1]


def test_half_an_action_is_never_saved(ledger):
    with acting(Action(lambda _: None, holds=True)) as action:
        ledger.add(result("Ana=15 Ben=7"))
        with suppress(MantisError):
            ledger.delete(9)
        ledger.add(result("Ana=15 Ben=8"))
        with pytest.raises(MantisError):
            action.save()
    assert story(ledger) == []


@pytest.mark.parametrize(
    ("page", "action", "fields", "field", "theirs", "mine", "news"),
    [
        ("/results/matches/1/edit", "/results/matches/1/edit", MATCH, "count1", "8", "9", "Ben 8"),
        ("/results/players/1", "/results/players/1/rename", {}, "name", "Anna", "Annie", "Anna"),
        ("/results/seasons", "/results/seasons/1/edit", SEASON, "name", "Lent", "Easter", "Lent"),
        ("/club", "/club", {}, "name", "Shrimps", "Prawns", "Shrimps"),
        ("/results/evenings/1", "/results/evenings/1/plan", EVENING, "goal", "7", "8", "a goal of 7"),
        ("/me", "/me/name", {}, "name", "Dee", "Deedee", "Dee"),
    ],
)
def test_a_stale_form_says_what_changed(browser, page, action, fields, field, theirs, mine, news):
    browser.post("/results/new", data=MATCH)
    browser.post("/results/seasons", data=SEASON)
    browser.post("/club", data={"name": "Crabs"})
    browser.post("/results/evenings", data=EVENING)
    browser.post("/me/add", data={"name": "Di"})
    one, other = (fields | marks(browser.get(page), action) for _ in "12")
    assert browser.post(action, data=other | {field: theirs}).status_code == 200
    refused = browser.post(action, data=one | {field: mine})
    assert (refused.status_code, f"now has: {news}. " in plain(refused)) == (409, True)
    assert f'value="{mine}"' in refused.text
    assert f'value="{theirs}"' in browser.get(page).text
    browser.post(action, data=fields | marks(refused, action) | {field: mine})
    assert f'value="{mine}"' in browser.get(page).text
