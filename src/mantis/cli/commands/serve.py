import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlencode

import typer

if TYPE_CHECKING:
    from mantis.web.server.site import Site

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="Listen on this port.", show_default="6268, or a free one"),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let phones on the same network join.")]
Browser = Annotated[bool, typer.Option("--browser/--no-browser", help="Open the page.")]
PublicUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="The address that people use, behind a reverse proxy.")
]
Address = Annotated[
    str | None,
    typer.Option(
        metavar="IP", help="Which of this machine's addresses invitations use from now on, or auto."
    ),
]
Public = Annotated[bool, typer.Option("--public", help="Let anyone play and found clubs, within limits.")]
HideKey = Annotated[
    bool, typer.Option("--hide-key", help="Print no key, for a service whose output is a log.")
]
Metrics = Annotated[
    str | None, typer.Option(metavar="[IP:]PORT", help="Serve Prometheus metrics here; loopback by default.")
]

_NOT_YET_PUBLIC = (
    "Warning: only this computer can reach this public site, or open its invitations.\n"
    "Add --public-url with the address of its proxy or tunnel, or --lan for this network.\n"
)


def command(
    port: Port = None,
    lan: Lan = False,
    browser: Browser = True,
    public_url: PublicUrl = None,
    address: Address = None,
    hide_key: HideKey = False,
    metrics: Metrics = None,
    public: Public = False,
) -> None:
    """Serve the game, and open it in the browser."""
    from mantis.storage import opening
    from mantis.storage.folder import data_folder
    from mantis.web.server.addresses import pick
    from mantis.web.server.listening import listening
    from mantis.web.server.site import checked_public_url

    folder = data_folder()
    if address is not None:
        pick(folder, address)
    public_url = public_url and checked_public_url(public_url)
    with listening(folder, port, lan, public_url, public) as (listener, site):
        opening.home_of(folder).glance()
        key = _owners_key(folder)
        # The port already queues connections, so the browser can start while the server loads.
        if browser:
            _open(site, key)

        def ready() -> None:
            if public and not (public_url or lan):
                print(_NOT_YET_PUBLIC)
            if hide_key:
                print(
                    f"Mantis is ready at {site.local_url}. For the owner's link, run: mantis link", flush=True
                )
                return
            _show(site, key, "Mantis is ready.")
            print("Press Ctrl-C to stop. Games are saved as you play.", flush=True)

        with suppress(KeyboardInterrupt):
            from mantis.web.running import serve

            serve(folder, listener, site, ready, metrics)


def serve_or_reopen(
    port: int | None, lan: bool, browser: bool, public_url: str | None, address: str | None
) -> None:
    """What `mantis` alone does."""
    from mantis.storage.folder import data_folder
    from mantis.web.server.listening import AlreadyServing, last_site
    from mantis.web.server.site import checked_public_url

    try:
        command(port, lan, browser, public_url, address)
    except AlreadyServing:
        folder = data_folder()
        site = last_site(folder)
        if site is None:
            raise
        other_url = public_url and checked_public_url(public_url) != site.public_url
        if other_url or port not in (None, site.port) or (lan and not site.lan and site.public_url):
            raise AlreadyServing(
                f"Mantis is already running at {site.local_url} with other options: "
                "stop it with Ctrl-C (its games are saved), then run this again"
            ) from None
        if lan and not site.lan:
            raise AlreadyServing(
                "Mantis is already running with other options: "
                f"press Let phones join at {site.local_url}/household"
            ) from None
        key = _owners_key(folder)
        _show(site, key, "Mantis is already running.")
        if browser:
            _open(site, key).join(timeout=5)


def _owners_key(folder: Path) -> str:
    """As a link's query."""
    from mantis.access.keys import Keys

    return urlencode({"key": Keys(folder).owner})


def _show(site: "Site", key: str, headline: str) -> None:
    print(f"{headline} This link is yours alone, as it carries the owner's key:\n")
    print(f"    {site.local_url}/?{key}\n")
    if site.public_url:
        print(f"    {site.public_url}/?{key}\n")
    if site.public:
        print("Anyone who can reach it may play. See how it is used at /site.\n")
    if urls := site.invite_urls():
        import segno

        print(f"Friends join at {' or '.join(urls)}\n")
        segno.make_qr(urls[0]).terminal(compact=True, border=2)
        if len(urls) > 1:
            print("Invitations use the first address. To pick another, add --address and its number.")
    elif site.lan:
        print("This machine is on no network, so no phone can join yet.")
    elif not site.public:
        print("For friends' phones, choose Game night, and then Let phones join.")


def _open(site: "Site", key: str) -> threading.Thread:
    # Some browsers do not return until they are closed.
    opening = threading.Thread(target=webbrowser.open, args=(f"{site.local_url}/?{key}",), daemon=True)
    opening.start()
    return opening
