import signal
from contextlib import suppress
from typing import Annotated

import typer

from mantis.bots import BOT_NAMES
from mantis.bots.limits import MOVE_SECONDS
from mantis.cli import lab_runs
from mantis.core.names import clean_name


def command(
    url: Annotated[str, typer.Argument(help="The server, like http://192.168.1.20:6268.")],
    code: Annotated[str, typer.Argument(help="The table's code.")],
    bot: Annotated[
        str, typer.Argument(help=f"One of {', '.join(BOT_NAMES)}, file.py:Class or module:Class.")
    ],
    name: Annotated[str | None, typer.Option(help="Its name at the table.", show_default="the bot's")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat the bot's random choices.")] = None,
    move_seconds: lab_runs.MoveSecondsOption = MOVE_SECONDS,
) -> None:
    """Seat a bot at a live table. It runs here, and plays until Ctrl-C."""
    from mantis.bots.seated import SeatedBot
    from mantis.cli.terminal.saves import bot_title
    from mantis.cli.visiting.remote import RemoteTable
    from mantis.cli.visiting.visit import RemoteSeat

    table, name = RemoteTable(url, code), clean_name(bot_title(bot) if name is None else name)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), SeatedBot(bot, move_seconds) as seated:
        RemoteSeat(table, seated, seed).play(name)
