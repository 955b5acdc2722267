"""Solved puzzles are a person's, and not a browser's."""

import re
from datetime import date

from mantis.puzzles import shipped

RIGHT = shipped.of_the_lesson(shipped.Lesson.SCORE, 0).answer


def ticks(browser):
    return re.search(r'data-solved="(.*?)"', browser.get("/puzzles").text)[1].split()


def test_a_right_answer_makes_a_person_whose_ticks_the_next_one_does_not_get(house):
    phone, path = house.visitor(), "/api/puzzles/score-1/answers"
    phone.post(path, json={"target": (RIGHT + 1) % 3}).raise_for_status()
    assert phone.get("/me/data").status_code == 401
    assert phone.post(path, json={"target": RIGHT}).json()["saved"]
    tablet = house.visitor()
    tablet.opens(phone.link())
    assert ticks(phone) == ticks(tablet) == ["score-1"]
    assert ticks(phone.called("Ana").called("Ben")) == []


def test_a_browser_hands_over_only_ticks_of_real_puzzles(house):
    phone, day = house.visitor(), str(date.today())
    for _ in range(2):
        names = ["score-2", day, day, "score-9", "mistake-1", "0001-01-01", "2027-02-30"]
        assert phone.post("/api/puzzles/ticks", json={"names": names}).json() == {"saved": True}
    assert ticks(phone) == [day, "score-2"]
