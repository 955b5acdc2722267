"""A person's mistakes, from their games to their being put right."""

import re

import pytest
from fastapi.testclient import TestClient

from mantis.coach import advise
from mantis.coach.mistakes import Mistake
from mantis.people import solved
from mantis.people.progress import store
from mantis.people.progress.analysis import analyse
from mantis.puzzles import shipped
from mantis.puzzles.choosing import puzzle_in
from mantis.puzzles.own import LESSONS, THEMES
from mantis.storage.folder import StorageError
from mantis.web.app import create_app
from mantis.web.server.site import Site
from tests.people.progress.kept import finished, keep, played_by

FIRST_ANSWER = shipped.of_the_lesson(shipped.Lesson.SCORE, 0).answer


class Solver(TestClient):
    def called(self, name):
        self.post("/me/add", data={"name": name}).raise_for_status()
        self.person = re.search(r'name="person" value="(\w+)"', self.get("/me/forget").text)[1]

    def has_played(self, *seeds):
        people = self.app.state.services.clubs
        keep(people, *(played_by(self.person, finished(seed, "random"), f"table:{seed}") for seed in seeds))
        with people.database.writing() as db:
            for game in store.waiting(db):
                store.keep(db, game, analyse(store.played(db, game)))
            self.mistakes = {f"mistake-{each.id}": each for each in store.mistakes_of(db, self.person)}
        self.clear = {name: each for name, each in self.mistakes.items() if puzzle_in(each.view)}

    def waiting(self):
        return re.findall(r'/puzzles/(mistake-\d+)"', self.get("/puzzles").text)

    def answers(self, name, target, **more):
        return self.post(f"/api/puzzles/{name}/answers", json={"target": target, **more}).json()


@pytest.fixture
def ana(data_folder):
    with Solver(create_app(data_folder, Site(80)), "http://127.0.0.1") as client:
        client.called("Ana")
        client.has_played(1, 2, 3)
        yield client


@pytest.mark.long
def test_each_clear_mistake_comes_once_and_by_theme_to_somebody_who_gets_them_right(ana):
    assert len(ana.mistakes) > len(ana.clear) > len(ana.waiting()) > 1
    themes = {name: THEMES[each.kind] for name, each in ana.clear.items()}
    in_order = list(THEMES.values()).index
    assert [themes[name] for name in ana.waiting()] == sorted(set(themes.values()), key=in_order)
    assert not any(str(kind.heading) in ana.get("/puzzles").text for kind in Mistake)
    met, following = [], ana.waiting()
    while following:
        met.append(name := following[0])
        view = ana.mistakes[name].view
        assert ana.get(f"/api/puzzles/{name}").json()["position"] == view.position()
        following = ana.answers(name, advise(view).best)["following"]
    assert sorted(met) == sorted(ana.clear)
    assert met == sorted(met, key=lambda name: in_order(themes[name]))
    assert f"Well done! You have put {len(met)} right" in ana.get("/puzzles").text
    assert ana.waiting() == []


def test_a_mistake_comes_back_after_the_others_until_it_is_right_at_the_first_go(ana):
    name = ana.waiting()[0]
    wrong = ana.answers(name, ana.clear[name].target)
    assert (wrong["right"], wrong["saved"], wrong["following"]) == (False, False, [])
    marked = ana.answers(name, ana.clear[name].best, first_go=False)
    assert (marked["right"], marked["comes_back"]) == (True, True)
    assert name in ana.waiting()
    for _ in range(len(ana.clear) - 1):
        [other] = marked["following"]
        assert other != name
        marked = ana.answers(other, ana.clear[other].best)
    assert marked["following"] == [name]
    assert ana.answers(name, ana.clear[name].best)["saved"]
    assert ana.waiting() == []


def test_a_kind_leads_to_its_first_puzzle_or_says_that_there_is_none(ana):
    assert set(Mistake) - set(THEMES) == {Mistake.FORGOT_A_CARD}
    name = ana.waiting()[-1]
    assert ana.get("/puzzles", params={"kind": ana.clear[name].kind.value}).url.path == f"/puzzles/{name}"
    for each, mistake in ana.clear.items():
        ana.answers(each, mistake.best)
    for kind, lesson in LESSONS.items():
        assert str(ana.get("/puzzles", params={"kind": kind.value}).url).endswith(f"/{lesson}-1?again")
    assert set(LESSONS) == set(THEMES)
    assert "No puzzle of that kind" in ana.get("/puzzles?kind=forgot_a_card").text


def test_only_its_own_player_gets_a_mistake_and_only_a_clear_one(ana):
    def refused(name):
        path = f"/api/puzzles/{name}"
        return ana.get(path).status_code == ana.post(f"{path}/answers", json={"target": 0}).status_code == 404

    name = ana.waiting()[0]
    assert all(map(refused, ana.mistakes.keys() - ana.clear.keys()))
    ana.called("Ben")
    assert refused(name)
    assert ana.waiting() == []
    ana.cookies.clear()
    assert refused(name)


def test_what_is_solved_is_shown_downloaded_and_forgotten(ana):
    name = ana.waiting()[0]
    for _ in range(2):
        ana.answers(name, ana.clear[name].best)
        assert ana.answers("score-1", FIRST_ANSWER, first_go=False)["saved"]
    assert f'data-solved="{name} score-1"' in ana.get("/puzzles").text
    assert ana.get("/me/data").json()["solved_puzzles"] == [name, "score-1"]
    ana.post("/me/forget", data={"person": ana.person, "sure": "on"}).raise_for_status()
    with ana.app.state.services.database.reading() as db:
        assert db.exec_driver_sql("SELECT * FROM solved_puzzles").fetchall() == []


def test_an_answer_is_marked_even_if_it_cannot_be_saved(ana, monkeypatch):
    def refuse(*_):
        raise StorageError("the disk is full")

    monkeypatch.setattr(solved, "keep", refuse)
    marked = ana.answers("score-1", FIRST_ANSWER)
    assert (marked["right"], marked["saved"], marked["comes_back"]) == (True, False, False)
