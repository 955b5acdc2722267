import gc
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlencode

import typer

if TYPE_CHECKING:
    from mantis.web.site import Site

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="Listen on this port.", show_default="6268, or a free one"),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let phones on the same network join.")]
Browser = Annotated[bool, typer.Option("--browser/--no-browser", help="Open the page.")]
PublicUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="The address that people use, behind a reverse proxy.")
]


def command(
    port: Port = None, lan: Lan = False, browser: Browser = True, public_url: PublicUrl = None
) -> None:
    """Serve the game, and open it in the browser."""
    from mantis.storage.folder import data_folder
    from mantis.web.listening import listening
    from mantis.web.site import checked_public_url

    folder = data_folder()
    with listening(folder, port, lan, public_url and checked_public_url(public_url)) as (listener, site):
        # The port already queues connections, so the browser can start while the server loads.
        _show(folder, site, "Mantis is ready.", browser)
        print("Press Ctrl-C to stop. Games are saved as you play.", flush=True)
        with suppress(KeyboardInterrupt):
            # Looking for garbage while loading delays the first page. `serve` turns it back on.
            gc.disable()
            from mantis.web.server import serve

            serve(folder, listener, site)


def serve_or_reopen(port: int | None, lan: bool, browser: bool, public_url: str | None) -> None:
    """What `mantis` alone does."""
    from mantis.storage.folder import data_folder
    from mantis.web.listening import AlreadyServing, last_site

    try:
        command(port, lan, browser, public_url)
    except AlreadyServing:
        folder = data_folder()
        site = last_site(folder)
        if site is None:
            raise
        if (lan and not site.lan) or (public_url and not site.public_url) or port not in (None, site.port):
            raise AlreadyServing(
                f"Mantis is already running at {site.local_url} with other options: "
                "stop it with Ctrl-C (its games are saved), then run this again"
            ) from None
        if opening := _show(folder, site, "Mantis is already running.", browser):
            opening.join(timeout=5)


def _show(folder: Path, site: "Site", headline: str, browser: bool) -> threading.Thread | None:
    from mantis.storage.keys import Keys

    key = urlencode({"key": Keys(folder).owner})
    link = f"{site.local_url}/?{key}"
    print(f"{headline} This link is yours alone, as it carries the owner's key:\n\n    {link}\n")
    if site.public_url:
        print(f"    {site.public_url}/?{key}\n")
    if urls := site.invite_urls():
        import segno

        print(f"Friends join at {' or '.join(urls)}\n")
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
    elif site.lan:
        print("This machine is on no network, so no phone can join yet.")
    else:
        print("To let phones join, run: mantis --lan")
    if not browser:
        return None
    # Some browsers do not return until they are closed.
    opening = threading.Thread(target=webbrowser.open, args=(link,), daemon=True)
    opening.start()
    return opening
