from typing import TYPE_CHECKING, Annotated, Literal

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, answer, print_json

if TYPE_CHECKING:
    from mantis.clubs.club import Club

command = typer.Typer(help="Keep score for several groups, each with its own players.", no_args_is_help=True)
Name = Annotated[str, typer.Argument(help="The club's name.")]
_ZONE = "A time zone such as Europe/London, which decides the day of a match."
_LINK_NAMES = {"organiser": "Organiser", "member": "Member", "reader": "Read-only"}


@command.command()
def add(
    name: Name,
    zone: Annotated[str | None, typer.Option(help=_ZONE, show_default="this computer's")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Found a club, and show its links."""
    with results.open_clubs() as clubs:
        club = clubs.add(name, zone)
    _show_links(club, as_json, f"Added {club.name}. Results commands reach it with{results.club_flag(club)}")


@command.command("list")
def list_(as_json: JsonFlag = False) -> None:
    """List the clubs. The first is the one that commands use without --club."""
    with results.open_clubs() as clubs:
        everyone = clubs.all().values()
    answer(
        as_json, list(map(_as_json, everyone)), "\n".join(f"{club.id}  {_line(club)}" for club in everyone)
    )


@command.command()
def links(
    name: Name,
    replace: Annotated[
        Literal["organiser", "member", "read-only"] | None,
        typer.Option(help="Make this link anew, locking out every device that used the old one."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show a club's organiser, member and read-only links."""
    with results.open_clubs() as clubs:
        club = clubs.named(name)
        if club.is_household:
            club = clubs.change(club.id, club.name, club.zone)
        if replace:
            club = clubs.replace_link(club.id, replace.replace("read-only", "reader"))
    _show_links(club, as_json, f"The old {replace} link has stopped working." if replace else _line(club))


@command.command()
def rename(
    name: Name, new_name: Annotated[str, typer.Argument(help="What to call it.")], as_json: JsonFlag = False
) -> None:
    """Rename a club. Its links and addresses stay."""
    with results.open_clubs() as clubs:
        club = clubs.named(name)
        _show(clubs.change(club.id, new_name, club.zone), as_json)


@command.command("zone")
def set_zone(name: Name, zone: Annotated[str, typer.Argument(help=_ZONE)], as_json: JsonFlag = False) -> None:
    """Set a club's time zone."""
    with results.open_clubs() as clubs:
        club = clubs.named(name)
        _show(clubs.change(club.id, club.name, zone), as_json)


def _as_json(club: "Club") -> dict[str, object]:
    return {"name": club.name, "time_zone": club.zone, "path": f"{club.prefix}/"}


def _line(club: "Club") -> str:
    zone = club.zone or "this computer's time zone"
    return f"{club.name} ({zone})"


def _show(club: "Club", as_json: bool) -> None:
    answer(as_json, _as_json(club), _line(club))


def _show_links(club: "Club", as_json: bool, headline: str) -> None:
    from mantis.access.keys import Keys
    from mantis.storage.folder import data_folder
    from mantis.web.server.listening import USUAL_PORT, last_site
    from mantis.web.server.site import Site

    folder = data_folder()
    site = last_site(folder) or Site(USUAL_PORT)
    found = club.links(Keys(folder), site.best_url())
    if as_json:
        print_json(_as_json(club) | {"links": found})
        return
    print(f"{headline}\n")
    for link, label in _LINK_NAMES.items():
        print(f"  {label:<9}  {found[link]}")
    if not site.invite_urls():
        print("\nThese work on this computer only. Press Let phones join in the browser, and ask again.")
