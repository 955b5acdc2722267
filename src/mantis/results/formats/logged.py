"""What BG Stats and BoardGameGeek have in common: plays of many games, with free text for scores."""

from collections.abc import Sequence
from typing import NamedTuple

from mantis.core.errors import MantisError
from mantis.core.names import name_key
from mantis.results.counts import number_in, read_count
from mantis.results.formats.reading import Reading, counted
from mantis.results.result import GUEST_NAME, Kind, Seat

MANTIS_BGG_ID = 358690
_ANONYMOUS = {"", "anonymous", "anonymousplayer"}


class LoggedPlayer(NamedTuple):
    name: str
    score: str
    won: bool


def id_in(value: object) -> int:
    """A numeric id however it was written; 0 if there is none."""
    return int(number_in(str(value)) or 0)


def is_mantis(bgg_id: object, name: object) -> bool:
    return id_in(bgg_id) == MANTIS_BGG_ID if id_in(bgg_id) else name_key(str(name)) == "mantis"


def seats_of(players: Sequence[LoggedPlayer]) -> list[Seat]:
    if not players:
        raise MantisError("it has no players")
    numbers = [number_in(player.score) for player in players]
    has_winner = any(player.won for player in players)
    seats = []
    for player, number in zip(players, numbers, strict=True):
        # These apps write 0 for everyone when nobody typed a score, and a known winner outlives "lots".
        uncounted = not any(numbers) if number is not None else has_winner
        guest = name_key(player.name) in _ANONYMOUS
        name, kind = (GUEST_NAME, Kind.GUEST) if guest else (player.name, Kind.PLAYER)
        seats.append(Seat(name, None if uncounted else read_count(player.score, name), player.won, kind))
    return seats


def note_other_games(reading: Reading, plays: int) -> None:
    if plays:
        reading.notes.append(f"Left out {counted(plays, 'play')} of other games.")
