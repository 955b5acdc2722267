"""The `mantis` command. Each module of `commands` is one command, and imports what it needs when it runs."""

import importlib
import io
import pkgutil
import sys

import typer

from mantis.cli import commands
from mantis.cli.commands import serve
from mantis.cli.output import complain
from mantis.core.errors import MantisError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for _module in pkgutil.iter_modules(commands.__path__):
    app.command(_module.name.rstrip("_"))(
        importlib.import_module(f"{commands.__name__}.{_module.name}").command
    )


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    port: serve.Port = None,
    lan: serve.Lan = False,
    browser: serve.Browser = True,
    public_url: serve.PublicUrl = None,
) -> None:
    """Play, study and keep score of Mantis. With no command, it opens the game in your browser."""
    if context.invoked_subcommand is None:
        serve.serve_or_reopen(port, lan, browser, public_url)
    elif (port, lan, browser, public_url) != (None, False, True, None):
        raise MantisError("options go after the command, as in: mantis serve --lan")


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="mantis")
    except (MantisError, OSError) as error:
        complain(str(error))
        sys.exit(1)
