"""What happened, as kinds and facts. `words.story` has the sentences."""

import re
from collections.abc import Sequence
from typing import Literal

from mantis.core.facts import Facts, Move
from mantis.words import Line, Listed, Reader, Who
from mantis.words.messages.amounts import Cards, cards, the_card
from mantis.words.messages.story import Ended, Guests, Moved, Player, Story

MoveKind = Literal["scored", "stole", "kept", "gave"]
Ending = Literal["goal", "score", "tank", "level"]
# What a record or a result calls a guest with no name, and somebody who has been forgotten.
GUEST_NAME = "Guest"
# What a record calls somebody who played alone against bots and gave no name.
LONE_PLAYER = "You"


def called(name: str) -> str | Line:
    """A name that a table made up is stored in English, and read in the reader's language."""
    if numbered := re.fullmatch("Player ([1-9])", name):
        return Player.numbered(number=int(numbered[1]))
    return Player.yourself() if name == LONE_PLAYER else guest_called(name)


def guest_called(name: str) -> str | Line:
    if not (nameless := re.fullmatch(rf"{GUEST_NAME}(?: ([1-9][0-9]*))?", name)):
        return name
    return Guests.numbered(number=nameless[1]) if nameless[1] else Guests.anybody()


def who(players: Sequence[str], seat: int) -> Who:
    name = players[seat]
    return Who(seat, Player.numbered(number=seat + 1) if name == LONE_PLAYER else called(name))


def names(players: Sequence[str], reader: Reader) -> list[str]:
    """What to write on each tank. The reader's is called "You" only if they gave no name."""
    shown = [
        called(name) if seat == reader.seat else who(players, seat).name for seat, name in enumerate(players)
    ]
    return [name.worded(reader) if isinstance(name, Line) else name for name in shown]


def lone_player(players: Sequence[str]) -> int | None:
    return players.index(LONE_PLAYER) if LONE_PLAYER in players else None


def move_kind(move: Move) -> MoveKind:
    if move.seat == move.target:
        return "scored" if move.taken else "kept"
    return "stole" if move.taken else "gave"


def ending(view: Facts) -> Ending | None:
    """What decided the game."""
    if not view.over:
        return None
    best = max(view.scores)
    if best >= view.goal:
        return "goal"
    return "level" if len(view.winners) > 1 else "tank" if view.scores.count(best) > 1 else "score"


def tell_move(move: Move, players: Sequence[str], *, stand_in: bool = False) -> Line:
    player = who(players, move.seat)
    facts = {
        "mover": Player.stand_in(player=player) if stand_in else player,
        "owner": who(players, move.target),
        "cards": cards(move.taken, move.card.face),
        "card": the_card(move.card.face),
    }
    return Line(getattr(Moved, move_kind(move)), facts)


def tell_result(view: Facts, *, with_score: bool = False) -> Line:
    winners = [who(view.players, seat) for seat in view.winners]
    alone, shared = (Story.won_with, Story.shared_with) if with_score else (Story.won, Story.shared)
    return (shared if len(winners) > 1 else alone)(
        winner=winners[0], winners=Listed(winners), cards=Cards.plain(count=max(view.scores))
    )


def tell_ending(view: Facts, *, even_at_the_goal: bool = False) -> list[Line]:
    """Why the game ended, if it has and that needs saying."""
    decided_by = ending(view)
    if decided_by is None or (decided_by == "goal" and not even_at_the_goal):
        return []
    return [Line(getattr(Ended, decided_by), {"count": view.goal})]
