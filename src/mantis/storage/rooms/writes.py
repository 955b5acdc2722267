"""The tables of the rooms database, and one commit's worth of writes to them."""

import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from mantis.storage.peers import Peers
from mantis.storage.rooms.rows import GameRow, RoomRow
from mantis.storage.statements import insert_if_new, upsert

# Well within the number of values that SQLite takes in a statement.
AT_ONCE = 100

rooms = sa.table("rooms", *map(sa.column, RoomRow._fields), sa.column("stamp"))
holders = sa.table("holders", sa.column("code"), sa.column("process"), sa.column("report"))
games = sa.table(
    "games",
    sa.column("uid"),
    sa.column("round"),
    sa.column("record"),
    sa.column("bots", sa.JSON),
    sa.column("unrated"),
    sa.column("played_on", sa.Date),
    sa.column("filed", sa.Boolean),
    sa.column("club"),
)
_REPLACE = rooms.update().where(rooms.c.code == sa.bindparam("at"), rooms.c.stamp == sa.bindparam("over"))


class Save(NamedTuple):
    room: RoomRow
    finished: GameRow | None
    stamp: int
    over: int | None
    """The stamp that the stored room must have, or None if there must be none."""


class Hold(NamedTuple):
    code: str
    report: str | None
    """None lets go."""


class Run(NamedTuple):
    statements: Sequence[sa.Executable]
    codes: Sequence[str] = ()
    """The tables that other processes must look at again."""


Write = Save | Hold | Run


def write_all(db: sa.Connection, writes: list[Write], peers: Peers | None) -> list[bool]:
    """Says which of them were made."""
    saved = _save(db, [write for write in writes if isinstance(write, Save)])
    changed = set(saved.values())
    process = peers.process if peers else None
    if process is not None:
        reports = dict(write for write in writes if isinstance(write, Hold))
        _hold(db, process, reports)
        changed.update(reports)
    for write in writes:
        if isinstance(write, Run):
            changed.update(write.codes)
            for statement in write.statements:
                db.execute(statement)
    if peers:
        peers.announce(db, changed)
    return [each.stamp in saved if isinstance(each, Save) else True for each in writes]


def _save(db: sa.Connection, saves: list[Save]) -> dict[int, str]:
    """Gives the stamps and codes of those that no other process got in before."""
    new, old = [], []
    # In one order, so that two processes never wait for each other's rows.
    for (code, stage, opened_by, changed, state), _, stamp, over in sorted(saves, key=lambda s: s.room.code):
        values = {"stage": stage, "changed": changed, "state": state, "stamp": stamp}
        if over is None:
            new.append({"code": code, "opened_by": opened_by, **values})
        else:
            old.append({"at": code, "over": over, **values})
    replaced = sum(_replace(db, old[first : first + AT_ONCE]) for first in range(0, len(old), AT_ONCE))
    if new:
        db.execute(insert_if_new(db, rooms), new)
    saved = {save.stamp: save.room.code for save in saves}
    if replaced < len(saves):
        there = db.scalars(sa.select(rooms.c.stamp).where(rooms.c.code.in_(saved.values())))
        saved = {stamp: saved[stamp] for stamp in there if stamp in saved}
    if finished := [save.finished._asdict() for save in saves if save.finished and save.stamp in saved]:
        # An evening's table that is closed and opened again has the same uid.
        db.execute(upsert(db, games, "uid", "round"), finished)
    return saved


def _replace(db: sa.Connection, rows: list[dict[str, Any]]) -> int:
    """Gives the number that still had the stamp."""
    if db.dialect.name != "sqlite" or sqlite3.sqlite_version_info < (3, 33):
        return db.execute(_REPLACE, rows).rowcount
    # One statement, since after each row SQLite's driver would wait its turn for a busy interpreter.
    statement = f"""
        UPDATE rooms SET stage = column3, changed = column4, state = column5, stamp = column6
        FROM (VALUES {", ".join(["(?, ?, ?, ?, ?, ?)"] * len(rows))}) WHERE code = column1 AND stamp = column2
    """
    values = tuple(row[name] for row in rows for name in ("at", "over", "stage", "changed", "state", "stamp"))
    return db.exec_driver_sql(statement, values).rowcount


def _hold(db: sa.Connection, process: int, reports: dict[str, str | None]) -> None:
    if held := [{"code": code, "process": process, "report": text} for code, text in reports.items() if text]:
        db.execute(upsert(db, holders, "code", "process"), held)
    if let_go := [code for code, text in reports.items() if not text]:
        db.execute(holders.delete().where(holders.c.process == process, holders.c.code.in_(let_go)))
