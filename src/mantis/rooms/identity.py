"""Which person and which player a seat is. Its name is looked up once, and is only a label after that.

Under somebody's own name, a seat counts only if they took it or a member vouched for it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from mantis.core.creatures import Creature
from mantis.core.names import free_name, name_key
from mantis.rooms.room import Room, Seat


class SeatedPlayer(NamedTuple):
    id: int
    name: str
    person: str | None
    creature: Creature | None = None


@dataclass(frozen=True)
class Device:
    """Where a request comes from, as the table's club sees it. The default is the server itself."""

    session: str | None = None
    people: Mapping[str, str | None] = field(default_factory=dict)
    """The name of each person whom it remembers, by id. The present one is first."""
    member: bool = True
    player: Callable[[int | str], SeatedPlayer | None] = lambda _: None
    """Whom an id or a name means now."""
    creatures: Mapping[str, Creature] = field(default_factory=dict)
    """Of those of its people who have picked one."""

    @property
    def person(self) -> str | None:
        return next(iter(self.people), None)

    @property
    def name(self) -> str | None:
        return next(iter(self.people.values()), None)

    @property
    def known_by_picture(self) -> list[str]:
        """Its people who have a creature and no name."""
        return [each for each, name in self.people.items() if name is None and each in self.creatures]

    def owner_of(self, name: str) -> str | None:
        return player.person if (player := self.player(name)) else None

    def called(self, name: str) -> str | None:
        """Which of its people goes by that name."""
        if (owner := self.owner_of(name)) in self.people:
            return owner
        return next(
            (each for each, own in self.people.items() if own and name_key(own) == name_key(name)), None
        )

    def taking(self, name: str | None) -> str | None:
        """Who sits down, if it is for one seat of its own. Somebody unnamed is whoever they say."""
        known = None if name is None else self.called(name)
        return known or (self.person if name is None or self.name is None else None)


def identify(room: Room, seat_id: int, device: Device, person: str | None, *, vouched: bool) -> Room:
    """Settle afresh who has a seat under its present name."""
    room = room.with_seat(seat_id, vouched=vouched, guest=False, player=None, former_name=False)
    return with_creature(_checked(with_person(room, seat_id, person), seat_id, device), seat_id, device)


def with_person(room: Room, seat_id: int, person: str | None) -> Room:
    """Nobody has two seats."""
    has_one = any(other.person == person and other.id != seat_id for other in room.everyone)
    seat, person = room.seat(seat_id), None if has_one else person
    return room.with_seat(seat_id, person=person, creature=seat.creature if person == seat.person else None)


def with_creature(room: Room, seat_id: int, device: Device) -> Room:
    """A device knows the creatures of its own people, and of the club's."""
    seat = room.seat(seat_id)
    player = device.player(seat.player or seat.name)
    in_club = player.creature if player and player.person == seat.person else None
    return room.with_seat(
        seat_id, creature=device.creatures.get(seat.person or "") or in_club or seat.creature
    )


def make_way(room: Room, name: str, device: Device, *, vouched: bool, but: int | None = None) -> Room:
    """A guest gives up a name to the person whose it is."""
    owner = device.owner_of(name)
    seat = next((s for s in room.people if s.id != but and name_key(s.name) == name_key(name)), None)
    is_theirs = owner and (vouched or owner in device.people)
    if seat and is_theirs and _checked(room, seat.id, device).seat(seat.id).guest:
        other = free_name(seat.name, [each.name for each in room.everyone])
        return room.with_seat(seat.id, name=other, guest=True)
    return room


def for_the_deal(room: Room, device: Device) -> Room:
    """Since the seats were taken, their players may have been made, renamed, merged or become somebody's."""
    for seat in room.people:
        room = with_creature(_checked(room, seat.id, device), seat.id, device)
    renamed = {seat.id: name for seat in room.people if (name := _new_name(seat, device))}
    taken = [seat.name for seat in room.everyone if seat.id not in renamed]
    for seat_id, name in renamed.items():
        taken.append(free_name(name, taken))
        room = room.with_seat(seat_id, name=taken[-1])
    return room


def _checked(room: Room, seat_id: int, device: Device) -> Room:
    seat = room.seat(seat_id)
    player = None if seat.bot or seat.unranked else device.player(seat.player or seat.name)
    if player is None:
        return room
    trusted = seat.vouched or (player.person is not None and player.person == seat.person)
    if player.person and not trusted:
        return room.with_seat(seat_id, guest=True, player=None)
    room = with_person(room, seat_id, player.person or seat.person)
    if room.is_a_guests:
        return room
    former = seat.former_name if seat.player else name_key(seat.name) != name_key(player.name)
    return room.with_seat(seat_id, player=player.id, former_name=former and not trusted)


def _new_name(seat: Seat, device: Device) -> str | None:
    player = None if not seat.player or seat.unranked or seat.former_name else device.player(seat.player)
    return player.name if player and name_key(player.name) != name_key(seat.name) else None
