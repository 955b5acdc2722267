"""Without the extra `lab`, everything but charts and training works."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

pytestmark = pytest.mark.server
HEAVY = ("numba", "llvmlite", "matplotlib")
HINT = '-m pip install "mantis-cards[lab]"'
IMPORT_ALL = """
import importlib, pathlib, mantis
package = pathlib.Path(mantis.__file__).parent
for file in package.rglob("*.py"):
    parts = file.relative_to(package).with_suffix("").parts
    if not {"kernel", "training", "migrations", "__main__"} & set(parts):
        importlib.import_module(".".join(["mantis", *parts]).removesuffix(".__init__"))
"""


@pytest.fixture(autouse=True)
def light(tmp_path, monkeypatch):
    """Every Python that the test starts, workers included, finds none of the heavy packages."""
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules.update(dict.fromkeys({HEAVY}))")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


def test_the_light_set_neither_asks_for_them_nor_imports_them():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    assert not [each for each in project["dependencies"] if each.startswith(HEAVY)]
    subprocess.run([sys.executable, "-c", IMPORT_ALL], check=True)


@pytest.mark.parametrize("command", ["simulate expert greedy", "tournament greedy scorer --seats 2"])
def test_games_are_played_on_the_plain_engine(command, cli):
    done = cli(*command.split(), "--games", 6, "--workers", 1, "--json")
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["interrupted"] is False
    assert done.stderr.count(HINT) == 1


def test_the_fast_engine_is_not_offered_for_a_bot_that_it_cannot_play(cli):
    done = cli("simulate", "casual", "greedy", "--games", 2, "--workers", 1)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    "command", ["simulate greedy scorer --games 1000000000 --chart a.svg", "train expert --weights new"]
)
def test_charts_and_training_say_what_to_install_before_any_work(command, cli, tmp_path):
    done = cli(*command.split())
    [message] = done.stderr.splitlines()
    assert done.returncode == 1
    assert HINT in message
    assert not (tmp_path / "new").exists()
