from datetime import date

import pytest
from fastapi.testclient import TestClient

from mantis.puzzles import shipped
from mantis.web.app import create_app
from mantis.web.server.site import Site


@pytest.fixture(scope="module")
def guest(tmp_path_factory):
    with TestClient(create_app(tmp_path_factory.mktemp("data"), Site(80)), "http://127.0.0.1") as client:
        yield client


def answer(client, name, target):
    return client.post(f"/api/puzzles/{name}/answers", json={"target": target})


def test_a_guest_goes_through_the_whole_course_by_following_it(guest):
    assert "/puzzles/score-1" in guest.get("/puzzles").text
    met, following = [], ["score-1"]
    while following:
        met.append(name := following[0])
        seats = range(len(guest.get(f"/api/puzzles/{name}").json()["names"]))
        marks = [answer(guest, name, seat).json() for seat in seats]
        [right] = [mark for mark in marks if mark["right"]]
        assert all(mark["why"] for mark in marks)
        assert [bool(mark["turned"]) for mark in marks] == [mark["right"] for mark in marks]
        assert right["turned"]["face"] in right["turned"]["story"]
        following = right["following"]
    assert met == list(shipped.course())


def test_a_day_has_its_own_puzzle_and_leads_to_the_days_before(guest):
    puzzle = shipped.of_the_day(date(2027, 3, 1))
    assert guest.get("/api/puzzles/2027-03-01").json()["position"] == puzzle.table.position()
    assert guest.get("/api/puzzles/2027-03-02").json()["position"] != puzzle.table.position()
    marked = answer(guest, "2027-03-01", puzzle.answer).json()
    assert (marked["right"], marked["following"][:2]) == (True, ["2027-02-28", "2027-02-27"])


def test_only_whoever_has_solved_a_puzzle_is_given_its_answer(guest):
    path, right = "/api/puzzles/2027-04-01?resume=true", shipped.of_the_day(date(2027, 4, 1)).answer
    assert guest.get(path).json()["answer"] is None
    answer(guest, "2027-04-01", right)
    assert guest.get(path).json()["answer"] == right


def test_nothing_sent_beforehand_depends_on_the_answer(guest, monkeypatch):
    paths = ["/puzzles", "/puzzles/today", "/puzzles/2027-03-01", "/api/puzzles/2027-03-01"]
    before = [guest.get(path).raise_for_status().text for path in paths]
    for row in shipped.rows()[shipped.DAILY]:
        monkeypatch.setitem(row, "answer", (row["answer"] + 1) % 3)
    assert [guest.get(path).text for path in paths] == before


@pytest.mark.parametrize("name", ["score-3", "score", "2027-02-30", "20270301", "2027-W09-1", "é" * 500])
def test_there_is_no_puzzle_by_another_name(guest, name):
    for reply in guest.get(f"/puzzles/{name}"), guest.get(f"/api/puzzles/{name}"), answer(guest, name, 0):
        assert reply.status_code == 404
        assert "no such puzzle" in reply.text


@pytest.mark.parametrize("target", [-1, 3, "0", True, None])
def test_an_answer_is_a_seat(guest, target):
    assert answer(guest, "score-1", target).status_code in (400, 422)
