"""Colours, cards and chances, as they stand inside sentences."""

from collections.abc import Iterable
from typing import Literal

from mantis.words.format.lines import Kind, Line, Listed, Quantity


class Colours:
    """Said of a card, as in "the card is red or blue"."""

    red = Kind("red")
    orange = Kind("orange")
    yellow = Kind("yellow")
    green = Kind("green")
    blue = Kind("blue")
    purple = Kind("purple")
    pink = Kind("pink")


class Cards:
    """The object of a sentence, as in "you stole 3 red cards", or an item in a list."""

    plain = Kind("{count} cards", count="1 card")
    none = Kind("no cards")
    red = Kind("{count} red cards", count="a red card")
    orange = Kind("{count} orange cards", count="an orange card")
    yellow = Kind("{count} yellow cards", count="a yellow card")
    green = Kind("{count} green cards", count="a green card")
    blue = Kind("{count} blue cards", count="a blue card")
    purple = Kind("{count} purple cards", count="a purple card")
    pink = Kind("{count} pink cards", count="a pink card")


class TheCard:
    """The subject of a sentence, as in "the red card stays"."""

    red = Kind("the red card")
    orange = Kind("the orange card")
    yellow = Kind("the yellow card")
    green = Kind("the green card")
    blue = Kind("the blue card")
    purple = Kind("the purple card")
    pink = Kind("the pink card")


def the_card(colour: str) -> Line:
    return Line(getattr(TheCard, colour), {})


def colour(name: str) -> Line:
    return Line(getattr(Colours, name), {})


def colours(names: Iterable[str], link: Literal["and", "or"]) -> Listed:
    return Listed([colour(name) for name in names], link)


def cards(count: int, colour: str) -> Line:
    return Line(getattr(Cards, colour), {"count": count})


class Chances:
    percent = Kind("{chance:.0%}")
    slight = Kind("under 1%")
    nearly_sure = Kind("over 99%")
    thirds = Kind("{hits} in 3")


class Chance(Quantity):
    """Only what is certain is called 100%, and only what is impossible 0%."""

    def line(self) -> Line:
        if 0 < self < 0.005:
            return Chances.slight()
        return Chances.nearly_sure() if 0.995 <= self < 1 else Chances.percent(chance=float(self))
