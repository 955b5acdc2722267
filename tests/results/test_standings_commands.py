import json
import os
import subprocess
import sys

import pytest

from mantis.results import Ledger
from tests.results.helpers import result


@pytest.fixture
def household(data_folder):
    with Ledger(data_folder) as ledger:
        for _ in range(30):
            ledger.add(result("Ana=10 Ben=2 Cy=5", on=1))
        ledger.add(result("Ana=2 Benny=10", on=40))
        yield ledger


def rows(cli, *options):
    return {row["name"]: row for row in json.loads(cli("standings", "--json", *options).stdout)}


def test_ahead_of_names_those_led_by_more_than_luck(household, cli):
    led = {name: row["ahead_of"] for name, row in rows(cli).items()}
    assert (led["Ana"], led["Ben"]) == (["Cy", "Ben"], [])
    assert list(rows(cli, "--sort", "name")) == ["Ana", "Ben", "Benny", "Cy"]


def test_a_period_is_ranked_and_rated_by_its_own_matches(household, cli):
    month, overall = rows(cli, "--period", "2026-02"), rows(cli)
    assert [(name, row["rank"], row["played"]) for name, row in month.items()] == [
        ("Benny", 1, 1),
        ("Ana", 2, 1),
    ]
    assert month["Ana"]["rating"] < 1000 < overall["Ana"]["rating"]
    assert (month["Ana"]["provisional"], overall["Ana"]["provisional"]) == (True, False)
    assert rows(cli, "--period", "2026-01")["Ana"]["rating"] > overall["Ana"]["rating"]
    assert "Too early" in cli("standings", "--period", "2026-02").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("answer", "name"), [(b"\n", "Benny"), (b"y\n", "Ben")])
@pytest.mark.server
def test_a_merge_at_a_terminal_asks_first(household, answer, name):
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "r+b", buffering=0) as person, os.fdopen(terminal):
        person.write(answer)
        command = [sys.executable, "-m", "mantis", "merge", "Benny", "Ben"]
        subprocess.run(command, stdin=terminal, stdout=terminal, timeout=60)
        assert b"can't be undone" in person.read(1000)
    assert household.player("Benny").name == name
