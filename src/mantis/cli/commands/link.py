from typing import Annotated

import typer

Replace = Annotated[
    bool, typer.Option("--replace", help="Make a new owner's key. Every club's links change with it.")
]


def command(replace: Replace = False) -> None:
    """Show the owner's link, which carries the owner's key."""
    from urllib.parse import urlencode

    from mantis.access.keys import Keys, replace_owners_key
    from mantis.storage.folder import data_folder
    from mantis.web.server.listening import USUAL_PORT, last_site
    from mantis.web.server.site import Site

    folder = data_folder()
    if replace:
        replace_owners_key(folder)
    site = last_site(folder) or Site(USUAL_PORT)
    print(f"{site.best_url()}/?{urlencode({'key': Keys(folder).owner})}")
