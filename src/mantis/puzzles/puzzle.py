"""A puzzle: a table, as it looks to somebody who remembers nothing, and its answer."""

from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Self

from mantis.core.facts import turn_of
from mantis.core.game import View
from mantis.core.odds import Odds, plain_odds


def forgetting(view: View) -> View:
    """The same table, as the coach sees a position: the odds allow only for the cards in the tanks."""
    mover, _ = turn_of(view)
    return replace(view, first=mover, opening_tanks=view.tanks, moves=(), counted=False)


class Glance(View):
    """A view with no past, in which each colour on the back has one chance in three."""

    @classmethod
    def at(cls, view: View) -> Self:
        bare = forgetting(view)
        return cls(**{field.name: getattr(bare, field.name) for field in fields(View)})

    @cached_property
    def odds(self) -> Odds:
        _, (first, second, third) = turn_of(self)
        return plain_odds((first, second, third))


@dataclass(frozen=True)
class Puzzle:
    table: Glance
    answer: int
