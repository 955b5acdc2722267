import json
import signal
import subprocess
import sys

import pytest

from mantis import Game, MantisError
from mantis.cli.terminal.typed import understand

SCORES = "score\n" * 100


@pytest.mark.parametrize(
    ("line", "target"),
    [
        ("score", 0),
        ("  SC ", 0),
        ("steal ben", 1),
        ("St Bena", 2),
        ("s mary", 3),
        ("steal from MARY  ANN", 3),
        ("mary ann", 3),
    ],
)
def test_typing_is_forgiven(line, target):
    assert understand(line, ["Ana", "Ben", "Benazir", "Mary Ann"], 0).target == target


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("s", "score or steal"),
        ("steal b", "Ben or Bo"),
        ("steal ana", "your own"),
        ("steal x", "nobody"),
        ("x", "help"),
    ],
)
def test_unclear_typing_is_asked_about(line, message):
    with pytest.raises(MantisError, match=message):
        understand(line, ["Ana", "Ben", "Bo"], 0)


def test_a_piped_game_names_its_winner_and_saves_its_record(cli, tmp_path):
    result = cli(
        "play", "[b]Zoë🦐", "bot:greedy", "--seed", 7, "--save", "g.json", stdin="help\nnonsense\n" + SCORES
    )
    game = Game.from_record(json.loads((tmp_path / "g.json").read_bytes()))
    assert (result.returncode, result.stderr) == (0, "")
    assert f"{game.players[game.winners[0]]} wins with" in result.stdout
    assert "[b]Zoë🦐, score or steal?" in result.stdout
    assert json.loads(cli("replay", "g.json", "--json").stdout) == {**game.view().position(), "odds": None}
    assert " wins with" in cli("replay", "g.json").stdout


def test_colour_comes_with_symbols_and_can_be_turned_off(cli):
    arguments = ("play", "Ana", "Ben", "--seed", 7)
    assert "\x1b[91m♥" in cli(*arguments, FORCE_COLOR="1", TERM="xterm-256color", NO_COLOR="").stdout
    plain = cli(*arguments, NO_COLOR="1").stdout
    assert "♥ 1 red" in plain
    assert "\x1b" not in plain


def test_a_resumed_game_ends_as_an_unbroken_one_and_is_recorded_once(cli, tmp_path):
    start = ("play", "Ana", "Ben", "--seed", 7, "--save")
    stopped = cli(*start, "g.json", stdin="score\nscore\nquit\n")
    assert "--resume g.json" in stopped.stdout
    for _ in range(2):
        assert cli("play", "--resume", "g.json", stdin=SCORES).returncode == 0
    unbroken = Game.new(["Ana", "Ben"], seed=7)
    while not unbroken.over:
        unbroken = unbroken.play(unbroken.to_move)
    assert Game.from_record(json.loads((tmp_path / "g.json").read_bytes())) == unbroken
    assert [row["played"] for row in json.loads(cli("standings", "--json").stdout)] == [1, 1]


def test_the_end_of_input_keeps_an_unsaved_game(cli, data_folder):
    assert cli("play", "Ana", "bot:scorer", stdin="score\n").returncode == 0
    [kept] = (data_folder / "unfinished").iterdir()
    assert json.loads(kept.read_bytes())["bots"] == [None, "scorer"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT to send")
@pytest.mark.server
def test_ctrl_c_ends_without_a_traceback():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "mantis", "play", "Ana"]
    with subprocess.Popen(
        command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **pipes
    ) as process:
        next(line for line in process.stdout if b"next card" in line)
        process.send_signal(signal.SIGINT)
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            # Python misses a signal that lands just before a read, and a person presses again.
            process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert process.stderr.read().strip() == b""


def test_saving_never_overwrites_another_game_or_file(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "not a game record" in cli("play", "Ana", "--save", "notes.txt").stderr
    assert (tmp_path / "notes.txt").read_text() == "mine"
    for name in ("Ana", "Ben"):
        cli("play", name, "--save", "g.json")
    assert [json.loads((tmp_path / file).read_bytes())["players"][0] for file in ("g-1.json", "g.json")] == [
        "Ana",
        "Ben",
    ]


def test_a_save_that_fails_does_not_end_the_game(cli):
    places = ["~nobody-at-all/g.json", "x" * 300, "a\0b", "no/such/folder/g.json"]
    result = cli("play", "Ana", "Ben", stdin="".join(f"save {place}\n" for place in places) + SCORES)
    assert (result.returncode, result.stdout.count("not saved: "), " wins " in result.stdout) == (0, 4, True)


def test_own_bots_play_but_a_record_cannot_load_one(cli, tmp_path):
    (tmp_path / "mybot.py").write_text("class Mine:\n    def choose(self, view):\n        return 0\n")
    assert (
        "Mine tried to"
        in cli("play", "Ana", "mybot.py:Mine", "--seed", 7, "--save", "g.json", stdin="sc\n" * 5).stdout
    )
    assert "name all the players again" in cli("play", "--resume", "g.json").stderr
    assert " with " in cli("play", "Ana", "mybot.py:Mine", "--resume", "g.json", stdin=SCORES).stdout


def test_the_coach_speaks_only_when_on_and_leaves_the_game_unrated(cli):
    assert "the coach is off" in cli("play", "Ana", "Ben", stdin="coach\n").stdout
    assert "best" in cli("play", "Ana", "Ben", "--coach", stdin="coach\n" + SCORES).stdout
    assert json.loads(cli("standings", "--json").stdout) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["play", "Ana", "ana"], "same name"),
        (["play", "Ana", "bot:nobody"], "greedy"),
        (["play", "Ana", "--goal", "99"], "5 to 20"),
        (["replay", "missing.json", "--json"], "missing.json: No such file"),
    ],
)
def test_a_failure_is_one_message_on_standard_error(cli, arguments, message):
    result = cli(*arguments)
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr
    assert len(result.stderr.splitlines()) == 1
