"""Who made each of a record's moves. Only a table's records say, in `by`."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

By = Literal["player", "bot", "timer", "stand-in"]
FOR_SOMEBODY: tuple[By, ...] = ("timer", "stand-in")


def movers_in(record: Mapping[str, Any]) -> list[By | None]:
    """One for each move of a checked record, and None where it is not known."""
    by, moves = record.get("by"), len(record["moves"])
    if not isinstance(by, list) or len(by) != moves:
        return [None] * moves
    return [mover if mover in get_args(By) else None for mover in by]


def stand_ins_in(record: Mapping[str, Any]) -> set[int]:
    """The turns of a checked record at which a bot moved for a person."""
    return {turn for turn, mover in enumerate(movers_in(record)) if mover in FOR_SOMEBODY}
