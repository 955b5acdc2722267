import json
import pickle
from array import array
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mantis import COLOURS, Game, IllegalMove, MantisError, make_bot
from mantis.bots import BOT_NAMES
from mantis.core.cards import DECK
from mantis.core.placement import places
from tests.games import NAMES, played

CASES = [
    json.loads(line) for line in (Path(__file__).parents[1] / "samples/games.jsonl").read_bytes().splitlines()
]


@st.composite
def games(draw, moves=None):
    seats = draw(st.integers(2, 6))
    game = Game.new(
        NAMES[:seats],
        draw(st.sampled_from(["standard", "direct"])),
        goal=draw(st.none() | st.integers(5, 20)),
        first=draw(st.integers(0, seats - 1)),
        seed=draw(st.integers(0, 2**32)),
    )
    return played(game, moves or draw(st.integers(0, 100)), draw(st.sampled_from(["random", "greedy"])))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_sample_records_give_their_positions_and_odds(case):
    game = Game.from_record(case["record"])
    assert game.view().position() == case["position"]
    assert game.view().odds == (case["odds"] and pytest.approx(case["odds"], abs=1e-6))
    assert game.to_record() == case["record"]


def test_the_deck_has_each_back_once_with_each_face():
    assert len(set(DECK)) == 105
    assert Counter(card.face for card in DECK) == dict.fromkeys(COLOURS, 15)
    assert all(card.face in card.back and len(set(card.back)) == 3 for card in DECK)


@given(games())
def test_cards_are_conserved_colour_by_colour(game):
    view = game.view()
    in_tanks = sum(map(Counter, view.tanks), Counter())
    scored = Counter()
    for move in view.moves:
        if move.seat == move.target or view.rules == "direct":
            scored[move.card.face] += move.taken
    shown = sum(map(Counter, view.opening_tanks), Counter(move.card.face for move in view.moves))
    assert in_tanks + scored == shown
    assert in_tanks.total() + sum(view.scores) + view.draw_pile == 105


@given(games(moves=97))
def test_games_end_with_a_winner_and_take_no_more_moves(game):
    assert game.over
    assert max(game.scores) >= game.goal or game.draw_pile == 0
    assert game.winners == [seat for seat, place in enumerate(game.places) if place == 1] != []
    with pytest.raises(IllegalMove, match="over"):
        game.play(0)


@given(games())
def test_records_round_trip(game):
    for copy in (
        Game.from_record(json.loads(json.dumps(game.to_record()))),
        pickle.loads(pickle.dumps(game)),
    ):
        assert copy == game
        assert copy.view() == game.view()


@given(games().filter(lambda game: not game.over), st.integers(0, 1000))
def test_hidden_cards_change_no_view_and_no_bot(game, seed):
    other = Game.from_record(game.reshuffled(seed).to_record())
    assert other.view() == game.view()
    assert pickle.dumps(other.view().position()) == pickle.dumps(game.view().position())
    assert (other.view().odds, repr(other)) == (game.view().odds, repr(game))
    for name in BOT_NAMES:
        assert make_bot(name, seed).choose(other.view()) == make_bot(name, seed).choose(game.view())


def test_reshuffling_turns_up_each_face_by_the_counted_odds():
    game = played(Game.new(NAMES, seed=3), 30)
    others = [game.reshuffled(seed) for seed in range(1500)]
    faces = Counter(other.play(0).moves[-1].card.face for other in others)
    assert len(set(others)) == 1500
    assert {colour: faces[colour] / 1500 for colour in game.view().back} == pytest.approx(
        game.view().odds, abs=0.04
    )


def test_neither_a_move_nor_a_scribbled_view_changes_a_game():
    game = Game.new(NAMES[:2], seed=7)
    before = json.dumps([game.view().position(), game.view().opening_tanks])
    view = game.view()
    for scribbled in (view.tanks[0], view.opening_tanks[1], view.scores, view.back):
        scribbled.clear()
    game.play(1)
    assert json.dumps([game.view().position(), game.view().opening_tanks]) == before


def test_only_a_seed_repeats_a_shuffle():
    assert Game.new(NAMES, seed=0) == Game.new(NAMES, seed=0)
    assert Game.new(NAMES) != Game.new(NAMES)


def test_with_no_seed_the_order_is_that_of_the_systems_lots(monkeypatch):
    lots = array("Q", [2**63 - number * 2**50 for number in range(len(DECK))])
    monkeypatch.setattr("secrets.token_bytes", lambda size: lots.tobytes()[:size])
    assert Game.new(NAMES).to_record()["deck"] == [str(card) for card in reversed(DECK)]


def test_equal_scores_share_a_place_and_skip_the_next():
    assert places([10, 7, 7, 3], [0]) == [1, 2, 2, 4]
    assert places([8, 8, 3], [1]) == [2, 1, 3]


@pytest.mark.parametrize("target", [-1, 2, True, 1.0, "0", None])
def test_a_move_is_a_seat(target):
    with pytest.raises(IllegalMove, match="from 0 to 1"):
        Game.new(NAMES[:2]).play(target)


def test_an_unknown_bot_is_told_the_known_ones():
    with pytest.raises(MantisError, match="random, scorer"):
        make_bot("os:system")


def test_greedy_breaks_ties_by_own_tank_then_size_then_lot():
    def choices(*tanks):
        view = Game.new(NAMES[: len(tanks)], seed=1).view()
        view.tanks[:], view.back[:] = tanks, ["red", "green", "blue"]
        return {make_bot("greedy", seed).choose(view) for seed in range(30)}

    assert choices({}, {"red": 2}) == {0}
    assert choices({}, {"red": 3}, {"red": 1, "green": 1, "pink": 5}) == {2}
    assert choices({}, {"red": 3}, {"blue": 3}) == {1, 2}
