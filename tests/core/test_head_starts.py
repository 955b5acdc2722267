import pytest

from mantis import Game, MantisError, View, make_bot
from mantis.bots import BOT_NAMES
from mantis.coach import advise, review
from tests.results.helpers import finished_game

NAMES = ["Ana", "Ben", "Cy"]


def test_a_head_start_is_in_the_score_and_takes_no_cards():
    level, ahead = Game.new(NAMES, seed=1), Game.new(NAMES, seed=1, head_starts=[8, 1, 0])
    assert ahead.scores == ahead.head_starts == (8, 1, 0)
    assert ahead.view().head_starts == [8, 1, 0]
    assert (ahead.draw_pile, ahead.view().odds) == (level.draw_pile, level.view().odds)
    assert ahead.reshuffled(2).view() == ahead.view().sample(2).view() == ahead.view()


def test_only_a_record_with_head_starts_has_version_2():
    game = finished_game(head_starts=[4, 0, 0])
    record = game.to_record()
    assert (record["version"], record["head_starts"], Game.from_record(record)) == (2, [4, 0, 0], game)
    level = finished_game(head_starts=[0, 0, 0]).to_record()
    assert level == finished_game().to_record()
    assert (level["version"], "head_starts" in level) == (1, False)
    with pytest.raises(MantisError, match='must have "version": 2'):
        Game.from_record(record | {"version": 1})


@pytest.mark.parametrize("given", [[9, 0, 0], [-1, 0, 0], [True, 0, 0], [1.0, 0, 0], [1, 0], "400", 4, []])
def test_impossible_head_starts_are_refused(given):
    with pytest.raises(MantisError, match=r"head.start"):
        Game.new(NAMES, head_starts=given)


@pytest.mark.parametrize("seed", range(4))
def test_every_position_of_such_a_game_can_be_set_up(seed):
    for game in list(finished_game(seed=seed, head_starts=[1, 5, 0]).history())[:-1]:
        view = View.from_position(game.view().position())
        assert view.position() == game.view().position()
    with pytest.raises(MantisError, match="includes its head start"):
        View.from_position(view.position() | {"scores": [0, 0, 0]})


def test_the_bots_and_the_coach_know_who_is_ahead():
    view = Game.new(NAMES, seed=1, head_starts=[8, 0, 0]).view()
    assert all(make_bot(name, 1).choose(view) in range(3) for name in BOT_NAMES)
    assert max(each.win for each in advise(view).moves) > 0.8
    reviewed = review(finished_game(head_starts=[6, 0, 0])).players[0]
    assert reviewed.before_deal > 0.7
    assert abs(reviewed.network_error) < 0.1
