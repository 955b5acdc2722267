import sys
from pathlib import Path
from typing import Annotated

import typer

from mantis.cli import results


def command(
    form: Annotated[
        str | None,
        typer.Option("--format", help="csv (the default) for a spreadsheet, or json for everything."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The file to write. Safer than >, which can garble names."),
    ] = None,
    club_name: results.ClubOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="The same as --format json.")] = False,
) -> None:
    """Write all results to a file or standard output, in a form that mantis import reads back."""
    from mantis.storage.folder import write_whole
    from mantis.transfer.exporting import export

    as_json = as_json or (output is not None and output.suffix.lower() == ".json")
    with results.open_club(club_name) as (club, ledger):
        data = export(
            ledger, (form or ("json" if as_json else "csv")).lower(), as_file=output is not None, club=club
        )
    if output:
        write_whole(output, data)
    else:
        sys.stdout.buffer.write(data)
