"""What the puzzles say. A child of seven should be able to read it."""

from mantis.words.format.lines import Kind, Line
from mantis.words.messages.amounts import Chance, Chances


class Thirds(Chance):
    """A chance by the plain odds."""

    def line(self) -> Line:
        return Chances.thirds(hits=round(3 * self))


class Topic:
    """The heading of each lesson."""

    score = Kind("Score")
    steal = Kind("Steal")
    odds = Kind("Count the colours")
    take = Kind("Take a tall stack")
    save = Kind("Save a tall stack")
    win = Kind("Go for the win")
    points = Kind("Points come first")
    gift = Kind("A miss is a gift")
    again = Kind("Go again")
    stop = Kind("Stop the winner")
    danger = Kind("A dangerous gift")


class Theme:
    """Heads a group of one's own mistakes. It must not hint at an answer."""

    goal = Kind("Near the goal")
    stacks = Kind("Tall stacks")
    score_or_steal = Kind("Score or steal?")
    which_tank = Kind("Which tank?")


class Teaching:
    score = Kind(
        "The top card is one of the 3 colours on its back. A match is a hit. A hit in your tank scores!"
    )
    steal = Kind("A hit in somebody else's tank steals those cards for your tank. Which tank could match?")
    odds = Kind("The more of the back's three colours a tank has, the likelier a hit. Which has the most?")
    take = Kind("A hit takes the whole stack of that colour. Where could you get the most cards?")
    save = Kind("Cards in your tank can be stolen. Scored cards are safe for good. What could you lose?")
    win = Kind("The first to score 10 cards wins. A hit scores the stack, and the top card too.")
    points = Kind("Stolen cards are not points yet. A small score can be better than a bigger steal.")
    gift = Kind("A card that misses stays in the tank that you picked. Who should get this one?")
    again = Kind(
        "Two players play to 15. Each gets another turn after a steal that hits, but not after a score."
    )
    stop = Kind("Look at everyone's score. Could somebody win with one hit? Which stack do they need?")
    danger = Kind("A card that misses could be just the one that somebody needs to win. Check the scores!")


class Asking:
    daily = Kind("Puzzle of the day")
    step = Kind("{number} of {total}")
    own = Kind("From your game")
    best = Kind("The top card is {colours}. Which tank is best? Tap yours to score, or another to steal.")
    extra_turn = Kind("A steal that hits earns another turn.")
    steals_score = Kind("In this game, a steal scores at once.")
    no_such_puzzle = Kind("there is no such puzzle here")


class WhyNot:
    """Said of a wrong answer, which was the tank of `other`."""

    no_match = Kind(
        "Nothing in {other}'s tank matches the back, so the card would just be a gift.",
        other="Nothing in your tank matches the back, so you cannot score this time.",
    )
    no_sure_win = Kind("Another tank wins you the game, whichever colour the card is!")
    no_win = Kind("The card cannot win you the game there. In another tank, it might!")
    rarer_win = Kind("The chance that the card wins you the game there is only {others}. You can do better!")
    rival_may_win = Kind("{rival} is one hit from winning, and another tank does more to stop that.")
    stack_left = Kind("That leaves your {cards} where a thief could take them.")
    shorter_stack = Kind("That could hit, but the card could hit a taller stack somewhere else.")
    rarer_hit = Kind(
        "The chance of a hit there is only {others}. Another tank has more of the back's colours."
    )
    smaller_hit = Kind("A hit there takes {count} cards at most. Another tank could give you more.")
    gift = Kind("A miss there would be a gift to {other}. Where would a miss still help you?")
    no_points = Kind("Cards stolen from {other} would only go to your tank. They would not be points yet.")
    cards_left = Kind("That leaves your own matching cards where a thief could take them.")
    no_extra_turn = Kind("Scoring ends your turn. Is there a way to earn another?")
    no_setback = Kind("Scoring takes nothing away from anybody else. Here, that matters.")
    not_the_leader = Kind("Somebody has scored more than {other}, and so is a bigger danger to you.")
    helps_the_leader = Kind("A miss would help {other}. The card is safer with somebody who has scored less.")
    worse = Kind("Another tank gives you a better chance of winning the game.")
