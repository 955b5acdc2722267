from typing import Annotated

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, print_json


def command(
    name: Annotated[str, typer.Argument(help="The name that goes.")],
    into: Annotated[str, typer.Argument(help="The name that stays.")],
    as_json: JsonFlag = False,
) -> None:
    """Make two players one. This can't be undone."""
    with results.open_ledger() as ledger:
        goes, stays = ledger.player(name), ledger.player(into)
        ledger.merge(goes.id, stays.id)
    if as_json:
        print_json(stays._asdict())
    else:
        print(f"{goes.name}'s matches are now {stays.name}'s.")
