"""`mantis join`: somebody's own bot at a live table."""

import json
import os
import pickle
import signal
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import fields
from functools import partial

import pytest

from mantis import Game, MantisError, Rules
from mantis.bots.seated import SeatedBot
from mantis.cli.visiting.remote import RemoteTable, view_of
from mantis.cli.visiting.visit import RemoteSeat
from mantis.rooms import public
from mantis.rooms.away_and_idle import Attendance
from tests.games import NAMES, played, room_with
from tests.lab import bots
from tests.server import SHORT_GOAL, eventually
from tests.web.client import Room


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("seats", [2, 5])
def test_a_room_gives_the_labs_view_and_nothing_of_the_hidden_cards(rules, seats):
    def frame(game):
        return public.Framer().frame(room_with(game, "CCCCC"), Attendance(), None, None, False)

    for game in played(Game.new(NAMES[:seats], rules, goal=9, first=1, seed=seats)).history():
        ours, theirs = game.view(), view_of(json.loads(frame(game)))
        for name in [*(field.name for field in fields(ours)), "odds"]:
            # By their text, so that types and orders must agree too.
            assert repr(getattr(theirs, name)) == repr(getattr(ours, name))
        assert game.over or frame(game.reshuffled(1)) == frame(game)


@pytest.mark.parametrize(
    "url", ["127.0.0.1:6268", " http://127.0.0.1:6268/", "http://127.0.0.1:6268/t/CDFHJ"]
)
def test_an_address_is_taken_as_people_give_it(url):
    assert RemoteTable(url, "cdf-hj").site == "http://127.0.0.1:6268"


@pytest.mark.parametrize("url", ["", "file:///bot.py", "http://", "127.0.0.1:port", "http://[::1"])
def test_anything_else_is_no_address(url):
    with pytest.raises(MantisError, match="not a server's address"):
        RemoteTable(url, "CDFHJ")


@contextmanager
def joined(room, folder, bot):
    with subprocess.Popen(
        [sys.executable, "-m", "mantis", "join", room.server.url, room.code, f"{bots.__file__}:{bot}"],
        cwd=folder,
        env={**os.environ, "no_proxy": "*"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job hands down its deafness to Ctrl-C.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def play(room, until=lambda game: game["over"]):
    """The people score, and wait for the bot."""

    def step():
        while not until(game := room.get()["game"]):
            if game["to_move"] >= len(room.tokens):
                return False
            room.score()
        return True

    eventually(step, 60)


@pytest.mark.server
@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C")
def test_an_evening_with_a_late_bot_a_restart_and_a_faulty_bot(server, tmp_path):
    room = Room.started(server, "Ana", "Ben", goal=SHORT_GOAL, pace=0)
    with joined(room, tmp_path, "Noting") as process:
        eventually(lambda: [seat for seat in room.get()["waiting"] if seat["connected"]])
        play(room)
        games = []
        for restart in False, True:
            room.send("POST", "/rematch", 0).raise_for_status()
            if restart:
                server.kill()
                server.start()
            play(room)
            assert {(move["seat"], move["by"]) for move in room.get()["moves"]} == {
                (0, "player"),
                (1, "player"),
                (2, "bot"),
            }
            games.append(Game.from_record(room.send("GET", "/record").json()))
        process.send_signal(signal.SIGINT)
        said, errors = process.communicate(timeout=60)
    assert (process.returncode, errors, said.splitlines()[-1]) == (0, "", "Left the table.")
    with (tmp_path / "views").open("rb") as file:
        for game in games:
            for noted in enumerate(step.view() for step in game.history() if step.to_move == 2):
                assert pickle.load(file) == noted
        assert not file.read()

    room.send("POST", "/lobby", 0).raise_for_status()
    with joined(room, tmp_path, "Illegal") as process:
        eventually(lambda: [seat["name"] for seat in room.get()["seats"]] == ["Ana", "Ben", "Illegal"])
        room.send("POST", "/start", 0).raise_for_status()
        play(room)
        assert "Illegal made an illegal move" in process.communicate(timeout=60)[1]
    assert {move["by"] for move in room.get()["moves"] if move["seat"] == 2} == {"stand-in"}


class Script:
    """A table that shows these rooms, and notes what it is asked."""

    code = "CCCCC"

    def __init__(self, *rooms):
        self.shown, self.asked = rooms, []

    def sit(self, name):
        return 0

    def rooms(self):
        for room in self.shown:
            yield json.loads(public.Framer().frame(room, Attendance(), None, None, room is self.shown[-1]))

    def ask(self, method, path, **body):
        self.asked.append(f"{method} {path}")


def test_a_bot_leaves_its_stand_in_to_finish_the_game_and_then_asks_for_its_seat():
    game = Game.new(NAMES[:2], seed=1)
    table = Script(
        *(room_with(each, "CCCCC").with_seat(0, stand_in=True) for each in (game, played(game), game))
    )
    with SeatedBot("greedy", 10) as bot:
        RemoteSeat(table, bot, None).play("Robo")
    assert table.asked == ["DELETE /seats/0/stand-in", "DELETE /seats/0"]
