"""A log that holds no key, code or name, whoever writes to it.

Any value may be one, so the log keeps what the programmer wrote and leaves out what was filled in.
"""

import logging
import os
import re
import sys
import threading
import traceback
import warnings
from collections.abc import Iterator

from mantis.core.errors import MantisError
from mantis.storage.folder import StorageError
from mantis.words import Line

WITHHELD = "[withheld]"
# Libraries fill in some messages themselves, and their values follow a colon, a quote or a bracket.
_BEFORE_ANY_VALUE = re.compile(r"[\w %.,-]*")
# Anybody on the internet can cause these as often as they like, and is told what was wrong.
_BAD_REQUESTS = ("Invalid HTTP request", "Unsupported upgrade", "No supported WebSocket", "Invalid UTF-8")

log = logging.getLogger(__name__)


def start_logging() -> None:
    handler = logging.StreamHandler()
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s", handlers=[handler])
    if os.environ.get("MANTIS_DEBUG") == "1":
        log.warning("MANTIS_DEBUG is set, so this log may hold keys and names")
        return
    handler.setFormatter(Discreet())
    handler.addFilter(_is_news)
    # Python would write these straight to stderr.
    warnings.showwarning = _show_warning
    threading.excepthook = lambda failed: log.error("a thread failed", exc_info=failed.exc_value)
    sys.unraisablehook = lambda failed: log.error("an error was ignored", exc_info=failed.exc_value)


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        # When the application fails to start or stop, uvicorn's message is the whole traceback.
        if str(record.msg).startswith("Traceback"):
            error = error or sys.exception()
        return "\n".join([f"{self.formatTime(record)} {_message(record)}", *_traceback(error, set())])


def _show_warning(
    message: object, category: type, filename: str, lineno: int, file: object = None, line: object = None
) -> None:
    where = f"{category.__name__} at {filename}:{lineno}"
    log.warning(where)


def _is_news(record: logging.LogRecord) -> bool:
    return not (record.name.startswith("python_multipart") or str(record.msg).startswith(_BAD_REQUESTS))


def _message(record: logging.LogRecord) -> str:
    text = record.msg if isinstance(record.msg, str) else str(_shown(record.msg))
    if record.args:
        try:
            return text % tuple(map(_shown, record.args))
        except (TypeError, ValueError):
            return text
    if record.name.startswith("mantis."):
        return text
    found = _BEFORE_ANY_VALUE.match(text)
    return f"{record.name}: {found[0].strip() if found else ''}"


def _shown(value: object) -> object:
    if isinstance(value, int | float):
        return value
    if isinstance(value, StorageError):
        # It names a file and a remedy, which the operator needs.
        return str(value)
    if isinstance(value, MantisError) and isinstance(value.line, Line):
        return f"{type(value).__name__}: {value.line.kind.name}"
    if isinstance(value, OSError) and value.errno:
        return f"{type(value).__name__}: {os.strerror(value.errno)}"
    return type(value).__name__ if isinstance(value, BaseException) else WITHHELD


def _traceback(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    """Where it happened and what kind it was, causes first."""
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for each in (cause, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())):
        yield from _traceback(each, seen)
    frames = "".join(traceback.format_tb(error.__traceback__))
    yield f"Traceback (most recent call last):\n{frames}{_shown(error)}"
