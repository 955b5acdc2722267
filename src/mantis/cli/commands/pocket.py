from pathlib import Path
from typing import Annotated

import typer

from mantis.cli.output import JsonFlag, answer


def command(
    folder: Annotated[Path, typer.Argument(help="A new folder, or one with an earlier release.")],
    as_json: JsonFlag = False,
) -> None:
    """Write the pocket edition: plain files for any static host, which play with no network."""
    from mantis.web.pocket.release import write

    files = write(folder.expanduser())
    answer(
        as_json,
        {"to": str(folder), "files": list(files)},
        f"Wrote {len(files)} files to {folder}. Put them on any static host that has HTTPS.",
    )
