from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mantis.cli import results
from mantis.cli.output import JsonFlag, print_json
from mantis.core.errors import MantisError, quoted

if TYPE_CHECKING:
    from mantis.core.game import Game


def command(
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE|MATCH...",
            help="Game records, or numbers as mantis matches lists them; - reads standard input.",
        ),
    ],
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Show only what this player could learn.")
    ] = None,
    details: Annotated[
        bool, typer.Option("--details", help="Add the chart, the turning points and the sums.")
    ] = False,
    every_move: Annotated[bool, typer.Option("--all", help="The details, with every move.")] = False,
    only_totals: Annotated[bool, typer.Option("--totals", help="Show only each player's totals.")] = False,
    club_name: results.ClubOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Show how well each player chose, how kind the cards were, and what there is to learn."""
    from mantis.cli.terminal.reviews import show_details, show_review, show_totals
    from mantis.coach import review
    from mantis.coach.totals import totals_of

    games = [game for source in sources for game in _games_in(source, club_name)]
    if player is not None and all(_seat_of(player, game) is None for _, game, _ in games):
        raise MantisError(f"{quoted(player)} is not one of the players")
    reviews = []
    for title, game, stand_ins in games:
        reader = _seat_of(player, game)
        reviews.append(reviewed := review(game, reader, stand_ins=stand_ins))
        if only_totals:
            continue
        if as_json:
            print_json(reviewed.to_json())
            continue
        learners = range(len(game.players)) if player is None else [] if reader is None else [reader]
        show_review(title if len(games) > 1 else None, game.view(), reviewed, learners)
        if details or every_move:
            show_details(reviewed, every_move)
        if len(games) > 1:
            print()
    if as_json:
        if only_totals:
            print_json([total.to_json() for total in totals_of(reviews)])
    elif only_totals or len(games) > 1:
        show_totals(totals_of(reviews), len(games))


def _games_in(source: Path, club_name: str | None) -> Iterator[tuple[str, "Game", set[int]]]:
    """Each with a title, and the turns at which a bot moved for somebody."""
    from mantis.core.game import Game
    from mantis.core.movers import stand_ins_in
    from mantis.storage.record_files import read_records

    if not str(source).isdecimal() or source.is_file():
        records = read_records(source)
        for number, (game, record) in enumerate(records, start=1):
            yield f"{source}, game {number}" if len(records) > 1 else str(source), game, stand_ins_in(record)
        return
    with results.open_ledger(club_name) as ledger:
        match = ledger.match(int(str(source)))
        if (kept := ledger.record_of(match.id)) is None:
            raise MantisError(f"match {match.id} has only its result: its moves were not recorded")
    yield f"Match {match.id}", Game.from_record(kept), stand_ins_in(kept)


def _seat_of(name: str | None, game: "Game") -> int | None:
    from mantis.core.names import name_key

    seats = {name_key(player): seat for seat, player in enumerate(game.players)}
    return None if name is None else seats.get(name_key(name))
