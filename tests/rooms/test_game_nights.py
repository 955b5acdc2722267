"""A seeded simulation of whole evenings. People join, idle, leave, repeat requests and lose answers.

At any moment, whoever is there and awake must be able to play on to the end of a game, using only what the
room shows them, while all the others do nothing at all.
"""

import random
from dataclasses import dataclass, field

import pytest

from mantis import MantisError
from mantis.rooms import commands, opening
from mantis.rooms.away_and_idle import PATIENCE_SECONDS
from mantis.rooms.codes import Ticket
from mantis.rooms.hall import Hall
from mantis.rooms.rights import Sender
from mantis.storage.rooms.rows import Found
from tests.rooms.sitting import Clock, arrive, seen

pytestmark = pytest.mark.anyio
LONGEST_WAIT = max(PATIENCE_SECONDS.values())
HAPPENINGS = [
    "leave",
    "back",
    "hand_over",
    "repeat",
    "restart",
    *["join", "wait", "command"] * 2,
    *["move"] * 3,
]


class Shelf(dict):
    """A store in memory."""

    shared = False

    async def save(self, room, finished, over):
        self[room.code] = room
        return 1

    async def load(self, code):
        return self.get(code)

    async def look(self, code):
        return Found(self.get(code), 1, [])

    async def count(self):
        return len(self)


@dataclass
class Phone:
    name: str
    token: str | None = None
    socket: object = None


@dataclass
class Evening:
    chance: random.Random
    store: Shelf = field(default_factory=Shelf)
    clock: Clock = field(default_factory=Clock)
    phones: list = field(default_factory=list)
    sent: list = field(default_factory=list)

    async def open(self):
        ticket, self.hall = self.ticket(), Hall(self.store, self.clock, lambda: None)
        self.table = await self.hall.open(
            "owner",
            ticket,
            lambda room: opening.for_a_game(room, ticket, [opening.Place("Host", None)], {"goal": 5}),
        )
        self.phones.append(Phone("Host", ticket.token()))
        await self.connect(self.phones[0])

    def ticket(self):
        return Ticket(self.chance.randbytes(32), repeatable=True)

    async def connect(self, phone):
        self.disconnect(phone)
        phone.socket = await arrive(self.table, *filter(None, [phone.token]))

    def disconnect(self, phone):
        if phone.socket:
            self.table.unwatch(phone.socket)
        phone.socket = None

    async def send(self, phone, command, *details, **options):
        """The ticket, if the table agreed. Sent again at once, it must change nothing."""
        sender = Sender(phone.token, None, self.ticket())
        try:
            room = await self.table.obey(sender, command, *details, **options)
        except MantisError:
            return None
        assert await self.table.obey(sender, command, *details, **options) == room
        self.sent = [*self.sent[-5:], (sender, command, details, options)]
        return sender.ticket

    async def take_seat(self, phone, command, *details, answered=True, **options):
        if (ticket := await self.send(Phone(phone.name), command, *details, **options)) and answered:
            phone.token = ticket.token()
            await self.connect(phone)

    async def something_happens(self):
        chance, room = self.chance, self.table.room
        phone, ids = chance.choice(self.phones), [seat.id for seat in room.everyone] or [0]
        match chance.choice(HAPPENINGS):
            case "join":
                self.phones.append(phone := Phone(f"Friend {len(self.phones)}"))
                live = chance.random() < 0.8
                await self.take_seat(
                    phone, commands.sit, phone.name, wait=True, live=live, answered=chance.random() < 0.7
                )
            case "leave":
                self.disconnect(phone)
            case "back":
                await self.connect(phone)
            case "wait":
                await self.clock.wait(chance.choice([1, 10, 25, 100]))
            case "move":
                for _ in range(chance.randrange(12)):
                    for each in self.phones:
                        if (game := self.table.room.game) and self.table.room.holder(
                            each.token
                        ) == self.table.room.mover:
                            await self.send(each, commands.move, game.turn, game.to_move)
            case "command":
                seat = chance.choice(ids)
                await self.send(
                    chance.choice([phone, self.phones[0]]),
                    *chance.choice(
                        [
                            (commands.start,),
                            (commands.start,),
                            (commands.rematch, [seat]),
                            (commands.back_to_lobby,),
                            (commands.add_bot, "greedy", None),
                            (commands.configure, {"timer": chance.choice([None, 15])}),
                            *((command, seat) for command in (commands.remove, commands.make_host)),
                            *(
                                (command, seat)
                                for command in (commands.call_stand_in, commands.dismiss_stand_in)
                            ),
                        ]
                    ),
                )
            case "hand_over":
                if offer := await self.send(phone, commands.offer_pass, chance.choice(ids)):
                    self.phones.append(other := Phone(phone.name))
                    await self.take_seat(
                        other, commands.claim, offer.seat_pass, answered=chance.random() < 0.5
                    )
            case "repeat" if self.sent:
                sender, command, details, options = chance.choice(self.sent)
                assert await self.table.obey(sender, command, *details, **options) == room
            case "restart":
                self.hall.stop()
                self.hall = Hall(self.store, self.clock, lambda: None)
                self.table = await self.hall.find(room.code)
                for each in self.phones:
                    if each.socket:
                        await self.connect(each)

    async def carry_on_alone(self, phone):
        """Until a game that this person played in has ended."""
        await self.connect(phone)
        waited, played = 0, False
        for _ in range(2000):
            room = seen(self.table)
            if not (seat := self.table.room.holder(phone.token)):
                return
            me = next(each for each in room["seats"] + room["waiting"] if each["id"] == seat.id)
            playing = room["game"] and not room["game"]["over"]
            played |= bool(playing) and me in room["seats"]
            if played and not playing:
                return
            if step := way_on(room, me):
                assert await self.send(phone, *step), (step, room)
                waited = 0
            else:
                await self.clock.wait(5)
                waited = 0 if seen(self.table)["version"] != room["version"] else waited + 5
                assert waited <= LONGEST_WAIT, room
        raise AssertionError(f"it goes round in circles: {room}")


def way_on(room, me):
    """What the page offers this person that brings a game of theirs nearer, if anything."""
    game, others = room["game"], [seat for seat in room["seats"] if seat != me]
    if game and not game["over"]:
        mover = room["seats"][game["to_move"]]
        if mover == me:
            return commands.move, game["turn"], game["to_move"]
        return mover["replaceable"] and not mover["stand_in"] and (commands.call_stand_in, mover["id"])
    if not me["leads"]:
        return None
    if game:
        return (
            (commands.rematch, room["rematch"]["without"])
            if me in room["seats"]
            else (commands.back_to_lobby,)
        )
    if me not in room["seats"]:
        return commands.remove, min(others, key=lambda seat: seat["hosts"])["id"]
    return (commands.start,) if others else (commands.add_bot, "greedy", None)


async def evenings(seeds):
    stages = set()
    for seed in seeds:
        evening = Evening(random.Random(seed))
        await evening.open()
        for _ in range(evening.chance.randrange(5, 80)):
            await evening.something_happens()
        room = evening.table.room
        stages.add((room.stage, bool(room.waiting)))
        phone = evening.chance.choice(
            [each for each in evening.phones if room.holder(each.token)] or [Phone("Last")]
        )
        if not room.holder(phone.token):
            await evening.take_seat(phone, commands.sit, phone.name, wait=True, live=True)
        await evening.carry_on_alone(phone)
        evening.hall.stop()
    return stages


@pytest.mark.long
async def test_those_who_are_there_can_always_carry_on():
    assert len(await evenings(range(60))) >= 5


@pytest.mark.slow
async def test_those_who_are_there_can_always_carry_on_over_many_evenings():
    assert len(await evenings(range(60, 1000))) == 6
