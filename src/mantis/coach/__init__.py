"""Advice on a move, and the review of a game. The names in `__all__` are the public API.

The expert is imported on first use: it brings NumPy with it, which the first page should not wait for.
"""

from collections.abc import Collection

from mantis.coach.findings import Advice, Review
from mantis.core.errors import MantisError
from mantis.core.game import Game, View
from mantis.core.movers import stand_ins_in
from mantis.core.story import lone_player
from mantis.words import Reader
from mantis.words.format.english import ENGLISH, Language

__all__ = ["Advice", "Review", "advise", "review", "stand_ins_in"]


def advise(view: View, *, language: Language = ENGLISH) -> Advice:
    """The expert's move, each choice's chances, and why."""
    from mantis.bots.expert import outlook
    from mantis.coach.advice import advice_from

    if not isinstance(view, View):
        raise MantisError(f"advice needs a view, such as game.view(), not a {type(view).__name__}")
    return advice_from(view, outlook(view), language)


def review(
    game: Game, reader: int | None = None, *, stand_ins: Collection[int] = (), language: Language = ENGLISH
) -> Review:
    """Each move is judged on the view that its player had. A game may be reviewed before it is over.

    The sentences call the player in the seat `reader` "you". `stand_ins` are the turns at which a bot moved
    for a person, which `stand_ins_in(record)` gives.
    """
    from mantis.coach.reviews import review_of

    if not isinstance(game, Game):
        raise MantisError(
            f"a review needs a Game, such as Game.from_record(record), not a {type(game).__name__}"
        )
    you = lone_player(game.players) if reader is None else reader
    return review_of([each.view() for each in game.history()], Reader(you, language), stand_ins)
