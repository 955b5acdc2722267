from mantis.coach.head_starts import Costs, KnownBot, PastGame, PastSeat, suggest
from mantis.core.rules import Rules

PAIR = ["Ana", "Mia"]


def duel(winner, points=0, costs=((), ())):
    seats = [
        PastSeat(who, points * (who == "Mia"), who == winner, own)
        for who, own in zip(PAIR, costs, strict=True)
    ]
    return PastGame(Rules.STANDARD, 15, seats)


def for_the_pair(past, goal=15):
    return suggest(PAIR, Rules.STANDARD, goal, past)


def test_nothing_is_suggested_without_a_game_or_between_equals():
    assert for_the_pair([]) == for_the_pair([duel("Ana"), duel("Mia")] * 3) == [0, 0]


def test_accuracy_tells_sooner_than_wins_and_outweighs_one_lucky_win():
    costs = [Costs(0, 0.05)] * 12, [Costs(0, 0.05), Costs(0.1, 0.05)] * 6
    assert for_the_pair([duel("Mia", costs=costs)])[1] > for_the_pair([duel("Ana")])[1] > 0


def test_it_is_corrected_by_the_games_that_are_played_with_it():
    even = [duel("Ana", 5), duel("Mia", 5)] * 6
    lower, same, higher = (
        for_the_pair(even + more)[1] for more in ([duel("Mia", 5)] * 6, [], [duel("Ana", 5)] * 6)
    )
    assert lower < same < higher
    assert same == 5


def test_it_stays_two_short_of_the_goal():
    assert for_the_pair([duel("Ana", 13)] * 20, goal=5) == [0, 3]


def test_a_bot_is_known_before_it_is_played():
    past = [duel("Ana", costs=([], [Costs(0, 0.05), Costs(0.1, 0.05)] * 12))]
    easy, hard = (suggest(["Mia", KnownBot(bot)], Rules.STANDARD, 15, past) for bot in ("random", "expert"))
    assert easy[0] <= 1 < 5 <= hard[0]
