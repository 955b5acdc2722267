from random import Random

from mantis.people.progress.report import report
from mantis.people.progress.trend import Trend, placing, trend
from tests.people.progress.test_report import games


def test_ten_games_are_enough_to_say():
    assert report(games(4, 20) + games(5, 80)).trend is Trend.TOO_SOON
    assert report(games(5, 20) + games(5, 80)).trend is Trend.UP
    assert report(games(5, 80) + games(5, 20)).trend is Trend.DOWN
    assert report(games(10, 50)).trend is Trend.STEADY


def test_luck_with_the_cards_is_seldom_called_a_change():
    luck = Random(1)
    for count in 10, 40:
        trends = [trend([luck.randrange(2) for _ in range(count)], placing) for _ in range(500)]
        assert trends.count(Trend.STEADY) > 460
