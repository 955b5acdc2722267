"""Nobody waits for Numba who does not need it, and its cache is neither stale nor required."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import mantis
from mantis.lab.kernel import compiling

PROBE = """
from mantis.lab.kernel.cards import face_of
from mantis.lab.kernel.compiling import compiled

@compiled
def face(card):
    return face_of(card)

print(face(1 << 22), len(face.stats.cache_hits))
"""


def python(*arguments, **environment):
    environment = {
        name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"
    } | environment
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, env=environment)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture
def installation(tmp_path):
    """A copy of the package, with a script beside it that compiles one small function."""
    shutil.copytree(Path(mantis.__file__).parent, tmp_path / "mantis", ignore=lambda *_: ["__pycache__"])
    (tmp_path / "probe.py").write_text(PROBE)
    return tmp_path


@pytest.mark.server
@pytest.mark.parametrize("arguments", [("-c", "import mantis, mantis.lab"), ("-m", "mantis", "--help")])
def test_numba_is_not_loaded(arguments):
    imports = python("-X", "importtime", *arguments).stderr
    assert "mantis.core" in imports
    assert "numba" not in imports


@pytest.mark.server
@pytest.mark.parametrize("command", ["simulate greedy scorer", "tournament", "train calibration"])
def test_with_a_broken_numba_a_command_says_so(command, cli, tmp_path):
    # The folder that the command runs in comes first on its path.
    (tmp_path / "numba.py").write_text("raise ModuleNotFoundError('no Numba here')")
    done = cli(*command.split())
    [message] = done.stderr.splitlines()
    assert done.returncode == 1
    assert "need the compiler Numba, which cannot be loaded (no Numba here)" in message


def test_an_edit_to_anything_that_the_kernel_takes_from_changes_the_fingerprint(installation, monkeypatch):
    package = installation / "mantis"
    monkeypatch.setattr(compiling, "__file__", package / "lab" / "kernel" / "compiling.py")
    fingerprint = compiling._fingerprint.__wrapped__
    seen = [fingerprint()]
    for name in ("core/rules.py", "bots/features.py", "lab/chance.py", "lab/kernel/expert/scratch.py"):
        (package / name).write_text("")
        seen.append(fingerprint())
    assert len(set(seen)) == len(seen)


@pytest.mark.compiler
@pytest.mark.slow
def test_the_cache_is_used_until_a_callee_in_another_file_changes(installation):
    def probe():
        return python(installation / "probe.py").stdout.split()

    assert [probe(), probe()] == [["2", "0"], ["2", "1"]]
    callee = installation / "mantis" / "lab" / "kernel" / "cards.py"
    callee.write_text(callee.read_text().replace("card >> 21", "card >> 20"))
    assert probe() == ["4", "0"]


@pytest.mark.compiler
@pytest.mark.slow
def test_it_works_where_no_cache_can_be_written(installation):
    # A file where each folder would go stops even a user whom permissions do not.
    (blocked := installation / "__pycache__").touch()
    homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"], str(blocked))
    assert python(installation / "probe.py", **homes).stdout.split() == ["2", "0"]
    assert not list(installation.rglob("*.nbi"))
