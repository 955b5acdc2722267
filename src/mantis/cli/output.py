"""How commands print. Users' text is never read as markup or as terminal codes."""

import json
import re
import sys
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.console import Console

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON alone on standard output.")]
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(value: object) -> None:
    print(json.dumps(value))


def answer(as_json: bool, value: object, text: str) -> None:
    """For a program or for a person, whichever asked."""
    print(json.dumps(value) if as_json else printable(text))


def printable(text: str) -> str:
    return _CONTROLS.sub(lambda control: repr(control[0])[1:-1], text)


def complain(message: str) -> None:
    print(f"mantis: {printable(message)}", file=sys.stderr)
