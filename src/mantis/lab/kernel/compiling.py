"""The two decorators of compiled code, and a disk cache that cannot go stale."""

import hashlib
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_ROOT = Path(__file__).parents[3]
_IMPORT = re.compile(r"^from (mantis[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def inlined(function: Function) -> Function:
    """Lets compiled code call a function, which stays plain Python too. It must not make arrays."""
    # Without the runtime, passing an array costs no atomic reference count.
    register_jitable(_nrt=False, forceinline=True, error_model="numpy")(function)
    return function


def compiled(function: Function) -> Function:
    """An entry point from Python: compiled at its first call, kept on disk, and run without the GIL."""
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy"}
    # Numba notices changes to the function's own file alone, but it files its cache under this name.
    function.__qualname__ += f"_{_fingerprint(Path(function.__code__.co_filename))}"
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # no folder is writable, so every run compiles
        return cast(Function, numba.njit(**options)(function))


@cache
def _fingerprint(file: Path) -> str:
    """A hash of a source file, and of all the Mantis source that it imports at any remove."""
    sources: dict[Path, str] = {}
    waiting = [file]
    while waiting:
        path = waiting.pop()
        if path not in sources and path.is_file():
            sources[path] = path.read_text(encoding="utf-8")
            for parent, names in _IMPORT.findall(sources[path]):
                modules = [parent, *(f"{parent}.{child}" for child in re.findall(r"\w+", names))]
                waiting += [_ROOT / f"{module.replace('.', '/')}.py" for module in modules]
    return hashlib.sha256(repr(sorted(sources.values())).encode()).hexdigest()[:12]
