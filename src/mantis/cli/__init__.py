"""The `mantis` command. Each module of `commands` is one command, and imports what it needs when it runs."""

import importlib
import io
import sys
from typing import Annotated

import typer

import mantis
from mantis.cli.commands import serve
from mantis.cli.help import plain
from mantis.cli.output import complain
from mantis.core.errors import MantisError

_COMMANDS = {
    "For players": "play review advise replay",
    "For whoever keeps score": "record standings matches edit delete restore rename merge import_ export",
    "For organisers": "club season draw",
    "For hosts": "serve link pocket backup database",
    "For programmers": "simulate tournament join train",
}

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for _heading, _names in _COMMANDS.items():
    for _name in _names.split():
        _module = importlib.import_module(f"mantis.cli.commands.{_name}")
        if isinstance(_module.command, typer.Typer):
            app.add_typer(_module.command, name=_name, rich_help_panel=_heading)
        else:
            app.command(_name.rstrip("_"), rich_help_panel=_heading)(_module.command)
plain(app)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"mantis {mantis.__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    port: serve.Port = None,
    lan: serve.Lan = False,
    browser: serve.Browser = True,
    public_url: serve.PublicUrl = None,
    address: serve.Address = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Play, study and keep score of Mantis. With no command, it opens the game in your browser."""
    if context.invoked_subcommand is None:
        serve.serve_or_reopen(port, lan, browser, public_url, address)
    elif (port, lan, browser, public_url, address) != (None, False, True, None, None):
        raise MantisError("options go after the command, as in: mantis serve --lan")


def main() -> None:
    # A terminal that lacks a name's letters shows question marks, and does not end the game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="mantis")
    except (MantisError, OSError) as error:
        complain(str(error))
        sys.exit(1)
