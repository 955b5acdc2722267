import pytest

from mantis.bots.opponents import OPPONENTS
from mantis.coach.accuracy import accuracy_of
from mantis.coach.decisions import decisions_of
from mantis.coach.mistakes import Mistake
from mantis.people.progress.report import OPPONENTS_ACCURACY, report
from mantis.people.progress.store import AnalysedGame, Judged
from tests.people.progress.kept import DAY, finished


def games(count, accuracy=None, **finishes):
    moves = [] if accuracy is None else [Judged(0.05 * (1 - accuracy / 100), 0.05, None)] * 12
    return [AnalysedGame(DAY, finishes, moves)] * count


def test_four_games_are_too_few_to_say_whom_somebody_plays_like():
    assert report([*games(4, 70), *games(3)]).likeness is None
    assert [each.name for each in report(games(5, 70)).likeness] == ["Snap"] * 3


def test_a_margin_that_reaches_another_opponent_names_both():
    assert [each.name for each in report(games(5, 54)).likeness] == ["Snap", "Pebble", "Snap"]


def test_accuracy_follows_the_recent_games_and_only_a_clear_change_is_told():
    facts = report(games(20, 30) + games(20, 80))
    assert [facts.points[number].accuracy.shown for number in (19, 29, 39)] == [30, 55, 80]
    assert (facts.accuracy.shown, facts.earlier.shown, facts.recent, facts.games) == (80, 30, 20, 40)
    assert report(games(20, 79) + games(20, 80)).earlier is None


def test_a_record_counts_every_game_but_those_that_wait():
    facts = report([*games(30, greedy="ahead"), *games(2, greedy="level"), AnalysedGame(DAY, None, [])])
    assert (facts.records[2][1:], facts.waiting) == ((30, 2, 0), 1)


def test_habits_are_in_order_of_cost_and_old_ones_drop_out():
    old = AnalysedGame(DAY, {}, [Judged(0.9, 0.5, Mistake.PASSED_UP_A_WIN)])
    moves = [Judged(0.03, 0.1, Mistake.WRONG_TANK)] * 3 + [Judged(0.2, 0.1, Mistake.GAVE_A_GIFT)]
    habits = report([old, *games(19, 99), AnalysedGame(DAY, {}, moves)]).habits
    assert [habit[:2] for habit in habits] == [(Mistake.GAVE_A_GIFT, 1), (Mistake.WRONG_TANK, 3)]


@pytest.mark.slow
@pytest.mark.parametrize("bot", [each.bot for each in OPPONENTS])
def test_each_opponent_still_has_the_accuracy_that_people_are_compared_with(bot):
    measured = accuracy_of(each for seed in range(100) for each in decisions_of(finished(seed, bot), 0))
    assert measured.value == pytest.approx(OPPONENTS_ACCURACY[bot], abs=measured.margin + 2.5)
