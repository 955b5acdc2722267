import sys

import pytest

from mantis import Game, IllegalMove, MantisError
from mantis.bots.loading import BotFault, find_bot, play_bot
from tests.lab import bots

GAME = Game.new(["Ana", "Ben"], seed=1)


def load_bot(spec, seed=None):
    return find_bot(spec)(seed)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.mark.parametrize("spec", ["random", "tests.lab.bots:Dice", f"{bots.__file__}:Dice"])
def test_a_seed_reaches_the_bot(spec):
    def moves(seed):
        bot = load_bot(spec, seed)
        return [bot.choose(GAME.view()) for _ in range(30)]

    assert moves(1) == moves(1) != moves(2)


def test_files_of_one_name_stay_apart_and_find_their_neighbours(tmp_path):
    for seat in range(2):
        (folder := tmp_path / f"try {seat}").mkdir()
        (folder / f"beside_{seat}.py").write_text(f"SEAT = {seat}")
        (folder / "bot.py").write_text(
            f"from __future__ import annotations\nimport dataclasses, beside_{seat}\n"
            f"@dataclasses.dataclass\nclass Bot:\n  seat: int = beside_{seat}.SEAT\n"
            "  def choose(self, view): return self.seat"
        )
    assert [load_bot(f"try {seat}/bot.py:Bot").choose(GAME.view()) for seat in range(2)] == [0, 1]


def test_a_module_is_found_in_the_current_folder(tmp_path):
    (tmp_path / "nearby_bot.py").write_text("class Bot:\n  def choose(self, view): return 1")
    assert play_bot(load_bot("nearby_bot:Bot"), "Bot", GAME) == GAME.play(1)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("gredy", "choose from random, .*file.py:Class"),
        ("bot.py", "file.py:Class"),
        ("missing.py:Bot", "no such file"),
        ("no_such_module:Bot", "No module named 'no_such_module'$"),
        ("broken.py:Bot", r"SyntaxError.*broken.py, line 2"),
        ("raising.py:Bot", r"KeyError: 'x' \(raising.py, line 2\)"),
        ("tests.lab.bots:Nobody", "choose from .*Dice"),
        ("tests.lab.bots:NotABot", "needs a method choose"),
        ("tests.lab.bots:NeedsArguments", "could not be made.*depth"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(spec, message, tmp_path):
    (tmp_path / "broken.py").write_text("\nclass Bot(")
    (tmp_path / "raising.py").write_text("\n{}['x']")
    with pytest.raises(MantisError, match=message):
        load_bot(spec)


@pytest.mark.parametrize(
    ("bot", "message"),
    [(bots.Illegal(), "illegal move on move 2: 'score' is not a seat"), (bots.Exits(), "SystemExit: enough")],
)
def test_a_fault_names_the_bot_and_holds_the_game(bot, message):
    with pytest.raises(BotFault, match=f"the bot Rusty .*{message}") as fault:
        play_bot(bot, "Rusty", GAME.play(0))
    assert Game.from_record(fault.value.record) == GAME.play(0)


def test_a_finished_game_is_not_the_bots_fault():
    game = GAME
    while not game.over:
        game = play_bot(load_bot("counter"), "counter", game)
    with pytest.raises(IllegalMove, match="over"):
        play_bot(bots.Illegal(), "Rusty", game)
