"""What the commands for results share."""

import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from mantis.cli.output import print_json
from mantis.core.errors import MantisError, quoted
from mantis.core.names import name_key

if TYPE_CHECKING:
    from mantis.clubs.club import Club
    from mantis.clubs.store import Clubs
    from mantis.results import Ledger
    from mantis.results.result import Match, Result, Seat
    from mantis.results.seasons import Season

MatchId = Annotated[int, typer.Argument(metavar="ID", help="The match's number, as mantis matches lists it.")]
ClubOption = Annotated[
    str | None,
    typer.Option(
        "--club", metavar="NAME", help="Whose results, if you keep several clubs': a name or a number."
    ),
]
DateOption = Annotated[str | None, typer.Option(help="The day of play: 2026-05-14, today or yesterday.")]
RulesOption = Annotated[str | None, typer.Option(help="The rule set: standard or direct.")]
GoalOption = Annotated[int | None, typer.Option(help="A house goal, from 5 to 20.")]
NoteOption = Annotated[str | None, typer.Option(metavar="TEXT", help="A few words to remember it by.")]
HeadStartOption = Annotated[
    list[str] | None, typer.Option(metavar="NAME=POINTS", help="Points that somebody begins with.")
]
WinnerOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME", help="Who won, when there are no counts or the tanks broke a tie."),
]
GuestOption = Annotated[
    list[str] | None, typer.Option(metavar="NAME=COUNT", help="Someone who is placed but gets no standing.")
]


def open_clubs() -> "Clubs":
    from mantis.clubs.store import Clubs
    from mantis.storage.folder import data_folder

    return Clubs(data_folder())


@contextmanager
def open_club(name: str | None) -> Iterator[tuple["Club", "Ledger"]]:
    with open_clubs() as clubs:
        club = clubs.named(name)
        yield club, clubs.ledger(club)


@contextmanager
def open_ledger(club_name: str | None = None) -> Iterator["Ledger"]:
    with open_club(club_name) as (_, ledger):
        yield ledger


def club_flag(club: "Club") -> str:
    """For a command that is suggested, which would otherwise act on the first club."""
    return f" --club {shlex.quote(club.name)}" if club.prefix else ""


def season_line(season: "Season") -> str:
    line = f"{season.name}, {season.days.since} to {season.days.until}."
    return f"{line} Champion: {' and '.join(season.champions_names)}." if season.champions else line


def typed_seats(players: list[str], guests: list[str]) -> list["Seat"]:
    """Seats from words such as `Ana=10`, or just `Ana`."""
    from mantis.core.story import GUEST_NAME
    from mantis.results.counts import read_count
    from mantis.results.result import Seat, SeatKind, is_guest_name

    seats = []
    for word, kind in [
        *((word, SeatKind.PLAYER) for word in players),
        *((word, SeatKind.GUEST) for word in guests),
    ]:
        name, _, count = word.rpartition("=") if "=" in word else (word, "", "")
        if "=" not in word and word.strip().isdigit():
            if kind is SeatKind.PLAYER:
                raise MantisError(f"{quoted(word)} is a count with no name: write each player like Ana=10")
            name, count = GUEST_NAME, word
        seats.append(
            Seat(name, read_count(count, name), kind=SeatKind.GUEST if is_guest_name(name) else kind)
        )
    return seats


def _seat_of(name: str, names: Sequence[str], what: str) -> int:
    alike = [number for number, each in enumerate(names) if name_key(each) == name_key(name)]
    # Two players may have names that read the same, and then the spelling decides.
    meant = [number for number in alike if names[number] == name] or alike
    if len(meant) != 1:
        problem = "names more than one seat" if meant else "is not one of the players"
        raise MantisError(f"{what} {quoted(name)} {problem}")
    return meant[0]


def typed_head_starts(words: Sequence[str], names: Sequence[str]) -> dict[int, int]:
    """By seat, from words such as `Ana=4`."""
    given = {}
    for word in words:
        if not (typed := re.fullmatch(r"(.+)=(\d{1,3})", word)):
            raise MantisError(f"write a head start like Ana=4, not {quoted(word)}")
        given[_seat_of(typed[1], names, "--head-start:")] = int(typed[2])
    return given


def with_head_starts(seats: list["Seat"], words: Sequence[str]) -> list["Seat"]:
    given = typed_head_starts(words, [seat.name for seat in seats])
    return [seat._replace(head_start=given.get(number, seat.head_start)) for number, seat in enumerate(seats)]


def with_winners(seats: list["Seat"], winners: list[str]) -> list["Seat"]:
    won = {_seat_of(winner, [seat.name for seat in seats], "the winner") for winner in winners}
    return [seat._replace(won=number in won) for number, seat in enumerate(seats)]


def with_guest_as_player(seats: list["Seat"], name: str) -> list["Seat"]:
    from mantis.results.result import SeatKind, is_guest_name

    if is_guest_name(name):
        raise MantisError(f"a player can't be called {quoted(name)}: give the line-up with their own name")
    theirs = [seat for seat in seats if seat.kind is SeatKind.GUEST and name_key(seat.name) == name_key(name)]
    if not theirs:
        raise MantisError(f"{quoted(name)} is not a guest in this match")
    return [seat._replace(kind=SeatKind.PLAYER) if seat in theirs else seat for seat in seats]


def line_up(result: "Result") -> str:
    """The seats in a line, winners first."""
    words = []
    for _, seat in result.placed:
        asides = [seat.kind] * (seat.kind != "player") + ["won"] * (seat.won and _needs_saying(result, seat))
        asides += [f"head start {seat.head_start}"] * bool(seat.head_start)
        count = "" if seat.score is None else f" {seat.score}"
        words.append(seat.name + count + (f" ({', '.join(asides)})" if asides else ""))
    return ", ".join(words) + (f" “{result.note}”" if result.note else "")


def _needs_saying(result: "Result", winner: "Seat") -> bool:
    return winner.score is None or bool(result.tied)


def match_json(match: "Match") -> dict[str, object]:
    from mantis.core.names import free_name

    result = match.result
    places: dict[str, int] = {}
    for seat, place in zip(result.seats, result.places, strict=True):
        # Guests may all be called Guest.
        taken = [*places, *(other.name for other in result.seats if other.player_id)]
        places[seat.name if seat.player_id else free_name(seat.name, taken)] = place
    head_starts = {name: seat.head_start for name, seat in zip(places, result.seats, strict=True)}
    return {
        "id": match.id,
        "places": places,
        "scores": dict(zip(places, (seat.score for seat in result.seats), strict=True)),
        **({"head_starts": head_starts} if any(head_starts.values()) else {}),
        "date": result.played_on.isoformat(),
        "rules": result.rules,
        "goal": result.goal,
        "unrated": result.unrated,
        "note": result.note,
        "deleted": match.deleted,
        "notes": result.notes,
    }


def notes_on(
    club: "Club", ledger: "Ledger", match: "Match", typed: "Result", before: "Result | None" = None
) -> list[str]:
    """All that whoever has just typed this match should check. A command asks nothing first."""
    from mantis.results import double_checks

    notes = match.result.notes_on(club.today())
    with ledger.database.reading() as db:
        notes += double_checks.former_names(db, [seat.name for seat in typed.seats], match.result)
        remarks = double_checks.afterwards(db, match, before)
    return [str(note) for note in (*notes, *remarks.notes, *(check.line for check in remarks.checks))]


def show_match(
    club: "Club", match: "Match", done: str, as_json: bool, notes: Sequence[str] | None = None
) -> None:
    notes = match.result.notes if notes is None else notes
    if as_json:
        print_json(match_json(match) | {"notes": notes})
        return
    result = match.result
    print(f"{done} match {match.id} ({result.played_on}, {result.rules} rules, goal {result.goal}).")
    for place, seat in result.placed:
        count = "" if seat.score is None else seat.score
        ahead = f", head start {seat.head_start}" if seat.head_start else ""
        print(f"  {place}. {count:>3}  {seat.name}{'' if seat.player_id else f' ({seat.kind})'}{ahead}")
    if result.note:
        print(f"Note: {result.note}")
    for note in notes:
        print(note)
    if result.places.count(1) > 1 and result.tied:
        command = f"mantis edit {match.id} --winner NAME{club_flag(club)}"
        print(f"The win is shared. If one tank was larger: {command}")
