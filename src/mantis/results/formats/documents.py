"""JSON documents, with errors that say where they are wrong."""

import json
from typing import Any, TypeVar

import pydantic

from mantis.core.errors import MantisError, quoted

Model = TypeVar("Model", bound=pydantic.BaseModel)


def parse(text: str) -> dict[str, Any]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise MantisError(
            f"line {error.lineno}, column {error.colno}: the JSON is damaged or cut off ({error.msg})"
        ) from None
    except RecursionError:
        raise MantisError("the JSON is nested far too deeply for a file of results") from None
    except ValueError:
        raise MantisError("the JSON holds a number far too long for a file of results") from None
    if not isinstance(document, dict):
        raise MantisError("this JSON is not an object, as BG Stats files and Mantis exports are")
    return document


def shaped(model: type[Model], value: object) -> Model:
    try:
        return model.model_validate(value)
    except pydantic.ValidationError as errors:
        error = errors.errors()[0]
        place = ".".join(map(str, error["loc"]))
        if error["type"] == "missing":
            raise MantisError(f'it has no "{place}"') from None
        subject = f'"{place}"' if place else "it"
        wanted = "input should be an object" if error["type"] == "model_type" else error["msg"].lower()
        raise MantisError(f"{subject} is {quoted(error['input'])}, but {wanted}") from None
