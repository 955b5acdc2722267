"""Understanding what a player types."""

from collections.abc import Sequence
from typing import NamedTuple

from mantis.core.errors import MantisError, quoted
from mantis.core.names import name_key

HELP = """\
  score         flip the card into your own tank: a match goes to your score pile
  steal NAME    flip it into NAME's tank: a match is stolen, and a miss stays there
  odds          show or hide each tank's chance of a hit
  coach         ask for advice (needs --coach)
  save FILE     keep the game in FILE from now on
  help, quit
Any case works, and so does the start of a word or name: sc, st b."""

_WORDS = ("score", "steal", "odds", "coach", "save", "help", "quit")
_SYNONYMS = {"?": "help", "exit": "quit", "hint": "coach", "advice": "coach"}


class Typed(NamedTuple):
    word: str
    rest: str = ""
    target: int | None = None
    """The move, if it is one."""


def understand(line: str, players: Sequence[str], mover: int) -> Typed:
    first, _, rest = " ".join(line.split()).partition(" ")
    start = name_key(first).rstrip(".!")
    words = [word for word in _WORDS if start and word.startswith(_SYNONYMS.get(start, start))]
    if rest and {"score", "steal"} <= set(words):
        words = ["steal"]
    # A name by itself picks that tank, so a player called Sam or Q can still be named.
    named = [seat for seat, name in enumerate(players) if name_key(name) == name_key(line)]
    if named and start not in _WORDS:
        return Typed("steal", target=named[0])
    if len(words) > 1:
        raise MantisError(f"{quoted(first)} could be {' or '.join(words)}: type a little more")
    if not words:
        raise MantisError(f"{quoted(line.strip())} is not a move: type score, steal NAME or help")
    if words == ["score"]:
        if rest:
            raise MantisError("score takes no name: type score, or steal NAME")
        return Typed("score", target=mover)
    if words == ["steal"]:
        return Typed("steal", target=_victim(rest, players, mover))
    return Typed(words[0], line.strip()[len(first) :].strip())


def _victim(typed: str, players: Sequence[str], mover: int) -> int:
    keys = [name_key(name) for name in players]
    others = [seat for seat in range(len(players)) if seat != mover]
    for wanted in (
        name_key(typed),
        name_key(typed.lower().removeprefix("from ").removeprefix("bot:").rstrip(".!")),
    ):
        if wanted == keys[mover]:
            raise MantisError("that is your own tank: type score")
        seats = [seat for seat in others if keys[seat] == wanted]
        seats = seats or [seat for seat in others if keys[seat].startswith(wanted)]
        if len(seats) == 1:
            return seats[0]
        if seats:
            raise MantisError(f"steal from whom: {' or '.join(players[seat] for seat in seats)}?")
    raise MantisError(
        f"nobody here is called {quoted(typed)}: choose {' or '.join(players[s] for s in others)}"
    )
