"""What BG Stats and BoardGameGeek have in common: plays of many games, with free text for scores."""

from collections.abc import Sequence
from typing import NamedTuple

from mantis.core.errors import MantisError, quoted
from mantis.core.names import name_key
from mantis.core.story import GUEST_NAME
from mantis.results.counts import number_in, read_count
from mantis.results.result import Seat, SeatKind
from mantis.transfer.formats.reading import Reading
from mantis.words import Line
from mantis.words.messages.importing import Note, Skip

MANTIS_BGG_ID = 358690
ANONYMOUS = {"anonymous", "anonymousplayer"}


class LoggedPlayer(NamedTuple):
    name: str
    score: str
    won: bool
    person: str = ""
    rank: int = 0
    is_human: bool = True


def id_in(value: object) -> int:
    """A numeric id however it was written; 0 if there is none."""
    return int(number_in(str(value)) or 0)


def is_mantis(bgg_id: object, name: object) -> bool:
    return id_in(bgg_id) == MANTIS_BGG_ID if id_in(bgg_id) else name_key(str(name)) == "mantis"


def seats_of(players: Sequence[LoggedPlayer], reading: Reading, where: Line) -> list[Seat]:
    if not players:
        raise MantisError(Skip.no_players())
    numbers = [number_in(player.score) for player in players]
    has_winner = any(player.won or player.rank == 1 for player in players)
    seats = []
    for player, number in zip(players, numbers, strict=True):
        # These apps write 0 for everyone when nobody typed a score, and a known winner outlives "lots".
        uncounted = not any(numbers) if number is not None else has_winner
        anonymous = name_key(player.name) in ("", *ANONYMOUS)
        name = GUEST_NAME if anonymous else player.name
        if has_winner and number is None and player.score.strip():
            reading.notes.append(
                Note.cell_left_out(where=where, name=quoted(name), text=quoted(player.score))
            )
        kind = SeatKind.PLAYER if player.is_human and not anonymous else SeatKind.GUEST
        score = None if uncounted else read_count(player.score, name)
        seats.append(Seat(name, score, player.won, kind, place=player.rank if player.rank > 0 else None))
    return seats


def note_other_games(reading: Reading, plays: int) -> None:
    if plays:
        reading.notes.append(Note.other_games(count=plays))
