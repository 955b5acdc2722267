import secrets
from typing import Annotated

import typer

from mantis.cli.output import JsonFlag, print_json


def command(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Who is here: 3 to 200 players.")],
    rounds: Annotated[int, typer.Option(help="How many rounds: 1 to 20.")] = 3,
    size: Annotated[int, typer.Option(help="The size of table to aim for: 3 to 6.")] = 4,
    seed: Annotated[int | None, typer.Option(help="The same names and seed give the same draw.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Draw the tables for an evening, sharing out the starts and keeping people from meeting again."""
    from mantis.core.names import distinct_names
    from mantis.evenings.draws import draw

    seed = secrets.randbelow(1_000_000) if seed is None else seed
    drawn = draw(distinct_names(names), rounds, seed, size)
    if as_json:
        print_json({"rounds": drawn})
        return
    for round, tables in enumerate(drawn, 1):
        print(f"Round {round}")
        for number, table in enumerate(tables, 1):
            print(f"  Table {number}: {', '.join(table)}")
    print(f"Each table is in turn order: the first named starts. For this draw again: --seed {seed}")
