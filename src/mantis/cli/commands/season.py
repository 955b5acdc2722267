from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, answer

if TYPE_CHECKING:
    from mantis.results.seasons import Season, Seasons

command = typer.Typer(help="Name stretches of days, each with a table and a champion.", no_args_is_help=True)
Name = Annotated[str, typer.Argument(help="The season's name.")]


@command.command()
def add(
    name: Name,
    first_day: Annotated[str, typer.Argument(help="Such as 2026-09-01.")],
    last_day: Annotated[str, typer.Argument(help="It is part of the season.")],
    club_name: results.ClubOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Add a season. See its table with: mantis standings --period NAME."""
    with _seasons(club_name) as seasons:
        _show(seasons.add(name, seasons.days(first_day, last_day)), as_json)


@command.command("list")
def list_(club_name: results.ClubOption = None, as_json: JsonFlag = False) -> None:
    """List the seasons and their champions."""
    with _seasons(club_name) as seasons:
        found = seasons.all()
    answer(as_json, list(map(_as_json, found)), "\n".join(map(results.season_line, found)) or "No seasons.")


@command.command()
def edit(
    name: Name,
    new_name: Annotated[str | None, typer.Option("--name", help="What to call it.")] = None,
    first_day: Annotated[str | None, typer.Option(help="Such as 2026-09-01.")] = None,
    last_day: Annotated[str | None, typer.Option(help="It is part of the season.")] = None,
    club_name: results.ClubOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Rename a season, or change its dates, which finds its champion afresh."""
    with _seasons(club_name) as seasons:
        old = seasons.named(name)
        days = seasons.days(first_day or str(old.days.since), last_day or str(old.days.until))
        _show(seasons.change(old, old.name if new_name is None else new_name, days), as_json)


@command.command()
def crown(name: Name, club_name: results.ClubOption = None, as_json: JsonFlag = False) -> None:
    """After a correction, make whoever now tops a past season's table its champion."""
    with _seasons(club_name) as seasons:
        seasons.crown(seasons.named(name))
        _show(seasons.named(name), as_json)


@command.command()
def delete(name: Name, club_name: results.ClubOption = None, as_json: JsonFlag = False) -> None:
    """Delete a season and the record of its champion. Its matches stay."""
    with _seasons(club_name) as seasons:
        season = seasons.named(name)
        seasons.delete(season)
    _show(season, as_json, "Deleted ")


@contextmanager
def _seasons(club_name: str | None) -> Iterator["Seasons"]:
    from mantis.results.seasons import Seasons

    with results.open_club(club_name) as (club, ledger):
        yield Seasons(ledger, club.today())


def _as_json(season: "Season") -> dict[str, object]:
    first, last = map(str, season.days)
    champions = [each and each.name for each in season.champions]
    return {"name": season.name, "first_day": first, "last_day": last, "champions": champions}


def _show(season: "Season", as_json: bool, done: str = "") -> None:
    answer(as_json, _as_json(season), done + results.season_line(season))
