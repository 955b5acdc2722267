import sys
from typing import Annotated

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, answer


def command(
    name: Annotated[str, typer.Argument(help="The name that goes.")],
    into: Annotated[str, typer.Argument(help="The name that stays.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Don't ask first.")] = False,
    club_name: results.ClubOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Make two players one. This can't be undone."""
    from mantis.people.merging import check_merge, merge_players

    with results.open_ledger(club_name) as ledger:
        goes, stays = ledger.player(name), ledger.player(into)
        with ledger.database.reading() as db:
            check_merge(db, goes, stays)
        # A script has nobody to answer.
        if not (yes or as_json) and sys.stdin.isatty() and sys.stdout.isatty():
            question = f"Make all of {goes.name}'s matches {stays.name}'s? This can't be undone."
            if not typer.confirm(question):
                print("Nothing was changed.")
                raise typer.Exit(1)
        merge_players(ledger, goes.id, stays.id)
    answer(as_json, stays._asdict(), f"{goes.name}'s matches are now {stays.name}'s.")
