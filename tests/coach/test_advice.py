import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from mantis import MantisError, make_bot
from mantis.coach import advise
from mantis.storage.record_files import read_games
from mantis.words.messages.amounts import Chance
from tests.expert.positions import TABLES, played, staged, turns


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_reshuffling_the_hidden_cards_changes_no_move_and_no_advice(rules, seats):
    expert = make_bot("expert")
    for seed, game in enumerate(turns(rules, seats, games=1)):
        other = game.reshuffled(seed)
        assert other.to_record()["deck"] != game.to_record()["deck"]
        advice = advise(game.view())
        assert advise(other.view()) == advice
        assert expert.choose(other.view()) == advice.best
        assert advice.moves[advice.best].win == max(choice.win for choice in advice.moves)
        assert [(choice.target, choice.hit) for choice in advice.moves] == [
            *enumerate(game.view().hit_chances())
        ]


RGB = {"red": 1, "green": 1, "blue": 1}


@pytest.mark.parametrize(
    ("tanks", "scores", "rules", "sentence"),
    [
        ([RGB, {}, {}], [8, 0, 0], "standard", "Score. Whichever colour this card is, it wins you the game."),
        ([{"red": 2}, {}, {}], [7, 0, 0], "standard", "Score. You win right now if the card is red, and"),
        ([{}, {"red": 2}, {}], [0, 7, 0], "standard", "Steal from Ben. Ben is one hit .* but not if .* red"),
        ([{}, {"red": 2, "blue": 2}, {}], [0, 0, 7], "direct", "Steal from Ben. Cy .* red or blue.* still"),
        ([{"red": 5}, {}, {}], [0, 0, 0], "standard", "Score. .* your 5 red cards safe"),
        ([{}, {"green": 4}, {}], [0, 0, 0], "standard", "Steal from Ben. .* 4 green cards"),
        ([{"pink": 1}, {}, {}], [0, 0, 0], "standard", "Score.* It cannot match.* gift"),
        ([RGB, {}, {}], [0, 0, 0], "standard", "Score. It cannot miss"),
        ([RGB, RGB, {}], [0, 0, 0], "standard", "Score.* A hit here scores. Cards stolen from Ben"),
    ],
)
def test_the_sentence_gives_the_telling_fact(tanks, scores, rules, sentence):
    assert re.match(sentence, advise(staged("R/RGB", tanks, scores, rules).view()).why)


def test_only_certainty_is_called_all_or_nothing():
    chances = [0, 0.001, 0.006, 0.994, 0.999, 1]
    assert [f"{Chance(chance)}" for chance in chances] == ["0%", "under 1%", "1%", "99%", "over 99%", "100%"]


def test_threads_get_the_same_advice():
    views = [game.view() for game in turns("standard", 4, games=2)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(advise, views)) == list(map(advise, views))


def test_a_finished_game_or_a_game_in_place_of_its_view_is_refused():
    game = played(["greedy", "greedy"])
    with pytest.raises(MantisError, match="over"):
        advise(game.view())
    with pytest.raises(MantisError, match=r"game\.view\(\)"):
        advise(game)


def test_a_threat_that_will_remain_is_not_said_to_be_taken_away():
    [game] = read_games(Path(__file__).parents[1] / "samples/threat-remains.json")
    assert "though another still could." in advise(game.view()).why


def test_somebody_who_gave_no_name_is_never_called_you_in_advice_to_another():
    view = replace(staged("R/RGB", [{}, {"red": 2}, {}], [0, 7, 0]).view(), players=("Ana", "You", "Cy"))
    assert advise(view).why.startswith("Steal from Player 2. Player 2 is one hit from winning")
