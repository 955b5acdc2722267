"""JSON documents, with errors that say where they are wrong."""

import json
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, TextIO, TypeVar

import ijson
import pydantic

from mantis.core.errors import MantisError, quoted
from mantis.words import Listed
from mantis.words.messages.importing import File, Skip, Wanted

Model = TypeVar("Model", bound=pydantic.BaseModel)
_MAX_DEPTH = 20
_DEEPER = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
# By how pydantic's name for an error starts. Its own messages are only in English.
_WANTED = {
    "model": Wanted.fields,
    "dict": Wanted.fields,
    "list": Wanted.items,
    "tuple": Wanted.items,
    "int": Wanted.number,
    "string_type": Wanted.text,
    "string_too_long": Wanted.shorter,
    "too_long": Wanted.shorter,
    "bool": Wanted.truth,
    "date": Wanted.date,
}


def parse(text: str) -> dict[str, Any]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise MantisError(File.bad_json(line=error.lineno, column=error.colno)) from None
    except RecursionError:
        raise MantisError(File.deep_json()) from None
    except ValueError:
        raise MantisError(File.long_number()) from None
    if not isinstance(document, dict):
        raise MantisError(File.no_object())
    return document


def streamed(text: TextIO, name: str, take: Callable[[object], None]) -> dict[str, Any]:
    """Like `parse`, but the items of one list are handed to `take` as they come, and not kept."""
    builder, depth = ijson.ObjectBuilder(), 0
    as_utf_8 = SimpleNamespace(read=lambda size: text.read(size).encode())
    try:
        for event, value in ijson.basic_parse(as_utf_8, use_float=True):
            builder.event(event, value)
            depth += _DEEPER.get(event, 0)
            if depth > _MAX_DEPTH:
                raise MantisError(File.deep_json())
            if not isinstance(builder.value, dict):
                raise MantisError(File.no_object())
            if depth == 2 and isinstance(items := builder.value.get(name), list) and items:
                take(items.pop())
    except ijson.JSONError as error:
        raise MantisError(File.long_number() if "overflow" in str(error) else File.bad_export()) from None
    return dict(builder.value)


def shaped(model: type[Model], value: object) -> Model:
    try:
        return model.model_validate(value)
    except pydantic.ValidationError as errors:
        error = errors.errors()[0]
        place = ".".join(map(str, error["loc"]))
        if error["type"] == "missing":
            raise MantisError(Skip.no_field(field=place)) from None
        wanted = next(
            (kind for start, kind in _WANTED.items() if error["type"].startswith(start)), Wanted.other
        )()
        if choices := re.findall("'[^']*'", str(error.get("ctx", {}).get("expected", ""))):
            wanted = Wanted.one_of(choices=Listed(choices, "or"))
        kind = Skip.bad_field if place else Skip.bad_entry
        raise MantisError(kind(field=place, value=quoted(error["input"]), wanted=wanted)) from None
