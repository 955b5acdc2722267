"""Anyone's bot: finding its class, and blaming it for its faults.

This runs code that a user names, so a server must never import it.
"""

import hashlib
import importlib
import inspect
import sys
import threading
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from mantis.bots.registry import BOT_NAMES, Bot, make_bot
from mantis.core.errors import IllegalMove, MantisError, quoted
from mantis.core.facts import turn_of
from mantis.core.game import Game

BotMaker = Callable[[int | None], Bot]
"""Takes a seed and gives a new bot."""

# A bot that calls `sys.exit` is at fault too; Ctrl-C is not its fault.
_FAULTS = (Exception, SystemExit)
_IMPORTING = threading.RLock()


class BotError(MantisError):
    """A bot raised an error, made an illegal move or never answered."""


class BotFault(BotError):
    """`record` is the game just before the move that a bot failed to make."""

    def __init__(self, message: str, record: dict[str, Any]) -> None:
        super().__init__(message)
        self.record = record

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.record)


def play_bot(bot: Bot, name: str, game: Game) -> Game:
    """The game after the bot's move, or a `BotFault` that names it."""
    view = game.view()
    turn_of(view)
    try:
        target = bot.choose(view)
    except _FAULTS as error:
        message = f"the bot {name} failed on move {game.turn + 1}: {_describe(error)}"
        raise BotFault(message, game.to_record()) from error
    try:
        return game.play(target)
    except IllegalMove as error:
        message = f"the bot {name} made an illegal move on move {game.turn + 1}: {error}"
        raise BotFault(message, game.to_record()) from None


def find_bot(spec: str) -> BotMaker:
    """A built-in bot by name, or a class named as `file.py:Class` or `module:Class`."""
    if spec in BOT_NAMES:
        return partial(make_bot, spec)
    source, _, class_name = spec.rpartition(":")
    if not source or not class_name.isidentifier():
        raise MantisError(
            f"unknown bot {quoted(spec)}: choose from {', '.join(BOT_NAMES)}, "
            "or name your own as file.py:Class or module:Class"
        )
    module = _import(source)
    if not callable(bot_class := getattr(module, class_name, None)):
        found = [name for name, it in vars(module).items() if inspect.isclass(it) and hasattr(it, "choose")]
        hint = f"choose from {', '.join(found)}" if found else "it has no class with a choose(view) method"
        raise MantisError(f"{source} has no class {class_name}: {hint}")
    return bot_maker(bot_class, spec)


def bot_maker(bot_class: Callable[..., Bot], name: str) -> BotMaker:
    """Makes bots of a class, which is given the seed if it has a parameter called `seed`."""
    try:
        takes_seed = "seed" in inspect.signature(bot_class).parameters
    except ValueError:  # a class written in C may have no signature
        takes_seed = False

    def make(seed: int | None) -> Bot:
        try:
            bot = bot_class(seed=seed) if takes_seed else bot_class()
        except _FAULTS as error:
            raise MantisError(f"the bot {name} could not be made: {_describe(error)}") from error
        if not callable(getattr(bot, "choose", None)):
            raise MantisError(f"{name} is not a bot: it needs a method choose(view) that returns a seat")
        return bot

    return make


def _import(source: str) -> ModuleType:
    path = Path(source).expanduser().absolute() if source.endswith(".py") else None
    if path and not path.is_file():
        raise MantisError(f"cannot load a bot from {source}: there is no such file")
    with _IMPORTING:
        # As a script would, a bot finds the modules beside it; but they never hide installed ones.
        if (folder := str(path.parent if path else Path.cwd())) not in sys.path:
            sys.path.append(folder)
        try:
            return _import_file(path) if path else importlib.import_module(source)
        except _FAULTS as error:
            raise MantisError(f"cannot load a bot from {source}: {_describe(error)}") from error


def _import_file(path: Path) -> ModuleType:
    # Named for its place and text: two files called bot.py stay apart, and an edited one is read again.
    text = path.read_bytes()
    name = f"_mantis_bot_{hashlib.sha256(bytes(path) + text).hexdigest()[:16]}"
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(path)
        try:
            exec(compile(text, path, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _describe(error: BaseException) -> str:
    """The error and the line that raised it, in place of a traceback."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    machinery = (__file__, importlib.__file__, "<frozen")
    frames = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(machinery)]
    if not frames:
        return text
    # The fault may surface deep in a library; its author needs the last line of their own file.
    frame = [frame for frame in frames if frame.filename == frames[0].filename][-1]
    return f"{text} ({Path(frame.filename).name}, line {frame.lineno})"
