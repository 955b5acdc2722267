"""One game, as far as it was one person's own work."""

from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from mantis.bots.opponents import OPPONENTS
from mantis.core.game import Game
from mantis.people.games import Played

if TYPE_CHECKING:
    from mantis.coach.decisions import Decision


class Finish(StrEnum):
    AHEAD = "ahead"
    LEVEL = "level"
    BEHIND = "behind"


class Analysis(NamedTuple):
    decisions: list["Decision"]
    finishes: dict[str, Finish]
    """Against each named opponent, by its bot. Empty if the result was not the person's own."""


def analyse(played: Played) -> Analysis:
    # This brings NumPy with it, which the first page should not wait for.
    from mantis.coach.decisions import decision

    game = Game.from_record(played.record)
    history = list(game.history())
    return Analysis(
        [decision(history[turn].view(), game.moves[turn].target) for turn in own_turns(played, game)],
        dict(_finishes(played, game)) if is_earned(played, game) else {},
    )


def own_turns(played: Played, game: Game) -> list[int]:
    return [
        turn for turn, move in enumerate(game.moves) if move.seat == played.seat and _is_own(played, turn)
    ]


def is_earned(played: Played, game: Game) -> bool:
    """Whether the result is the person's own doing."""
    turns = sum(move.seat == played.seat for move in game.moves)
    return played.replay_from is None and 2 * len(own_turns(played, game)) > turns


def _is_own(played: Played, turn: int) -> bool:
    # A replay begins with a decision whose answer the review has just shown.
    seen = played.replay_from is not None and turn <= played.replay_from
    return played.moved_by[turn] == "player" and turn not in played.asked_coach and not seen


def _finishes(played: Played, game: Game) -> Iterator[tuple[str, Finish]]:
    """Once a game: where an opponent had several seats, against the best placed."""
    places = game.places
    assert places
    mine = places[played.seat]
    for opponent in OPPONENTS:
        if theirs := [place for place, bot in zip(places, played.bots, strict=True) if bot == opponent.bot]:
            best = min(theirs)
            yield (
                opponent.bot,
                Finish.AHEAD if mine < best else Finish.BEHIND if mine > best else Finish.LEVEL,
            )
