"""Carries out an errand at the tables, live or saved, and in the finished games that those still hold."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from mantis.core.errors import NotFound
from mantis.core.game import Game
from mantis.results.result import as_guests
from mantis.rooms import saving, seating
from mantis.rooms.codes import Ticket
from mantis.rooms.hall import Hall
from mantis.rooms.room import Room
from mantis.storage.club_ids import is_visitors
from mantis.storage.errands import Errand
from mantis.storage.rooms.rows import Within


async def carry_out(hall: Hall, errand: Errand) -> None:
    uids, codes = [uid for uid, _ in errand.tables], [code for _, code in errand.tables]
    within = Within(list(filter(is_visitors, errand.names)), codes, uids)
    # With no name to look for, only what mentions the person need be read.
    for mark in [""] if errand.names else [*errand.people, *errand.shut_out]:
        await hall.rewrite(mark, partial(_room, errand), partial(in_game, errand), within)


def _room(errand: Errand, room: Room) -> Room:
    dealt = room.game.players if room.game else ()
    theirs = [
        number
        for number, seat in enumerate(room.everyone)
        for name in {seat.name, *dealt[number : number + 1]}
        if errand.forgets(room.club, name, seat.person, seat.player, guest=seat.guest)
    ]
    names = as_guests([seat.name for seat in room.everyone], theirs)
    for number, seat in enumerate(room.everyone):
        if number in theirs:
            room = room.with_seat(seat.id, name=names[number], unnamed=not seat.bot, person=None, guest=False)
            room = room.with_seat(
                seat.id, player=_if_forgotten(errand, room.club, seat.player), creature=None
            )
        elif seat.person in errand.people:
            room = room.with_seat(seat.id, person=errand.people[seat.person])
        elif seat.person in errand.shut_out and seat.session in (None, *errand.shut_out[seat.person]):
            room = seating.hand_over(room, seat.id, Ticket().token(), home=seat.home)
    if room.opener in errand.people:
        room = replace(room, opener=errand.people[room.opener])
    if theirs and room.game:
        return replace(
            room, game=Game.from_record({**room.game.to_record(), "players": as_guests(dealt, theirs)})
        )
    return room


def _if_forgotten(errand: Errand, club: int, player: int | None) -> int | None:
    """A player who is somebody else too keeps their name, which would give the seat away."""
    return player if player in errand.players.get(club, ()) else None


def in_game(errand: Errand, text: str) -> str:
    with suppress(NotFound):
        record, filing = saving.read_record(text)
        names = record.get("players", [])
        people = list(filing.people or [None] * len(names))
        players = list(filing.players or [None] * len(names))
        theirs = [
            n
            for n, name in enumerate(names)
            if errand.forgets(filing.club, name, people[n], players[n], guest=n in filing.guests)
        ]
        now = [None if n in theirs else errand.people.get(each or "", each) for n, each in enumerate(people)]
        if theirs or now != people:
            for n in theirs:
                players[n] = _if_forgotten(errand, filing.club, players[n])
            filing = replace(filing, guests=sorted({*filing.guests, *theirs}), people=now, players=players)
            return saving.write_record({**record, "players": as_guests(names, theirs)}, filing)
    return text
