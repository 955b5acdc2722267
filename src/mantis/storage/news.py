"""What a process hears of the others that serve from the same database."""

from collections.abc import Collection
from typing import NamedTuple


class News(NamedTuple):
    changed: Collection[str] = ()
    """The codes of tables."""
    missed: bool = False
    """This process has been out of touch, so any table may have changed, and it holds none."""
    somebody_left: bool = False
