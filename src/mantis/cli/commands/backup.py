import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from mantis.cli.output import JsonFlag, answer


def command(
    folder: Annotated[Path, typer.Argument(help="A new folder for the copy.")], as_json: JsonFlag = False
) -> None:
    """Copy results, tables and keys to a new folder. It is safe while the server runs."""
    from mantis.storage import opening
    from mantis.storage.backup import back_up
    from mantis.storage.folder import data_folder

    here = data_folder()
    source = opening.home_of(here)
    # Being told to stop then clears the unfinished copy away, as Ctrl-C does.
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        files = back_up(here, folder.expanduser().absolute())
    finally:
        signal.signal(signal.SIGTERM, usual)
    answer(
        as_json,
        {"from": str(source), "to": str(folder), "files": files},
        f"Copied {', '.join(files)} from {source} to {folder}.",
    )
