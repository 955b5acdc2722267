from typing import Annotated

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, answer


def command(
    name: Annotated[str, typer.Argument(help="The player's name now.")],
    new_name: Annotated[str, typer.Argument(help="What to call them.")],
    club_name: results.ClubOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Rename a player in all their matches."""
    from mantis.people.merging import rename_player

    with results.open_ledger(club_name) as ledger:
        player = ledger.player(name)
        renamed = rename_player(ledger, player.id, new_name)
    answer(as_json, renamed._asdict(), f"{player.name} is now {renamed.name}.")
