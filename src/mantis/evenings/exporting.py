"""Evenings in an export. Their codes, phones and rooms stay behind."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import sqlalchemy as sa
from pydantic import BaseModel, Field

from mantis.core.errors import MantisError
from mantis.core.names import kept_name
from mantis.evenings import attendance, reading, running
from mantis.evenings.attendance import player_for
from mantis.evenings.draws.sizes import LARGEST, MAX_PLAYERS, MAX_ROUNDS
from mantis.evenings.evening import Entrant
from mantis.evenings.running import Plan
from mantis.results import history
from mantis.results.export_sections import Incoming, Outgoing, Section
from mantis.results.result import SeatKind, as_guests
from mantis.storage.tables import entrants, evenings, sittings
from mantis.words.messages.evenings import Carried


class _Player(BaseModel):
    name: str
    guest: bool = False
    here: bool = True


class _Table(BaseModel):
    players: Annotated[list[int], Field(max_length=LARGEST)]
    """Their positions among the evening's players, in turn order."""
    match: str | None = None
    seats: Annotated[list[int | None], Field(max_length=LARGEST)] = []
    """The position of whoever had each of the match's seats."""


class _Evening(BaseModel):
    id: Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
    name: str
    date: datetime.date
    rules: str
    goal: int | None = None
    table_size: int
    rounds: int
    begun: int
    finished: bool
    minutes: int | None = None
    shows_all: bool = False
    players: Annotated[list[_Player], Field(max_length=MAX_PLAYERS)]
    draw: Annotated[list[list[_Table]], Field(max_length=MAX_ROUNDS + 1)]
    """Each round's tables. A round beyond `rounds` is the final."""


def _write(out: Outgoing) -> Iterator[_Evening]:
    for head in reversed(reading.listed(out.db)):
        evening = reading.get(out.db, head.id)
        positions = {entrant.number: position for position, entrant in enumerate(evening.entrants)}
        by_id: dict[int | None, int] = {each.who: positions[each.number] for each in evening.entrants}
        draw: dict[int, list[_Table]] = {}
        for sitting in evening.sittings:
            # A deleted match too, since it must find its table again if it is restored.
            filed = sitting.filed
            table = _Table(
                players=[positions[each.number] for each in sitting.entrants],
                match=out.match(filed.id) if filed else None,
                seats=[by_id.get(seat.who) for seat in filed.result.seats] if filed else [],
            )
            draw.setdefault(sitting.round, []).append(table)
        yield _Evening(
            id=evening.uid,
            name=evening.name,
            date=evening.day,
            rules=evening.rules,
            goal=evening.goal,
            table_size=evening.size,
            rounds=evening.rounds,
            begun=evening.begun,
            finished=evening.finished,
            minutes=evening.minutes,
            shows_all=evening.shows_all,
            players=[_Player(name=e.name, guest=not e.player_id, here=e.here) for e in evening.entrants],
            draw=list(draw.values()),
        )


def _read(into: Incoming, item: _Evening) -> bool:
    db = into.db
    if db.scalar(sa.select(evenings.c.id).where(evenings.c.uid == item.id)):
        return False
    _check_draw(item)
    names = [kept_name(player.name) for player in item.players]
    names = as_guests(names, [number for number, name in enumerate(names) if into.is_forgotten(name)])
    plan = Plan(
        item.name,
        item.date,
        item.rounds,
        item.table_size,
        item.rules,
        item.goal,
        item.minutes,
        item.shows_all,
    )
    evening = reading.get(db, running.create(db, plan, item.id))
    running.update(db, evening, begun=item.begun, finished=item.finished)
    people: list[Entrant] = []
    for name, player in zip(names, item.players, strict=True):
        player_id = None if player.guest else player_for(into.roster, name)
        # Two of its players may be one here.
        is_new = all(each.player_id != player_id for each in people)
        people.append(attendance.add(db, evening, people, name, player_id if is_new else None))
    absent = [each.number for each, player in zip(people, item.players, strict=True) if not player.here]
    db.execute(
        entrants.update()
        .where(entrants.c.evening_id == evening.id, entrants.c.number.in_(absent))
        .values(here=False)
    )
    for round, tables in enumerate(item.draw, 1):
        for number, table in enumerate(tables, 1):
            place = {"evening_id": evening.id, "round": round, "number": number}
            match_id = into.match(table.match) if table.match else None
            drawn = [people[position].number for position in table.players]
            db.execute(sittings.insert(), {**place, "entrants": drawn, "match_id": match_id})
            if match_id:
                _seat_guests(db, match_id, table, people)
    return True


def _seat_guests(db: sa.Connection, match_id: int, table: _Table, people: list[Entrant]) -> None:
    """Where an export doesn't say who had a guest's seat, it goes by the name, and then by the order."""
    result = history.with_guests_known(db, match_id, history.get(db, match_id).result)
    sat = {seat.who for seat in result.seats}
    unseated = (
        people[each].who for each in table.players if people[each].guest_id and people[each].who not in sat
    )
    told = {
        n: people[each].who
        for n, each in enumerate(table.seats)
        if each is not None and 0 <= each < len(people)
    }
    seats = [
        seat._replace(guest_id=told.get(n) or seat.guest_id or next(unseated, None))
        if seat.kind is SeatKind.GUEST
        else seat
        for n, seat in enumerate(result.seats)
    ]
    history.rewrite(db, match_id, replace(result, seats=tuple(seats)))


def _check_draw(item: _Evening) -> None:
    drawn = len(item.draw)
    if not 0 <= item.begun <= drawn <= max(item.rounds, min(item.begun, item.rounds + 1)):
        raise MantisError(Carried.rounds(rounds=item.rounds, begun=item.begun, drawn=drawn))
    for round, tables in enumerate(item.draw, 1):
        seated = [player for table in tables for player in table.players]
        if not tables or len(set(seated) & set(range(len(item.players)))) != len(seated):
            raise MantisError(Carried.seats(round=round))


SECTION = Section("evenings", _Evening, _write, _read, Carried.where, Carried.added)
