"""Files of game records or positions: one, or several one after another."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from mantis.core.errors import MantisError, RecordError
from mantis.core.game import Game, View
from mantis.core.setups import FIELDS
from mantis.words.messages.rules import BadRecord, Impossible

T = TypeVar("T")
MAX_FILE_BYTES = 8_000_000
_TEXT = re.compile(r"\S")


def read_games(path: Path) -> list[Game]:
    return [game for game, _ in read_records(path)]


def read_records(path: Path) -> list[tuple[Game, dict[str, Any]]]:
    """Each game in a file (`-` is standard input), with its record as written."""
    return _read(path, parse_records)


def read_views(path: Path) -> list[View]:
    """Each position in a file, and the last of each record."""
    return _read(path, lambda data: _each(data, _view))


def parse_records(data: bytes) -> list[tuple[Game, dict[str, Any]]]:
    return _each(data, lambda record: (Game.from_record(record), record))


def _is_position(value: object) -> bool:
    return isinstance(value, dict) and "format" not in value and not value.keys().isdisjoint(FIELDS)


def _view(value: Any) -> View:
    return View.from_position(value) if _is_position(value) else Game.from_record(value).view()


def _read(path: Path, parse: Callable[[bytes], T]) -> T:
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            return parse(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise RecordError(f"{path}: {error.strerror}") from None
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def _each(data: bytes, read: Callable[[Any], T]) -> list[T]:
    if len(data) > MAX_FILE_BYTES:
        raise RecordError(BadRecord.too_large(megabytes=MAX_FILE_BYTES // 10**6))
    values = list(_json_values(data))
    if not values:
        raise RecordError(BadRecord.empty())
    found = []
    for number, value in enumerate(values, start=1):
        # Test cases keep a record beside what it must give.
        entry = value.get("record", value) if isinstance(value, dict) and "format" not in value else value
        try:
            found.append(read(entry))
        except MantisError as error:
            which = Impossible.among_several if _is_position(entry) else BadRecord.among_several
            raise RecordError(
                which(number=number, why=error.line) if len(values) > 1 else error.line
            ) from None
    return found


def _json_values(data: bytes) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(), 0
    try:
        text = data.decode(json.detect_encoding(data))
        while start := _TEXT.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            yield from value if isinstance(value, list) else [value]
    except UnicodeDecodeError as error:
        raise RecordError(BadRecord.not_text(byte=error.start)) from None
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        kind = BadRecord.cut_off if cut_off else BadRecord.not_json
        raise RecordError(kind(line=error.lineno, column=error.colno, fault=error.msg)) from None
    except RecursionError:
        raise RecordError(BadRecord.too_deep()) from None
    except ValueError:
        raise RecordError(BadRecord.long_number()) from None
