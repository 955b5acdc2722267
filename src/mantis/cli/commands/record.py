from typing import Annotated

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag


def command(
    players: Annotated[
        list[str],
        typer.Argument(metavar="NAME=COUNT...", help="Each player's score pile, or just their name."),
    ],
    date: results.DateOption = None,
    rules: results.RulesOption = None,
    goal: results.GoalOption = None,
    head_start: results.HeadStartOption = None,
    winner: results.WinnerOption = None,
    guest: results.GuestOption = None,
    note: results.NoteOption = None,
    club_name: results.ClubOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Record a game played with real cards, such as: mantis record Ana=10 Ben=7 Cy=7."""
    from mantis.results.date_parsing import read_date
    from mantis.results.result import Result

    seats = results.with_winners(results.typed_seats(players, guest or []), winner or [])
    seats = results.with_head_starts(seats, head_start or [])
    with results.open_club(club_name) as (club, ledger):
        played_on = read_date("today" if date is None else date, club.today())
        result = Result.checked(played_on, seats, rules or "standard", goal, note=note or "")
        match = ledger.match(ledger.add(result))
        notes = results.notes_on(club, ledger, match, result)
    results.show_match(club, match, "Recorded", as_json, notes)
    if notes and not as_json:
        print(f"To undo: mantis delete {match.id}{results.club_flag(club)}")
