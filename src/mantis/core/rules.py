"""The two rule sets, and the limits that both share."""

from enum import StrEnum

from mantis.core.errors import MantisError, quoted
from mantis.words import Listed
from mantis.words.messages.rules import Illegal

MIN_SEATS, MAX_SEATS = 2, 6
MIN_GOAL, MAX_GOAL = 5, 20
CARDS_DEALT = 4
# A hit takes the flipped card and at least one more.
SMALLEST_HIT = 2


class Rules(StrEnum):
    STANDARD = "standard"
    DIRECT = "direct"

    @classmethod
    def named(cls, name: object) -> "Rules":
        for rules in cls:
            if rules == name:
                return rules
        raise MantisError(Illegal.rules(given=quoted(name), choices=Listed(list(cls), "or")))

    @property
    def steals_score(self) -> bool:
        """Whether a steal goes to the thief's score pile, and not to their tank."""
        return self is Rules.DIRECT

    def steals_earn_a_turn(self, seats: int) -> bool:
        return self is Rules.STANDARD and seats == 2

    def goal(self, seats: int, house_goal: object = None) -> int:
        """The score that ends the game: the house goal if there is one, else the rule set's."""
        if house_goal is None:
            return 15 if self is Rules.STANDARD and seats == 2 else 10
        if type(house_goal) is not int or not MIN_GOAL <= house_goal <= MAX_GOAL:
            raise MantisError(Illegal.goal(least=MIN_GOAL, most=MAX_GOAL, given=quoted(house_goal)))
        return house_goal


def most_head_start(goal: int) -> int:
    return goal - SMALLEST_HIT


def checked_head_start(points: object, goal: int) -> int:
    if type(points) is not int or not 0 <= points <= most_head_start(goal):
        raise MantisError(Illegal.head_start(most=most_head_start(goal), given=quoted(points)))
    return points


def checked_head_starts(given: object, seats: int, goal: int) -> tuple[int, ...]:
    """The points that each seat begins with. None gives nobody any."""
    if given is None:
        return (0,) * seats
    if not isinstance(given, list | tuple) or len(given) != seats:
        raise MantisError(Illegal.head_starts(given=quoted(given)))
    return tuple(checked_head_start(points, goal) for points in given)


def check_seats(seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise MantisError(Illegal.seats(least=MIN_SEATS, most=MAX_SEATS, given=seats))
