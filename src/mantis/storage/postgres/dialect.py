"""Lets text hold NUL, as it may in SQLite."""

from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import Dumper, Loader


class _TextOut(Dumper):
    """PostgreSQL refuses NUL, so it and the character after it are each stored as two, in the same order."""

    def dump(self, obj: str) -> bytes:
        return obj.encode().replace(b"\1", b"\1\2").replace(b"\0", b"\1\1")


class _TextIn(Loader):
    def load(self, data: Buffer) -> str:
        return str(data, "utf-8").replace("\1\1", "\0").replace("\1\2", "\1")


def allow_any_text(connection: psycopg.Connection[Any]) -> None:
    connection.adapters.register_dumper(str, _TextOut)
    connection.adapters.register_loader("text", _TextIn)
