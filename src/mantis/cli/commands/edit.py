from typing import Annotated

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag


def command(
    match_id: results.MatchId,
    players: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME=COUNT...]", help="The whole line-up, as it should be."),
    ] = None,
    date: results.DateOption = None,
    rules: results.RulesOption = None,
    goal: results.GoalOption = None,
    head_start: results.HeadStartOption = None,
    winner: results.WinnerOption = None,
    guest: results.GuestOption = None,
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A guest of this match who should be a player.")
    ] = None,
    note: results.NoteOption = None,
    club_name: results.ClubOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Correct or back-date a match. Whatever you don't give stays as it is."""
    from mantis.core.names import name_key
    from mantis.results.date_parsing import read_date
    from mantis.results.result import Result, SeatKind

    with results.open_club(club_name) as (club, ledger):
        old = ledger.match(match_id).result
        seats = list(old.seats)
        if players or guest:
            others = {
                name_key(seat.name): seat.kind for seat in old.seats if seat.kind is not SeatKind.PLAYER
            }
            typed = results.typed_seats(players or [], guest or [])
            seats = old.ranking(
                [seat._replace(kind=others.get(name_key(seat.name), seat.kind)) for seat in typed]
            )
        for name in player or []:
            seats = results.with_guest_as_player(seats, name)
        if winner:
            seats = results.with_winners(seats, winner)
        seats = results.with_head_starts(seats, head_start or [])
        played_on = old.played_on if date is None else read_date(date, club.today())
        goal = old.house_goal if goal is None else goal
        note = old.note if note is None else note
        result = Result.checked(played_on, seats, rules or old.rules, goal, old.practice, note=note)
        ledger.edit(match_id, result)
        match = ledger.match(match_id)
        results.show_match(
            club, match, "Corrected", as_json, results.notes_on(club, ledger, match, result, old)
        )
