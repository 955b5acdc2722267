"""The lab's heavy tools come with extras, which an install for playing leaves out."""

import sys
from importlib.util import find_spec


def is_installed(module: str) -> bool:
    """Does not load it, which is slow."""
    return find_spec(module) is not None


def how_to_install(extra: str) -> str:
    """It names this Python, since the one on the path may be another."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f'add the extra {extra} with: {python} -m pip install "mantis-cards[{extra}]"'
