from typing import TYPE_CHECKING, Annotated, Literal

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, console, print_json

if TYPE_CHECKING:
    from mantis.results.standings import Standing


def command(
    period: Annotated[
        str,
        typer.Option(
            help="all, year, month, week or today; a season; or 2026, 2026-05 or 2026-05-14..2026-06-30."
        ),
    ] = "all",
    rules: results.RulesOption = None,
    sort: Annotated[
        Literal["rating", "name", "played", "wins", "win_rate", "average_place"],
        typer.Option(help="Order by rating, name, played, wins, win_rate or average_place."),
    ] = "rating",
    club_name: results.ClubOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show how everyone ranks. A period is ranked by its own matches."""
    from mantis.core.rules import Rules
    from mantis.results.periods import ALL_TIME, Period
    from mantis.results.seasons import Seasons, called
    from mantis.results.standings import headlines, sorted_by

    rule_set = None if rules is None else Rules.named(rules)
    with results.open_club(club_name) as (club, ledger):
        season = called(Seasons(ledger, club.today()).all(), period)
        days = season.days if season else Period.named(period, club.today())
        rows = ledger.standings(days, rule_set)
    if as_json:
        print_json([_as_json(row, rows) for row in sorted_by(rows, sort)])
    elif rows:
        if season:
            season = season.under(rule_set)
            print(results.season_line(season))
            if season.overtaken_in(rows):
                print("This table has changed since the champion went on record: see mantis season crown.")
        _show(sorted_by(rows, sort))
        for sentence in headlines(rows):
            print(sentence)
        if days != ALL_TIME:
            print("Everything here comes from this period's matches alone.")
        print("± is the 95% range, ? is provisional, and Chance is what luck alone would win.")
    else:
        example = f"mantis record Ana=10 Ben=7 Cy=7{results.club_flag(club)}"
        print(f"No rated matches to show. Record one with: {example}")


def _as_json(row: "Standing", everyone: list["Standing"]) -> dict[str, object]:
    led = row.leads()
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
        "rank": row.rank,
        "ahead_of": [other.name for other in everyone if other.player_id in led],
    }


def _show(rows: list["Standing"]) -> None:
    from rich import box
    from rich.table import Column, Table

    numbers = ("Rating", "Played", "Wins", "Win rate", "Chance", "Avg place")
    columns = [Column(title, justify="right", no_wrap=True) for title in numbers]
    table = Table(
        "#", Column("Player", overflow="fold"), *columns, box=box.SIMPLE_HEAD, collapse_padding=True
    )
    for row in rows:
        rating = f"{row.rating.mu:.0f}{'?' if row.provisional else ' '} ±{row.rating.margin:3.0f}"
        counts = (
            row.played,
            row.wins,
            f"{row.win_rate:.0%}",
            f"{row.chance:.0%}",
            f"{row.average_place:.1f}",
        )
        table.add_row(str(row.rank), row.name, rating, *map(str, counts))
    console().print(table)
