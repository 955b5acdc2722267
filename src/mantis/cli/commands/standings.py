from typing import TYPE_CHECKING, Annotated

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, console, print_json

if TYPE_CHECKING:
    from mantis.results.standings import Standing


def command(
    period: Annotated[
        str, typer.Option(help="all, year, month, week or today; or 2026, 2026-05 or 2026-05-14..2026-06-30.")
    ] = "all",
    rules: results.RulesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show how everyone ranks."""
    from mantis.core.rules import Rules
    from mantis.results.periods import Period

    chosen = Period.named(period), None if rules is None else Rules.named(rules)
    with results.open_ledger() as ledger:
        rows = ledger.standings(*chosen)
    if as_json:
        print_json([_as_json(row) for row in rows])
    elif rows:
        _show(rows)
    else:
        print("No rated matches to show. Record one with: mantis record Ana=10 Ben=7 Cy=7")


def _as_json(row: "Standing") -> dict[str, object]:
    return {
        "name": row.name,
        "played": row.played,
        "wins": row.wins,
        "win_rate": round(row.win_rate, 4),
        "chance": round(row.chance, 4),
        "average_place": round(row.average_place, 3),
        "rating": round(row.rating.mu, 2),
        "margin": round(row.rating.margin, 2),
        "provisional": row.provisional,
    }


def _show(rows: list["Standing"]) -> None:
    from rich import box
    from rich.table import Column, Table

    from mantis.results.standings import ranked, verdict

    numbers = ("Rating", "Played", "Wins", "Win rate", "Chance", "Avg place")
    columns = [Column(title, justify="right", no_wrap=True) for title in numbers]
    table = Table(
        "#", Column("Player", overflow="fold"), *columns, box=box.SIMPLE_HEAD, collapse_padding=True
    )
    for rank, row in ranked(rows):
        rating = f"{row.rating.mu:.0f}{'?' if row.provisional else ' '} ±{row.rating.margin:3.0f}"
        counts = (
            row.played,
            row.wins,
            f"{row.win_rate:.0%}",
            f"{row.chance:.0%}",
            f"{row.average_place:.1f}",
        )
        table.add_row(str(rank), row.name, rating, *map(str, counts))
    console().print(table)
    if sentence := verdict(rows):
        print(sentence)
    print("± is the 95% range, ? is provisional, and Chance is what luck alone would win.")
