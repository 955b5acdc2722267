from typing import Annotated

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, answer


def command(
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Only this player's matches.")] = None,
    unrated: Annotated[bool, typer.Option("--unrated", help="Games with bots or the coach instead.")] = False,
    deleted: Annotated[bool, typer.Option("--deleted", help="Deleted matches instead.")] = False,
    limit: Annotated[int, typer.Option(min=1, max=10**9, help="How many to list.")] = 20,
    club_name: results.ClubOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the latest matches, with the numbers that edit, delete and restore take."""
    with results.open_ledger(club_name) as ledger:
        found = ledger.matches(
            "deleted" if deleted else "unrated" if unrated else "rated",
            player=None if player is None else ledger.player(player),
            limit=limit,
        )
    lines = (f"{match.id:>5}  {match.result.played_on}  {results.line_up(match.result)}" for match in found)
    answer(as_json, list(map(results.match_json, found)), "\n".join(lines) or "No matches.")
