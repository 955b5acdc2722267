from pathlib import Path
from typing import Annotated

import typer

from mantis.cli.output import JsonFlag, answer

command = typer.Typer(help="Restore a backup, or move into PostgreSQL.", no_args_is_help=True)
Folder = Annotated[
    Path | None, typer.Argument(help="A backup or a data folder.", show_default="the data folder")
]
PutAside = Annotated[
    bool, typer.Option("--put-aside", help="If the store holds data, put that aside and load in its place.")
]


@command.command()
def load(folder: Folder = None, put_aside: PutAside = False, as_json: JsonFlag = False) -> None:
    """Restore a backup into the data folder, or into the database that MANTIS_DATABASE names."""
    from mantis.storage import loading, opening
    from mantis.storage.folder import data_folder

    here = data_folder()
    home, source = opening.home_of(here), folder.expanduser().absolute() if folder else here
    files, aside = loading.load(source, here, put_aside=put_aside)
    text = f"Loaded {', '.join(files)} from {source} into {home}. The folder is as it was."
    if aside:
        text += f"\nWhat was there before is now in {aside}."
    answer(as_json, {"from": str(source), "to": str(home), "files": files, "aside": aside}, text)
