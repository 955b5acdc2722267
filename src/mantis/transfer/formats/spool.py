"""Keeps a very long list small, so that an import needs little more memory than its file has bytes."""

import itertools
import pickle
import zlib
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")
BATCH = 5000


class Spool(Generic[T]):
    """A list that is only added to and read through. Each full batch is kept compressed."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._packed: list[bytes] = []
        self._loose: list[T] = []
        for item in items:
            self.append(item)

    def append(self, item: T) -> None:
        self._loose.append(item)
        if len(self._loose) == BATCH:
            self._packed.append(zlib.compress(pickle.dumps(self._loose), level=1))
            self._loose = []

    def __len__(self) -> int:
        return BATCH * len(self._packed) + len(self._loose)

    def __iter__(self) -> Iterator[T]:
        for packed in self._packed:
            yield from pickle.loads(zlib.decompress(packed))
        yield from self._loose


def batches(items: Iterable[T], size: int = 0, *, most: int = 0) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(itertools.islice(rest, most or max(size, BATCH))):
        yield batch
