"""A table that is played in Python and, step by step, by the browser's twin under Node."""

import json
import random
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

from mantis import make_bot
from mantis.bots.expert import outlook
from mantis.bots.opponents import OPPONENTS
from mantis.core import game as games
from mantis.core.errors import MantisError
from mantis.rooms import opening, play
from mantis.rooms.autoplay import STAND_IN_BOT
from mantis.rooms.away_and_idle import Attendance
from mantis.rooms.codes import Ticket
from mantis.rooms.public import Framer
from mantis.rooms.room import Room
from mantis.rooms.saving import record_of
from mantis.storage.club_ids import NO_CLUB
from tests.browser.hosts import program

ROOT = Path(__file__).parents[2]
HERE = Attendance()
# Winning chances that are closer than this may be ranked either way by rounding.
TIE = 1e-5


class Dice:
    """Stands in for a bot's generator, and notes its throws so that the twin can have the same."""

    def __init__(self, chance):
        self.chance, self.thrown = chance, []

    def random(self):
        self.thrown.append(self.chance.random())
        return self.thrown[-1]

    def randrange(self, count):
        return int(self.random() * count)

    def choice(self, among):
        return among[self.randrange(len(among))]


def expert_ties(view):
    """The expert's move, and any that it likes as well."""
    best, chances = outlook(view)
    wins = chances[:, view.to_move]
    slack = 0 if wins[best] == 1 else TIE
    return [seat for seat, win in enumerate(wins) if wins[best] - win <= slack]


class Both:
    def __init__(self, node, seed):
        self.node, self.chance, self.steps = node, random.Random(seed), 0
        self.dice = Dice(self.chance)
        self.bots = {opponent.bot: make_bot(opponent.bot) for opponent in OPPONENTS}
        for bot in self.bots.values():
            bot.random = self.dice

    def open(self, seats, *, start=True, **settings):
        self.ticket, self.framer = Ticket(), Framer()
        self.room = Room("POCKET", "uid", "owner", club=NO_CLUB)
        places = [opening.Place(s.get("name"), s.get("bot"), s.get("head_start", 0)) for s in seats]
        room = opening.for_a_game(self.room, self.ticket, places, settings, start=start)
        for seat, asked in zip(room.seats, seats, strict=True):
            room = room.with_seat(seat.id, live=not seat.bot, creature=asked.get("creature"))
        self._tell("open", room, request={"seats": seats, "start": start, **settings})

    def obey(self, method, path, body, change):
        """`change` is what the server does for that request. Gives the kind of its refusal, if any."""
        command = {"method": method, "path": path, "body": body}
        try:
            room = change()
        except MantisError as error:
            self._tell("obey", None, command=command, refused=error.line.kind.name)
            return error.line.kind.name
        self._tell("obey", room, command=command)
        return None

    def move(self, target):
        room, turn = self.room, self.room.game.turn
        body = {"turn": turn, "target": target, "round": room.round}
        assert not self.obey(
            "POST", "/moves", body, lambda: play.move(room, room.mover, "player", turn, target)
        )

    def bots_move(self):
        room, seat, view = self.room, self.room.mover, self.room.game.view()
        target = self.bots[seat.bot or STAND_IN_BOT].choose(view)
        room = play.move(room, seat, "bot" if seat.bot else "timer", view.turn, target)
        self._tell("bot", room, target=target, ties=expert_ties(view) if seat.bot == "expert" else [target])

    def hint(self):
        """Gives the mover's winning chances."""
        view = self.room.game.view()
        wins = outlook(view).chances[:, view.to_move].tolist()
        moves = [{"target": at, "hit": hit, "win": wins[at]} for at, hit in enumerate(view.hit_chances())]
        self._tell("hint", None, ties=expert_ties(view), moves=moves)
        return wins

    def step(self):
        """A person plays anywhere, but runs out of time now and then."""
        if self.room.mover.bot or (self.room.settings.timer and self.chance.random() < 0.2):
            self.bots_move()
        else:
            self.move(self.chance.randrange(len(self.room.seats)))

    def finish(self):
        while not self.room.game.over:
            self.step()
        self._tell("record", None, record=record_of(self.room))

    def _tell(self, name, room, **step):
        if room:
            if room.round != self.room.round:
                step["deck"] = room.game.to_record()["deck"]
            self.room = room.but(version=self.room.version + 1)
        line = json.dumps({"name": name, "dice": self.dice.thrown, **step})
        self.node.stdin.write(f"{line}\n{self.framer.frame(self.room, HERE, None, None, False)}\n")
        self.dice.thrown.clear()
        self.steps += 1


@contextmanager
def both(seed):
    """Fails at its end, with the step, if the twin ever differed."""
    command, pipe = [program("node"), "tests/pocket/twin.js"], subprocess.PIPE
    with subprocess.Popen(
        command, cwd=ROOT, stdin=pipe, stdout=pipe, bufsize=2**16, encoding="utf-8"
    ) as node:
        table, shuffled = Both(node, seed), games._shuffled
        with (
            patch.object(games, "_shuffled", lambda _: shuffled(table.chance.getrandbits(64))),
            patch.object(play.secrets, "randbelow", table.dice.randrange),
            suppress(BrokenPipeError),
        ):
            yield table
        said, _ = node.communicate()
    assert said == f"{table.steps}\n", said


def in_node(script):
    """What a script returns. It has the room's module as `twin`."""
    whole = f"""import * as twin from "./src/mantis/web/pocket/scripts/twin/room.js";
        console.log(JSON.stringify(await (async () => {{ {script} }})()));"""
    command = [program("node"), "--input-type=module"]
    return json.loads(subprocess.check_output(command, cwd=ROOT, input=whole, encoding="utf-8"))
