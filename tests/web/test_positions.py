import pytest
from fastapi.testclient import TestClient

from mantis import View
from mantis.coach import advise
from mantis.web.app import create_app
from mantis.web.server.site import Site
from tests.expert.positions import played

TABLE = {"to_move": 0, "scores": [0, 0], "tanks": [{"red": 4}, {"blue": 4}], "back": ["red", "green", "blue"]}


@pytest.fixture(scope="module")
def guest(tmp_path_factory):
    with TestClient(create_app(tmp_path_factory.mktemp("data"), Site(80)), "http://127.0.0.1") as client:
        yield client


def flips(*faces):
    return [{"back": TABLE["back"], "target": 0, "face": face} for face in faces]


def test_a_guest_gets_the_page_and_the_same_advice_as_python(guest):
    assert "study.cards" in guest.get("/position").text
    assert "study.cards" not in guest.get("/").text
    advice = guest.post("/api/positions", json=TABLE).json()["advice"]
    assert advice == advise(View.from_position(TABLE)).to_json()
    assert advice["counted"] is False


def test_a_game_is_followed_to_its_end(guest):
    game = played(["greedy", "casual"])
    seen = [{"back": move.card.back, "target": move.target, "face": move.card.face} for move in game.moves]
    asked = {**next(game.history()).view().position(), "players": game.players, "flips": seen}
    answer = guest.post("/api/positions", json={**asked, "back": None}).json()
    assert (answer["position"], answer["advice"]) == (game.view().position(), None)
    assert f"{game.players[game.winners[0]]} wins!" in answer["story"]
    assert "the game is over" in guest.post("/api/positions", json=asked).json()["detail"]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"scores": [1, 0]}, "just one card"),
        ({"flips": flips("pink")}, "cannot be pink"),
        ({"flips": flips("red", "red")}, "cannot be red"),
        ({"flips": flips("red", "green", "blue")}, "no card that is left"),
        ({"flips": [{**flips("red")[0], "target": -1}]}, "not a seat"),
        ({"flips": flips("red") * 106}, "at most 105"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(guest, changes, why):
    answer = guest.post("/api/positions", json={**TABLE, **changes})
    assert answer.status_code == 422
    assert why in answer.json()["detail"]
