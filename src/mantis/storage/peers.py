"""The other processes that serve from the same database."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Protocol

from mantis.storage.news import News

if TYPE_CHECKING:
    import sqlalchemy as sa


class Peers(Protocol):
    process: int | None
    """The number under which this one holds tables. It has none while it is out of touch."""

    def listen(self, tell: Callable[[News], object]) -> None:
        """`tell` is called from another thread."""

    def announce(self, db: "sa.Connection", codes: Collection[str]) -> None:
        """The others hear of these tables if the transaction commits."""

    def close(self) -> None: ...
