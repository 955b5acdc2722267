"""Live tables on a clock that the tests turn."""

import asyncio
import json
from dataclasses import dataclass

from mantis import Game
from mantis.rooms import commands
from mantis.rooms.codes import Ticket
from mantis.rooms.rights import Sender
from tests.games import NAMES, played, room_with, token


@dataclass
class Alarm:
    when: float
    ring: object

    def cancel(self):
        self.ring = None


class Clock:
    time, set_ahead = 1.7e9, 0

    def __init__(self):
        self.alarms = []

    def now(self):
        return self.time

    def calendar(self):
        return self.time + self.set_ahead

    def call_later(self, seconds, ring):
        self.alarms.append(Alarm(self.time + seconds, ring))
        return self.alarms[-1]

    async def wait(self, seconds):
        end = self.time + seconds
        while due := [alarm for alarm in self.alarms if alarm.ring and alarm.when <= end]:
            alarm, running = min(due, key=lambda each: each.when), asyncio.all_tasks()
            self.time, ring = max(self.time, alarm.when), alarm.ring
            alarm.cancel()
            ring()
            await asyncio.gather(*asyncio.all_tasks() - running)
        self.time, self.alarms = end, [alarm for alarm in self.alarms if alarm.ring]


async def open_table(hall, seats=3, stage="playing", **options):
    game = Game.new(NAMES[:seats], seed=7)
    game = played(game) if stage == "over" else game
    table = await hall.open("owner", Ticket(), lambda room: room_with(game, room.code, pace=1, **options))
    if stage == "lobby":
        await ask(table, 0, commands.back_to_lobby, call_off=True)
    return table


async def arrive(table, *seats):
    watcher = table.watch()
    await table.identify(watcher, [seat if isinstance(seat, str) else token(seat) for seat in seats])
    return watcher


async def ask(table, seat, command, *details, **options):
    return await table.obey(
        Sender(seat if isinstance(seat, str) else token(seat)), command, *details, **options
    )


async def ask_to_play(table, name):
    """A latecomer's token."""
    sender = Sender()
    await table.obey(sender, commands.sit, name, wait=True, live=True)
    return sender.ticket.token()


def seen(table):
    return json.loads(table.frame())


def shown(table, field):
    return [seat[field] for seat in seen(table)["seats"]]
