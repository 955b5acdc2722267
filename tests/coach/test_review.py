import gc
import json
import re
from dataclasses import replace

import numpy as np
import pytest

from mantis import Card, Game, MantisError
from mantis.coach import advise, review
from mantis.coach.decisions import decision
from mantis.coach.findings import NEAR_TIE
from mantis.coach.luck import before_the_deal, luck_of_the_back, luck_of_the_face
from mantis.coach.memory import wins_without_memory
from mantis.core.movers import stand_ins_in
from tests.expert.positions import NAMES, TABLES, laid_out, next_cards, played, staged, turns, with_top

MIXED = ["greedy", "random", "expert", "casual", "counter", "scorer"]


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_the_json_is_whole_and_agrees_with_the_advice(rules, seats):
    game = played(MIXED[:seats], rules, seed=seats, goal=20 if seats == 6 else None)
    reviewed = review(game).to_json()
    assert json.loads(json.dumps(reviewed, allow_nan=False)) == reviewed
    chances, moves, players = np.array(reviewed["chances"]), reviewed["moves"], reviewed["players"]
    assert chances.shape == (game.turn + 1, seats)
    assert chances.sum(axis=1) == pytest.approx(1)
    assert np.flatnonzero(chances[-1]).tolist() == game.winners
    assert 1 <= len(reviewed["turning_points"]) <= 5
    assert sum(player["luck"] for player in players) == pytest.approx(0, abs=1e-9)
    for seat, player in enumerate(players):
        assert player["result"] == chances[-1, seat]
        assert player["mistakes"] == pytest.approx(
            sum(move["cost"] for move in moves if move["seat"] == seat)
        )
        parts = sum(map(player.get, ("before_deal", "others_play", "luck", "network_error")))
        assert parts - player["mistakes"] == pytest.approx(player["result"])
        assert player["before_deal"] == pytest.approx(1 / seats, rel=0.7)
    for move, before in zip(moves, game.history(), strict=False):
        assert move["choices"] == advise(before.view()).to_json()["moves"]
        assert (move["verdict"] in ("best", "fine")) == (0 <= move["cost"] < NEAR_TIE)


@pytest.mark.parametrize("rules", ["standard", "direct"])
def test_with_two_players_one_gains_what_the_other_gives_away(rules):
    for seed in range(4):
        game = played(["casual", "greedy"], rules, seed)
        ana, ben = review(game).players
        assert (ana.others_play, ben.others_play) == pytest.approx((ben.mistakes, ana.mistakes))
        # A term that went missing would show here.
        assert ana.network_error == pytest.approx(0, abs=0.07)


def test_experts_make_no_mistakes():
    reviewed = review(played(["expert"] * 3))
    assert {move.verdict for move in reviewed.moves} == {"best"}
    assert {(player.mistakes, player.others_play) for player in reviewed.players} == {(0, 0)}
    assert {(player.accuracy, player.lessons) for player in reviewed.players} == {(100, ())}


def test_accuracy_is_null_until_a_choice_has_mattered():
    ana, ben = review(Game.new(NAMES[:2], seed=1).play(0)).players
    assert ana.accuracy is not None
    assert (ben.accuracy, ben.accuracy_margin) == (None, None)


def test_lessons_are_a_players_own_costliest_mistakes():
    reviewed = review(played(["random", "random"], seed=2, goal=20))
    assert any(len(player.lessons) == 3 for player in reviewed.players)
    for seat, player in enumerate(reviewed.players):
        slips = {m.turn: m.cost for m in reviewed.moves if m.seat == seat and m.verdict == "mistake"}
        assert list(player.lessons)[: len(slips)] == sorted(slips, key=slips.get, reverse=True)[:3]
        assert all(reviewed.moves[turn].lesson for turn in player.lessons)


def test_a_stand_ins_moves_are_not_the_persons():
    game = played(["random", "greedy"], seed=2)
    slips = [move.turn for move in review(game).moves if move.seat == 0 and move.cost]
    by = ["timer" if turn in slips else "player" for turn in range(game.turn)]
    reviewed = review(game, 0, stand_ins=stand_ins_in({**game.to_record(), "by": by}))
    assert (reviewed.players[0].accuracy, reviewed.players[0].lessons) == (100, ())
    ana, whole = reviewed.players[0], review(game).players[0]
    assert (ana.mistakes, ana.stand_ins) == (0, tuple(slips))
    assert ana.others_play == pytest.approx(whole.others_play - whole.mistakes)
    assert ana.network_error == pytest.approx(whole.network_error)
    not_hers, hers, _ = ana.summary.split(". ")
    assert re.findall(r"\d+", not_hers) == [str(turn + 1) for turn in slips]
    own = sum(move.seat == 0 for move in game.moves) - len(slips)
    assert hers == f"You had {own} turns besides, and chose well"
    assert [m.turn for m in reviewed.moves if m.sentence.startswith("Your stand-in ")] == slips


def test_a_summary_counts_the_moves_that_are_listed_under_it():
    seen = set()
    for seed in range(8):
        reviewed = review(played(["greedy", "casual", "greedy"], seed=seed))
        for seat, player in enumerate(reviewed.players):
            slips = [move.verdict for move in reviewed.moves if move.seat == seat and move.mistake]
            times = {0: [], 1: ["once"], 2: ["twice"]}.get(len(slips), [f"{len(slips)} times"])
            assert re.findall(r"once|twice|\d+ times", player.summary) == times
            picked = re.search(r"picked (\d+)", player.summary)
            assert len(player.lessons) == (int(picked[1]) if picked else len(slips))
            seen.add(("memory" in slips and "mistake" in slips, bool(picked)))
    assert {(True, False), (True, True)} <= seen


@pytest.mark.parametrize(("rules", "seats"), [("standard", 2), ("standard", 6), ("direct", 3)])
def test_the_luck_of_a_turn_averages_zero_over_every_card_that_could_come(rules, seats):
    for game in list(turns(rules, seats, games=2))[10::45]:
        cards = next_cards(game)
        backs, faces = [], []
        for card in cards:
            before = with_top(game, card)
            backs.append(luck_of_the_back(before.view()))
            # Any choice will do, so long as it does not depend on the face.
            faces.append(luck_of_the_face(before.view(), before.play(len(card.back[0]) % seats).moves[-1]))
        for luck in (backs, faces):
            assert np.abs(luck).max() > 1e-4
            assert np.array(list(cards.values())) @ luck == pytest.approx(0, abs=1e-7)


def test_the_luck_of_the_deal_averages_zero_over_who_gets_which_tank():
    record = Game.new(NAMES[:3], seed=4, first=1).to_record()
    deck = record["deck"]
    deals = [{**record, "deck": deck[cut:12] + deck[:cut] + deck[12:]} for cut in (0, 4, 8)]
    luck = np.array([before_the_deal(Game.from_record(deal).view())[1] for deal in deals])
    assert np.abs(luck).max() > 0.005
    assert luck.mean(axis=0) == pytest.approx(0, abs=1e-6)


def test_a_move_is_judged_the_same_however_the_card_falls():
    game = list(played(["random"] * 3, seed=1).history())[12]
    back = tuple(game.view().back)
    for target in range(3):
        faces = [colour for colour, chance in game.view().odds.items() if chance]
        moves = [review(with_top(game, Card(face, back)).play(target)).moves[-1] for face in faces]
        assert len({(move.verdict, move.cost, move.choices) for move in moves}) == 1
        assert len({move.face_luck for move in moves}) == len(faces) > 1


def test_a_move_that_only_memory_shows_to_be_wrong_is_told_apart():
    # The red card with this back is flipped first, so the tall red stack is out of reach.
    game = staged("R/RGB", [{}, {}, {}], [0, 0, 0]).play(2)
    game = laid_out(with_top(game, Card.parse("G/RGB")), ({"red": 7}, {"green": 1}, {"pink": 1}))
    view = game.view()
    assert [decision(view, target).verdict for target in range(3)] == ["memory", "best", "mistake"]


def test_without_memory_the_moves_so_far_count_for_nothing():
    view = list(played(["greedy"] * 4).history())[20].view()
    assert wins_without_memory(replace(view, moves=())) == wins_without_memory(view)


def test_a_whole_colour_in_one_stack_is_no_trouble():
    view = staged("G/RGB", [{}, {"red": 15}], [0, 0]).view()
    keep, gift = wins_without_memory(view)
    assert 0 < gift < keep < 1


@pytest.mark.parametrize("moves", [0, 1, 9])
def test_an_unfinished_game_is_reviewed_without_peeking(moves):
    game = list(played(MIXED[:3]).history())[moves]
    reviewed = review(game)
    assert reviewed == review(game.reshuffled(1))
    assert not reviewed.over
    assert tuple(player.result for player in reviewed.players) == reviewed.chances[moves]


def test_a_record_in_place_of_a_game_is_refused():
    with pytest.raises(MantisError, match="from_record"):
        review(played(MIXED[:2]).to_record())


def test_a_review_leaves_nothing_for_the_collector():
    """A collection stops every table on the server."""
    game = played(MIXED[:4], "standard", seed=4)
    review(game)
    gc.collect()
    gc.disable()
    try:
        review(game)
        assert gc.collect() == 0
    finally:
        gc.enable()
